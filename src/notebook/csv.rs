//! A notebook as CSV.

use super::column::Column;
use super::plotting::Plotted;
use crate::catalogue::Message;
use crate::export::{Cell, DecimalMark, RowWriter};

impl Plotted<'_> {
    /// Its columns in full precision, with any other input that differs among its rows, and a note on each row.
    pub fn csv(&self, mark: DecimalMark) -> String {
        let (rows, mut columns) = (&self.notebook.rows, self.columns.clone());
        for input in rows.iter().flat_map(|row| row.scene.differences_from(&rows[0].scene)) {
            if !columns.contains(&Column::Input(input)) {
                columns.push(Column::Input(input));
            }
        }
        let (mut writer, mut csv) = (RowWriter::new(mark), String::new());
        let titles = columns.iter().map(|column| Cell::title(&column.public_name(), column.unit()));
        writer.write(&mut csv, titles.chain([Cell::title("note", "")]));
        for (row, notes) in self.rows() {
            let note = Cell::Text(Message::sentences(notes).to_string());
            writer.write(&mut csv, columns.iter().map(|column| row.value(column).into()).chain([note]));
        }
        csv
    }
}
