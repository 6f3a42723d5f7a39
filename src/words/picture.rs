//! What is written on or beside a canvas.

use crate::notation::{exact, fixed, significant};

/// The titles of the axes of a plot of energy.
pub const ENERGY_AXES: [&str; 2] = ["time (s)", "energy (J)"];

/// The titles of the axes of the distribution of speeds.
pub const SPEED_AXES: [&str; 2] = ["speed (m/s)", "probability density (s/m)"];

/// The key to colours by speed.
pub fn speed_key(top: f64) -> String {
    format!("Blue is still; yellow is {} m/s or more.", significant(top, 2))
}

/// The key to colours by spin.
pub fn spin_key(top: f64) -> String {
    format!("Blue is clockwise and red anticlockwise, in full at {} rad/s.", significant(top, 2))
}

/// The key to colours by size.
pub fn size_key(least: f64, most: f64) -> String {
    format!("Orange is a radius of {} m; blue, {} m.", significant(least, 2), significant(most, 2))
}

/// The key to colours by starting place.
pub const START_KEY: &str = "Red and yellow began on the left, blue on the right; the lighter ones began on top.";

/// The name of the level from which potential energy counts.
pub const FLOOR: &str = "PE = 0";

/// The value of the grid's line with this `number`, where lines are a round `spacing` apart, m.
pub fn grid_value(number: i32, spacing: f64) -> String {
    let decimals = significant(spacing, 1).len().saturating_sub(2);
    fixed(f64::from(number) * spacing, decimals)
}

/// The length of the scale bar, which is a round number of metres.
pub fn length(metres: f64) -> String {
    let (factor, unit) = if metres < 0.01 { (1000.0, "mm") } else { (1.0, "m") };
    with_unit(metres * factor, unit)
}

/// What the key's velocity arrow stands for.
pub fn velocity_key(speed: f64) -> String {
    with_unit(speed, "m/s")
}

/// What the key's momentum arrow stands for.
pub fn momentum_key(momentum: f64) -> String {
    with_unit(momentum, "kg m/s")
}

/// A ball's mass.
pub fn mass(kilograms: f64) -> String {
    with_unit(kilograms, "kg")
}

/// Three significant digits, without zeros at the end of the decimals, and a unit.
fn with_unit(number: f64, unit: &str) -> String {
    if number < 1e-4 {
        return exact(number) + " " + unit;
    }
    let mut digits = significant(number, 3);
    while digits.as_bytes().contains(&b'.') && matches!(digits.as_bytes(), [.., b'0' | b'.']) {
        digits.pop();
    }
    digits + " " + unit
}
