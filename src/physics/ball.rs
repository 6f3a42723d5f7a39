//! A ball, as it is given to a world and read from one.

use super::invalid::{Invalid, check};
use super::lanes::length;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// The most balls that a world holds. The solver numbers them in 16 bits.
pub const MOST_BALLS: usize = u16::MAX as usize;

/// A ball at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    /// Centre, m.
    pub x: f64,
    /// Centre, m.
    pub y: f64,
    /// Velocity, m/s.
    pub vx: f64,
    /// Velocity, m/s.
    pub vy: f64,
    /// Orientation, rad, not wrapped.
    pub angle: f64,
    /// Angular velocity, rad/s.
    pub spin: f64,
    /// m.
    pub radius: f64,
    /// kg.
    pub mass: f64,
    /// A constant force on its centre, N.
    pub applied_x: f64,
    /// A constant force on its centre, N.
    pub applied_y: f64,
    /// Whether it cannot turn. Its spin must be zero.
    pub is_block: bool,
    /// Whether a ball that it hits stays joined to it.
    pub is_sticky: bool,
}

impl Ball {
    /// The centre, m.
    pub fn position(&self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }

    /// Velocity of the centre, m/s.
    pub fn velocity(&self) -> DVec2 {
        DVec2::new(self.vx, self.vy)
    }

    /// Speed of the centre, m/s.
    pub fn speed(&self) -> f64 {
        length(self.velocity())
    }

    /// The constant force on its centre, N.
    pub fn applied(&self) -> DVec2 {
        DVec2::new(self.applied_x, self.applied_y)
    }

    fn is_valid(&self) -> bool {
        let Self { x, y, vx, vy, angle, spin, radius, mass, applied_x, applied_y, is_block, is_sticky: _ } = *self;
        [x, y, vx, vy, angle, spin, radius, mass, applied_x, applied_y].iter().all(|value| value.is_finite())
            && radius > 0.0
            && mass > 0.0
            && !(is_block && spin != 0.0)
    }
}

/// Refuses balls that the solver cannot step, with I = `inertia` m r².
pub fn check_balls(balls: &[Ball], inertia: f64) -> Result<(), Invalid> {
    if balls.len() > MOST_BALLS {
        return Err(Invalid::BallCount(balls.len()));
    }
    check("inertia", inertia, 0.01..=1.0)?;
    balls.iter().position(|ball| !ball.is_valid()).map_or(Ok(()), |index| Err(Invalid::Ball(index)))
}
