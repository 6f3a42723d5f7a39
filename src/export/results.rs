//! The table of results: a row for each run that was kept or swept.

use super::cells::Cells;
use crate::experiments::{Reading, Report};
use crate::quantities::OF_SCENE;
use crate::run::Halt;
use crate::scene::{Changes, Scene, Setting};
use crate::validation::Value;
use glam::DVec2;

/// The least share of the variance that a power law must explain, on logarithmic axes.
const LEAST_R_SQUARED: f64 = 0.95;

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
    /// These `readings`, any others that `rows` have, and then the means.
    pub fn all(readings: &[Reading], rows: &[Row]) -> Vec<Self> {
        let mut columns: Vec<Self> = Vec::new();
        let mut add = |readings: &[Reading]| {
            for &Reading { label, unit, .. } in readings {
                if columns.iter().all(|column| column.label != label) {
                    columns.push(Self { label, unit, mean_of: None });
                }
            }
        };
        add(readings);
        rows.iter().for_each(|row| add(&row.report.readings));
        // The first two are the time and the drum's wrapped angle, whose means say nothing.
        for (index, row) in OF_SCENE.iter().enumerate().skip(2) {
            columns.push(Self { label: row.label, unit: row.unit, mean_of: Some(index) });
        }
        columns
    }

    /// What was measured in a row, or else what theory predicts. It is NaN if there is none.
    pub fn value(self, row: &Row, of_theory: bool) -> f64 {
        let reading = row.report.readings.iter().find(|reading| reading.label == self.label);
        let value = match self.mean_of {
            Some(index) => (!of_theory).then_some(row.means[index]),
            None => reading.and_then(|reading| if of_theory { reading.predicted } else { reading.measured }),
        };
        value.unwrap_or(f64::NAN)
    }
}

/// The rows that can be plotted together against `setting`, since they differ in nothing else. They are those
/// like the latest row that has any others.
pub fn comparable(rows: &[Row], setting: Setting) -> Vec<bool> {
    let mut alike = Vec::new();
    for anchor in rows.iter().rev() {
        let (mut here, mut varies) = (Vec::new(), false);
        for row in rows {
            let changes = Changes::of(setting, &row.scene.value(setting).unwrap_or_default());
            let is_alike = changes.is_ok_and(|changes| anchor.scene.changed(&changes) == row.scene);
            varies |= is_alike && row.scene != anchor.scene;
            here.push(is_alike);
        }
        if varies {
            return here;
        }
        if alike.is_empty() {
            alike = here;
        }
    }
    alike
}

/// The n of the power law y = a xⁿ that fits three or more `points` best: the least-squares slope on
/// logarithmic axes. Points that are not positive have no place there. If the rest lie far from a straight
/// line, there is no such law.
pub fn exponent(points: &[DVec2]) -> Option<f64> {
    let [mut count, mut x, mut y, mut xx, mut xy, mut yy] = [0.0; 6];
    for point in points.iter().filter(|point| point.x > 0.0 && point.y > 0.0) {
        let (u, v) = (libm::log(point.x), libm::log(point.y));
        [count, x, y, xx, xy, yy] = [count + 1.0, x + u, y + v, xx + u * u, xy + u * v, yy + v * v];
    }
    let (xx, xy, yy) = (count * xx - x * x, count * xy - x * y, count * yy - y * y);
    (count >= 3.0 && xx.min(yy) > 1e-9 && xy * xy > LEAST_R_SQUARED * xx * yy).then(|| xy / xx)
}

/// The table as CSV: `setting` and any other that varies, every result, and a `note` on each row.
pub fn csv(rows: &[Row], setting: Setting, shows_theory: bool, cells: Cells, note: fn(&Row) -> String) -> String {
    let mut settings = vec![setting];
    for other in Setting::all() {
        if other.name() != setting.name() && rows.iter().any(|row| row.scene.value(other) != rows[0].scene.value(other))
        {
            settings.push(other);
        }
    }
    let (mut header, mut text, columns) = (String::new(), String::new(), Column::all(&[], rows));
    for row in rows {
        // Each row has the same header.
        header.clear();
        for &setting in &settings {
            cells.title(&mut header, setting.name().into(), setting.spec().allowed.range().map_or("", |it| it.unit));
            match row.scene.value(setting).unwrap_or_default() {
                Value::Number(number) => cells.number(&mut text, number),
                other => cells.text(&mut text, &other.typed()),
            }
        }
        cells.text(&mut header, "time_s");
        cells.number(&mut text, row.seconds);
        for column in &columns {
            let (prefix, name) = column.mean_of.map_or(("", column.label), |index| ("mean_", OF_SCENE[index].name));
            cells.title(&mut header, [prefix, name].concat(), column.unit);
            cells.number(&mut text, column.value(row, false));
            if shows_theory && column.mean_of.is_none() {
                cells.title(&mut header, [name, "_theory"].concat(), column.unit);
                cells.number(&mut text, column.value(row, true));
            }
        }
        cells.text(&mut text, &note(row));
        cells.end(&mut text);
    }
    header + "note\n" + &text
}
