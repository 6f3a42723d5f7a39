//! The cells of a CSV (RFC 4180), as a spreadsheet in the reader's language wants them.

use crate::validation::{Allowed, BadInput, Scalar};
use crate::{notation, spelling};
use csv_core::{Writer, WriterBuilder};
use serde_json::Value;

/// What stands before a number's decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// A point. Commas stand between cells.
    Point,
    /// A comma. Semicolons stand between cells.
    Comma,
}

impl DecimalMark {
    /// Reads the option `decimal`. A point is the default.
    pub fn read(given: &Value) -> Result<Self, BadInput> {
        let is_comma = !given.is_null() && Allowed::Choice(&[".", ","]).read("decimal", given)?.text() == Some(",");
        Ok(if is_comma { Self::Comma } else { Self::Point })
    }
}

/// What a cell holds.
#[derive(Clone, Debug)]
pub enum Cell {
    /// A number in full precision, or none.
    Number(Option<f64>),
    /// Text.
    Text(String),
}

impl Cell {
    /// A column's title, such as `vx_m_s`. Only letters, digits and underscores stand for the unit.
    pub fn title(name: &str, unit: &str) -> Self {
        let unit = unit.replace('²', "2").replace('°', "deg").replace('%', "percent").replace(['/', ' '], "_");
        Self::Text(if unit.is_empty() { name.into() } else { format!("{name}_{unit}") })
    }
}

impl From<Option<Scalar>> for Cell {
    fn from(value: Option<Scalar>) -> Self {
        match value {
            Some(Scalar::Number(number)) => Self::Number(Some(number)),
            other => Self::Text(other.map(|value| value.to_string()).unwrap_or_default()),
        }
    }
}

/// Writes rows of cells.
pub struct RowWriter {
    mark: DecimalMark,
    /// Quotes text that holds either separator, since a spreadsheet may split at the one that the file does not
    /// use. Numbers do not go through it: a decimal comma must stay unquoted.
    text_writer: Writer,
}

impl RowWriter {
    /// A writer for numbers with this decimal `mark`.
    pub fn new(mark: DecimalMark) -> Self {
        let (separator, other) = if mark == DecimalMark::Comma { (b';', b',') } else { (b',', b';') };
        Self { mark, text_writer: WriterBuilder::new().delimiter(separator).comment(Some(other)).build() }
    }

    /// Adds a row, which has a cell, to `csv`.
    pub fn write(&mut self, csv: &mut String, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            match cell {
                Cell::Number(number) => self.write_number(csv, number.filter(|number| number.is_finite())),
                Cell::Text(text) => self.write_text(csv, text),
            }
        }
        // The last cell's separator gives way to the row's end.
        csv.pop();
        csv.push('\n');
    }

    fn write_number(&self, csv: &mut String, number: Option<f64>) {
        let digits = number.map(|number| notation::exact(number).to_string()).unwrap_or_default();
        *csv += &if self.mark == DecimalMark::Comma { digits.replace('.', ",") } else { digits };
        csv.push(self.text_writer.get_delimiter().into());
    }

    fn write_text(&mut self, csv: &mut String, mut text: String) {
        // An apostrophe goes before what a spreadsheet would run as a formula.
        if spelling::trim(&text).starts_with(['=', '+', '-', '@']) {
            text.insert(0, '\'');
        }
        // At worst every byte is doubled, and two quotation marks and the separator are added.
        let mut bytes = vec![0; 2 * text.len() + 3];
        let (_, _, of_the_field) = self.text_writer.field(text.as_bytes(), &mut bytes);
        let (_, of_its_end) = self.text_writer.delimiter(&mut bytes[of_the_field..]);
        *csv += &String::from_utf8_lossy(&bytes[..of_the_field + of_its_end]);
    }
}
