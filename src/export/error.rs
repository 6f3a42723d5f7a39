//! Why an export or a sweep was refused.

use super::limits::{MOST_COLUMNS, MOST_INPUTS};
use crate::catalogue::{Argument, Message};
use crate::layout::BadLayout;
use crate::msg;
use crate::physics::MOST_BALLS_LOGGED;
use crate::scene::{BadScene, Input};
use crate::validation::{BadInput, Given};

/// A fault in what was asked for.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadExport {
    /// One of its options is not allowed.
    Input(BadInput),
    /// The scene does not allow it.
    Scene(BadScene),
    /// It would give a pupil's secrets away.
    Secret,
    /// It would have too many `rows`, more than `most_rows`. It would do at `least_every`, or within `longest_span` frames.
    TooManyRows { rows: u64, most_rows: u64, least_every: u64, longest_span: u64 },
    /// A CSV's columns are no list of names, or too long a one.
    NoColumns(Given),
    /// A column is of the ball with this index, which is not there.
    NoSuchBall(usize),
    /// Likewise for a connector.
    NoSuchConnector(usize),
    /// What is to be swept is no input.
    NotSweepable(Given),
    /// A sweep's values are no list and no range.
    NoValues(Given),
    /// Its results are no list, or too long a one.
    NoResults(Given),
    /// Its values could be one number with a decimal comma, or two.
    AmbiguousValues(Given),
    /// A study has more runs than this.
    TooManyRuns(usize),
    /// It varies this many inputs, which is too many.
    TooManyInputs(usize),
    /// Its `vary` is no object.
    NothingToVary(Given),
    /// It has both `vary` and `setting`.
    BothWaysToVary,
    /// It names this input twice.
    VariedTwice(Input),
    /// It varies this setting, on which no run depends.
    OfTheView(Input),
    /// At this value of a sweep, the balls cannot be placed.
    Layout(Given, BadLayout),
    /// Collisions are not logged among this many balls.
    NoCollisionLog(usize),
}

impl From<BadInput> for BadExport {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}

impl From<BadScene> for BadExport {
    fn from(cause: BadScene) -> Self {
        Self::Scene(cause)
    }
}

impl BadExport {
    /// Why it was refused, and what would do.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(cause) => cause.message(),
            Self::Scene(cause) => cause.message(),
            Self::Secret => msg!("export-secret"),
            Self::NoResults(given) => msg!("sweep-no-results", most = MOST_COLUMNS, given = given),
            Self::TooManyRows { rows, most_rows, least_every, longest_span } => msg!(
                "export-too-many-rows",
                rows = Argument::Count(*rows),
                most = Argument::Count(*most_rows),
                every = *least_every as usize,
                span = *longest_span as usize,
            ),
            Self::NoColumns(given) => msg!("export-no-columns", most = MOST_COLUMNS, given = given),
            Self::NoSuchBall(index) => msg!("export-no-such-ball", number = index + 1),
            Self::NoSuchConnector(index) => msg!("export-no-such-connector", number = index + 1),
            Self::NotSweepable(given) => msg!("sweep-no-setting", given = given),
            Self::NoValues(given) => msg!("sweep-no-values", given = given),
            Self::AmbiguousValues(given) => msg!("sweep-ambiguous", given = given),
            Self::TooManyRuns(most) => msg!("sweep-too-large", runs = Argument::count(*most)),
            Self::TooManyInputs(count) => {
                msg!("sweep-too-many-inputs", most = MOST_INPUTS, count = Argument::count(*count))
            }
            Self::NothingToVary(given) => msg!("sweep-no-vary", given = given),
            Self::BothWaysToVary => msg!("sweep-both-ways"),
            Self::VariedTwice(input) => msg!("sweep-varied-twice", input = *input),
            Self::OfTheView(input) => msg!("sweep-of-the-view", input = *input),
            Self::Layout(value, cause) => msg!("sweep-cannot-start", value = value, reason = cause.message()),
            Self::NoCollisionLog(count) => {
                msg!("collisions-not-logged", most = MOST_BALLS_LOGGED, count = Argument::count(*count))
            }
        }
    }
}
