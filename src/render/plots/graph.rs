//! The graph of a run: the quantities that the view names, against time or another quantity.
//!
//! Each unit has a strip of its own, so two lines can cross only where their values are equal.

use super::axis::Axis;
use super::chart::{Chart, Ink, Strip};
use super::envelope::envelope;
use super::window::TimeWindow;
use crate::analysis::Fit;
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

/// The axis of time is at least this long, s, so that it holds still at first.
const LEAST_SECONDS: f64 = 2.0;

/// No axis shows anything finer than this many decimal places.
const DECIMALS: usize = 3;

/// A value has this many digits, unless it is being read with the cursor.
const DIGITS: usize = 3;

/// A line of up to this many frames has a dot at each. One against another quantity than time has at most the next many.
const MOST_DOTTED: usize = 40;
const MOST_POINTS: usize = 8192;

/// Which part of the run a graph shows, and how finely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// That part.
    pub window: TimeWindow,
    /// The first and the last frame of the stretch that is being measured.
    pub stretch: Option<[u64; 2]>,
    /// How many columns of pixels a strip has.
    pub columns: f64,
}

impl Default for Framing {
    fn default() -> Self {
        Self { window: TimeWindow::default(), stretch: None, columns: 1000.0 }
    }
}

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
    /// The fit to each plotted column in turn, over the stretch.
    pub fits: &'a [Option<Fit>],
    framing: Framing,
    past: Vec<&'a Sample>,
    is_at_the_end: bool,
    /// The length of the run, s, if the graph is against time.
    seconds: Option<f64>,
    /// The axis along the bottom.
    across: Axis,
}

impl<'a, 'run> Graph<'a, 'run> {
    /// The graph that a snapshot's view asks for.
    pub fn of(snapshot: &'a Snapshot<'run>, framing: Framing) -> Self {
        let (measurands, frames, now) =
            (snapshot.graph_measurands(), framing.window.frames(), snapshot.world().frame());
        let mut graph = Self {
            present: Sample::of(&measurands, &snapshot.instant_above_floor()),
            fits: &[],
            is_at_the_end: now == snapshot.latest_frame() && frames.contains(&now),
            past: snapshot.graph_samples(frames),
            seconds: (measurands[0] == Measurand::TIME).then_some(snapshot.latest_frame() as f64 / FRAME_RATE),
            across: Axis::between(0.0, 1.0, 0, 1.0),
            framing,
            measurands,
            snapshot,
        };
        graph.across = graph.axis_along_the_bottom();
        graph
    }

    fn axis_along_the_bottom(&self) -> Axis {
        match (self.seconds, self.framing.window.ends().map(|ends| ends.map(|frame| frame / FRAME_RATE))) {
            (Some(_), Some([from, to])) => Axis::between(from, to, DECIMALS, 4.0).cut_to([from, to]),
            (Some(seconds), None) => Axis::between(0.0, seconds.max(LEAST_SECONDS), DECIMALS, 4.0),
            (None, _) => {
                let values = self.samples().filter_map(|sample| self.value(sample, 0));
                Axis::covering(&Vec::from_iter(values.map(|x| dvec2(x, 0.0))), DECIMALS, 4.0)[0]
            }
        }
    }

    /// The samples that it shows, in order of time.
    fn samples(&self) -> impl Iterator<Item = &Sample> {
        self.past.iter().copied().chain(self.is_at_the_end.then_some(&self.present))
    }

