//! What comes of copying, saving, opening and recording.

use super::refusals::refusal;
use super::settings::wording;
use crate::notation::{exact, fixed, quote};
use crate::scene::Setting;
use crate::scene::file::{Flaw, MOST_BYTES};
use crate::session::Refusal;
use crate::settings::{Key, View};

/// A text that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Copied {
    Link,
    EmbedCode,
}

/// Where the page was loaded from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A server.
    Web,
    /// A file on this computer.
    Disk,
    /// Markup that has no address, such as a frame's `srcdoc`.
    Nowhere,
}

/// What came of something.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome<'a> {
    /// It is in the box, to be copied by hand.
    ToCopy(Copied),
    /// It is on the clipboard.
    OnClipboard(Copied),
    /// The file with this name was saved.
    Saved(&'a str),
    /// A download may have been blocked, so its text is in the box.
    TextOffered,
    /// A download may have been blocked, and it cannot be shown.
    TooLargeToOffer,
    /// A download may have been blocked, so the picture is shown.
    PictureOffered,
    /// A recording was given up.
    ClipCancelled,
    /// A scene file was opened.
    Opened {
        /// Its name.
        file: &'a str,
        /// Those of its view settings that were not applied.
        left_out: &'a [Key],
    },
}

/// Why a file was not opened.
#[derive(Clone, Debug, PartialEq)]
pub enum BadFile {
    /// It has this many bytes.
    TooLarge(f64),
    /// The browser could not read it.
    Unreadable,
    /// It is not JSON, for this flaw and this reason of the browser's.
    NotJson(Flaw, String),
    /// Its scene was refused.
    Refused(Refusal),
}

/// That the browser would not give up the picture.
pub const NO_PICTURE: &str = "The browser would not give up the picture. Try a smaller size.";

/// That the browser would not record.
pub const NO_CLIP: &str = "This browser would not record a clip.";

/// That the page may not fill the screen.
pub const NO_FULL_SCREEN: &str = "The browser, or the page around this frame, does not allow full screen.";

/// That the scene is not the one in the address.
pub const KEPT: &str = "Your changes were kept through the reload. Undo, in the lab, takes them back.";

/// The title of a saved page or a frame, for a scene's title that may be empty.
pub fn page_title(title: &str) -> &str {
    if title.is_empty() { "Heptagon" } else { title }
}

/// Why a link to a page that is not on the web is of no use to others, and what to do.
pub fn unreachable(place: Place) -> &'static str {
    match place {
        Place::Disk => "Others cannot open a link to a file on your computer. Save it as a page, and send them that.",
        _ => "Others cannot open a link to this copy, which has no address. Save it as a page, and send them that.",
    }
}

/// Why a link of `length` characters gets no QR code.
pub fn too_long_to_scan(length: usize, most: usize) -> String {
    format!(
        "This link is too long to scan across a room: {length} characters, and the limit is {most}. \
         Save it as a page and put that on the web, where its own address opens it."
    )
}

fn labels(keys: &[Key]) -> String {
    let mut labels = Vec::new();
    for &key in keys {
        labels.push(wording(Setting::Common(key)).label);
    }
    labels.join(", ")
}

/// How a link or a page with this `view` opens, beyond what is `usual` for its scene.
pub fn what_opens(view: &View, usual: &View) -> String {
    let is_shown_elsewhere = |key| matches!(key, Key::Paused | Key::Controls | Key::Lab | Key::Tab);
    let mut own = Vec::new();
    for &key in Key::ALL {
        if view.value(key) != usual.value(key) && !is_shown_elsewhere(key) {
            own.push(key);
        }
    }
    let start = if view.paused { "Opens paused at frame 0" } else { "Runs from frame 0" };
    if own.is_empty() { format!("{start}.") } else { format!("{start}, and keeps: {}.", labels(&own)) }
}

/// What came of something, and what to do next.
pub fn outcome(outcome: &Outcome) -> String {
    let name = |copied: &Copied| if *copied == Copied::Link { "link" } else { "embed code" };
    let if_blocked = |advice: &str| format!("If this page blocks the download, {advice}.");
    match outcome {
        Outcome::ToCopy(copied) => format!("Copy the {} from this box.", name(copied)),
        Outcome::OnClipboard(copied) => format!("The {} is on the clipboard.", name(copied)),
        Outcome::Saved(file) => format!("Saved {file}."),
        Outcome::TextOffered => if_blocked("copy the text from this box"),
        Outcome::TooLargeToOffer => if_blocked("open Heptagon in a tab of its own and try there"),
        Outcome::PictureOffered => if_blocked("copy or save the picture below"),
        Outcome::ClipCancelled => "The clip was cancelled.".into(),
        Outcome::Opened { file, left_out: [] } => format!("Opened {}.", quote(file)),
        Outcome::Opened { file, left_out } => {
            format!("Opened {}, without these of its view settings: {}.", quote(file), labels(left_out))
        }
    }
}

/// The text of the link that tries a download again.
pub fn download_link(file: &str) -> String {
    format!("Download {file}")
}

/// Why the file called `name` was not opened. Settings keep their code names, which are what the file holds.
pub fn bad_file(name: &str, cause: &BadFile) -> String {
    let fault = match cause {
        BadFile::TooLarge(bytes) => {
            format!("is too large: {} MB, and the limit is {} MB.", fixed(bytes / 1e6, 1), exact(MOST_BYTES / 1e6))
        }
        BadFile::Unreadable => "could not be read.".into(),
        BadFile::Refused(cause) => format!("was not opened. {}", refusal(cause)),
        BadFile::NotJson(flaw, reason) => match flaw {
            Flaw::Empty => "is empty.".into(),
            Flaw::NotText => "is not a scene file: it is a picture, or other data that is not UTF-8 text.".into(),
            Flaw::Page => "is a web page, not a scene file. Open it in the browser itself.".into(),
            Flaw::NoObject => "is not a scene file, which is JSON and begins with {.".into(),
            Flaw::TrailingComma(line) => format!("has a trailing comma on line {line}, which JSON forbids. Remove it."),
            Flaw::CutShort => "is cut short, or lacks a closing bracket or quotation mark.".into(),
            Flaw::Other => format!("is not valid JSON: {reason}"),
        },
    };
    [quote(name), fault].join(" ")
}
