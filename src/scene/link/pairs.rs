//! An address as names and values.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What is escaped in a value. All that is left is safe in a URL, in markup and in a chat message.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b';');

/// What editors of web pages make of an `&`. They may do it more than once.
const AMPERSANDS: [&str; 5] = ["amp;", "amp%3B", "#038;", "#38;", "#x26;"];

/// A name and its value.
pub type Pair = (String, String);

/// Adds a name and its value to the end of a link.
pub fn append(link: &mut String, name: &str, value: &str) {
    *link += &["&", name, "="].concat();
    link.extend(utf8_percent_encode(value, ESCAPED));
}

/// The query and the fragment of an address, which is empty if there is none.
pub fn split(address: &str) -> [&str; 2] {
    let (address, mut end) = (address.strip_prefix('?').unwrap_or(address), 0);
    // A `#` may also be an escaped ampersand's or a colour's, and only the piece that it is in can tell.
    while let Some(hash) = address[end..].find('#').map(|at| end + at) {
        let start = address[..hash].rfind('&').map_or(0, |at| at + 1);
        end = address[hash..].find('&').map_or(address.len(), |at| hash + at);
        let piece = without_escapes(&address[start..end]);
        if let Some(hash) = fragment_start(piece).map(|at| end - piece.len() + at) {
            return [&address[..hash], &address[hash + 1..]];
        }
    }
    [address, ""]
}

/// The pieces of either as they are written, each as `name=value`.
pub fn pieces(part: &str) -> impl Iterator<Item = &str> {
    part.split('&').map(without_escapes)
}

/// A `piece` without what is left of the escapes of the ampersand before it.
fn without_escapes(mut piece: &str) -> &str {
    while let Some(rest) = AMPERSANDS.iter().find_map(|escape| piece.strip_prefix(escape)) {
        piece = rest;
    }
    piece
}

/// Where the first `#` is that is not a colour's, as in `palette=#f00,#00f`.
fn fragment_start(piece: &str) -> Option<usize> {
    let bytes = piece.as_bytes();
    let is_colour = |at: usize| {
        matches!(bytes[..at], [.., b'=' | b','])
            && bytes.get(at + 1..at + 4).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
    };
    (0..bytes.len()).find(|&at| bytes[at] == b'#' && !is_colour(at))
}

/// The name and the value in one of the [`pieces`].
pub fn pair(piece: &str) -> Pair {
    let decoded = |text: &str| {
        percent_decode_str(&text.replace('+', " ")).decode_utf8().map_or_else(|_| text.into(), String::from)
    };
    let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
    (decoded(name), decoded(value))
}
