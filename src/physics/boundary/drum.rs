//! The drum, and how it turns.

use super::rotation::rotation;
use super::shape::Shape;
use crate::physics::ball::Ball;
use crate::physics::invalid::{FINITE, Invalid, check};
use glam::DVec2;

/// The container of the balls. Its angle is a function of the time, so no error gathers from step to step.
#[derive(Clone, Debug)]
pub struct Boundary {
    shape: Shape,
    /// Angular velocity, rad/s.
    spin: f64,
    /// When `spin` last changed, s, and the angle then.
    since: f64,
    angle_then: f64,
}

impl Boundary {
    /// A drum that is turned by `angle`, rad, at time 0.
    pub fn new(shape: Shape, angle: f64) -> Self {
        Self { shape, spin: 0.0, since: 0.0, angle_then: angle }
    }

    /// The walls, unturned.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Refuses a start with one of `balls` outside.
    pub(crate) fn check(&self, balls: &[Ball]) -> Result<(), Invalid> {
        check("angle", self.angle_then, FINITE)?;
        let back = rotation(-self.angle_then);
        let is_outside = |ball: &Ball| self.shape.extent(back.rotate(ball.position())) >= self.shape.apothem();
        balls.iter().position(is_outside).map_or(Ok(()), |index| Err(Invalid::Outside(index)))
    }

    /// Angular velocity, rad/s.
    pub(crate) fn spin(&self) -> f64 {
        self.spin
    }

    /// The greatest speed at which any surface moves along its own normal, m/s.
    pub(crate) fn normal_speed(&self) -> f64 {
        self.spin.abs() * self.shape.half_side()
    }

    pub(crate) fn angle_at(&self, time: f64) -> f64 {
        self.angle_then + self.spin * (time - self.since)
    }

    /// Changes the angular velocity at `time`, leaving the angle where it is.
    pub(crate) fn set_spin(&mut self, spin: f64, time: f64) {
        if spin != self.spin {
            (self.angle_then, self.since, self.spin) = (self.angle_at(time), time, spin);
        }
    }

    /// The pose at `time`, ready for steps of `dt` seconds.
    pub(crate) fn pose(&self, time: f64, dt: f64) -> Pose {
        let swept = self.spin * dt;
        Pose { turn: rotation(self.angle_at(time)), swept, turn_per_step: rotation(swept) }
    }
}

/// Where the drum stands at one step.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// The cosine and sine of its angle.
    pub turn: DVec2,
    /// The angle by which it turns in a step, rad.
    pub swept: f64,
    turn_per_step: DVec2,
}

impl Pose {
    /// Turns on by one step.
    pub fn advance(&mut self) {
        self.turn = self.turn_per_step.rotate(self.turn);
    }

    /// A point of the room, in the unturned drum.
    pub fn unturn(&self, point: DVec2) -> DVec2 {
        DVec2::new(self.turn.x, -self.turn.y).rotate(point)
    }
}
