//! A run as text for other tools, and tables of results. All of it is made on copies of the run.

mod cells;
mod csv;
mod error;
mod frames;
pub mod results;
pub mod sweep;
mod values;
mod xyz;

pub use cells::Cells;
pub use csv::{MOST_COLUMNS, USUAL_COLUMNS};
pub use error::BadExport;
pub use frames::{Export, MOST_ROWS};
pub use values::MOST_RUNS;
