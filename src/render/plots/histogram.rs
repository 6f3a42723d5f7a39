//! Histograms: an experiment's own, and that of the recent speeds.

use super::axis::Axis;
use super::chart::Chart;
use crate::experiments::Distribution;
use crate::run::Run;
use crate::run::traces::SPEED_BINS;
use crate::words::measuring::SPEED_AXES;
use glam::dvec2;

/// Speeds are plotted out to this many times their root mean square, and to at least this, m/s.
const SPEED_SPAN: f64 = 3.0;
const LEAST_TOP_SPEED: f64 = 0.01;

/// The distribution of the balls' speeds over the last second.
pub fn recent_speeds(run: &Run) -> Distribution {
    let top = (SPEED_SPAN * run.traces().rms_speed()).max(LEAST_TOP_SPEED);
    let (width, [across, up]) = (top / SPEED_BINS as f64, SPEED_AXES);
    let mut bins = run.traces().speed_shares(width).to_vec();
    bins.iter_mut().for_each(|share| *share /= width);
    Distribution { across, up, range: [0.0, top], bins, ..Distribution::default() }
}

/// A distribution's bars, and its curve if it `shows_theory`.
pub fn histogram(distribution: &Distribution, shows_theory: bool) -> String {
    let Distribution { range: [from, to], ref bins, ref curve, .. } = *distribution;
    let (width, mut points) = ((to - from) / bins.len() as f64, Vec::new());
    for (index, &height) in bins.iter().enumerate() {
        for &(share, y) in &[(0.06, 0.0), (0.06, height), (0.94, height), (0.94, 0.0)] {
            points.push(dvec2(from + width * (index as f64 + share), y));
        }
    }
    let corners = points.len();
    for (index, &height) in curve.iter().enumerate().filter(|_| shows_theory) {
        points.push(dvec2(from + (to - from) * index as f64 / (curve.len() - 1) as f64, height));
    }
    let mut across = Axis::between(from, to, 4, 5.0);
    (across.from, across.to) = (from, to);
    let mut chart = Chart::new(across);
    chart.strip(distribution.up, Axis::covering(&points, 4, 4.0)[1], f64::NAN);
    chart.draw(&points[..corners], "series-1 area", false);
    chart.draw(&points[corners..], "series-5 theory", false);
    chart.finish(distribution.across)
}
