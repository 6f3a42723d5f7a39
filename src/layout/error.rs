//! Why balls cannot stand where they are. `words` puts it into sentences.

use crate::physics::Invalid;

/// A fault in the balls of frame 0. Balls are given by index, an `allowed` overlap in radii, and all else in SI units.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadLayout {
    /// A `ball`'s edge is `depth` past a wall. A drum of `drum_radius` would hold it.
    InWall { ball: usize, depth: f64, is_outside: bool, drum_radius: f64, allowed: f64 },
    /// Two `balls` have their centres `distance` apart, and would touch at `touching`.
    Overlap { balls: [usize; 2], distance: f64, touching: f64, allowed: f64 },
    /// A `ball`'s edge is `depth` inside the `obstacle` of that index, or else inside a lifter.
    OnObstacle { ball: usize, obstacle: Option<usize>, depth: f64 },
    /// A `ball` has a `speed` over the `limit`.
    TooFast { ball: usize, speed: f64, limit: f64 },
    /// The `heaviest` ball has `ratio` times the mass of the `lightest`, which is too many.
    MassRatio { heaviest: usize, lightest: usize, ratio: f64 },
    /// `radius` is under the `least` that this drum allows.
    TooSmall { radius: f64, least: f64 },
    /// The drum has `room` for fewer than `count` balls of `radius`. They would fit at `would_fit`.
    NoRoom { drum_radius: f64, room: usize, count: usize, radius: f64, would_fit: f64 },
    /// The physics cannot take the balls or the obstacles.
    Physics(Invalid),
}

impl From<Invalid> for BadLayout {
    fn from(cause: Invalid) -> Self {
        Self::Physics(cause)
    }
}
