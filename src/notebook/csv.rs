//! A notebook as CSV.

use super::column::Column;
use super::plotting::Plotted;
use super::row::Row;
use crate::catalogue::{Message, Naming};
use crate::export::{Cell, DecimalMark, RowWriter};
use crate::scene::Input;
use std::rc::Rc;

/// The inputs in which some `rows` differ from the first. Some are named more than once.
fn differences(rows: &[Row]) -> impl Iterator<Item = Input> {
    rows.windows(2).flat_map(|pair| match (&pair[0].swept, &pair[1].swept) {
        // Two runs of one study need not be laid out to be compared.
        (Some(before), Some(own)) if Rc::ptr_eq(&before.origin, &own.origin) => {
            own.inputs().zip(&before.values).filter(|((_, a), b)| a != b).map(|((input, _), _)| input).collect()
        }
        _ => pair[1].scene.differences_from(&rows[0].scene),
    })
}

impl Plotted<'_> {
    /// Its columns in full precision, with any other input that differs among its rows, and a note on each row.
    pub fn csv(&self, mark: DecimalMark) -> String {
        let (rows, mut columns) = (&self.notebook.rows, self.columns.clone());
        for input in differences(rows) {
            if !columns.contains(&Column::Input(input)) {
                columns.push(Column::Input(input));
            }
        }
        let has_regimes = rows.iter().any(|row| row.regime.is_some());
        let (mut writer, mut csv) = (RowWriter::new(mark), String::new());
        let titles = columns.iter().map(|column| Cell::title(&column.public_name(), column.unit()));
        let last_titles = [Cell::title("note", "")].into_iter().chain(has_regimes.then(|| Cell::title("regime", "")));
        writer.write(&mut csv, titles.chain(last_titles));
        for (row, notes) in self.rows() {
            let notes = notes.into_iter().chain(row.softness.map(|softness| softness.message()));
            let note = Cell::Text(Message::sentences(notes).english(Naming::Labels));
            let regime = has_regimes
                .then(|| Cell::Text(row.regime.as_ref().map(|it| it.english(Naming::Labels)).unwrap_or_default()));
            writer.write(&mut csv, columns.iter().map(|column| row.value(column).into()).chain([note]).chain(regime));
        }
        csv
    }
}
