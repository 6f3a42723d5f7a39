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

/// The decoded pairs of the query and of the fragment.
pub fn split(address: &str) -> [Vec<Pair>; 2] {
    pieces(address).map(|pieces| pieces.into_iter().map(pair).collect())
}

/// The same as they are written, each as `name=value`.
pub fn pieces(address: &str) -> [Vec<&str>; 2] {
    let (mut parts, mut part) = ([Vec::new(), Vec::new()], 0);
    for mut piece in address.strip_prefix('?').unwrap_or(address).split('&') {
        while let Some(rest) = AMPERSANDS.iter().find_map(|escape| piece.strip_prefix(escape)) {
            piece = rest;
        }
        if let Some(hash) = fragment_start(piece).filter(|_| part == 0) {
            parts[0].push(&piece[..hash]);
            (piece, part) = (&piece[hash + 1..], 1);
        }
        parts[part].push(piece);
    }
    parts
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
