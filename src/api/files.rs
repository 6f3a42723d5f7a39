//! Why a scene file was not opened.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{exact, fixed};
use crate::scene::file::NotJson;
use crate::scene::{Item, MOST_FILE_BYTES, MOST_JSON_VALUES};
use crate::session::Refusal;

/// A fault in a scene file.
#[derive(Clone, Debug, PartialEq)]
pub enum BadFile {
    /// It has this many bytes.
    TooLarge(f64),
    /// It could not be read.
    Unreadable,
    /// It is not JSON.
    NotJson(NotJson),
    /// Its scene was refused.
    Refused(Refusal),
}

impl BadFile {
    /// Refuses a file of so many `bytes`, before it is read, if that is too many.
    pub fn check_size(bytes: f64) -> Result<(), Self> {
        if bytes > MOST_FILE_BYTES { Err(Self::TooLarge(bytes)) } else { Ok(()) }
    }

    /// Why the file called `name` was not opened.
    pub fn message(&self, name: &str) -> Message {
        let file = Argument::Typed(name.into());
        match self {
            Self::TooLarge(bytes) => {
                msg!("file-too-large", file = file, size = fixed(bytes / 1e6, 1), most = exact(MOST_FILE_BYTES / 1e6))
            }
            Self::Unreadable => msg!("file-unreadable", file = file),
            Self::Refused(refusal) => msg!("file-refused", file = file, reason = refusal.message()),
            Self::NotJson(NotJson::Empty) => msg!("file-empty", file = file),
            Self::NotJson(NotJson::NotText) => msg!("file-not-text", file = file),
            Self::NotJson(NotJson::Page) => msg!("file-page", file = file),
            Self::NotJson(NotJson::NoObject) => msg!("file-no-object", file = file),
            Self::NotJson(NotJson::TrailingComma(line)) => msg!("file-trailing-comma", file = file, line = *line),
            Self::NotJson(NotJson::CutShort) => msg!("file-cut-short", file = file),
            Self::NotJson(NotJson::TooManyValues) => msg!(
                "file-too-many-values",
                file = file,
                most = Argument::count(MOST_JSON_VALUES),
                balls = Argument::count(Item::Ball.most()),
            ),
            Self::NotJson(NotJson::Other(reason)) => msg!("file-not-json", file = file, reason = reason.as_str()),
        }
    }
}
