//! Why something that was asked was not done.

use crate::analysis::BadFit;
use crate::catalogue::{Argument, Message, Naming};
use crate::export::BadExport;
use crate::layout::BadLayout;
use crate::msg;
use crate::physics::Invalid;
use crate::run::Halt;
use crate::scene::BadScene;
use crate::validation::{BadInput, Given};
use std::fmt;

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
    /// Points cannot be fitted as was asked.
    Fit(BadFit),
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
    NoArgumentList(Given),
    /// It was called from within another call.
    Busy,
    /// The program has stopped after a panic.
    Stopped,
}

impl Refusal {
    /// What was refused, and what is allowed.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(cause) => cause.message(),
            Self::Layout(cause) => cause.message(),
            Self::Scene(cause) => cause.message(),
            Self::Export(cause) => cause.message(),
            Self::Fit(cause) => cause.message(),
            Self::Physics(cause) => BadLayout::Physics(*cause).message(),
            Self::Halted(halt) => halt.message(),
            Self::TooLong { frames, most } => {
                msg!("call-too-long", frames = Argument::Count(*frames), most = Argument::Count(*most))
            }
            Self::Cancelled => msg!("call-cancelled"),
            Self::UnknownFunction { name, known } => msg!(
                "unknown-function",
                name = Argument::Typed(name.clone()),
                names = Argument::list(known.iter().copied()),
            ),
            Self::NoArgumentList(given) => msg!("no-argument-list", given = given),
            Self::Busy => msg!("call-within-a-call"),
            Self::Stopped => msg!("stopped"),
        }
    }
}

/// As a program is told of it.
impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message().english(Naming::PublicNames))
    }
}

impl std::error::Error for Refusal {}

macro_rules! refusal_from {
    ($($variant:ident($cause:ty)),*) => {$(
        impl From<$cause> for Refusal {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        }
    )*};
}

refusal_from!(
    Input(BadInput),
    Layout(BadLayout),
    Scene(BadScene),
    Export(BadExport),
    Fit(BadFit),
    Physics(Invalid),
    Halted(Halt)
);
