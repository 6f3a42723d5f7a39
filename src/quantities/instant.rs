//! The whole scene at one instant, as the quantities read it.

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
}

impl<'a> Instant<'a> {
    /// The present of `world`.
    pub fn new(world: &'a World, contact_count: usize) -> Self {
        Self { world, balls: world.balls(), energy: world.energy(), contact_count }
    }

    /// The greatest value of something that is never negative.
    pub fn greatest(&self, of: fn(&Ball) -> f64) -> f64 {
        self.balls.iter().map(of).fold(0.0, f64::max)
    }
}

/// The balls' centre of mass, m.
pub fn centre_of_mass(balls: &[Ball]) -> DVec2 {
    balls.iter().map(|ball| ball.mass * ball.position()).sum::<DVec2>()
        / balls.iter().map(|ball| ball.mass).sum::<f64>()
}
