//! The cells of a CSV (RFC 4180), as a spreadsheet in the reader's language wants them.

use crate::input::{Allowed, BadInput, Value};
use crate::text;

/// Writes cells. With a decimal comma, semicolons stand between them.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    /// Whether the decimal mark is a comma.
    pub has_decimal_comma: bool,
}

impl Cells {
    /// Reads the option `decimal`, which may be left out.
    pub fn read(decimal: &Value) -> Result<Self, BadInput> {
        let mark =
            Allowed::Choice(&[".", ",", "point", "comma"]).read("decimal", decimal.given().unwrap_or(&".".into()))?;
        Ok(Self { has_decimal_comma: matches!(mark.text(), Some("," | "comma")) })
    }

    /// Adds a number in full precision to a row. One that is not finite leaves its cell empty.
    pub fn number(self, row: &mut String, number: f64) {
        let digits = if number.is_finite() { text::exact(number) } else { String::new() };
        *row += &if self.has_decimal_comma { digits.replace('.', ",") } else { digits };
        row.push(self.separator());
    }

    /// Adds text to a row. An apostrophe goes before what a spreadsheet would run as a formula.
    pub fn text(self, row: &mut String, text: &str) {
        let guard = if text::trim(text).starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        // A spreadsheet may split at either separator, whichever this file uses.
        if text.contains([',', ';', '"']) {
            *row += &format!("\"{guard}{}\"", text.replace('"', "\"\""));
        } else {
            *row += &[guard, text].concat();
        }
        row.push(self.separator());
    }

    /// Adds a title such as `vx_m_s` to a row. Only letters, digits and underscores stand for the unit.
    pub fn title(self, row: &mut String, name: &str, unit: &str) {
        let unit = unit.replace('²', "2").replace('°', "deg").replace('%', "percent").replace(['/', ' '], "_");
        self.text(row, [name, &unit].join("_").trim_end_matches('_'));
    }

    /// Ends a row that has a cell.
    pub fn end(self, row: &mut String) {
        row.pop();
        row.push('\n');
    }

    fn separator(self) -> char {
        if self.has_decimal_comma { ';' } else { ',' }
    }
}
