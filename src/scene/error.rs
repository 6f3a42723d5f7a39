//! Why a scene was not opened or not written. `words` puts it into sentences.

use crate::input::{BadInput, Value};
use crate::layout::Misfit;

/// A fault in a scene, its file or its link.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadScene {
    /// One of its values is not allowed.
    Input(BadInput),
    /// Its balls cannot stand where they are.
    Misfit(Misfit),
    /// It is in a format version that this release does not know.
    Newer(f64),
    /// What was `given` in `field` is no format version.
    NoVersion { field: &'static str, given: Value },
    /// What was given as its balls is no list of an allowed length.
    NoBallList(Value),
    /// A value of the ball at `index` is not allowed.
    Ball { index: usize, cause: Box<BadInput> },
    /// A link's list of balls has no end.
    LinkCutShort,
    /// This row of a link's list is no ball.
    LinkRow(String),
    /// A link cannot list this many balls.
    TooManyForLink(usize),
}

impl From<BadInput> for BadScene {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}

impl From<Misfit> for BadScene {
    fn from(cause: Misfit) -> Self {
        Self::Misfit(cause)
    }
}
