//! A file's text as JSON. A fault in it is put more plainly than the parser puts it, where that can be done.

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
    /// None of those, but this, in the parser's words.
    Other(String),
}

/// Parses a file, which may begin with a byte order mark.
pub fn parse(json: &str) -> Result<Value, NotJson> {
    serde_json::from_str(json.trim_start_matches('\u{feff}'))
        .map_err(|error| diagnose(json).unwrap_or_else(|| NotJson::Other(error.to_string())))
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
    let (mut bytes, mut line, mut depth, mut is_in_string, mut comma_line) = (json.bytes(), 1, 0, false, None);
    while let Some(byte) = bytes.next() {
        match (byte, comma_line) {
            (b'\n', _) => line += 1,
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', _) => _ = bytes.next(),
            _ if is_in_string => {}
            (b'}' | b']', Some(line)) => return Some(NotJson::TrailingComma(line)),
            (b'}' | b']', None) => depth -= 1,
            (b'{' | b'[', _) => depth += 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            comma_line = (byte == b',').then_some(line);
        }
    }
    (depth > 0).then_some(NotJson::CutShort)
}
