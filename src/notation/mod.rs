//! Numbers as people write and read them.

mod dimension;
mod figure;
mod numerals;
mod reading;
mod units;

pub use dimension::CompoundUnit;
pub use figure::{
    Digits, Figure, at_most, brief, exact, fixed, grouped, round_down, round_to_digits, significant, tidy, with_unit,
};
pub use numerals::Numerals;
pub use reading::{has_a_comma, readings};
pub use units::{ScreenUnit, without_unit};
