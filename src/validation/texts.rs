//! The kinds of free text that scenes and settings hold, and how long each may be.

use super::colour;
use crate::{catalogue, spelling};

/// The most characters in a ball's label.
pub const LABEL_LENGTH: usize = 24;

/// The most colours in a palette.
pub const MOST_COLOURS: usize = 150;

/// A kind of free text. It comes from strangers, and stays text wherever it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// A scene's title.
    Title,
    /// A scene's note.
    Note,
    /// A worksheet's instructions.
    Instructions,
    /// A pupil's answer in words.
    Answer,
    /// A ball's label.
    Label,
    /// Labels, with commas between.
    Labels,
    /// An opaque colour. Its clean form is hex.
    Colour,
    /// Such colours, with commas or spaces between.
    Palette,
    /// `auto`, `transparent` or a CSS colour.
    Background,
    /// Names of quantities, with commas between.
    Quantities,
    /// `auto`, `custom`, or the tag of one of our languages.
    Language,
}

impl TextKind {
    /// The most characters that it may have.
    pub const fn most(self) -> usize {
        match self {
            Self::Label | Self::Language => LABEL_LENGTH,
            Self::Title | Self::Colour | Self::Background => 80,
            Self::Note | Self::Quantities => 600,
            Self::Labels | Self::Palette | Self::Answer => 2000,
            Self::Instructions => 4000,
        }
    }

    /// The text in its clean form or, if it is not of this kind, the part of it that is at fault.
    pub fn clean(self, typed: &str) -> Result<String, String> {
        let typed = spelling::trim(typed);
        // No character has more than four bytes, so a text that is far too long need not be gone through.
        if typed.len() > 4 * self.most() {
            return Err(typed.into());
        }
        let typed = &typed.replace("\r\n", "\n");
        if typed.chars().count() > self.most() {
            return Err(typed.into());
        }
        match self {
            Self::Title | Self::Label => Ok(without_controls(typed, ' ')),
            Self::Note | Self::Instructions | Self::Answer => Ok(without_controls(typed, '\n')),
            Self::Colour => colour::clean_opaque(typed).ok_or_else(|| typed.into()),
            Self::Background => colour::clean_background(typed).ok_or_else(|| typed.into()),
            Self::Language => catalogue::clean_lang(typed).ok_or_else(|| typed.into()),
            // Empty labels at the end say nothing, and each reading would lose one of them.
            Self::Labels => Ok(Self::Label.clean_each(items(typed))?.trim_end_matches(',').into()),
            Self::Palette => match colour::split_list(typed) {
                colours if colours.len() > MOST_COLOURS => Err(typed.into()),
                colours => Self::Colour.clean_each(colours),
            },
            Self::Quantities => Self::Title.clean_each(items(typed)),
        }
    }

    fn clean_each<'a>(self, items: impl IntoIterator<Item = &'a str>) -> Result<String, String> {
        Ok(items.into_iter().map(|item| self.clean(item)).collect::<Result<Vec<_>, _>>()?.join(","))
    }
}

/// `typed` with `line_break` for each of its own, and a space for any other control character. Neither is left at an end.
fn without_controls(typed: &str, line_break: char) -> String {
    let clean = |c: char| match c {
        '\n' => line_break,
        _ if c.is_control() => ' ',
        _ => c,
    };
    spelling::trim(&String::from_iter(typed.chars().map(clean))).into()
}

/// The items of a list with commas between. An empty text has none.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split_terminator(',')
}
