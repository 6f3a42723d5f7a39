//! An experiment's results: what theory predicts, beside what was measured.

use crate::input::Value;
use crate::settings::Key;
use glam::DVec2;

/// How a measurement should stand to its prediction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// Equal, to within this fraction.
    Within(f64),
    /// Less.
    Below,
    /// Greater.
    Above,
}

/// One predicted and measured quantity.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it is.
    pub label: &'static str,
    /// The theory, in symbols.
    pub formula: &'static str,
    /// The unit's symbol, or nothing.
    pub unit: &'static str,
    /// What theory gives.
    pub predicted: f64,
    /// What the run gave, once it has.
    pub measured: Option<f64>,
    /// How the two should compare.
    pub claim: Claim,
}

/// Why theory and measurement may not agree.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// The balls do not lie as the experiment needs.
    NoLayout,
    /// The theory needs a setting to have this value.
    Assumes(Key, Value),
    /// A setting was changed or a ball was pulled in mid-run.
    Disturbed,
}

/// An experiment's results so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Its quantities; none if the preset is no experiment.
    pub readings: Vec<Reading>,
    /// Why the two sides may not agree, if there is a reason.
    pub caveat: Option<Caveat>,
    /// Lines worth drawing in the drum, each from one point to another, m.
    pub guides: Vec<[DVec2; 2]>,
}

impl From<Vec<Reading>> for Report {
    fn from(readings: Vec<Reading>) -> Self {
        Self { readings, ..Self::default() }
    }
}
