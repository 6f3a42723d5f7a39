//! Why a file is not JSON, where that can be put more plainly than a parser puts it.

use crate::spelling;

/// What is wrong with a file that does not parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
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
    /// None of those.
    Other,
}

/// Finds the flaw in a text that the parser has refused.
pub fn diagnose(json: &str) -> Flaw {
    match spelling::trim(json).chars().next() {
        _ if json.contains('\0') => Flaw::NotText,
        None => Flaw::Empty,
        Some(char::REPLACEMENT_CHARACTER) => Flaw::NotText,
        Some('<') => Flaw::Page,
        Some('{') => flaw_in_punctuation(json),
        Some(_) => Flaw::NoObject,
    }
}

fn flaw_in_punctuation(json: &str) -> Flaw {
    let (mut bytes, mut line, mut depth, mut is_in_string, mut comma_line) = (json.bytes(), 1, 0, false, None);
    while let Some(byte) = bytes.next() {
        match (byte, comma_line) {
            (b'\n', _) => line += 1,
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', _) => _ = bytes.next(),
            _ if is_in_string => {}
            (b'}' | b']', Some(line)) => return Flaw::TrailingComma(line),
            (b'}' | b']', None) => depth -= 1,
            (b'{' | b'[', _) => depth += 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            comma_line = (byte == b',').then_some(line);
        }
    }
    if depth > 0 { Flaw::CutShort } else { Flaw::Other }
}
