//! The graph of a run: the quantities that the view names, against time or another quantity.
//!
//! Each unit has a strip of its own, so two lines can cross only where their values are equal.

use super::axis::Axis;
use super::chart::{Ink, Strip, chart};
use crate::captions::quantities::{ALL_DIGITS, amount, axis_title, measurand_title};
use crate::catalogue::{Argument, Message};
use crate::experiments::{Paint, TheoryLine};
use crate::msg;
use crate::notation::ScreenUnit;
use crate::physics::FRAME_RATE;
use crate::quantities::Measurand;
use crate::render::Marks;
use crate::render::palette::Theme;
use crate::run::Sample;
use crate::session::Snapshot;
use glam::{DVec2, dvec2};
use maud::Markup;

/// The axis of time is at least this long, s, so that it holds still at first.
const LEAST_SECONDS: f64 = 2.0;

/// No axis shows anything finer than this many decimal places.
const DECIMALS: usize = 3;

/// A value has this many digits, unless it is being read with the cursor.
const DIGITS: usize = 3;

/// Where the cursor stands.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The sample that it is on.
    pub sample: &'a Sample,
    /// Whether someone has put it there, to read the values in full.
    pub is_placed: bool,
}

/// What the graph of one snapshot shows. A *column* is an index into its measurands, and into a sample's values.
pub struct Graph<'a, 'run> {
    snapshot: &'a Snapshot<'run>,
    /// The quantity along the bottom, and then those that are plotted, with the chosen ball in hand.
    pub measurands: Vec<Measurand>,
    /// The sample of the present.
    pub present: Sample,
    past: Vec<&'a Sample>,
    is_at_the_end: bool,
    /// The length of the run, s, if the graph is against time.
    seconds: Option<f64>,
}

impl<'a, 'run> Graph<'a, 'run> {
    /// The graph that a snapshot's view asks for.
    pub fn of(snapshot: &'a Snapshot<'run>) -> Self {
        let measurands = snapshot.graph_measurands();
        Self {
            present: Sample::of(&measurands, &snapshot.instant_above_floor()),
            past: snapshot.graph_samples(),
            is_at_the_end: snapshot.world().frame() == snapshot.latest_frame(),
            seconds: (measurands[0] == Measurand::TIME).then_some(snapshot.latest_frame() as f64 / FRAME_RATE),
            measurands,
            snapshot,
        }
    }

