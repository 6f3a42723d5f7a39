//! The limits of the file and link formats.

/// The newest version of both.
pub const FORMAT_VERSION: u32 = 1;

/// The largest scene file, in bytes. The most balls, at full precision, take 14 MB.
pub const MOST_FILE_BYTES: f64 = 20e6;

/// The most parts of each kind that a link can list. So many balls take about 60 kB.
pub const MOST_LISTED: usize = 400;
