//! An experiment's results: what theory predicts, beside what was measured.

use crate::settings::Key;
use crate::validation::Value;
use glam::DVec2;

/// How a measurement should stand to its prediction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// Equal, to within this fraction.
    Within(f64),
    /// Equal, to within this much in the reading's unit. It is for a prediction that may be zero.
    Near(f64),
    /// Less.
    Below,
    /// Greater.
    Above,
}

impl Claim {
    /// Equal to within a `share` of `predicted`, or to within `margin` where that is more.
    #[inline(never)]
    pub fn within_or_near(share: f64, margin: f64, predicted: f64) -> Self {
        if share * predicted.abs() >= margin { Self::Within(share) } else { Self::Near(margin) }
    }
}

/// One measured quantity, and what theory says of it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it is.
    pub label: &'static str,
    /// The theory, in symbols, or nothing.
    pub formula: &'static str,
    /// The unit's symbol, or nothing.
    pub unit: &'static str,
    /// What theory gives. Where there is no theory, the measurement stands alone.
    pub predicted: Option<f64>,
    /// What the run gave, once it has.
    pub measured: Option<f64>,
    /// The standard error of a measurement that is an average, in its unit.
    pub uncertainty: Option<f64>,
    /// How the two should compare, if there is a prediction.
    pub claim: Claim,
    /// A few words that go with the measurement, such as the name of a regime.
    pub note: Option<&'static str>,
}

// Every experiment builds its report from these, so the download keeps one copy of each.
impl Reading {
    /// A quantity that has no theory and is not yet measured.
    #[inline(never)]
    pub fn new(label: &'static str, unit: &'static str) -> Self {
        let claim = Claim::Within(0.0);
        Self { label, formula: "", unit, predicted: None, measured: None, uncertainty: None, claim, note: None }
    }

    /// The same with a theory.
    #[inline(never)]
    pub fn theory(self, formula: &'static str, predicted: f64, claim: Claim) -> Self {
        Self { formula, predicted: Some(predicted), claim, ..self }
    }

    /// The same with its measurement, if there is one yet.
    #[inline(never)]
    pub fn measured(self, measured: Option<f64>) -> Self {
        Self { measured, ..self }
    }

    /// Whether the measurement bears out the claim, once there are both.
    pub fn agrees(&self) -> Option<bool> {
        self.miss().map(|miss| miss <= 0.0)
    }

    /// How far the measurement lies outside what is claimed, in its unit; negative inside.
    pub(super) fn miss(&self) -> Option<f64> {
        let (predicted, measured) = self.predicted.zip(self.measured)?;
        Some(match self.claim {
            Claim::Within(tolerance) => (measured - predicted).abs() - tolerance * predicted.abs(),
            Claim::Near(margin) => (measured - predicted).abs() - margin,
            Claim::Below => measured - predicted,
            Claim::Above => predicted - measured,
        })
    }
}

/// Why theory and measurement may not agree, or why nothing is measured.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// The balls were placed by hand, not as the experiment needs.
    OwnBalls,
    /// The scene has obstacles that the theory knows nothing of.
    OwnObstacles,
    /// The theory needs a setting to have this value.
    Assumes(Key, Value),
    /// A setting was changed or a ball was pulled in mid-run.
    Disturbed,
    /// An average misses its prediction, but has not yet had the time to settle.
    Rough,
    /// The experiment's own reason, and what to change. It calls settings by their labels in the lab.
    Because(&'static str),
}

/// A line that is worth drawing in the drum.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    /// The points that it joins, two or more, m.
    pub points: Vec<DVec2>,
    /// A word or a formula to stand by its last point, or nothing.
    pub label: &'static str,
    /// Whether it gives a prediction away.
    pub is_theory: bool,
}

impl Guide {
    /// A line that theory predicts.
    pub fn theory(label: &'static str, points: &[DVec2]) -> Self {
        Self { is_theory: true, ..Self::mark(label, points) }
    }

    /// A line that is given or measured.
    #[inline(never)]
    pub fn mark(label: &'static str, points: &[DVec2]) -> Self {
        Self { points: points.to_vec(), label, is_theory: false }
    }
}

/// A histogram, with the curve that theory gives for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Distribution {
    /// The title of the axis along the bottom, with its unit.
    pub across: &'static str,
    /// The title of the upright axis, with its unit.
    pub up: &'static str,
    /// Where the first bin begins and the last one ends. All are of one width.
    pub range: [f64; 2],
    /// Each bin's height.
    pub bins: Vec<f64>,
    /// The theory's heights at even steps over `range`, both ends included; or none.
    pub curve: Vec<f64>,
    /// The curve's name.
    pub curve_label: &'static str,
}

/// An experiment's results so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Its quantities, the chief one first; none if the preset is no experiment.
    pub readings: Vec<Reading>,
    /// Why the two sides may not agree, if there is a reason.
    pub caveat: Option<Caveat>,
    /// Lines worth drawing in the drum.
    pub guides: Vec<Guide>,
    /// The graph that matters, if that is a histogram and not a graph against time.
    pub distribution: Option<Distribution>,
}

impl Report {
    /// Adds a reading whose theory holds to 1 %, or to `margin` where that is more.
    #[inline(never)]
    pub fn compare(&mut self, reading: Reading, formula: &'static str, predicted: f64, margin: f64) {
        self.readings.push(reading.theory(formula, predicted, Claim::within_or_near(0.01, margin, predicted)));
    }

    /// The same with `reason` as its caveat if that `applies`, unless it has one already.
    #[inline(never)]
    pub fn unless(mut self, applies: bool, reason: &'static str) -> Self {
        if applies && self.caveat.is_none() {
            self.caveat = Some(Caveat::Because(reason));
        }
        self
    }

    /// Whether some measurement is against its claim, with no reason given.
    pub fn is_unexplained(&self) -> bool {
        self.caveat.is_none() && self.readings.iter().any(|reading| reading.agrees() == Some(false))
    }

    /// The same, with a miss put down to too short an average if the run `is_young`.
    pub fn rough_while(mut self, is_young: bool) -> Self {
        if is_young && self.is_unexplained() {
            self.caveat = Some(Caveat::Rough);
        }
        self
    }
}

impl From<Vec<Reading>> for Report {
    #[inline(never)]
    fn from(readings: Vec<Reading>) -> Self {
        Self { readings, ..Self::default() }
    }
}
