//! What a field may hold.

use super::range::Range;
use super::texts::TextKind;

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
}
