//! The table of results: a row for each run that was kept or swept.

use super::cells::{Cell, DecimalMark, RowWriter};
use crate::catalogue::Message;
use crate::experiments::{Caveat, Reading, Report};
use crate::msg;
use crate::notation::fixed;
use crate::quantities::OF_SCENE;
use crate::run::Halt;
use crate::scene::{Changes, Scene, Setting};
use crate::validation::Scalar;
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
    /// The mean of each of [`OF_SCENE`] over the frames of its second half. There are none if it halted.
    pub means: Option<Vec<f64>>,
    /// How long it ran, s.
    pub seconds: f64,
    /// Why it stopped early, if it did.
    pub halt: Option<Halt>,
}

impl Row {
    /// Why it is not to be taken at its word, if it is not.
    pub fn note(&self) -> Option<Message> {
        let halted = self.halt.map(|_| msg!("results-halted", seconds = fixed(self.seconds, 1)));
        halted.or_else(|| self.report.caveat.as_ref().map(Caveat::message))
    }
}

/// One kind of result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    /// One of the experiment's readings.
    Reading {
        /// Its public name.
        id: &'static str,
        /// Its unit's symbol, or nothing.
        unit: &'static str,
    },
    /// The mean of this row of [`OF_SCENE`].
    Mean(usize),
}

impl Column {
    /// These `readings`, any others that `rows` have, and then the means.
    pub fn all(readings: &[Reading], rows: &[Row]) -> Vec<Self> {
        let mut columns = Vec::new();
        for &Reading { id, unit, .. } in readings.iter().chain(rows.iter().flat_map(|row| &row.report.readings)) {
            if !columns.contains(&Self::Reading { id, unit }) {
                columns.push(Self::Reading { id, unit });
            }
        }
        // The first two are the time and the drum's wrapped angle, whose means say nothing.
        columns.extend((2..OF_SCENE.len()).map(Self::Mean));
        columns
    }

    /// A name that no other column has: a reading's id, or one such as `mean_kinetic`.
    pub fn id(self) -> String {
        match self {
            Self::Reading { id, .. } => id.into(),
            Self::Mean(index) => format!("mean_{}", OF_SCENE[index].name),
        }
    }

    /// Its name on the screen.
    pub fn label(self) -> Message {
        match self {
            Self::Reading { id, .. } => Reading::label_of(id),
            Self::Mean(index) => msg!("results-mean", quantity = OF_SCENE[index].label()),
        }
    }

    /// Its unit's symbol, or nothing.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Reading { unit, .. } => unit,
            Self::Mean(index) => OF_SCENE[index].unit,
        }
    }

    /// What was measured in a row.
    pub fn measured(self, row: &Row) -> Option<f64> {
        match self {
            Self::Reading { .. } => self.reading(row)?.measured,
            Self::Mean(index) => row.means.as_ref().map(|means| means[index]),
        }
    }

    /// What theory predicts for a row.
    pub fn predicted(self, row: &Row) -> Option<f64> {
        self.reading(row)?.predicted
    }

    fn reading(self, row: &Row) -> Option<&Reading> {
        row.report.readings.iter().find(|&&Reading { id, unit, .. }| self == Self::Reading { id, unit })
    }
}

/// The rows that can be plotted together against `setting`, since they differ in nothing else. They are those
/// like the latest row that has any others.
pub fn comparable(rows: &[Row], setting: Setting) -> Vec<bool> {
    let mut alike = Vec::new();
    for anchor in rows.iter().rev() {
        let (mut here, mut varies) = (Vec::new(), false);
        for row in rows {
            let changes = Changes::of(setting, &row.scene.value(setting).into());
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

/// The table as CSV: `setting` and any other that varies, every result, and a note on each row.
pub fn csv(rows: &[Row], setting: Setting, shows_theory: bool, mark: DecimalMark) -> String {
    let varies = |&other: &Setting| rows.iter().any(|row| row.scene.value(other) != rows[0].scene.value(other));
    let others = Setting::all().into_iter().filter(|other| other.name() != setting.name()).filter(varies);
    let (settings, columns) = (Vec::from_iter([setting].into_iter().chain(others)), Column::all(&[], rows));
    let (mut writer, mut csv) = (RowWriter::new(mark), String::new());
    for (index, row) in rows.iter().enumerate() {
        let (titles, cells): (Vec<_>, Vec<_>) =
            titled_cells(row, &settings, &columns, shows_theory).into_iter().unzip();
        if index == 0 {
            writer.write(&mut csv, titles);
        }
        writer.write(&mut csv, cells);
    }
    csv
}

/// A row's cells, each after the title of its column.
fn titled_cells(row: &Row, settings: &[Setting], columns: &[Column], shows_theory: bool) -> Vec<(Cell, Cell)> {
    let mut cells = Vec::new();
    for &setting in settings {
        let value = match row.scene.value(setting) {
            Some(Scalar::Number(number)) => Cell::Number(Some(number)),
            other => Cell::Text(other.map(|value| value.to_string()).unwrap_or_default()),
        };
        cells.push((Cell::title(setting.name(), setting.spec().unit()), value));
    }
    cells.push((Cell::title("time", "s"), Cell::Number(Some(row.seconds))));
    for &column in columns {
        let is_a_reading = matches!(column, Column::Reading { .. });
        let name = if is_a_reading { column.label().to_string() } else { column.id() };
        cells.push((Cell::title(&name, column.unit()), Cell::Number(column.measured(row))));
        if shows_theory && is_a_reading {
            cells.push((Cell::title(&format!("{name}_theory"), column.unit()), Cell::Number(column.predicted(row))));
        }
    }
    cells.push((Cell::title("note", ""), Cell::Text(row.note().map(|note| note.to_string()).unwrap_or_default())));
    cells
}
