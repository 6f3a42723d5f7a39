//! A range of numbers, with its unit.

use crate::notation::ScreenUnit;

/// The numbers from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    /// The least allowed.
    pub min: f64,
    /// The greatest allowed.
    pub max: f64,
    /// Whether only whole numbers are allowed.
    pub whole: bool,
    /// The unit's symbol, or nothing.
    pub unit: &'static str,
}

impl Range {
    /// Any number in a range.
    pub const fn real(min: f64, max: f64, unit: &'static str) -> Self {
        Self { min, max, whole: false, unit }
    }

    /// Any number up to a size, of either sign.
    pub const fn either_way(most: f64, unit: &'static str) -> Self {
        Self::real(-most, most, unit)
    }

    /// The whole numbers in a range.
    pub const fn whole(min: f64, max: f64) -> Self {
        Self { min, max, whole: true, unit: "" }
    }

    /// The same range in the unit that the screen has.
    pub fn on_screen(&self) -> Self {
        let unit = ScreenUnit::of(self.unit);
        Self { min: unit.for_a_field(self.min), max: unit.for_a_field(self.max), unit: unit.symbol, ..*self }
    }

    /// Whether `number` is one of them.
    pub fn contains(&self, number: f64) -> bool {
        (self.min..=self.max).contains(&number) && (!self.whole || number.fract() == 0.0)
    }
}
