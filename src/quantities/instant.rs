//! The whole scene at one instant, as the quantities read it.

use super::datum::Datum;
use crate::physics::{Ball, Energy, World};
use glam::DVec2;
use std::borrow::Cow;

/// A world, with the sums that several quantities share worked out once.
pub struct Instant<'a> {
    /// The world.
    pub world: &'a World,
    /// Its balls.
    pub balls: Cow<'a, [Ball]>,
    /// Its ledger.
    pub energy: Energy,
    /// How many contacts are shown.
    pub contact_count: usize,
    /// What its run counts from.
    pub datum: &'a Datum,
}

impl<'a> Instant<'a> {
    /// The present of `world`. Potential energy counts from the drum's centre, as in `state()`.
    pub fn new(world: &'a World, contact_count: usize, datum: &'a Datum) -> Self {
        Self { world, balls: world.balls(), energy: world.energy(), contact_count, datum }
    }

    /// The same instant as the screen shows it: a ball that lies on the floor has no potential energy.
    pub fn above_floor(mut self) -> Self {
        let (lift, gravity) =
            (self.sum(&|ball| ball.mass * (self.height(ball) - ball.y)), self.world.conditions().gravity);
        self.energy.potential += gravity * lift;
        // A change of gravity does work on this part too, so the ledger still balances.
        self.energy.work += (gravity - self.datum.gravity) * lift;
        self
    }

    /// That, if it `is_wanted`.
    pub fn above_floor_if(self, is_wanted: bool) -> Self {
        if is_wanted { self.above_floor() } else { self }
    }

    /// How far a ball's lowest point is above the floor, m.
    pub fn height(&self, ball: &Ball) -> f64 {
        ball.y - ball.radius - self.datum.floor
    }

    /// The greatest value of something that is never negative.
    pub fn greatest(&self, of: fn(&Ball) -> f64) -> f64 {
        self.balls.iter().map(of).fold(0.0, f64::max)
    }

    /// A sum over the balls.
    pub fn sum(&self, of: &dyn Fn(&Ball) -> f64) -> f64 {
        self.balls.iter().fold(0.0, |sum, ball| sum + of(ball))
    }

    /// A ball's angular momentum about the drum's centre, spin included, kg m²/s.
    pub fn angular_momentum(&self, ball: &Ball) -> f64 {
        let own = self.world.inertia() * ball.radius * ball.radius * ball.spin;
        ball.mass * (ball.position().perp_dot(ball.velocity()) + own)
    }
}

/// The balls' centre of mass, m. That of no balls is the drum's centre.
pub fn centre_of_mass(balls: &[Ball]) -> DVec2 {
    balls.iter().map(|ball| ball.mass * ball.position()).sum::<DVec2>()
        / balls.iter().map(|ball| ball.mass).sum::<f64>().max(f64::MIN_POSITIVE)
}
