//! A run as text for other tools, and the trials that results are taken from. All of it is made on copies of the run.

mod cells;
mod contacts;
mod csv;
mod error;
mod findings;
mod frame_writer;
mod frames;
mod limits;
mod range;
pub mod stiffer;
pub mod study;
mod study_row;
pub mod sweep;
mod trial;
pub mod values;
pub mod webm;
mod xyz;

pub use cells::{Cell, DecimalMark, RowWriter};
pub use csv::USUAL_COLUMNS;
pub use error::BadExport;
pub use findings::{Findings, Reason, WordedReading};
pub use frame_writer::FrameWriter;
pub use frames::Export;
pub use limits::{MOST_COLUMNS, MOST_ROWS, MOST_RUNS, MOST_SECONDS};
pub use range::Frames;
pub use study::Study;
pub use study_row::StudyRow;
pub use trial::{Measured, Procedure, Trial};
