//! The limits on exports and sweeps.

use crate::physics::FRAME_RATE;
use crate::run::MOST_FRAMES;

/// The most rows in an export: a little under what a spreadsheet can open.
pub const MOST_ROWS: u64 = 1_000_000;

/// The most columns that can be asked for.
pub const MOST_COLUMNS: usize = 50;

/// The most inputs that a study may vary.
pub const MOST_INPUTS: usize = 100;

/// The most runs in a study in the page.
pub const MOST_RUNS: usize = 2_000;

/// The longest that one run of a study may last, s.
pub const MOST_SECONDS: f64 = MOST_FRAMES as f64 / FRAME_RATE;
