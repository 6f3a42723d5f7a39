//! What came of a trial, as plain data that can pass from one thread or worker to another.

use super::trial::Measured;
use crate::catalogue::{Message, Naming};
use crate::experiments::{Claim, Reading, Report, Softness};
use crate::quantities::Taken;
use crate::scene::BadScene;
use serde::{Deserialize, Serialize};

/// The id of the reading whose note names a regime.
const FROUDE: &str = "froude";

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
        let english = |message: &Message| message.english(Naming::Labels);
        Self {
            id: id.into(),
            label: english(&reading.label()),
            formula: reading.formula.as_ref().map(english).unwrap_or_default(),
            unit: unit.into(),
            predicted,
            measured,
            uncertainty,
            note: reading.note.as_ref().map(english),
            claim: predicted.map(|_| claim.into()),
            tolerance: predicted.and(tolerance),
        }
    }
}

/// All that a row is made from. The fields are those of [`Measured`] and its [`Report`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Findings {
    pub results: Vec<Taken>,
    pub readings: Vec<WordedReading>,
    pub caveat: Option<Message>,
    /// The regime that its experiment names.
    pub regime: Option<Message>,
    pub softness: Option<Softness>,
    pub wait: Option<f64>,
    pub has_ended: bool,
    pub means: Option<Vec<f64>>,
    pub halt: Option<Message>,
    pub was_disturbed: bool,
    /// In 16 hexadecimal digits.
    pub hash: Option<String>,
    /// Why it could not start. It then has nothing else.
    pub failure: Option<Message>,
}

impl Findings {
    /// Those of a run that could not start.
    pub fn failed(cause: &BadScene) -> Self {
        Self { failure: Some(cause.message()), ..Self::default() }
    }
}

impl From<&Measured> for Findings {
    fn from(measured @ Measured { report, .. }: &Measured) -> Self {
        Self {
            results: measured.results.clone(),
            readings: WordedReading::all_of(report),
            caveat: report.caveat.as_ref().map(|caveat| caveat.message()),
            regime: report.reading(Some(FROUDE)).and_then(|reading| reading.note.clone()),
            softness: report.softness,
            wait: report.wait,
            has_ended: measured.has_ended,
            means: measured.means.clone(),
            halt: measured.halt.map(|halt| halt.message()),
            was_disturbed: measured.was_disturbed,
            hash: Some(format!("{:016x}", measured.hash)),
            failure: None,
        }
    }
}
