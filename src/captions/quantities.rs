//! Quantities, with their units.

use crate::catalogue::{Argument, Message};
use crate::export::results::Column;
use crate::msg;
use crate::notation::{ScreenUnit, fixed, grouped};
use crate::scene::Setting;

/// A `value` in `unit` as the screen has it, with its unit, or a dash if there is none.
pub fn amount(value: Option<f64>, decimals: usize, unit: &'static str) -> Argument {
    let ScreenUnit { symbol: unit, factor } = ScreenUnit::of(unit);
    match value.filter(|value| value.is_finite()).map(|value| value * factor) {
        None => msg!("no-value").into(),
        Some(count) if unit.is_empty() && decimals == 0 && count >= 0.0 => grouped(count as u64).into(),
        Some(value) => fixed(value, decimals).in_unit(unit).into(),
    }
}

/// Such as "Speed (m/s)", with the unit that the screen has for `unit`.
pub fn titled(label: Message, unit: &'static str) -> Message {
    let unit = ScreenUnit::of(unit).symbol;
    if unit.is_empty() { label } else { msg!("label-with-unit", label = label, unit = Argument::Unit(unit)) }
}

/// A setting's label, with its unit.
pub fn setting_title(setting: Setting) -> Message {
    titled(setting.spec().label(), setting.spec().unit())
}

/// A kind of result, with its unit.
pub fn column_title(column: Column) -> Message {
    titled(column.label(), column.unit())
}
