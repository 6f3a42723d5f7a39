//! Why a worksheet, or one of its items, was refused.

use super::contents::List;
use crate::catalogue::Message;
use crate::msg;
use crate::scene::input::Input;
use crate::validation::{BadInput, Given};

/// A fault in a worksheet.
#[derive(Clone, Debug, PartialEq)]
pub enum BadWorksheet {
    /// One of its values is not allowed.
    Input(BadInput),
    /// The item at this index of a list has this fault.
    Item(List, usize, Box<Self>),
    /// What was given as one of its lists is no list of an allowed length.
    NoList(List, Given),
    /// This input is the preset, or is about the view.
    NotOfTheRun(Input),
    /// This input stands twice among its inputs and secrets.
    Twice(Input),
    /// A result stands twice.
    ResultTwice,
    /// This secret is no number.
    NoNumber(Input),
    /// This input's range ends where it begins, or before.
    Backwards(Input),
    /// This answer is neither a number nor the name of a secret.
    NoAnswer(Given),
    /// A link's copy of it is not JSON.
    Damaged,
}

impl From<BadInput> for BadWorksheet {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}

impl BadWorksheet {
    /// Why it was refused.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(cause) => cause.message(),
            Self::Item(list, index, cause) => {
                msg!("worksheet-item", list = list.name(), number = index + 1, reason = cause.message())
            }
            Self::NoList(list, given) => {
                msg!("worksheet-no-list", list = list.name(), most = list.most(), given = given)
            }
            Self::NotOfTheRun(input) => msg!("worksheet-not-of-the-run", input = *input),
            Self::Twice(input) => msg!("worksheet-twice", input = *input),
            Self::ResultTwice => msg!("worksheet-result-twice"),
            Self::NoNumber(input) => msg!("worksheet-no-number", input = *input),
            Self::Backwards(input) => msg!("worksheet-backwards", input = *input),
            Self::NoAnswer(given) => msg!("worksheet-no-answer", given = given),
            Self::Damaged => msg!("worksheet-damaged"),
        }
    }
}
