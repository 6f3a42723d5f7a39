//! Why a value from outside was not taken. `words` puts it into sentences.

use super::allowed::Allowed;
use super::value::Value;

/// What an object was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Settings by name.
    Settings,
    /// A scene.
    Scene,
    /// One of a scene's balls.
    Ball,
    /// One of a scene's obstacles.
    Obstacle,
    /// The options of a call.
    Options,
    /// The frames of an export.
    Frames,
    /// Names of quantities.
    Quantities,
}

/// A value that was refused.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // `field` is a public name, and `given` is what was refused
pub enum BadInput {
    /// It is not among the values that its field allows.
    NotAllowed { field: &'static str, allowed: Allowed, given: Value },
    /// Its separator could be a decimal mark, or could stand between thousands.
    Ambiguous { field: &'static str, readings: [f64; 2], given: Value },
    /// It should have been an object.
    NotAnObject { subject: Subject, given: Value },
    /// The object has a field that is none of the `known` ones.
    UnknownField { subject: Subject, name: String, known: Vec<&'static str> },
    /// It belongs to another `preset` than the scene's.
    OtherPreset { field: &'static str, preset: &'static str },
}
