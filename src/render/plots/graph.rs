//! The graph of a run: the quantities that the view names, against time or another quantity.
//!
//! Each unit has a strip of its own, so two lines can cross only where their values are equal.

use super::axis::Axis;
use super::chart::Chart;
use crate::physics::FRAME_RATE;
use crate::quantities::Measurand;
use crate::session::Snapshot;
use crate::words;
use glam::{DVec2, dvec2};

/// The axis of time is at least this long, s, so that it holds still at first.
const LEAST_SECONDS: f64 = 2.0;

/// No axis shows anything finer than this many decimal places.
const DECIMALS: usize = 3;

/// The classes that give the series in a column its colour. After the fifth, lines are dotted.
pub fn series_class(column: usize) -> String {
    format!("series-{}{}", (column - 1) % 5 + 1, if column > 5 { " dotted" } else { "" })
}

/// What the graph of one snapshot shows. A *row* is a frame's number, and then the value of each measurand.
pub struct Graph {
    /// The quantity along the bottom, and then those that are plotted, with the chosen ball in hand.
    pub measurands: Vec<Measurand>,
    /// The row of the present.
    pub present: Vec<f64>,
    /// The rows of the whole run, one after another.
    rows: Vec<f64>,
    /// The length of the run, s, if the graph is against time.
    seconds: Option<f64>,
}

impl Graph {
    /// The quantity along the bottom, and then those that are plotted, as a snapshot's view names them.
    pub fn named_by(snapshot: &Snapshot) -> Vec<Measurand> {
        let across = crate::validation::items(&snapshot.view.graph_against).next().unwrap_or("time");
        Measurand::list(&[across, ",", snapshot.graph()].concat()).unwrap_or_else(|_| vec![Measurand::TIME])
    }

    /// The graph that a snapshot's view asks for.
    pub fn of(snapshot: &Snapshot) -> Self {
        let (run, mut measurands) = (snapshot.run, Self::named_by(snapshot));
        let (now, mut present) = (run.instant().above_floor(), vec![run.world().frame() as f64]);
        for measurand in &mut measurands {
            *measurand = measurand.with_ball(snapshot.selected.unwrap_or(0));
            present.push(measurand.value(&now));
        }
        let mut rows = run.samples(&measurands);
        if run.world().frame() == run.latest_frame() {
            rows.extend_from_slice(&present);
        }
        let seconds = (measurands[0] == Measurand::TIME).then_some(run.latest_frame() as f64 / FRAME_RATE);
        Self { measurands, present, rows, seconds }
    }

    fn unit(&self, column: usize) -> &'static str {
        self.measurands[column].look().1
    }

    fn add_points(&self, column: usize, points: &mut Vec<DVec2>) {
        for row in self.rows.chunks(self.present.len()) {
            points.push(dvec2(row[1], row[column + 1]));
        }
    }

    /// The axes of the strip for a unit.
    fn axes(&self, unit: &str) -> [Axis; 2] {
        let (mut points, mut intervals) = (vec![dvec2(self.seconds.map_or(0.0, |it| it.max(LEAST_SECONDS)), 0.0)], 4.0);
        for column in 1..self.measurands.len() {
            if self.unit(column) == unit { self.add_points(column, &mut points) } else { intervals = 2.0 }
        }
        // The axis along the bottom is the same for every strip.
        self.rows.chunks(self.present.len()).for_each(|row| points.push(dvec2(row[1], 0.0)));
        Axis::covering(&points, DECIMALS, intervals)
    }

    /// The whole run so far, with dots at the values of the `marked` row.
    pub fn markup(&self, marked: &[f64]) -> String {
        let (mut chart, count) = (Chart::new(self.axes("")[0]), self.measurands.len());
        for first in 1..count {
            let unit = self.unit(first);
            if (1..first).all(|earlier| self.unit(earlier) != unit) {
                chart.strip(unit, self.axes(unit)[1], self.seconds.map_or(f64::NAN, |_| marked[1]));
                for column in (first..count).filter(|&column| self.unit(column) == unit) {
                    let (class, mut points) = (series_class(column), Vec::new());
                    self.add_points(column, &mut points);
                    chart.draw(&points, &class, false);
                    chart.draw(&[dvec2(marked[1], marked[column + 1])], &class, true);
                }
            }
        }
        let (label, unit, _) = self.measurands[0].look();
        chart.finish(&if self.seconds.is_some() { String::new() } else { words::measuring::titled(label, unit) })
    }

    /// The row nearest to a place in the top strip, which is given in shares of its width from the left
    /// and of its height from the bottom.
    pub fn row_near(&self, place: DVec2) -> &[f64] {
        let column = 1.min(self.measurands.len() - 1);
        let ([across, up], mut nearest, mut least) = (self.axes(self.unit(column)), &self.present[..], f64::INFINITY);
        for row in self.rows.chunks(self.present.len()) {
            let rise = if self.seconds.is_some() { 0.0 } else { up.share(row[column + 1]) - place.y };
            let distance = (across.share(row[1]) - place.x).abs() + rise.abs();
            if distance < least {
                (nearest, least) = (row, distance);
            }
        }
        nearest
    }
}
