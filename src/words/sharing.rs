//! What comes of copying, saving and opening.

use super::refusals::refusal;
use crate::scene::file::MOST_BYTES;
use crate::session::Refusal;
use crate::text::{exact, fixed, quote};

/// A text that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Copied {
    Link,
    EmbedCode,
}

/// What came of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It is in the box, to be copied by hand.
    ToCopy(Copied),
    /// It is on the clipboard.
    OnClipboard(Copied),
    /// The file with this name was saved.
    Saved(&'static str),
    /// A download may have been blocked, so its text is in the box.
    TextOffered,
    /// A download may have been blocked, and its text is too long for the box.
    TextTooLong,
    /// A download may have been blocked, so the picture is shown.
    PictureOffered,
    /// The file with this name was opened.
    Opened(String),
}

/// Why a file was not opened.
#[derive(Clone, Debug, PartialEq)]
pub enum BadFile {
    /// It has this many bytes.
    TooLarge(f64),
    /// The browser could not read it.
    Unreadable,
    /// It is not JSON, for this reason of the browser's.
    NotJson(String),
    /// Its scene was refused.
    Refused(Refusal),
}

/// That the browser would not give up the picture.
pub const NO_PICTURE: &str = "The browser would not give up the picture.";

/// What came of it, and what to do next.
pub fn outcome(outcome: &Outcome) -> String {
    let name = |copied: &Copied| if *copied == Copied::Link { "link" } else { "embed code" };
    let if_blocked = |advice: &str| format!("If this page blocks the download, {advice}.");
    match outcome {
        Outcome::ToCopy(copied) => format!("Copy the {} from this box.", name(copied)),
        Outcome::OnClipboard(copied) => format!("The {} is on the clipboard.", name(copied)),
        Outcome::Saved(file) => format!("Saved {file}."),
        Outcome::TextOffered => if_blocked("copy the text from this box"),
        Outcome::TextTooLong => if_blocked("export less, and the text will be shown to copy"),
        Outcome::PictureOffered => if_blocked("copy or save the picture below"),
        Outcome::Opened(file) => format!("Opened {}.", quote(file)),
    }
}

/// The text of the link that tries a download again.
pub fn download_link(file: &str) -> String {
    format!("Download {file}")
}

/// Why the file called `name` was not opened.
pub fn bad_file(name: &str, cause: &BadFile) -> String {
    let name = quote(name);
    match cause {
        BadFile::TooLarge(bytes) => {
            format!(
                "{name} is too large: {} MB, and the limit is {} MB.",
                fixed(bytes / 1e6, 1),
                exact(MOST_BYTES / 1e6)
            )
        }
        BadFile::Unreadable => format!("{name} could not be read."),
        BadFile::NotJson(reason) => format!("{name} is cut short, or is not a scene file in JSON: {reason}"),
        BadFile::Refused(cause) => format!("{name} was not opened. {}", refusal(cause)),
    }
}
