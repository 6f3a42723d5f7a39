//! The duration of a WebM clip. Firefox writes the header before it knows that, and leaves it at zero.
//!
//! The file is EBML (RFC 8794): nested elements, each an id, a size and the data. The ids are Matroska's (RFC 9559).

use std::ops::Range;

/// The duration lies within this many bytes of the start.
pub const HEADER_BYTES: usize = 1024;

const SEGMENT: &[u8] = &[0x18, 0x53, 0x80, 0x67];
const INFO: &[u8] = &[0x15, 0x49, 0xa9, 0x66];
const TIMESTAMP_SCALE: &[u8] = &[0x2a, 0xd7, 0xb1];
const DURATION: &[u8] = &[0x44, 0x89];

/// Writes a duration into the `header` of a clip that has a place for one, and none in it. Any other is left as it is.
pub fn fill_in_duration(header: &mut [u8], seconds: f64) -> Option<()> {
    let info = find(header, find(header, 0..header.len(), SEGMENT)?, INFO)?;
    let tick_ns = find(header, info.clone(), TIMESTAMP_SCALE).map_or(1_000_000, |scale| number(&header[scale]));
    if tick_ns == 0 {
        return None;
    }
    let place = find(header, info, DURATION).filter(|place| place.len() == 8 && number(&header[place.clone()]) == 0)?;
    header[place].copy_from_slice(&(seconds * 1e9 / tick_ns as f64).to_be_bytes());
    Some(())
}

/// Where the data is of the first element with this `id`, among those that fill the range `within`.
fn find(bytes: &[u8], within: Range<usize>, id: &[u8]) -> Option<Range<usize>> {
    let mut at = within.start;
    while at < within.end {
        let found = variable_length(bytes, at)?;
        let size = variable_length(bytes, at + found.len())?;
        let start = at + found.len() + size.len();
        // The first bit that is set only marks the length. A size that is unknown has all its bits set.
        let length = usize::try_from(number(size) & ((1 << (7 * size.len())) - 1)).unwrap_or(usize::MAX);
        at = start.saturating_add(length).min(within.end);
        if found == id {
            return (start <= at).then_some(start..at);
        }
    }
    None
}

/// The id or the size that begins `at` an index. Its leading zeros say how many more bytes it has.
fn variable_length(bytes: &[u8], at: usize) -> Option<&[u8]> {
    bytes.get(at..=at + bytes.get(at).filter(|&&first| first > 0)?.leading_zeros() as usize)
}

fn number(big_endian: &[u8]) -> u64 {
    big_endian.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
