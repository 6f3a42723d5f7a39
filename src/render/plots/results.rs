//! The rows of the results table, plotted against a setting.

use super::axis::Axis;
use super::chart::{Chart, Series, Strip, Style};
use crate::export::results::{Column, Row};
use crate::scene::Setting;
use crate::words::measuring::{setting_title, titled};

/// What was measured and what theory predicts, each in order of the setting. A row in which the setting
/// is no number has no point.
pub fn points(rows: &[Row], setting: Setting, column: Column) -> [Vec<[f64; 2]>; 2] {
    let mut both: [Vec<[f64; 2]>; 2] = Default::default();
    for row in rows {
        if let Some(x) = row.scene.value(setting).and_then(|value| value.number()) {
            for (points, y) in both.iter_mut().zip(column.values(row)) {
                if y.is_finite() {
                    points.insert(points.partition_point(|point| point[0] <= x), [x, y]);
                }
            }
        }
    }
    both
}

/// The `measured` points as dots, on the line of those of `theory`.
pub fn results([measured, theory]: [Vec<[f64; 2]>; 2], setting: Setting, column: Column) -> Chart {
    let across = Axis::covering(&mut measured.iter().chain(&theory).map(|point| point[0]), 4, 4.0);
    let series = vec![
        Series { points: theory, style: Style::Theory, number: 4 },
        Series { points: measured, style: Style::Dots, number: 0 },
    ];
    let strips = vec![Strip { title: titled(column.label, column.unit), decimals: 4, series }];
    Chart { across, title: setting_title(setting), strips, cursor: None }
}
