//! Numbers as people type them.

use crate::spelling::trim;

/// Whether it has only what a program writes in a number, and so no unit. A saved page may hold 400,000 such.
pub(super) fn is_bare(typed: &str) -> bool {
    typed.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e'))
}

/// A number and its unit as a plain keyboard gives them, in lower case: `１，６２ m/s²` becomes `1.62 m/s2`.
pub(super) fn plain(typed: &str) -> String {
    if is_bare(typed) {
        return typed.into();
    }
    let shifted = |c: char, from: char, to: char| char::from((u32::from(c) - u32::from(from)) as u8 + to as u8);
    let ascii = |c: char| match c {
        '！'..='～' => shifted(c, '！', '!'),
        '٠'..='٩' => shifted(c, '٠', '0'),
        '۰'..='۹' => shifted(c, '۰', '0'),
        _ => c,
    };
    let mut plain = String::new();
    // A number that was copied from a line that runs from right to left brings marks with it.
    let is_a_direction_mark =
        |c: &char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for c in trim(typed).chars().filter(|c| !is_a_direction_mark(c)) {
        plain.push(match ascii(c) {
            '−' | '–' | '—' | '‐' | '‑' => '-',
            ',' | '。' | '٫' => '.',
            '\'' | '’' | '٬' => ' ',
            '×' => 'x',
            '²' => '2',
            c if c.is_whitespace() => ' ',
            c => c.to_ascii_lowercase(),
        });
    }
    plain.replace("s^2", "s2").replace("degrees", "°").replace("deg", "°").replace('º', "°")
}

/// Whether a typed number has a comma. Programs write none, so it is a person's decimal mark or stands between thousands.
pub fn has_a_comma(typed: &str) -> bool {
    typed.contains([',', '，'])
}

/// The ways to read typed text as a number: with its point or comma as the decimal mark, and with
/// it between thousands. Also read are a typographic minus, spaces between thousands and `1/16`.
pub fn readings(typed: &str) -> [Option<f64>; 2] {
    let typed = plain(typed);
    let (sign, digits) = typed.strip_prefix('-').map_or((1.0, &typed[..]), |rest| (-1.0, trim(rest)));
    if digits.starts_with('-') {
        return [None; 2];
    }
    let decimal = |digits: &str| parse(trim(digits));
    let as_decimal = match digits.split_once('/') {
        Some((over, under)) => decimal(over).zip(decimal(under)).map(|(over, under)| over / under),
        None => decimal(digits).or_else(|| thousands(digits, ' ')),
    };
    let signed = |number| sign * number;
    [as_decimal.map(signed), thousands(digits, '.').map(signed)]
}

/// Reads digits that `mark` splits into thousands.
fn thousands(digits: &str, mark: char) -> Option<f64> {
    let mut joined = String::new();
    for group in digits.split(mark) {
        let fits = if joined.is_empty() {
            matches!(group.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
        } else {
            group.len() == 3
        };
        if !fits || !group.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        joined += group;
    }
    parse(&joined).filter(|_| joined.len() > 3)
}

/// Reads digits, with a sign, a point or an exponent. Words such as `inf` are not numbers here.
fn parse(digits: &str) -> Option<f64> {
    digits.parse().ok().filter(|_| is_bare(digits))
}
