//! Quantities, with their units.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{ScreenUnit, at_most, grouped};
use crate::quantities::Measurand;
use crate::scene::Setting;

/// As many significant digits as a number has.
pub const ALL_DIGITS: usize = f64::DIGITS as usize;

/// A `value` in `unit` as the screen has it, with its unit, or a dash if there is none. It has at most so many
/// significant `digits`, and so many `decimals`.
pub fn amount(value: Option<f64>, digits: usize, decimals: usize, unit: &'static str) -> Argument {
    let ScreenUnit { symbol: unit, factor } = ScreenUnit::of(unit);
    match value.filter(|value| value.is_finite()).map(|value| value * factor) {
        None => msg!("no-value").into(),
        Some(count) if unit.is_empty() && decimals == 0 && count >= 0.0 => grouped(count as u64).into(),
        Some(value) => at_most(value, digits, decimals).in_unit(unit).into(),
    }
}

/// The reader's symbol for a `unit`, from which others can be worked out.
pub fn unit_symbol(unit: &str) -> String {
    Argument::unit(unit).map(|unit| unit.bare_words()).unwrap_or_default()
}

/// Such as "Speed (m/s)", with the unit that the screen has for `unit`.
pub fn titled(label: Message, unit: &'static str) -> Message {
    label.with_unit(Argument::unit(ScreenUnit::of(unit).symbol))
}

/// The title of an axis that several quantities in one `unit` share, such as "Energy (J)".
pub fn axis_title(unit: &'static str) -> Message {
    let dimension = match ScreenUnit::of(unit).symbol {
        "J" => msg!("dimension-energy"),
        "m" => msg!("dimension-distance"),
        "m/s" => msg!("dimension-velocity"),
        "kg m/s" => msg!("dimension-momentum"),
        "N" => msg!("dimension-force"),
        "m/s²" => msg!("dimension-acceleration"),
        "°" => msg!("dimension-angle"),
        "rad/s" => msg!("dimension-spin"),
        _ => msg!("dimension-other"),
    };
    titled(dimension, unit)
}

/// That of an axis of time.
pub fn time_title() -> Message {
    measurand_title(Measurand::TIME)
}

/// A measurand's label, with its unit.
pub fn measurand_title(measurand: Measurand) -> Message {
    titled(measurand.label(), measurand.unit())
}

/// A setting's label, with its unit.
pub fn setting_title(setting: Setting) -> Message {
    titled(setting.spec().label(), setting.spec().unit())
}
