//! The units that a number may be typed in, and those that the screen shows.

use super::reading::{is_bare, plain};
use std::f64::consts::PI;

/// Our unit, another for the same quantity, and how many of the other make one of ours.
#[rustfmt::skip]
const OTHER_UNITS: &[(&str, &str, f64)] = &[
    ("kg", "g", 1e3), ("kg", "mg", 1e6),
    ("m", "cm", 1e2), ("m", "mm", 1e3),
    ("m/s", "cm/s", 1e2), ("m/s", "mm/s", 1e3), ("m/s", "km/h", 3.6),
    ("m/s²", "cm/s²", 1e2), ("m/s²", "N/kg", 1.0),
    ("s", "ms", 1e3), ("s", "min", 1.0 / 60.0),
    ("rad", "°", 180.0 / PI), ("°", "rad", PI / 180.0),
    ("rad/s", "°/s", 180.0 / PI), ("rad/s", "rpm", 30.0 / PI), ("rpm", "rad/s", PI / 30.0),
    ("rpm", "r/min", 1.0), ("rpm", "tr/min", 1.0), ("rpm", "U/min", 1.0),
    ("J", "kJ", 1e-3),
    ("N", "kN", 1e-3), ("N/m", "N/cm", 1e-2), ("N/m", "kN/m", 1e-3), ("N s/m", "kg/s", 1.0),
];

/// The digits of what was `typed` for a value in `unit`, and what to divide their number by to get that unit.
pub fn without_unit(typed: &str, unit: &str) -> (String, f64) {
    let typed = plain(typed);
    if is_bare(&typed) {
        return (typed, 1.0);
    }
    let others = OTHER_UNITS.iter().filter(|(ours, ..)| *ours == unit).map(|&(_, other, count)| (other, count));
    // The longest unit that fits leaves the fewest characters: `5 mm` ends with `m` too.
    let splits = others.chain([(unit, 1.0), ("", 1.0)]);
    let splits = splits.filter_map(|(symbol, count)| Some((typed.strip_suffix(&plain(symbol))?, count)));
    let (digits, count) = splits.min_by_key(|(digits, _)| digits.len()).unwrap_or((&typed, 1.0));
    (digits.into(), count)
}

/// The unit in which the screen has a quantity. That is the one that programs get, except that angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenUnit {
    /// Its symbol, or nothing.
    pub symbol: &'static str,
    /// How many of it make one of the programs' unit.
    pub factor: f64,
}

impl ScreenUnit {
    /// That for a quantity which programs get in `unit`.
    pub fn of(unit: &'static str) -> Self {
        if unit == "rad" { Self { symbol: "°", factor: 180.0 / PI } } else { Self { symbol: unit, factor: 1.0 } }
    }

    /// Whether it differs from the programs' unit.
    pub fn is_converted(self) -> bool {
        self.factor != 1.0
    }

    /// A `value` for a field. If it was typed in this unit it comes back as it was typed. Any other has two places.
    pub fn for_a_field(self, value: f64) -> f64 {
        if !self.is_converted() {
            return value;
        }
        let [fine, short, coarse] = [1e9, 1e6, 1e2].map(|scale| (value * self.factor * scale).round() / scale);
        if fine == short { fine } else { coarse }
    }
}
