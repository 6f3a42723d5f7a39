//! The data of a hand-in, and how it stands in the file that a pupil saves. `docs/worksheets.md` gives the format.

use crate::catalogue::{Argument, Message, authored};
use crate::msg;
use crate::notation::exact;
use crate::notebook::{MOST_MADE, MOST_ROWS, Outcome, PlotChoice};
use crate::run::Replay;
use crate::scene::worksheet::digest;
use crate::scene::{MOST_FILE_BYTES, Scene, file};
use crate::validation::{Scalar, TextKind};
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// The newest version of the format.
pub const VERSION: u32 = 1;
/// The most files that are marked at once.
pub const MOST_FILES: usize = 200;
/// The names of the two `meta` elements: for the data, and for the digest of the report that people read.
const DATA: &str = "heptagon-hand-in";
const REPORT: &str = "heptagon-report";

/// A fingerprint of how this release runs a scene: the hash of the default one after a second.
pub static SOLVER: LazyLock<String> = LazyLock::new(|| {
    let hash = Replay::of(&Scene::default()).map(|mut run| (run.work_to_frame(60, usize::MAX), run.world().hash()).1);
    format!("{:016x}", hash.unwrap_or_default())
});

/// One of a pupil's runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandInRow {
    /// Its number, which seeds its noise.
    pub number: u32,
    /// The value of each of the worksheet's inputs, and of each of its results as the pupil was shown it.
    pub inputs: Vec<Scalar>,
    pub results: Vec<Outcome>,
}

/// A pupil's work. It holds none of the worksheet's secrets or right answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// The version of its format.
    pub version: u32,
    /// Its worksheet's id.
    pub worksheet: String,
    /// That worksheet's title.
    pub title: String,
    /// The pupil's name, as they typed it.
    pub pupil: String,
    /// When it was saved, ms since 1970.
    pub saved: f64,
    /// The fingerprint of the release that made its rows.
    pub solver: String,
    /// How many rows were ever made, the deleted ones included.
    pub made: u32,
    /// Those that were kept.
    pub rows: Vec<HandInRow>,
    /// Their plot.
    pub plot: PlotChoice,
    /// What was typed for each question.
    pub answers: Vec<String>,
}

/// Why a file was not marked.
#[derive(Clone, Debug, PartialEq)]
pub enum BadHandIn {
    /// It is larger than any of ours.
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    /// It is no hand-in.
    Foreign,
    /// It is one, but is cut short or has been changed.
    Damaged,
    /// It is in this version of the format, which this release does not know.
    Newer(u32),
    /// It is for a worksheet with this title, which is not the one that is being marked.
    OtherWorksheet(String),
    /// The file with this name is the same pupil's, and is no older.
    Repeated(String),
}

impl BadHandIn {
    /// The reason.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!("hand-in-too-large", most = exact(MOST_FILE_BYTES / 1e6)),
            Self::Unreadable => msg!("hand-in-unreadable"),
            Self::Foreign => msg!("hand-in-foreign"),
            Self::Damaged => msg!("hand-in-damaged"),
            Self::Newer(version) => msg!("hand-in-newer", version = *version as usize),
            Self::OtherWorksheet(title) if title.is_empty() => msg!("hand-in-for-an-untitled"),
            Self::OtherWorksheet(title) => {
                msg!("hand-in-for-another", title = Argument::Typed(authored(title).bare_words()))
            }
            Self::Repeated(file) => msg!("hand-in-repeated", file = file.as_str()),
        }
    }
}

/// What lies between the first `start` in a text, and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// Space is left out, since mail and editors change the ends of lines.
fn report_digest(report: &str) -> String {
    format!("{:016x}", digest(&String::from_iter(report.split_whitespace())))
}

impl HandIn {
    /// Its data as JSON.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// The one with this data.
    pub fn from_json(json: &str) -> Result<Self, BadHandIn> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if file::has_too_many_values(json) {
            return Err(BadHandIn::Damaged);
        }
        // A newer version may have other fields, so it is looked at first.
        let Versioned { version } = serde_json::from_str(json).map_err(|_| BadHandIn::Damaged)?;
        if version > VERSION {
            return Err(BadHandIn::Newer(version));
        }
        let mut hand_in: Self = serde_json::from_str(json).map_err(|_| BadHandIn::Damaged)?;
        let answers = hand_in.answers.iter_mut().map(|answer| (answer, TextKind::Answer));
        for (text, kind) in answers.chain([&mut hand_in.pupil, &mut hand_in.title].map(|text| (text, TextKind::Title)))
        {
            *text = kind.clean(text).map_err(|_| BadHandIn::Damaged)?;
        }
        if hand_in.rows.len() > MOST_ROWS || hand_in.made > MOST_MADE { Err(BadHandIn::Damaged) } else { Ok(hand_in) }
    }

    /// The elements that hold it, for the head of a file whose `main` element holds this `report`.
    pub fn markup(&self, report: &Markup) -> Markup {
        html! {
            meta name=(DATA) content=(utf8_percent_encode(&self.to_json(), NON_ALPHANUMERIC).to_string());
            meta name=(REPORT) content=(report_digest(&report.0));
        }
    }

    /// The one in the text of a file, and whether the report there is still as it was saved.
    pub fn from_file(text: &str) -> Result<(Self, bool), BadHandIn> {
        let content = |name| between(text, &format!("<meta name=\"{name}\" content=\""), "\"");
        let data = content(DATA).ok_or(if text.contains(DATA) { BadHandIn::Damaged } else { BadHandIn::Foreign })?;
        let hand_in = Self::from_json(&percent_decode_str(data).decode_utf8().map_err(|_| BadHandIn::Damaged)?)?;
        let report = between(text, "<main>", "</main>").ok_or(BadHandIn::Damaged)?;
        Ok((hand_in, content(REPORT) == Some(&report_digest(report))))
    }
}
