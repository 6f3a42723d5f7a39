//! The graph of a run: the quantities that the view names, against time or another quantity.
//!
//! Each unit has a strip of its own, so two lines can cross only where their values are equal.

use super::axis::Axis;
use super::chart::{Strip, chart};
use crate::captions::quantities::titled;
use crate::catalogue::Argument;
use crate::notation::ScreenUnit;
use crate::physics::FRAME_RATE;
use crate::quantities::Measurand;
use crate::run::Sample;
use crate::session::Snapshot;
use glam::{DVec2, dvec2};
use maud::Markup;

/// The axis of time is at least this long, s, so that it holds still at first.
const LEAST_SECONDS: f64 = 2.0;

/// No axis shows anything finer than this many decimal places.
const DECIMALS: usize = 3;

/// The classes that give the series in a column its colour. After the fifth, lines are dotted.
pub fn series_class(column: usize) -> String {
    format!("series-{}{}", (column - 1) % 5 + 1, if column > 5 { " dotted" } else { "" })
}

/// What the graph of one snapshot shows. A *column* is an index into its measurands, and into a sample's values.
pub struct Graph<'a> {
    /// The quantity along the bottom, and then those that are plotted, with the chosen ball in hand.
    pub measurands: Vec<Measurand>,
    /// The sample of the present.
    pub present: Sample,
    past: Vec<&'a Sample>,
    is_at_the_end: bool,
    /// The length of the run, s, if the graph is against time.
    seconds: Option<f64>,
}

impl<'a> Graph<'a> {
    /// The graph that a snapshot's view asks for.
    pub fn of(snapshot: &Snapshot<'a>) -> Self {
        let measurands = snapshot.graph_measurands();
        Self {
            present: Sample::of(&measurands, &snapshot.instant_above_floor()),
            past: snapshot.graph_samples(),
            is_at_the_end: snapshot.world().frame() == snapshot.latest_frame(),
            seconds: (measurands[0] == Measurand::TIME).then_some(snapshot.latest_frame() as f64 / FRAME_RATE),
            measurands,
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

    /// The axes of the strip for some `columns`. That along the bottom is the same for every strip.
    fn axes(&self, columns: &[usize]) -> [Axis; 2] {
        let least_length = self.seconds.map(|seconds| seconds.max(LEAST_SECONDS));
        let across =
            self.samples().filter_map(|sample| self.value(sample, 0)).chain(least_length).map(|x| dvec2(x, 0.0));
        let points: Vec<_> = across.chain(columns.iter().flat_map(|&column| self.points(column))).collect();
        let is_the_only_strip = columns.len() + 1 == self.measurands.len();
        Axis::covering(&points, DECIMALS, if is_the_only_strip { 4.0 } else { 2.0 })
    }

    /// The whole run so far, with dots at the values of the `marked` sample.
    pub fn markup(&self, marked: &Sample) -> Markup {
        let mut strips = Vec::new();
        for first in 1..self.measurands.len() {
            let unit = self.unit(first).symbol;
            let columns = self.columns_in(unit);
            if columns[0] == first {
                strips.push(self.strip(unit, &columns, marked));
            }
        }
        let across = self.measurands[0];
        chart(&strips, self.seconds.is_none().then(|| titled(across.label(), across.unit())))
    }

    fn strip(&self, unit: &'static str, columns: &[usize], marked: &Sample) -> Strip {
        let [across, up] = self.axes(columns);
        let mut strip = Strip::new(Argument::Unit(unit), across, up);
        if let Some(time) = self.seconds.and(marked.values[0]) {
            strip.cursor(time);
        }
        for &column in columns {
            strip.line(&self.points(column), &series_class(column));
            strip.dots(self.point(marked, column).as_slice(), &series_class(column));
        }
        strip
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
