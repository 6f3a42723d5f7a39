//! An upright rectangle around some part of the drum.

use crate::physics::{Ball, World, rotation};
use glam::DVec2;

/// A rectangle, m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Its lower left corner.
    pub least: DVec2,
    /// Its upper right corner.
    pub most: DVec2,
}

impl Bounds {
    /// The least one that holds some `points`.
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let nothing = Self { least: DVec2::MAX, most: DVec2::MIN };
        points.into_iter().fold(nothing, |it, point| Self { least: it.least.min(point), most: it.most.max(point) })
    }

    /// That of the drum's corners.
    pub fn of_the_drum(world: &World) -> Self {
        let (shape, turn) = (world.shape(), rotation(world.drum_angle()));
        if shape.is_round() {
            return Self::around([-DVec2::splat(shape.radius()), DVec2::splat(shape.radius())]);
        }
        Self::around(shape.corners().map(|corner| turn.rotate(corner)))
    }

    /// The least one that holds this and the whole of some `balls`.
    pub fn with(self, balls: &[Ball]) -> Self {
        let corners = balls.iter().flat_map(|ball| [ball.position() - ball.radius, ball.position() + ball.radius]);
        Self::around(corners.chain([self.least, self.most]))
    }
}
