//! Quantities, graphs and exports.

use super::input::bad_input;
use crate::export::BadExport;
use crate::export::csv::MOST_ROWS;
use crate::text::grouped;

/// The label of the progress bar during an export.
pub const EXPORTING: &str = "Exporting";

/// Why an export was refused, and what would do.
pub fn bad_export(cause: &BadExport) -> String {
    match cause {
        BadExport::Input(cause) => bad_input(cause),
        BadExport::TooManyRows { rows, least_every, longest_span } => format!(
            "That CSV would have {} rows, and the limit is {}. \
             Set every to {least_every} or more, or bring from and to within {longest_span} frames.",
            grouped(*rows),
            grouped(MOST_ROWS),
        ),
    }
}
