//! What came of a trial, as plain data that can pass from one thread or worker to another.

use super::trial::Measured;
use crate::catalogue::{Message, Naming};
use crate::experiments::{Claim, Reading, Report, Softness};
use crate::quantities::Taken;
use crate::scene::BadScene;
use serde::{Deserialize, Serialize};

/// One reading of an experiment, as `experiment()` gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)] // as in `Reading`
pub struct WordedReading {
    pub id: String,
    pub label: String,
    pub formula: String,
    pub unit: String,
    pub predicted: Option<f64>,
    pub measured: Option<f64>,
    pub uncertainty: Option<f64>,
    pub note: Option<String>,
    pub claim: Option<String>,
    pub tolerance: Option<f64>,
}

impl WordedReading {
    /// Those of a `report`.
    pub fn all_of(report: &Report) -> Vec<Self> {
        report.readings.iter().map(Self::from).collect()
    }
}

impl From<&Reading> for WordedReading {
    fn from(reading @ &Reading { id, unit, predicted, measured, uncertainty, .. }: &Reading) -> Self {
        let (claim, tolerance) = match reading.claim {
            Claim::Within(share) => ("within", Some(share)),
            Claim::Near(margin) => ("near", Some(margin)),
            Claim::Below => ("below", None),
            Claim::Above => ("above", None),
        };
        Self {
            id: id.into(),
            label: reading.label().to_string(),
            formula: reading.formula.as_ref().map(Message::to_string).unwrap_or_default(),
            unit: unit.into(),
            predicted,
            measured,
            uncertainty,
            note: reading.note.as_ref().map(Message::to_string),
            claim: predicted.map(|_| claim.into()),
            tolerance: predicted.and(tolerance),
        }
    }
}

/// A reason, in the words for a person and in those for a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// With the settings' labels.
    pub on_screen: String,
    /// With their public names.
    pub public: String,
}

impl From<Message> for Reason {
    fn from(message: Message) -> Self {
        Self { on_screen: message.words(Naming::Labels), public: message.words(Naming::PublicNames) }
    }
}

/// All that a row is made from. The fields are those of [`Measured`] and its [`Report`], in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Findings {
    pub results: Vec<Taken>,
    pub readings: Vec<WordedReading>,
    pub caveat: Option<String>,
    pub softness: Option<Softness>,
    pub wait: Option<f64>,
    pub has_ended: bool,
    pub means: Option<Vec<f64>>,
    pub halt: Option<Reason>,
    pub was_disturbed: bool,
    /// In 16 hexadecimal digits.
    pub hash: Option<String>,
    /// Why it could not start. It then has nothing else.
    pub failure: Option<Reason>,
}

impl Findings {
    /// Those of a run that could not start.
    pub fn failed(cause: &BadScene) -> Self {
        Self { failure: Some(cause.message().into()), ..Self::default() }
    }
}

impl From<&Measured> for Findings {
    fn from(measured @ Measured { report, .. }: &Measured) -> Self {
        Self {
            results: measured.results.clone(),
            readings: WordedReading::all_of(report),
            caveat: report.caveat.as_ref().map(|caveat| caveat.message().to_string()),
            softness: report.softness,
            wait: report.wait,
            has_ended: measured.has_ended,
            means: measured.means.clone(),
            halt: measured.halt.map(|halt| halt.message().into()),
            was_disturbed: measured.was_disturbed,
            hash: Some(format!("{:016x}", measured.hash)),
            failure: None,
        }
    }
}
