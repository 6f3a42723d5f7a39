//! The table of results: a row for each run that was kept or swept.

use super::cells::Cells;
use crate::experiments::{Reading, Report};
use crate::input::Value;
use crate::quantities::{Group, OF_SCENE};
use crate::run::Halt;
use crate::scene::{Scene, Setting};

/// What came of one run.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its setup.
    pub scene: Scene,
    /// Its experiment, at its end.
    pub report: Report,
    /// The mean of each of [`OF_SCENE`] over the frames of its second half. They are NaN if it halted.
    pub means: Vec<f64>,
    /// How long it ran, s.
    pub seconds: f64,
    /// Why it stopped early, if it did.
    pub halt: Option<Halt>,
}

/// One kind of result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    /// Its name on the screen.
    pub label: &'static str,
    /// Its unit's symbol, or nothing.
    pub unit: &'static str,
    /// The row of [`OF_SCENE`] whose mean it is. Otherwise it is the experiment's reading with that label.
    pub mean_of: Option<usize>,
}

impl Column {
    /// The readings of `reports`, and then the means.
    pub fn all(reports: &mut dyn Iterator<Item = &Report>) -> Vec<Self> {
        let mut columns = Vec::new();
        for &Reading { label, unit, .. } in reports.flat_map(|report| &report.readings) {
            let column = Self { label, unit, mean_of: None };
            if !columns.contains(&column) {
                columns.push(column);
            }
        }
        for (index, row) in OF_SCENE.iter().enumerate() {
            // The mean of a clock, or of an angle that wraps, says nothing.
            if row.group != Group::Readout || !["s", "°"].contains(&row.unit) {
                columns.push(Self { label: row.label, unit: row.unit, mean_of: Some(index) });
            }
        }
        columns
    }

    /// What was measured in a row, and what theory predicts. Either is NaN if there is none.
    pub fn values(self, row: &Row) -> [f64; 2] {
        let reading =
            row.report.readings.iter().find(|reading| (reading.label, reading.unit) == (self.label, self.unit));
        let values = match self.mean_of {
            Some(index) => [Some(row.means[index]), None],
            None => reading.map_or([None; 2], |reading| [reading.measured, reading.predicted]),
        };
        values.map(|value| value.unwrap_or(f64::NAN))
    }
}

/// The settings that are not the same in all the rows.
pub fn varied(rows: &[Row]) -> Vec<Setting> {
    let mut settings = Setting::all();
    settings.retain(|&setting| rows.iter().any(|row| row.scene.value(setting) != rows[0].scene.value(setting)));
    settings
}

/// The n of the power law y = a xⁿ that fits three or more `points` best: the least-squares slope on
/// logarithmic axes. Points that are not positive have no place there.
pub fn exponent(points: &[[f64; 2]]) -> Option<f64> {
    let [mut count, mut x, mut y, mut xx, mut xy] = [0.0; 5];
    for point in points.iter().filter(|point| point[0] > 0.0 && point[1] > 0.0) {
        let [u, v] = point.map(libm::log);
        [count, x, y, xx, xy] = [count + 1.0, x + u, y + v, xx + u * u, xy + u * v];
    }
    let spread = count * xx - x * x;
    (count >= 3.0 && spread > 1e-9).then(|| (count * xy - x * y) / spread)
}

/// The table as CSV: `setting` and any other that varies, every result, and a `note` on each row.
pub fn csv(rows: &[Row], setting: Setting, shows_theory: bool, cells: Cells, note: fn(&Row) -> String) -> String {
    let (mut text, mut settings) = (String::new(), varied(rows));
    settings.retain(|other| other.name() != setting.name());
    settings.insert(0, setting);
    let columns = Column::all(&mut rows.iter().map(|row| &row.report));
    let has_theory = |column: &Column| shows_theory && rows.iter().any(|row| column.values(row)[1].is_finite());
    for setting in &settings {
        cells.title(&mut text, setting.name(), setting.spec().allowed.range().map_or("", |range| range.unit));
    }
    cells.text(&mut text, "time_s");
    for column in &columns {
        let name = column.mean_of.map_or(column.label.into(), |index| format!("mean_{}", OF_SCENE[index].name));
        cells.title(&mut text, &name, column.unit);
        if has_theory(column) {
            cells.title(&mut text, &format!("{name}_theory"), column.unit);
        }
    }
    cells.text(&mut text, "note");
    cells.end(&mut text);
    for row in rows {
        for &setting in &settings {
            match row.scene.value(setting).unwrap_or_default() {
                Value::Number(number) => cells.number(&mut text, number),
                other => cells.text(&mut text, &other.typed()),
            }
        }
        cells.number(&mut text, row.seconds);
        for column in &columns {
            column.values(row)[..=usize::from(has_theory(column))]
                .iter()
                .for_each(|&value| cells.number(&mut text, value));
        }
        cells.text(&mut text, &note(row));
        cells.end(&mut text);
    }
    text
}
