//! What a field may hold.

use super::range::Range;
use super::texts::{LABEL_LENGTH, MOST_COLOURS, TextKind};
use crate::catalogue::{Argument, LANGUAGES, Message};
use crate::msg;
use crate::notation::exact;

/// The values that a field allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowed {
    /// A number in a range.
    Number(Range),
    /// A number in a range, or the word `auto`.
    NumberOrAuto(Range),
    /// One of these names.
    Choice(&'static [&'static str]),
    /// True or false.
    Flag,
    /// Text of a kind.
    Text(TextKind),
}

impl Allowed {
    /// The range, if numbers are allowed.
    pub fn range(&self) -> Option<Range> {
        if let Self::Number(range) | Self::NumberOrAuto(range) = self { Some(*range) } else { None }
    }

    /// Such as "a number from 0 to 100 m/s²".
    pub fn message(&self) -> Message {
        match *self {
            Self::Number(range) | Self::NumberOrAuto(range) => {
                let (min, max) = (exact(range.min), exact(range.max).in_unit(range.unit));
                match (range.whole, matches!(self, Self::NumberOrAuto(_))) {
                    (false, false) => msg!("allowed-number", min = min, max = max),
                    (false, true) => msg!("allowed-number-or-auto", min = min, max = max),
                    (true, false) => msg!("allowed-whole", min = min, max = max),
                    (true, true) => msg!("allowed-whole-or-auto", min = min, max = max),
                }
            }
            Self::Choice(names) => msg!("allowed-choice", names = Argument::list(names.iter().copied())),
            Self::Flag => msg!("allowed-flag"),
            Self::Text(kind) => match kind {
                TextKind::Title | TextKind::Note | TextKind::Instructions | TextKind::Answer | TextKind::Label => {
                    msg!("allowed-text", most = kind.most())
                }
                TextKind::Labels => msg!("allowed-labels", each = LABEL_LENGTH, most = kind.most()),
                TextKind::Colour => msg!("allowed-colour"),
                TextKind::Palette => msg!("allowed-palette", most = MOST_COLOURS),
                TextKind::Background => msg!("allowed-background", most = kind.most()),
                TextKind::Language => {
                    msg!("allowed-language", names = Argument::list(LANGUAGES.iter().map(|it| it.tag)))
                }
                TextKind::Quantities => msg!("allowed-quantities", most = kind.most()),
            },
        }
    }
}