    /// The samples of the whole run, in order of time.
    fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.past.iter().copied().chain(self.is_at_the_end.then_some(&self.present))
    }

    /// The unit that the screen has a column in.
    fn unit(&self, column: usize) -> ScreenUnit {
        ScreenUnit::of(self.measurands[column].unit())
    }

    /// A sample's value in a column, in that unit.
    fn value(&self, sample: &Sample, column: usize) -> Option<f64> {
        Some(sample.values[column]? * self.unit(column).factor)
    }

    /// A sample's point in a column, unless it lacks a value.
    fn point(&self, sample: &Sample, column: usize) -> Option<DVec2> {
        Some(dvec2(self.value(sample, 0)?, self.value(sample, column)?))
    }

    fn points(&self, column: usize) -> Vec<DVec2> {
        self.samples().filter_map(|sample| self.point(sample, column)).collect()
    }

    /// The plotted columns that have this unit.
    fn columns_in(&self, unit: &str) -> Vec<usize> {
        (1..self.measurands.len()).filter(|&column| self.unit(column).symbol == unit).collect()
    }

    /// Theory's lines for some `columns`, each with its two ends.
    fn theory(&self, columns: &[usize]) -> Vec<(&TheoryLine, [DVec2; 2])> {
        if self.seconds.is_none() || !self.snapshot.view.theory {
            return Vec::new();
        }
        // Theory says nothing of what follows the experiment's end.
        let seconds = self.snapshot.meter().ended_at().unwrap_or(self.present.frame) as f64 / FRAME_RATE;
        let is_plotted = |line: &&TheoryLine| {
            Measurand::named(&line.quantity, false)
                .is_ok_and(|it| columns.iter().any(|&column| self.measurands[column] == it))
        };
        let ends = |line: &TheoryLine| [0.0, seconds].map(|time| dvec2(time, line.intercept + line.slope * time));
        self.snapshot.report().theory_lines.iter().filter(is_plotted).map(|line| (line, ends(line))).collect()
    }

    /// The axes of the strip for some `columns`. That along the bottom is the same for every strip.
    fn axes(&self, columns: &[usize]) -> [Axis; 2] {
        let least_length = self.seconds.map(|seconds| seconds.max(LEAST_SECONDS));
        let across =
            self.samples().filter_map(|sample| self.value(sample, 0)).chain(least_length).map(|x| dvec2(x, 0.0));
        let [across, _] = Axis::covering(&Vec::from_iter(across), DECIMALS, 4.0);

        let theory = self.theory(columns);
        let includes_zero = theory.is_empty() || self.snapshot.origin().preset.look.includes_zero;
        let points =
            columns.iter().flat_map(|&column| self.points(column)).chain(theory.iter().flat_map(|(_, ends)| *ends));
        let intervals = if columns.len() + 1 == self.measurands.len() { 4.0 } else { 2.0 };
        let axes = if includes_zero { Axis::covering } else { Axis::hugging };
        [across, axes(&Vec::from_iter(points), DECIMALS, intervals)[1]]
    }

    /// The whole run so far, with dots at the `cursor`.
    pub fn markup(&self, cursor: Cursor, theme: &Theme) -> Markup {
        let (mut strips, inks) = (Vec::new(), self.inks(theme));
        for first in 1..self.measurands.len() {
            let columns = self.columns_in(self.unit(first).symbol);
            if columns[0] == first {
                strips.push(self.strip(&columns, cursor, &inks));
            }
        }
        chart(&strips, measurand_title(self.measurands[0]))
    }

    /// Each column's ink. A ball's line has the ball's colour, unless that stands for something else. Beside such a
    /// line, a colour for the whole scene would look like another ball's.
    fn inks(&self, theme: &Theme) -> Vec<Ink> {
        let (marks, has_own_colours) = (Marks::of(self.snapshot), self.snapshot.paint() == Paint::Number);
        let ball_of =
            |measurand: &Measurand| measurand.ball().filter(|&it| has_own_colours && it < self.snapshot.balls().len());
        let has_a_ball = self.measurands[1..].iter().any(|it| ball_of(it).is_some());
        let mut inks = vec![Ink::Measured];
        for (column, measurand) in self.measurands.iter().enumerate().skip(1) {
            let colour = match ball_of(measurand) {
                Some(ball) => marks.colour(ball).against(theme.inside, 3.0),
                None if has_a_ball => theme.ink,
                None => theme.series[(column - 1) % theme.series.len()],
            };
            let is_taken = |other: usize| other < column && inks[other] == Ink::Solid(colour);
            let is_dotted = self.columns_in(self.unit(column).symbol).into_iter().any(is_taken);
            inks.push(if is_dotted { Ink::Dotted(colour) } else { Ink::Solid(colour) });
        }
        inks
    }

    fn strip(&self, columns: &[usize], cursor: Cursor, inks: &[Ink]) -> Strip {
        let ([across, up], first) = (self.axes(columns), self.measurands[columns[0]]);
        let is_one_quantity = columns.iter().all(|&column| self.measurands[column].label() == first.label());
        let mut strip =
            Strip::new(if is_one_quantity { measurand_title(first) } else { axis_title(first.unit()) }, across, up);
        if let Some(time) = self.seconds.and(cursor.sample.values[0]) {
            strip.cursor(time);
        }
        for (line, ends) in self.theory(columns) {
            if line.slope == 0.0 {
                strip.level(line.intercept)
            } else {
                strip.line(&ends, Ink::Theory)
            }
            if let Some(name) = line.label.clone() {
                strip.label(ends[1].y, Ink::Theory, name, None);
            }
        }
        for &column in columns {
            let (points, marked) = (self.points(column), self.point(cursor.sample, column));
            strip.line(&points, inks[column]);
            strip.dots(marked.as_slice(), inks[column]);
            let end = points.last().copied().or(marked).unwrap_or_default();
            strip.label(end.y, inks[column], self.name(column, is_one_quantity), Some(self.amount(column, cursor)));
        }
        strip
    }

    /// What a column is called. Where the axis `says_what` it is, one of several balls needs only its name.
    pub fn name(&self, column: usize, says_what: bool) -> Message {
        let measurand = self.measurands[column];
        match measurand.ball().filter(|&index| index > 0 || self.snapshot.world().count() > 1) {
            Some(index) => {
                let ball = Marks::of(self.snapshot).label(index);
                if says_what {
                    msg!("name-of-ball", ball = ball)
                } else {
                    msg!("quantity-of-a-ball", ball = ball, quantity = measurand.label())
                }
            }
            None => measurand.label(),
        }
    }

    /// A column's value at the `cursor`, with its unit.
    pub fn amount(&self, column: usize, cursor: Cursor) -> Argument {
        let (measurand, digits) = (self.measurands[column], if cursor.is_placed { ALL_DIGITS } else { DIGITS });
        amount(cursor.sample.values[column], digits, measurand.decimals(), measurand.unit())
    }

    /// The sample nearest to a place in the top strip, which is given in shares of its width from the left
    /// and of its height from the bottom.
    pub fn sample_near(&self, place: DVec2) -> &Sample {
        let column = 1.min(self.measurands.len() - 1);
        let [across, up] = self.axes(&self.columns_in(self.unit(column).symbol));
        let distance = |sample: &Sample| {
            let rise = if self.seconds.is_some() { 0.0 } else { up.share(self.value(sample, column)?) - place.y };
            Some((across.share(self.value(sample, 0)?) - place.x).abs() + rise.abs())
        };
        let nearest = self.samples().filter_map(|it| Some((distance(it)?, it))).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or(&self.present, |(_, sample)| sample)
    }
}
