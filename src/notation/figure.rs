//! A number, and how it is to be written.

use super::numerals::Numerals;
use std::fmt;

/// No figure that is rounded to significant digits has more places than this.
const MOST_DECIMALS: usize = 6;

/// Which of a number's digits are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// The fewest that read back as the very same number.
    Exact,
    /// This many decimal places.
    Fixed(usize),
    /// About this many significant digits.
    Significant(usize),
    /// The same, without zeros at the end of the decimals.
    Brief(usize),
    /// Those of a count, with commas between its thousands.
    Grouped,
}

/// A number that is to be written. All but an exact one have a typographic minus, and none has a negative zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The number.
    pub value: f64,
    /// Which of its digits are written.
    pub digits: Digits,
    /// Its unit's symbol, or nothing.
    pub unit: &'static str,
}

/// `value` in the fewest digits that read back exactly.
pub fn exact(value: f64) -> Figure {
    Figure { value, digits: Digits::Exact, unit: "" }
}

/// `value` to so many decimal places.
pub fn fixed(value: f64, decimals: usize) -> Figure {
    Figure { digits: Digits::Fixed(decimals), ..exact(value) }
}

/// `value` to about so many significant digits.
pub fn significant(value: f64, digits: usize) -> Figure {
    Figure { digits: Digits::Significant(digits), ..exact(value) }
}

/// As [`significant`], without zeros at the end of the decimals.
pub fn brief(value: f64, digits: usize) -> Figure {
    Figure { digits: Digits::Brief(digits), ..exact(value) }
}

/// `value` to so many significant `digits`, but to no more than so many `decimals`.
pub fn at_most(value: f64, digits: usize, decimals: usize) -> Figure {
    fixed(value, decimals.min(decimals_for(value, digits)))
}

/// A count, with commas between its thousands.
pub fn grouped(count: u64) -> Figure {
    Figure { digits: Digits::Grouped, ..exact(count as f64) }
}

/// A written `number` and a `unit`, with a space between them where SI has one.
pub fn with_unit(number: &str, unit: &str) -> String {
    if matches!(unit, "" | "°") { format!("{number}{unit}") } else { format!("{number} {unit}") }
}

/// `number` cut towards zero to three significant digits: a limit that is safe to type back in.
pub fn round_down(number: f64) -> f64 {
    let mut scale = 1.0;
    while number.abs() * scale < 100.0 && scale < 1e12 {
        scale *= 10.0;
    }
    (number * scale).trunc() / scale
}

/// `number` to twelve decimal places, so that 0.1 + 0.2 is saved as 0.3, and cos 90° as 0.
pub fn tidy(number: f64) -> f64 {
    (number * 1e12).round() / 1e12 + 0.0
}

/// `number` to so many significant `digits`, which are one or more.
pub fn round_to_digits(number: f64, digits: usize) -> f64 {
    format!("{number:.places$e}", places = digits - 1).parse().unwrap_or(number)
}

impl Figure {
    /// How many decimal places it has, if that is fixed.
    pub fn decimals(self) -> usize {
        if let Digits::Fixed(decimals) = self.digits { decimals } else { 0 }
    }

    /// The same figure in a unit.
    pub fn in_unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }
}

/// As a program is given it. For the screen it becomes an argument of a message.
impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // Adding zero turns -0 into 0.
        let value = self.value + 0.0;
        let number = match self.digits {
            // Links and exports have an exponent just where JavaScript writes one.
            Digits::Exact if value == 0.0 || (1e-6..1e21).contains(&value.abs()) => format!("{value}"),
            Digits::Exact if value.abs() < 1.0 => format!("{value:e}"),
            Digits::Exact => format!("{value:e}").replace('e', "e+"),
            Digits::Fixed(decimals) => rounded(value, decimals),
            Digits::Significant(digits) => rounded(value, decimals_for(value, digits)),
            Digits::Brief(digits) => match decimals_for(value, digits) {
                0 => rounded(value, 0),
                decimals => rounded(value, decimals).trim_end_matches('0').trim_end_matches('.').into(),
            },
            Digits::Grouped => Numerals::PLAIN.count(value as u64),
        };
        formatter.write_str(&with_unit(&number, self.unit))
    }
}

/// A half is rounded away from zero, as at school. Rust would round it to the even digit.
fn rounded(value: f64, decimals: usize) -> String {
    // The only halves that a float holds exactly are the odd multiples of 2^−(decimals + 1).
    let is_a_half = value.abs() * (2u64 << decimals) as f64 % 2.0 == 1.0;
    let size = if is_a_half { value.abs().next_up() } else { value.abs() };
    let digits = format!("{size:.decimals$}");
    if value < 0.0 && digits.bytes().any(|digit| digit > b'0') { format!("−{digits}") } else { digits }
}

/// The decimal places that give `value` so many significant `digits`.
fn decimals_for(value: f64, digits: usize) -> usize {
    let most = if value == 0.0 { digits - 1 } else { MOST_DECIMALS };
    let (mut least, mut decimals) = ((1..digits).fold(1.0, |least, _| least * 10.0), 0);
    while value.abs() < least && decimals < most {
        (least, decimals) = (least / 10.0, decimals + 1);
    }
    decimals
}