    /// The unit that the screen has a column in.
    pub fn unit(&self, column: usize) -> ScreenUnit {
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

    /// The points that a column's line is drawn through.
    fn points(&self, column: usize) -> Vec<DVec2> {
        let points = self.samples().filter_map(|sample| self.point(sample, column));
        match self.seconds {
            Some(_) => envelope(points, (self.across.to - self.across.from) / self.framing.columns),
            None => points.step_by(self.past.len() / MOST_POINTS + 1).collect(),
        }
    }

    /// A column's point in every frame of the stretch, once all of those have been sampled.
    pub fn stretch(&self, column: usize) -> Option<Vec<DVec2>> {
        let [first, last] = self.framing.stretch?;
        let samples = self.snapshot.graph_samples(first..=last);
        (samples.len() as u64 == last - first + 1)
            .then(|| samples.iter().filter_map(|it| self.point(it, column)).collect())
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
        let ends = |line: &TheoryLine| {
            [0.0, seconds]
                .map(|time| time.clamp(self.across.from, self.across.to))
                .map(|time| dvec2(time, line.intercept + line.slope * time))
        };
        self.snapshot.report().theory_lines.iter().filter(is_plotted).map(|line| (line, ends(line))).collect()
    }

    /// The upright axis of a strip with these `lines`. Zoomed in, it spans only them.
    fn upright_axis(&self, lines: &[Vec<DVec2>], theory: &[(&TheoryLine, [DVec2; 2])]) -> Axis {
        let (points, intervals) =
            (lines.iter().flatten().copied(), if lines.len() + 1 == self.measurands.len() { 4.0 } else { 2.0 });
        if self.framing.window.ends().is_some()
            && let Some([least, most]) =
                points.clone().map(|it| [it.y; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        {
            return Axis::between(least, most, DECIMALS, intervals);
        }
        let includes_zero = theory.is_empty() || self.snapshot.origin().preset.look.includes_zero;
        let axes = if includes_zero { Axis::covering } else { Axis::hugging };
        axes(&Vec::from_iter(points.chain(theory.iter().flat_map(|(_, ends)| *ends))), DECIMALS, intervals)[1]
    }

    /// The run so far, with dots at the `cursor`.
    pub fn chart(&self, cursor: Cursor, theme: &Theme) -> Chart {
        let (mut strips, inks) = (Vec::new(), self.inks(theme));
        for first in 1..self.measurands.len() {
            let columns = self.columns_in(self.unit(first).symbol);
            if columns[0] == first {
                strips.push(self.strip(&columns, cursor, &inks));
            }
        }
        if self.seconds.is_some() {
            Chart::against_time(strips)
        } else {
            Chart::new(strips, measurand_title(self.measurands[0]))
        }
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
        let (lines, theory) = (Vec::from_iter(columns.iter().map(|&column| self.points(column))), self.theory(columns));
        let (up, first) = (self.upright_axis(&lines, &theory), self.measurands[columns[0]]);
        let is_one_quantity = columns.iter().all(|&column| self.measurands[column].label() == first.label());
        let title = if is_one_quantity { measurand_title(first) } else { axis_title(first.unit()) };
        let (mut strip, frames) = (Strip::new(title, self.across, up), self.framing.window.frames());
        if let Some(ends) = self.seconds.and(self.framing.stretch) {
            strip.shade(ends.map(|frame| frame as f64 / FRAME_RATE));
        }
        if let Some(time) = self.seconds.and(cursor.sample.values[0]).filter(|_| frames.contains(&cursor.sample.frame))
        {
            strip.cursor(time);
        }
        let is_in_sight =
            |point: &DVec2| [up.share(point.y), self.across.share(point.x)].iter().all(|it| (-0.03..1.03).contains(it));
        for (line, ends) in theory.into_iter().filter(|(_, ends)| ends.iter().all(is_in_sight)) {
            if line.slope == 0.0 {
                strip.level(line.intercept)
            } else {
                strip.line(&ends, Ink::Theory)
            }
            if let Some(name) = line.label.clone() {
                strip.label(ends[1].y, Ink::Theory, name, None);
            }
        }
        for (&column, points) in columns.iter().zip(&lines) {
            let marked = self.point(cursor.sample, column).filter(|_| frames.contains(&cursor.sample.frame));
            let are_frames_apart = self.framing.window.ends().is_some() && self.past.len() <= MOST_DOTTED;
            strip.line(points, inks[column]);
            strip.dots(if are_frames_apart { points } else { marked.as_slice() }, inks[column]);
            if let Some(stretch) = self.stretch(column) {
                let ends = [stretch.first(), stretch.last()].into_iter().flatten().copied();
                strip.dots(&Vec::from_iter(ends.filter(is_in_sight)), Ink::Fit);
                let xs = stretch.iter().map(|point| point.x.clamp(self.across.from, self.across.to));
                let span = xs.fold([f64::MAX, f64::MIN], |[least, most], x| [least.min(x), most.max(x)]);
                if let Some(Some(fit)) = self.fits.get(column - 1) {
                    strip.line(&Vec::from_iter(fit.curve(span).into_iter().filter(is_in_sight)), Ink::Fit);
                }
            }
            let end = points.last().copied().or(marked).unwrap_or_default();
            strip.label(end.y, inks[column], self.name(column, is_one_quantity), Some(self.amount(column, cursor)));
        }
        strip
    }

    /// What a column is called. Where the axis `says_what` it is, one of several balls needs only its name.
    pub fn name(&self, column: usize, says_what: bool) -> Message {
        let measurand = self.measurands[column];
        if let Measurand::OfConnector(_, index) = measurand {
            return if says_what { msg!("name-of-connector", number = index + 1) } else { measurand.full_label() };
        }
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

    /// The frame, which need not be whole, at a `share` of the strips' width. Against another quantity than time, the
    /// width stands for the frames that are shown.
    pub fn frame_at(&self, share: f64) -> f64 {
        let [from, to] = match self.seconds {
            Some(_) => [self.across.from, self.across.to].map(|time| time * FRAME_RATE),
            None => self.framing.window.ends().unwrap_or([0.0, self.snapshot.latest_frame() as f64]),
        };
        from + share * (to - from)
    }

    /// The sample nearest to a place in the top strip, which is given in shares of its width from the left
    /// and of its height from the bottom.
    pub fn sample_near(&self, place: DVec2) -> &Sample {
        let column = 1.min(self.measurands.len() - 1);
        let lines = Vec::from_iter(self.columns_in(self.unit(column).symbol).into_iter().map(|it| self.points(it)));
        let (across, up) = (self.across, self.upright_axis(&lines, &[]));
        let distance = |sample: &Sample| {
            let rise = if self.seconds.is_some() { 0.0 } else { up.share(self.value(sample, column)?) - place.y };
            Some((across.share(self.value(sample, 0)?) - place.x).abs() + rise.abs())
        };
        let nearest = self.samples().filter_map(|it| Some((distance(it)?, it))).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or(&self.present, |(_, sample)| sample)
    }
}
