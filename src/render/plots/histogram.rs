//! Histograms: an experiment's own, and that of the recent speeds.

use super::axis::Axis;
use super::chart::{Chart, Series, Strip, Style};
use crate::experiments::Distribution;
use crate::run::Run;
use crate::run::traces::SPEED_BINS;
use crate::words::measuring::SPEED_AXES;

/// Speeds are plotted out to this many times their root mean square, and to at least this, m/s.
const SPEED_SPAN: f64 = 3.0;
const LEAST_TOP_SPEED: f64 = 0.01;

/// The distribution of the balls' speeds over the last second.
pub fn recent_speeds(run: &Run) -> Distribution {
    let top = (SPEED_SPAN * run.traces().rms_speed()).max(LEAST_TOP_SPEED);
    let (width, [across, up]) = (top / SPEED_BINS as f64, SPEED_AXES);
    let bins = run.traces().speed_shares(width).iter().map(|share| share / width).collect();
    Distribution { across, up, range: [0.0, top], bins, ..Distribution::default() }
}

/// A distribution's bars, and its curve if it `shows_theory`.
pub fn histogram(distribution: &Distribution, shows_theory: bool) -> Chart {
    let Distribution { range: range @ [from, to], ref bins, ref curve, .. } = *distribution;
    let along = |place: f64, steps: usize| from + (to - from) * place / steps as f64;
    let mut outline = Vec::new();
    for (index, &height) in bins.iter().enumerate() {
        let [left, right] = [0.06, 0.94].map(|share| along(index as f64 + share, bins.len()));
        outline.extend([[left, 0.0], [left, height], [right, height], [right, 0.0]]);
    }
    let mut series = vec![Series { points: outline, style: Style::Area, number: 0 }];
    if shows_theory {
        let points = curve.iter().enumerate().map(|(index, &height)| [along(index as f64, curve.len() - 1), height]);
        series.push(Series { points: points.collect(), style: Style::Theory, number: 4 });
    }
    Chart {
        across: Axis::covering(&mut [to - from].into_iter(), 4, 5.0).cut(range),
        title: distribution.across.into(),
        strips: vec![Strip { title: distribution.up.into(), decimals: 4, series }],
        cursor: None,
    }
}
