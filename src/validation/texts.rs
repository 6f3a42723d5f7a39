//! The kinds of free text that scenes and settings hold, and how long each may be.

use super::colour;
use crate::spelling;

/// The most characters in a ball's label.
pub const LABEL_LENGTH: usize = 24;

/// A kind of free text. It comes from strangers, and stays text wherever it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// A scene's title.
    Title,
    /// A scene's note.
    Note,
    /// A ball's label.
    Label,
    /// Labels, with commas between.
    Labels,
    /// A hex colour.
    Colour,
    /// Hex colours, with commas between.
    Palette,
    /// `auto`, `transparent` or a CSS colour.
    Background,
    /// Names of quantities, with commas between.
    Quantities,
}

impl TextKind {
    /// The most characters that it may have.
    pub const fn most(self) -> usize {
        match self {
            Self::Label => LABEL_LENGTH,
            Self::Title | Self::Colour | Self::Background => 80,
            Self::Note | Self::Palette | Self::Quantities => 600,
            Self::Labels => 2000,
        }
    }

    /// The text in its clean form, if it is of this kind.
    pub fn clean(self, typed: &str) -> Option<String> {
        let typed = Some(spelling::trim(typed)).filter(|typed| typed.chars().count() <= self.most())?;
        match self {
            Self::Title | Self::Label => Some(without_controls(typed, ' ')),
            Self::Note => Some(without_controls(typed, '\n')),
            Self::Colour => colour::clean_hex(typed),
            Self::Background => colour::clean_background(typed),
            Self::Labels => Self::Label.clean_list(typed),
            Self::Palette => Self::Colour.clean_list(typed),
            Self::Quantities => Self::Title.clean_list(typed),
        }
    }

    fn clean_list(self, typed: &str) -> Option<String> {
        Some(items(typed).map(|item| self.clean(item)).collect::<Option<Vec<_>>>()?.join(","))
    }
}

/// `typed` with `line_break` for each of its own, and a space for any other control character.
fn without_controls(typed: &str, line_break: char) -> String {
    let clean = |c: char| match c {
        '\n' => line_break,
        _ if c.is_control() => ' ',
        _ => c,
    };
    typed.replace("\r\n", "\n").chars().map(clean).collect()
}

/// The items of a list with commas between. An empty text has none.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split_terminator(',')
}
