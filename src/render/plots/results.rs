//! The rows of the results table, plotted against a setting.

use super::axis::Axis;
use super::chart::Chart;
use crate::export::results::{Column, Row};
use crate::scene::Setting;
use crate::words::measuring::{column_title, setting_title};
use glam::{DVec2, dvec2};

/// What was measured, or else what theory predicts, in order of the setting. A row in which the setting
/// is no number has no point.
pub fn points(rows: &[Row], setting: Setting, column: Column, of_theory: bool) -> Vec<DVec2> {
    let mut points: Vec<DVec2> = Vec::new();
    for row in rows {
        if let Some(x) = row.scene.value(setting).and_then(|value| value.number()) {
            let place = points.iter().filter(|point| point.x <= x).count();
            points.insert(place, dvec2(x, column.value(row, of_theory)));
        }
    }
    points
}

/// The `measured` points as dots, on the line of those of `theory`.
pub fn results(measured: &[DVec2], theory: &[DVec2], setting: Setting, column: Column) -> String {
    let mut all = measured.to_vec();
    all.extend_from_slice(theory);
    let [across, up] = Axis::covering(&all, 4, 4.0);
    let mut chart = Chart::new(across);
    chart.strip(&column_title(column), up, f64::NAN);
    chart.draw(theory, "series-5 theory", false);
    chart.draw(measured, "series-1", true);
    chart.finish(&setting_title(setting))
}
