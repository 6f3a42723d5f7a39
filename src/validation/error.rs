//! Why a value from outside was not taken.

use super::allowed::Allowed;
use super::given::Given;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::exact;
use crate::spelling::near_miss;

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
    /// One of its connectors.
    Connector,
    /// A connector's fixed end, or a pulley.
    Point,
    /// The options of a call.
    Options,
    /// Names of quantities.
    Quantities,
    /// Names of the values of a part.
    PartValues,
    /// A result.
    Result,
    /// A worksheet.
    Worksheet,
    /// One of a worksheet's inputs, secrets or questions.
    Item,
}

/// What a value was given for.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldName {
    /// A field of an argument or a file, by its public name.
    Public(&'static str),
    /// A setting, by its public name.
    Setting(&'static str),
    /// A field that is only on the screen, by its label.
    Labelled(Message),
    /// One that has a label, and a public name that is made up from a part's number.
    Renamed(Message, String),
}

impl From<&'static str> for FieldName {
    fn from(name: &'static str) -> Self {
        Self::Public(name)
    }
}

impl From<&FieldName> for Argument {
    fn from(field: &FieldName) -> Self {
        match field {
            FieldName::Public(name) => (*name).into(),
            FieldName::Setting(name) => Self::Setting((*name).into()),
            FieldName::Labelled(label) => label.clone().into(),
            FieldName::Renamed(label, name) => Self::renamed(label.clone(), name.as_str()),
        }
    }
}

/// A value that was refused.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // `field` is what it was for, and `given` is what was refused
pub enum BadInput {
    /// It is not among the values that its field allows.
    NotAllowed { field: Box<FieldName>, allowed: Allowed, given: Given },
    /// Its separator could be a decimal mark, or could stand between thousands.
    Ambiguous { field: Box<FieldName>, readings: [f64; 2], given: Given },
    /// It should have been an object.
    NotAnObject { subject: Subject, given: Given },
    /// The object has a field that is none of the `known` ones.
    UnknownField { subject: Subject, name: String, known: Vec<&'static str> },
    /// The `setting` belongs to another `preset` than the scene's.
    OtherPreset { setting: &'static str, preset: &'static str },
    /// Its fields do not go together, for this reason.
    Because(Box<Message>),
}

impl Subject {
    /// The key of its variant in the catalogue.
    fn key(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Scene => "scene",
            Self::Ball => "ball",
            Self::Obstacle => "obstacle",
            Self::Connector => "connector",
            Self::Point => "point",
            Self::Options => "options",
            Self::Quantities => "quantities",
            Self::PartValues => "values",
            Self::Result => "result",
            Self::Worksheet => "worksheet",
            Self::Item => "item",
        }
    }
}

impl BadInput {
    /// What the value was given for, if it is one value that was refused.
    pub fn field_mut(&mut self) -> Option<&mut FieldName> {
        match self {
            Self::NotAllowed { field, .. } | Self::Ambiguous { field, .. } => Some(field),
            Self::NotAnObject { .. } | Self::UnknownField { .. } | Self::OtherPreset { .. } | Self::Because(_) => None,
        }
    }

    /// Why it was refused, and what is allowed.
    pub fn message(&self) -> Message {
        match self {
            Self::NotAllowed { field, allowed, given } => {
                msg!("not-allowed", field = &**field, allowed = allowed.message(), given = given)
            }
            Self::Ambiguous { field, readings: [small, large], given } => {
                msg!("ambiguous", field = &**field, given = given, small = exact(*small), large = exact(*large))
            }
            Self::NotAnObject { subject, given } => msg!("not-an-object", subject = subject.key(), given = given),
            Self::UnknownField { subject, name, known } => {
                let sentences = [
                    Some(msg!("unknown-field", subject = subject.key(), name = Argument::Typed(name.clone()))),
                    near_miss(known, name).map(|meant| msg!("did-you-mean", name = meant)),
                    Some(msg!("known-fields", subject = subject.key(), names = Argument::list(known.iter().copied()))),
                ];
                Message::sentences(sentences.into_iter().flatten())
            }
            Self::Because(reason) => Message::clone(reason),
            Self::OtherPreset { setting, preset } => {
                msg!("of-another-preset", setting = Argument::Setting((*setting).into()), preset = *preset)
            }
        }
    }
}
