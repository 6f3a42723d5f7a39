//! The rows of a notebook, one column against another, with their error bars and their fits.

use super::axis::Axis;
use super::chart::{Chart, Ink, Strip};
use super::heat_map::{heat_map, key_to_regimes};
use crate::analysis::Model;
use crate::captions::fit::axis_title;
use crate::captions::study::{self, is_named, value_name};
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notebook::{Column, Line, Mean, Plotted};
use crate::render::palette::along;
use glam::DVec2;

/// No axis shows anything finer than this many decimal places.
const DECIMALS: usize = 6;
/// The share of the largest value by which a fitted curve may pass zero, and so leave the axes.
const SLACK: f64 = 0.05;

/// From the first line to the last. Each stands out from a light page and from a dark one.
const LINE_COLOURS: [u32; 5] = [0x3b7be8, 0x12a08c, 0x8a9a1a, 0xe8801a, 0xdb3f7c];

fn curve_of(line: &Line) -> Vec<DVec2> {
    let (Some(Ok(fit)), Some(first), Some(last)) = (&line.fit, line.means.first(), line.means.last()) else {
        return Vec::new();
    };
    // A straight line goes on to the axis, where its intercept is.
    let (least, most, is_straight) =
        (first.point.x, last.point.x, matches!(fit.model, Model::Line | Model::Proportional));
    fit.curve(if is_straight { [least.min(0.0), most.max(0.0)] } else { [least, most] }).into_iter().collect()
}

fn points_of(means: &[Mean]) -> Vec<DVec2> {
    means.iter().map(|mean| mean.point).collect()
}

/// The means as dots, with their error bars, the fitted curves and theory's lines. Or else the heat map.
pub fn of_a_notebook(plotted: &Plotted) -> Chart {
    if plotted.is_a_map() {
        return heat_map(plotted);
    }
    let (Plotted { axes: [x, y], points, lines, .. }, by) = (plotted, plotted.notebook.plot.by());
    let curves: Vec<_> = lines.iter().map(curve_of).collect();
    // A line that misses zero by a little is not worth another interval below it.
    let slack = SLACK * points.iter().fold(0.0, |most, point| point.y.abs().max(most));
    let means = lines.iter().flat_map(|line| line.means.iter().chain(&line.stiffer));
    let covered = (means.flat_map(|mean| [mean.point - mean.error, mean.point + mean.error]))
        .chain(lines.iter().flat_map(|line| line.theory.iter().copied()))
        .chain(curves.iter().flatten().copied().filter(|point| point.y.abs() > slack));
    let [across, up] = Axis::covering(&Vec::from_iter(covered), if points.is_empty() { 0 } else { DECIMALS }, 4.0);
    let title = match by {
        Some(input) => msg!("lines-title", up = axis_title(y), by = Column::Input(input).title()),
        None => axis_title(y),
    };
    let mut strip = Strip::new(title, across, up);
    lines.iter().for_each(|line| strip.line(&line.theory, Ink::Theory));
    for (index, (line, curve)) in lines.iter().zip(&curves).enumerate() {
        let colour = along(&LINE_COLOURS, index as f64 / (lines.len() - 1).max(1) as f64);
        let (ink, fit_ink) = by.map_or((Ink::Measured, Ink::Fit), |_| (Ink::Solid(colour), Ink::Solid(colour)));
        let (dots, reruns) = (points_of(&line.means), points_of(&line.stiffer));
        // Where there are several lines and no fit, joining the dots shows which belong together.
        strip.line(if by.is_some() && curve.is_empty() { &dots } else { curve }, fit_ink);
        strip.error_bars(line.means.iter().map(|mean| (mean.point, mean.error)), ink);
        strip.dots(&dots, ink);
        strip.rings(&reruns, ink);
        let mut name = |points: &[DVec2], ink, name| points.last().map(|end| strip.label(end.y, ink, name, None));
        if by.is_none() {
            name(&dots, ink, msg!("plot-measured").into());
            name(curve, fit_ink, msg!("plot-fit").into());
        } else if is_named(index, lines.len()) {
            name(&dots, ink, value_name(line.value.as_ref(), 4));
        }
        if index + 1 == lines.len() {
            name(&line.theory, Ink::Theory, msg!("plot-theory").into());
        }
    }
    Chart::new(vec![strip], axis_title(x))
}

/// What must be known to read that chart, but for its fit and the balls' softness.
pub fn key_to_a_notebook(plotted: &Plotted) -> Vec<Message> {
    let has_rings = !plotted.is_a_map() && plotted.lines.iter().any(|line| !line.stiffer.is_empty());
    let rings = has_rings.then(|| msg!("plot-rings"));
    let caveats = Some(plotted.caveat_count()).filter(|&count| count > 0);
    let caveats = caveats.map(|count| msg!("plot-caveats", count = Argument::count(count)));
    study::of_the_means(plotted).into_iter().chain(key_to_regimes(plotted)).chain(rings).chain(caveats).collect()
}
