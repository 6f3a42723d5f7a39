//! Why an export or a sweep was refused. `words` puts it into sentences.

use crate::layout::BadLayout;
use crate::validation::{BadInput, Value};

/// A fault in what was asked for.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadExport {
    /// One of its options is not allowed.
    Input(BadInput),
    /// It would have too many `rows`, more than `most_rows`. It would do at `least_every`, or within `longest_span` frames.
    TooManyRows { rows: u64, most_rows: u64, least_every: u64, longest_span: u64 },
    /// A CSV's columns are no list of names, or too long a one.
    NoColumns(Value),
    /// A column is of the ball with this index, which is not there.
    NoSuchBall(usize),
    /// What is to be swept is no setting of the run.
    NotSweepable(Value),
    /// A sweep's values are no list and no range.
    NoValues(Value),
    /// They could be one number with a decimal comma, or two.
    AmbiguousValues(Value),
    /// A sweep has too many runs, or they last too long together.
    TooLargeASweep,
    /// At this value of a sweep, the balls cannot be placed.
    Layout(Value, BadLayout),
    /// Collisions are not logged among this many balls.
    NoCollisionLog(usize),
}

impl From<BadInput> for BadExport {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}
