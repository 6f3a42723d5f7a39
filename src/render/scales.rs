//! How long the arrows are.

use super::camera::{Camera, round_below};
use crate::session::Snapshot;

/// The key's arrow is this share of the canvas's side.
const KEY_LENGTH: f64 = 0.1;

/// The scale of one kind of arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArrowScale {
    /// The round value that the key shows.
    pub key: f64,
    /// Canvas pixels for one unit of the quantity.
    pub pixels: f64,
}

impl ArrowScale {
    /// For velocities, in m/s.
    pub fn velocity(snapshot: &Snapshot, camera: &Camera) -> Self {
        let key = round_below(super::palette::typical_top_speed(snapshot.run));
        Self { key, pixels: KEY_LENGTH * camera.side / key }
    }
}
