//! The graph of a run: the quantities that the view names, against time or another quantity.

use super::axis::Axis;
use super::chart::{Chart, Series, Strip, Style};
use crate::physics::FRAME_RATE;
use crate::quantities::Measurand;
use crate::session::Snapshot;
use crate::words;

/// The axis of time is at least this long, s, so that it holds still at first.
const LEAST_SECONDS: f64 = 2.0;

/// What the graph of one snapshot shows.
pub struct Graph {
    /// The quantity along the bottom, and then those that are plotted, with the chosen ball in hand.
    pub measurands: Vec<Measurand>,
    /// Their values at present.
    pub present: Vec<f64>,
}

impl Graph {
    /// The quantity along the bottom, and then those that are plotted, as a snapshot's view names them.
    pub fn named_by(snapshot: &Snapshot) -> Vec<Measurand> {
        let mut named = Measurand::list(snapshot.graph()).unwrap_or_default();
        let across = Measurand::list(&snapshot.view.graph_against).unwrap_or_default();
        named.insert(0, across.first().copied().unwrap_or(Measurand::TIME));
        named
    }

    /// The graph that a snapshot's view asks for.
    pub fn of(snapshot: &Snapshot) -> Self {
        let named = Self::named_by(snapshot);
        let measurands: Vec<_> = named.iter().map(|it| it.with_ball(snapshot.selected.unwrap_or(0))).collect();
        let now = snapshot.run.instant().above_floor();
        Self { present: measurands.iter().map(|it| it.value(&now)).collect(), measurands }
    }

    fn is_against_time(&self) -> bool {
        self.measurands[0] == Measurand::TIME
    }

    /// The whole run so far, with a mark at the `marked` values.
    pub fn chart(&self, snapshot: &Snapshot, marked: &[f64]) -> Chart {
        let samples = snapshot.run.samples(&self.measurands);
        let mut rows: Vec<_> = samples.rows().map(|(_, row)| row).collect();
        if snapshot.world().frame() == snapshot.run.latest_frame() {
            rows.push(&self.present);
        }
        let mut strips: Vec<Strip> = Vec::new();
        for (column, measurand) in self.measurands.iter().enumerate().skip(1) {
            let (_, unit, decimals) = measurand.look();
            let at = strips.iter().position(|strip| strip.title == unit).unwrap_or(strips.len());
            if at == strips.len() {
                strips.push(Strip { title: unit.into(), decimals: decimals.min(3), series: Vec::new() });
            }
            for (rows, style) in [(&rows[..], Style::Line), (&[marked], Style::Dots)] {
                let points = rows.iter().map(|row| [row[0], row[column]]).collect();
                strips[at].series.push(Series { points, style, number: column - 1 });
            }
        }
        let (label, unit, decimals) = self.measurands[0].look();
        let (title, also) = if self.is_against_time() {
            (String::new(), LEAST_SECONDS.max(snapshot.run.latest_frame() as f64 / FRAME_RATE))
        } else {
            (words::measuring::titled(label, unit), marked[0])
        };
        let across = Axis::covering(&mut rows.iter().map(|row| row[0]).chain([also]), decimals.min(3), 4.0);
        Chart { across, title, strips, cursor: self.is_against_time().then_some(marked[0]) }
    }

    /// The frame and the values of the sample nearest to a place in the top strip, which is given in
    /// shares of its width from the left and of its height from the bottom.
    pub fn sample_near(&self, snapshot: &Snapshot, [x, y]: [f64; 2]) -> Option<(u64, Vec<f64>)> {
        let chart = self.chart(snapshot, &self.present);
        let (up, samples) = (chart.up(chart.strips.first()?), snapshot.run.samples(&self.measurands));
        let (mut nearest, mut least) = (None, f64::INFINITY);
        for (frame, row) in samples.rows() {
            let rise = if self.is_against_time() { 0.0 } else { up.share(row[1]) - y };
            let distance = (chart.across.share(row[0]) - x).abs() + rise.abs();
            if distance < least {
                (nearest, least) = (Some((frame, row)), distance);
            }
        }
        nearest.map(|(frame, row)| (frame, row.to_vec()))
    }
}
