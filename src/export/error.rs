//! Why an export was refused. `words` puts it into sentences.

use crate::input::BadInput;

/// A fault in what an export was asked for.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadExport {
    /// One of its options is not allowed.
    Input(BadInput),
    /// It would have too many `rows`. It would do at `least_every`, or within `longest_span` frames.
    TooManyRows { rows: u64, least_every: u64, longest_span: u64 },
}

impl From<BadInput> for BadExport {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}
