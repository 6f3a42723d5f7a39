//! An experiment's results: what theory predicts, beside what was measured.

use super::caveat::Caveat;
use super::softness::Softness;
use crate::catalogue::Message;
use crate::physics::{World, rotation};
use glam::DVec2;

/// How near a measurement comes to an exact theory, as a share of the prediction.
pub const USUAL_TOLERANCE: f64 = 0.01;

/// Likewise for a period, which can be timed more closely.
pub const PERIOD_TOLERANCE: f64 = 0.001;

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
    pub fn within_or_near(share: f64, margin: f64, predicted: f64) -> Self {
        if share * predicted.abs() >= margin { Self::Within(share) } else { Self::Near(margin) }
    }
}

/// A [`Reading`] that has no theory and is not yet measured, from its id and its unit. The compiler checks
/// that the catalogue has its label.
macro_rules! reading {
    ($id:literal, $unit:expr) => {{
        const _: () = $crate::catalogue::check(concat!("reading-", $id), &[]);
        $crate::experiments::report::Reading::new($id, $unit)
    }};
}

pub(super) use reading;

/// One measured quantity, and what theory says of it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Its public name, which no other reading has. Its label is the message `reading-<id>`.
    pub id: &'static str,
    /// The theory, in symbols.
    pub formula: Option<Message>,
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
    /// What a prediction that is only a bound stands for, such as an ideal gas.
    pub bound: Option<Message>,
    /// A few words that go with the measurement, such as the name of a regime.
    pub note: Option<Message>,
}

impl Reading {
    /// A quantity that has no theory and is not yet measured.
    pub fn new(id: &'static str, unit: &'static str) -> Self {
        let claim = Claim::Within(0.0);
        Self {
            id,
            formula: None,
            unit,
            predicted: None,
            measured: None,
            uncertainty: None,
            claim,
            bound: None,
            note: None,
        }
    }

    /// Its name on the screen.
    pub fn label(&self) -> Message {
        Self::label_of(self.id)
    }

    /// The name on the screen of the reading with this `id`.
    pub fn label_of(id: &str) -> Message {
        Message::unchecked(format!("reading-{id}"))
    }

    /// The same with a theory.
    pub fn theory(self, formula: Message, predicted: f64, claim: Claim) -> Self {
        Self { formula: Some(formula), predicted: Some(predicted), claim, ..self }
    }

    /// The same with a name for the bound that theory sets it.
    pub fn bounded_by(self, name: Message) -> Self {
        Self { bound: Some(name), ..self }
    }

    /// The same with its measurement, if there is one yet.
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

/// A line that is worth drawing in the drum.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    /// The points that it joins, two or more, m.
    pub points: Vec<DVec2>,
    /// A word or a formula to stand by its last point.
    pub label: Option<Message>,
    /// Whether it gives a prediction away.
    pub is_theory: bool,
}

impl Guide {
    /// A line that theory predicts.
    pub fn theory(label: Option<Message>, points: &[DVec2]) -> Self {
        Self { is_theory: true, ..Self::mark(label, points) }
    }

    /// An ellipse that theory predicts about the drum's centre, with these `half_axes` along x and y, m.
    pub fn ellipse(half_axes: DVec2) -> Self {
        let points: Vec<_> = (0..=90).map(|piece| half_axes * rotation(f64::from(4 * piece).to_radians())).collect();
        Self::theory(None, &points)
    }

    /// A line that is given or measured.
    pub fn mark(label: Option<Message>, points: &[DVec2]) -> Self {
        Self { points: points.to_vec(), label, is_theory: false }
    }
}

/// A straight line that theory draws on the graph of a quantity against time.
#[derive(Clone, Debug, PartialEq)]
pub struct TheoryLine {
    /// The quantity, as the setting `graph` would name it.
    pub quantity: String,
    /// Its value at frame 0.
    pub intercept: f64,
    /// How much it gains in a second.
    pub slope: f64,
    /// A word or a formula to stand by its end.
    pub label: Option<Message>,
}

impl TheoryLine {
    /// The `value` that a `quantity` should reach.
    pub fn level(quantity: impl Into<String>, value: f64, label: Option<Message>) -> Self {
        Self { quantity: quantity.into(), intercept: value, slope: 0.0, label }
    }
}

/// A histogram, with the curve that theory gives for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// The title of the axis along the bottom, with its unit.
    pub across: Message,
    /// The title of the upright axis, with its unit.
    pub up: Message,
    /// Where the first bin begins and the last one ends. All are of one width.
    pub range: [f64; 2],
    /// Each bin's height.
    pub bins: Vec<f64>,
    /// The theory's heights at even steps over `range`, both ends included; or none.
    pub curve: Vec<f64>,
    /// The curve's name.
    pub curve_label: Option<Message>,
}

/// An experiment's results so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Its quantities, the chief one first; none if the preset is no experiment.
    pub readings: Vec<Reading>,
    /// Why the two sides may not agree, if there is a reason.
    pub caveat: Option<Caveat>,
    /// Whether the balls' softness may bend these results, or any other of the run.
    pub softness: Option<Softness>,
    /// Lines worth drawing in the drum.
    pub guides: Vec<Guide>,
    /// The graph that matters, if that is a histogram and not a graph against time.
    pub distribution: Option<Distribution>,
    /// Lines worth drawing on the graph.
    pub theory_lines: Vec<TheoryLine>,
    /// What theory gives for the chief reading over the values of the swept setting, or nothing.
    pub theory_curve: Vec<DVec2>,
    /// About how many more seconds of the run the result needs, while it is on its way. It is 0 once it is overdue.
    pub wait: Option<f64>,
}

impl Report {
    /// Adds a reading whose theory holds to the usual tolerance, or to `margin` where that is more.
    pub fn compare(&mut self, reading: Reading, formula: Option<Message>, predicted: f64, margin: f64) {
        let claim = Claim::within_or_near(USUAL_TOLERANCE, margin, predicted);
        self.readings.push(Reading { formula, predicted: Some(predicted), claim, ..reading });
    }

    /// The same with `reason` as its caveat if that `applies`, unless it has one already.
    pub fn unless(mut self, applies: bool, reason: Message) -> Self {
        if applies && self.caveat.is_none() {
            self.caveat = Some(Caveat::Because(reason));
        }
        self
    }

    /// The same, with a result that is about so many `seconds` away if it `is_awaited`, unless that is never.
    pub fn due_in(self, seconds: f64, is_awaited: bool) -> Self {
        Self { wait: (is_awaited && seconds.is_finite()).then_some(seconds.max(0.0)), ..self }
    }

    /// The same, with a result that can be judged from the time `due` on, s.
    pub fn due_at(self, due: f64, world: &World) -> Self {
        self.due_in(due - world.time(), world.time() < due)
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
    fn from(readings: Vec<Reading>) -> Self {
        Self { readings, ..Self::default() }
    }
}
