//! The limits on the values of balls, obstacles and connectors. Settings, scene files, links and the editor all keep to these.

use crate::notation::round_down;
use crate::physics::SPEED_LIMIT_IN_RADII;
use crate::validation::Range;

/// A ball's mass.
pub const MASS: Range = Range::real(1e-6, 1e6, "kg");

/// The most that the heaviest ball may outweigh the lightest by.
pub const MOST_MASS_RATIO: f64 = 10_000.0;

/// A ball's angle.
pub const ANGLE: Range = Range::either_way(1e12, "rad");

/// A ball's applied force, along x or y.
pub const APPLIED: Range = Range::either_way(1e6, "N");

/// A spring's stiffness, and that of one for which none is given.
pub const STIFFNESS: Range = Range::real(0.0, 1e9, "N/m");
/// N/m.
pub const USUAL_STIFFNESS: f64 = 100.0;

/// A spring's damping.
pub const DAMPING: Range = Range::real(0.0, 1e6, "N s/m");

/// The most pulleys that a string may run over.
pub const MOST_PULLEYS: usize = 16;

/// The drum's radius is at most this many times a radius that is chosen, as `ballRadius` or in the editor.
const MOST_CHOSEN_RADII: f64 = 1000.0;

/// It is at most this many times any ball's. The widest `sizeSpread` makes a ball a fifth of the chosen size.
const MOST_RADII: f64 = 5.0 * MOST_CHOSEN_RADII;

/// The fastest rim, in drum radii a second. Only a centre's speed halts a run, and friction can spin a rim faster.
const RIM_LIMIT_IN_RADII: f64 = 1000.0;

/// The greatest speed of a ball, m/s.
pub fn speed_limit(drum_radius: f64) -> f64 {
    SPEED_LIMIT_IN_RADII * drum_radius
}

/// The least radius that can be chosen for a ball, m.
pub fn least_chosen_radius(drum_radius: f64) -> f64 {
    drum_radius / MOST_CHOSEN_RADII
}

/// The radius of the largest drum that a ball may be in, m.
pub fn largest_drum_radius(ball_radius: f64) -> f64 {
    MOST_RADII * ball_radius
}

/// A ball's x or y.
pub fn coordinate(drum_radius: f64) -> Range {
    Range::either_way(drum_radius, "m")
}

/// A ball's vx or vy.
pub fn velocity(drum_radius: f64) -> Range {
    Range::either_way(speed_limit(drum_radius), "m/s")
}

/// A ball's spin.
pub fn spin(drum_radius: f64, ball_radius: f64) -> Range {
    Range::either_way(round_down(RIM_LIMIT_IN_RADII * drum_radius / ball_radius), "rad/s")
}

/// A ball's radius.
pub fn ball_radius(drum_radius: f64) -> Range {
    Range::real(drum_radius / MOST_RADII, drum_radius, "m")
}

/// The x or y of an obstacle's end. It may be sunk in the wall, so the drum has the last word.
pub fn obstacle_coordinate(drum_radius: f64) -> Range {
    Range::either_way(2.0 * drum_radius, "m")
}

/// An obstacle's radius.
pub fn obstacle_radius(drum_radius: f64) -> Range {
    Range::real(0.0, drum_radius, "m")
}

/// When a gate opens.
pub const UNTIL: Range = Range::real(0.0, 1e6, "s");

/// A connector's length. It leaves room for a string to cross the drum between each two pulleys.
pub fn length(drum_radius: f64) -> Range {
    Range::real(0.0, 100.0 * drum_radius, "m")
}

/// The least length of a rod or a string, m. The steps in a frame go as 1 / that.
pub fn least_length(drum_radius: f64) -> f64 {
    least_chosen_radius(drum_radius)
}
