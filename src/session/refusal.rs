//! Why something that was asked was not done. `words` puts it into sentences.

use crate::export::BadExport;
use crate::layout::BadLayout;
use crate::physics::Invalid;
use crate::run::Halt;
use crate::scene::BadScene;
use crate::validation::{BadInput, Value};

/// The reason for a refusal. Whatever is refused leaves the session as it was.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum Refusal {
    /// A value is not allowed.
    Input(BadInput),
    /// The balls cannot stand where they would.
    Layout(BadLayout),
    /// A scene, its file or its link is faulty.
    Scene(BadScene),
    /// An export cannot be made as it was asked for.
    Export(BadExport),
    /// The physics cannot take it.
    Physics(Invalid),
    /// The run has stopped at the speed limit.
    Halted(Halt),
    /// A call that blocks would simulate `frames`, and may simulate at `most`.
    TooLong { frames: u64, most: u64 },
    /// It was given up before it was done.
    Cancelled,
    /// There is no function of this `name` among the `known` ones.
    UnknownFunction { name: String, known: Vec<&'static str> },
    /// What a message gave as its `args` is no list.
    NoArgumentList(Value),
    /// It was called from within another call.
    Busy,
    /// The program has stopped after a panic.
    Stopped,
}

macro_rules! refusal_from {
    ($($variant:ident($cause:ty)),*) => {$(
        impl From<$cause> for Refusal {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        }
    )*};
}

refusal_from!(Input(BadInput), Layout(BadLayout), Scene(BadScene), Export(BadExport), Physics(Invalid), Halted(Halt));
