//! The cells of a CSV (RFC 4180), as a spreadsheet in the reader's language wants them.

use crate::{notation, spelling};

/// Writes cells. With a decimal comma, semicolons stand between them.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    /// Whether the decimal mark is a comma.
    pub has_decimal_comma: bool,
}

impl Cells {
    /// Adds a number in full precision to a row. One that is not finite leaves its cell empty.
    pub fn number(self, row: &mut String, number: f64) {
        if number.is_finite() {
            for digit in notation::exact(number).chars() {
                row.push(if digit == '.' && self.has_decimal_comma { ',' } else { digit });
            }
        }
        self.text(row, "");
    }

    /// Adds text to a row. An apostrophe goes before what a spreadsheet would run as a formula.
    pub fn text(self, row: &mut String, text: &str) {
        // A spreadsheet may split at either separator, whichever this file uses.
        let quote = if text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"')) { "\"" } else { "" };
        *row += quote;
        if matches!(spelling::trim(text).bytes().next(), Some(b'=' | b'+' | b'-' | b'@')) {
            row.push('\'');
        }
        for letter in text.chars() {
            row.push(letter);
            *row += if letter == '"' { quote } else { "" };
        }
        *row += quote;
        row.push(if self.has_decimal_comma { ';' } else { ',' });
    }

    /// Adds a title such as `vx_m_s` to a row. Only letters, digits and underscores stand for the unit.
    pub fn title(self, row: &mut String, mut name: String, unit: &str) {
        name += if unit.is_empty() { "" } else { "_" };
        for letter in unit.chars() {
            match letter {
                '²' => name += "2",
                '°' => name += "deg",
                '%' => name += "percent",
                '/' | ' ' => name += "_",
                _ => name.push(letter),
            }
        }
        self.text(row, &name);
    }

    /// Ends a row that has a cell.
    pub fn end(self, row: &mut String) {
        row.pop();
        row.push('\n');
    }
}
