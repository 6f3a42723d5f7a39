//! The limits of the file and link formats.

/// The newest version of both.
pub const FORMAT_VERSION: u32 = 1;

/// The largest scene file or link, in bytes. The most balls, at full precision, take 14 MB.
pub const MOST_FILE_BYTES: f64 = 20e6;

/// The most values in a text of JSON. Each takes some 100 bytes once it is parsed, however short it is. A scene with the
/// most of every part has about 930,000.
pub const MOST_JSON_VALUES: usize = 1_000_000;

/// The most names in a link that are not ours, or whose values are refused. Hosts add a few dozen.
pub const MOST_UNUSED_NAMES: usize = 1_000;

/// If a link's values of single parts do not go together, up to so many are tried one by one. Each try lays the scene out.
pub const MOST_TRIED_ALONE: usize = 20;

/// The most parts of each kind that a link can list. So many balls take about 60 kB.
pub const MOST_LISTED: usize = 400;
