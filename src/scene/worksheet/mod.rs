//! What an author adds to a scene: its controls and results, and for a class its instructions, secrets and questions.

mod contents;
mod error;
mod format;
mod pupil;

pub use contents::{ANSWER, Expected, InputRange, List, NoisyResult, Question, SECONDS, Worksheet};
pub use error::BadWorksheet;
pub use pupil::{Pupil, digest};
