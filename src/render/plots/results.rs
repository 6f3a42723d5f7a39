//! The rows of the results table, plotted against a setting.

use super::axis::Axis;
use super::chart::{Ink, Strip, chart};
use crate::captions::quantities::{column_title, setting_title};
use crate::export::results::{Column, Row};
use crate::msg;
use crate::scene::Setting;
use glam::{DVec2, dvec2};
use maud::Markup;

/// The `result` of each row, in order of the setting. A row that has none, or in which the setting is no
/// number, has no point.
pub fn points(rows: &[&Row], setting: Setting, result: impl Fn(&Row) -> Option<f64>) -> Vec<DVec2> {
    let point = |row: &&Row| Some(dvec2(setting.spec().to_screen(row.scene.value(setting)?).number()?, result(row)?));
    let mut points: Vec<_> = rows.iter().filter_map(point).collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points
}

/// The `measured` points as dots, on the line of those of `theory`.
pub fn results(measured: &[DVec2], theory: &[DVec2], setting: Setting, column: Column) -> Markup {
    let [across, up] = Axis::covering(&[measured, theory].concat(), 4, 4.0);
    let mut strip = Strip::new(column_title(column), across, up);
    strip.line(theory, Ink::Theory);
    strip.dots(measured, Ink::Measured);
    for (points, ink, name) in
        [(measured, Ink::Measured, msg!("plot-measured")), (theory, Ink::Theory, msg!("plot-theory"))]
    {
        if let Some(end) = points.last() {
            strip.label(end.y, ink, name, None);
        }
    }
    chart(&[strip], setting_title(setting))
}
