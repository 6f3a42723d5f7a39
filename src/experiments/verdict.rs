//! What a report comes to.

use super::caveat::Caveat;
use super::report::{Reading, Report};

/// How an experiment has turned out so far, and the reading that says so.
#[derive(Clone, Copy, Debug)]
pub struct Verdict<'a> {
    /// How it has turned out.
    pub outcome: Outcome,
    /// The first reading that misses its prediction, or else the chief one.
    pub reading: &'a Reading,
}

/// How a measurement stands to theory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// It needs about this many more seconds of the run.
    Waiting(f64),
    /// It misses, but that may yet be chance.
    TooSoon,
    /// It bears out its claim, and so does every other.
    Agrees,
    /// The same, though there is a reason not to take it at its word.
    AgreesWithCaveat,
    /// It does not bear out its claim.
    Misses,
    /// Theory says nothing of it.
    StandsAlone,
    /// There is none, and none is on its way, or the run was changed while it was being taken.
    Undecided,
}

impl Report {
    /// The reading with this `id`, or else the first.
    pub fn reading(&self, id: Option<&str>) -> Option<&Reading> {
        self.readings.iter().find(|reading| Some(reading.id) == id).or(self.readings.first())
    }

    /// Its verdict, if it has any reading. `chief` is the id of the one that matters most, unless that is the first.
    pub fn verdict(&self, chief: Option<&str>) -> Option<Verdict<'_>> {
        let chief = self.reading(chief)?;
        let missing = [chief].into_iter().chain(&self.readings).find(|reading| reading.agrees() == Some(false));
        let (outcome, reading) = match (self.wait, missing) {
            _ if self.caveat == Some(Caveat::Disturbed) => (Outcome::Undecided, chief),
            (Some(seconds), _) => (Outcome::Waiting(seconds), chief),
            (_, Some(reading)) if self.caveat == Some(Caveat::Rough) => (Outcome::TooSoon, reading),
            (_, Some(reading)) => (Outcome::Misses, reading),
            _ if chief.measured.is_none() => (Outcome::Undecided, chief),
            _ if chief.predicted.is_none() => (Outcome::StandsAlone, chief),
            _ if self.caveat.is_some() => (Outcome::AgreesWithCaveat, chief),
            _ => (Outcome::Agrees, chief),
        };
        Some(Verdict { outcome, reading })
    }
}
