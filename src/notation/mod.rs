//! Numbers and names as people write and read them.

mod digits;

use crate::spelling::trim;

/// `typed` in quotation marks, cut to a length that suits a message. Only the last mark is a closing one.
pub fn quote(typed: &str) -> String {
    let mut quoted = String::from("“");
    for (index, c) in typed.chars().enumerate() {
        if index == 40 {
            return quoted + "…”";
        }
        quoted.push(if matches!(c, '“' | '”') { '"' } else { c });
    }
    quoted + "”"
}

/// The shortest text that reads back as exactly `number`.
pub fn exact(number: f64) -> String {
    digits::shortest(number + 0.0)
}

/// `number` to `decimals` places, with a typographic minus and no negative zero.
pub fn fixed(number: f64, decimals: usize) -> String {
    let digits = digits::rounded(number.abs(), decimals);
    if number < 0.0 && digits.bytes().any(|digit| digit > b'0') { format!("−{digits}") } else { digits }
}

/// `number` to about `digits` significant digits, and never more than six places.
pub fn significant(number: f64, digits: usize) -> String {
    let mut least = (1..digits).fold(1.0, |least, _| least * 10.0);
    let mut decimals = 0;
    while number.abs() < least && decimals < if number == 0.0 { digits - 1 } else { 6 } {
        (least, decimals) = (least / 10.0, decimals + 1);
    }
    fixed(number, decimals)
}

/// `number` cut towards zero to three significant digits: a limit that is safe to type back in.
pub fn round_down(number: f64) -> f64 {
    let mut scale = 1.0;
    while number.abs() * scale < 100.0 && scale < 1e12 {
        scale *= 10.0;
    }
    (number * scale).trunc() / scale
}

/// A count with commas between its thousands.
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A number and its unit as a plain keyboard gives them, in lower case: `１，６２ m/s²` becomes `1.62 m/s2`.
pub fn plain(typed: &str) -> String {
    let shifted = |c: char, from: char, to: char| char::from((u32::from(c) - u32::from(from)) as u8 + to as u8);
    let ascii = |c: char| match c {
        '！'..='～' => shifted(c, '！', '!'),
        '٠'..='٩' => shifted(c, '٠', '0'),
        '۰'..='۹' => shifted(c, '۰', '0'),
        _ => c,
    };
    let mut plain = String::new();
    for c in trim(typed).chars() {
        plain.push(match ascii(c) {
            '−' | '–' | '—' | '‐' | '‑' => '-',
            ',' | '。' | '٫' => '.',
            '\'' | '’' => ' ',
            '×' => 'x',
            '²' => '2',
            c if c.is_whitespace() => ' ',
            c => c.to_ascii_lowercase(),
        });
    }
    plain.replace("s^2", "s2").replace("deg", "°")
}

/// The ways to read typed text as a number: with its point or comma as the decimal mark, and with
/// it between thousands. Also read are a typographic minus, spaces between thousands and `1/16`.
pub fn readings(typed: &str) -> [Option<f64>; 2] {
    let typed = plain(typed);
    let (sign, digits) = typed.strip_prefix('-').map_or((1.0, &typed[..]), |rest| (-1.0, trim(rest)));
    if digits.starts_with('-') {
        return [None; 2];
    }
    let decimal = |digits: &str| digits::parse(trim(digits));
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
    digits::parse(&joined).filter(|_| joined.len() > 3)
}
