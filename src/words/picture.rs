//! What is written on or beside a canvas.

use crate::text::significant;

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
