//! The rows of a notebook, one column against another, with their fit.

use super::axis::Axis;
use super::chart::{Chart, Ink, Strip};
use crate::analysis::Model;
use crate::captions::fit::axis_title;
use crate::msg;
use crate::notebook::Plotted;

/// No axis shows anything finer than this many decimal places.
const DECIMALS: usize = 6;
/// The share of the largest value by which a fitted curve may pass zero, and so leave the axes.
const SLACK: f64 = 0.05;

/// The measured points as dots, with the fitted curve and theory's line.
pub fn of_a_notebook(Plotted { axes: [x, y], points, theory, fit, .. }: &Plotted) -> Chart {
    let curve = fit.iter().flatten().flat_map(|fit| {
        let (least, most) =
            points.iter().fold((f64::MAX, f64::MIN), |(least, most), it| (it.x.min(least), it.x.max(most)));
        // A straight line goes on to the axis, where its intercept is.
        let is_straight = matches!(fit.model, Model::Line | Model::Proportional);
        fit.curve(if is_straight { [least.min(0.0), most.max(0.0)] } else { [least, most] })
    });
    let curve: Vec<_> = curve.collect();
    // A line that misses zero by a little is not worth another interval below it.
    let slack = SLACK * points.iter().fold(0.0, |most, point| point.y.abs().max(most));
    let covered = points.iter().chain(theory).chain(curve.iter().filter(|point| point.y.abs() > slack));
    let [across, up] =
        Axis::covering(&Vec::from_iter(covered.copied()), if points.is_empty() { 0 } else { DECIMALS }, 4.0);
    let mut strip = Strip::new(axis_title(y), across, up);
    strip.line(theory, Ink::Theory);
    strip.line(&curve, Ink::Fit);
    strip.dots(points, Ink::Measured);
    let names = [
        (points, Ink::Measured, msg!("plot-measured")),
        (&curve, Ink::Fit, msg!("plot-fit")),
        (theory, Ink::Theory, msg!("plot-theory")),
    ];
    for (points, ink, name) in names {
        if let Some(end) = points.iter().max_by(|a, b| a.x.total_cmp(&b.x)) {
            strip.label(end.y, ink, name, None);
        }
    }
    Chart::new(vec![strip], axis_title(x))
}
