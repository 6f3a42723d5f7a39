//! A file's text as JSON. A fault in it is put more plainly than the parser puts it, where that can be done.

use super::limits::MOST_JSON_VALUES;
use crate::spelling;
use serde_json::Value;

/// What is wrong with a file that does not parse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotJson {
    /// It has nothing but space.
    Empty,
    /// It is not UTF-8 text.
    NotText,
    /// It is markup, such as a saved page.
    Page,
    /// It does not begin as an object does.
    NoObject,
    /// The line of this number has a comma before a closing bracket.
    TrailingComma(usize),
    /// It ends within a string, a list or an object.
    CutShort,
    /// It has more values than any scene.
    TooManyValues,
    /// None of those, but this, in the parser's words.
    Other(String),
}

/// Parses a file, which may begin with a byte order mark.
pub fn parse(json: &str) -> Result<Value, NotJson> {
    if spelling::trim(json).starts_with(['{', '[']) && has_too_many_values(json) {
        return Err(NotJson::TooManyValues);
    }
    serde_json::from_str(json.trim_start_matches('\u{feff}'))
        .map_err(|error| diagnose(json).unwrap_or_else(|| NotJson::Other(error.to_string())))
}

/// Whether a text of JSON has too many values to be worth parsing. Each but the outermost follows a comma or a bracket.
pub fn has_too_many_values(json: &str) -> bool {
    json.len() > MOST_JSON_VALUES
        && outside_strings(json).filter(|(_, byte)| b",[{".contains(byte)).nth(MOST_JSON_VALUES).is_some()
}

/// The bytes that are not within a string, each with its place. Of a string, only its closing quotation mark is given.
fn outside_strings(json: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut is_in_string, mut is_escaped) = (false, false);
    json.bytes().enumerate().filter(move |&(_, byte)| {
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        !is_in_string
    })
}

fn diagnose(json: &str) -> Option<NotJson> {
    Some(match spelling::trim(json).chars().next() {
        _ if json.contains('\0') => NotJson::NotText,
        None => NotJson::Empty,
        Some(char::REPLACEMENT_CHARACTER) => NotJson::NotText,
        Some('<') => NotJson::Page,
        Some('{') => fault_in_punctuation(json)?,
        Some(_) => NotJson::NoObject,
    })
}

fn fault_in_punctuation(json: &str) -> Option<NotJson> {
    let (mut depth, mut comma) = (0, None);
    for (place, byte) in outside_strings(json).filter(|(_, byte)| !byte.is_ascii_whitespace()) {
        match (byte, comma) {
            (b'}' | b']', Some(comma)) => return Some(NotJson::TrailingComma(json[..comma].split('\n').count())),
            (b'}' | b']', None) => depth -= 1,
            (b'{' | b'[', _) => depth += 1,
            _ => {}
        }
        comma = (byte == b',').then_some(place);
    }
    (depth > 0).then_some(NotJson::CutShort)
}
