//! The plots that an experiment can have in place of the graph: see [`Plot`].

use super::axis::Axis;
use super::chart::{Chart, Ink, Strip};
use super::histogram::histogram;
use crate::captions::quantities::{setting_title, titled};
use crate::catalogue::Message;
use crate::experiments::{Plot, Reading};
use crate::msg;
use crate::scene::Setting;
use crate::session::Snapshot;
use glam::{DVec2, dvec2};

/// The experiment's own plot, and what a screen reader is told of it.
pub fn of_the_experiment(snapshot: &Snapshot) -> Option<(Chart, Message)> {
    let (report, preset) = (snapshot.report(), snapshot.origin().preset);
    if let Some(distribution) = &report.distribution {
        let description =
            msg!("histogram-description", up = distribution.up.clone(), across = distribution.across.clone());
        return Some((histogram(distribution, snapshot.view.theory), description));
    }
    let reading = report.reading(preset.chief_reading())?;
    let chart = match preset.look.plot {
        Plot::Graph => return None,
        Plot::Trend => trend(snapshot, reading, msg!("plot-measured")),
        Plot::RunningMean => trend(snapshot, reading, msg!("plot-running-mean")),
        Plot::Trials => trials(snapshot, reading)?,
    };
    let description = msg!("plot-description", up = reading.label(), across = chart.title.clone());
    Some((chart, description))
}

/// How a `reading` has gone, under this `name`, with what theory says of it.
fn trend(snapshot: &Snapshot, reading: &Reading, name: Message) -> Chart {
    let (report, now) = (snapshot.report(), snapshot.world().time());
    let present = reading.measured.map(|value| dvec2(now, value));
    let points: Vec<_> = snapshot.meter().trend().iter().copied().chain(present).collect();
    let theories = report.readings.iter().filter(|other| snapshot.view.theory && other.unit == reading.unit);
    let levels: Vec<_> = theories.filter_map(|other| Some((other, other.predicted?))).collect();

    let until = now + report.wait.unwrap_or(0.0);
    let covered: Vec<_> = levels.iter().map(|&(_, level)| dvec2(0.0, level)).chain(points.iter().copied()).collect();
    let axes = if snapshot.origin().preset.look.includes_zero { Axis::covering } else { Axis::hugging };
    let ([_, up], across) = (axes(&covered, 4, 4.0), Axis::between(0.0, until, 1, 4.0));
    let mut strip = Strip::new(titled(reading.label(), reading.unit), across, up);
    for (other, level) in levels {
        strip.level(level);
        strip.label(level, Ink::Theory, other.bound.clone().unwrap_or_else(|| msg!("plot-theory")), None);
    }
    strip.line(&points, Ink::Measured);
    strip.dots(present.as_slice(), Ink::Measured);
    if let Some(present) = present {
        strip.label(present.y, Ink::Measured, name, None);
    }
    Chart::against_time(vec![strip])
}

/// A `reading` in this run and in the earlier ones, against the setting in which they differ.
fn trials(snapshot: &Snapshot, reading: &Reading) -> Option<Chart> {
    let sweep = snapshot.origin().preset.sweep;
    let setting = Setting::named(sweep.setting)?;
    let value = snapshot.value(setting)?.number()?;
    let present = reading.measured.map(|result| dvec2(value, result));
    let earlier: Vec<_> = snapshot.earlier_trials().map(|trial| trial.point).collect();
    let curve: &[DVec2] = if snapshot.view.theory { &snapshot.report().theory_curve } else { &[] };

    let offered: Vec<_> = sweep.values.iter().chain([&value]).map(|&value| dvec2(value, 0.0)).collect();
    let covered = [&offered, &earlier, curve, present.as_slice()].concat();
    let [across, up] = Axis::covering(&covered, 4, 4.0);
    let across = across.cut_to([across.from, covered.iter().fold(0.0, |most, point| point.x.max(most))]);
    let mut strip = Strip::new(titled(reading.label(), reading.unit), across, up);
    strip.cursor(value);
    strip.line(curve, Ink::Theory);
    strip.dots(&earlier, Ink::Earlier);
    strip.dots(present.as_slice(), Ink::Measured);
    let names = [
        (present.as_ref(), Ink::Measured, msg!("plot-this-run")),
        (earlier.last(), Ink::Earlier, msg!("plot-earlier-runs")),
        (curve.last(), Ink::Theory, msg!("plot-theory")),
    ];
    for (point, ink, name) in names {
        if let Some(point) = point {
            strip.label(point.y, ink, name, None);
        }
    }
    Some(Chart::new(vec![strip], setting_title(setting)))
}
