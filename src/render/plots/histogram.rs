//! Histograms: an experiment's own, and that of the recent speeds.

use super::axis::Axis;
use super::chart::{Chart, Ink, Strip};
use crate::experiments::Distribution;
use crate::msg;
use crate::run::traces::{SPEED_BINS, Traces};
use glam::dvec2;

/// Speeds are plotted out to this many times their root mean square, and to at least this, m/s.
const SPEED_SPAN: f64 = 3.0;
const LEAST_TOP_SPEED: f64 = 0.01;

/// The distribution of the balls' speeds over the last second.
pub fn recent_speeds(traces: &Traces) -> Distribution {
    let top = (SPEED_SPAN * traces.rms_speed()).max(LEAST_TOP_SPEED);
    let width = top / SPEED_BINS as f64;
    Distribution {
        across: msg!("histogram-speeds.across"),
        up: msg!("histogram-speeds.up"),
        range: [0.0, top],
        bins: traces.speed_shares(width).map(|share| share / width).into(),
        curve: Vec::new(),
        curve_label: None,
    }
}

/// A distribution's bars, and its curve if it `shows_theory`.
pub fn histogram(distribution: &Distribution, shows_theory: bool) -> Chart {
    let Distribution { range: [from, to], ref bins, ref curve, .. } = *distribution;
    let width = (to - from) / bins.len() as f64;
    let corners = |(index, &height): (usize, &f64)| {
        [(0.06, 0.0), (0.06, height), (0.94, height), (0.94, 0.0)]
            .map(|(x, y)| dvec2(from + width * (index as f64 + x), y))
    };
    let on_the_curve =
        |(index, &y): (usize, &f64)| dvec2(from + (to - from) * index as f64 / (curve.len() - 1) as f64, y);
    let bars: Vec<_> = bins.iter().enumerate().flat_map(corners).collect();
    let curve: Vec<_> = curve.iter().enumerate().filter(|_| shows_theory).map(on_the_curve).collect();

    let across = Axis::between(from, to, 4, 5.0).cut_to([from, to]);
    let [_, up] = Axis::covering(&[&bars[..], &curve].concat(), 4, 4.0);
    let mut strip = Strip::new(distribution.up.clone(), across, up);
    strip.line(&bars, Ink::Bars);
    strip.line(&curve, Ink::Theory);
    if let Some((end, name)) = curve.last().zip(distribution.curve_label.clone()) {
        strip.label(end.y, Ink::Theory, name, None);
    }
    Chart::new(vec![strip], distribution.across.clone())
}
