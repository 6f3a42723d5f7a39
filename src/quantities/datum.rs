//! What a run's measurements count from: the floor, and where the balls began.

use super::mixing::Mixing;
use crate::physics::{Ball, Shape, World, rotation};

/// What is noted at frame 0, and holds for the whole run.
pub struct Datum {
    /// The y of the floor, m: the lowest point of a still drum, or the lowest that a turning one reaches.
    pub floor: f64,
    /// The balls at frame 0.
    pub balls: Vec<Ball>,
    /// m/s².
    pub(super) gravity: f64,
    pub(super) mixing: Mixing,
}

impl Datum {
    /// The datum of a run that starts at `world`.
    pub fn new(world: &World) -> Self {
        let shape = world.shape();
        let floor = floor_of(shape, world.drum_angle(), world.drum_spin() != 0.0);
        let (balls, gravity) = (world.balls().into_owned(), world.conditions().gravity);
        Self { floor, gravity, mixing: Mixing::new(&balls, shape.radius()), balls }
    }
}

/// The y of the floor of a drum that starts at an `angle`, m.
pub fn floor_of(shape: &Shape, angle: f64, is_turning: bool) -> f64 {
    if shape.is_round() || is_turning {
        return -shape.radius();
    }
    shape.corners().fold(0.0, |lowest, corner| rotation(angle).rotate(corner).y.min(lowest))
}
