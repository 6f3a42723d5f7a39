//! What the settings say about the balls before they are placed, and the packed start.

use super::misfit::Misfit;
use super::packing;
use super::random::Random;
use crate::physics::{Ball, Shape, rotation};
use crate::settings::Settings;
use glam::{DVec2, dvec2};
use std::f64::consts::PI;

/// How `sizeSpread` is shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// Evenly between its two ends.
    Uniform,
    /// At its two ends only. Three in ten are large, which gives the sizes about equal areas.
    Two,
}

/// The makings of frame 0.
pub struct Plan<'a> {
    /// The settings.
    pub settings: &'a Settings,
    /// The drum's walls.
    pub shape: Shape,
    /// The drum's orientation, as (cos, sin).
    pub turn: DVec2,
    /// Each ball's radius over `ballRadius`.
    size_factors: Vec<f64>,
}

impl<'a> Plan<'a> {
    /// The plan that `settings` give.
    pub fn new(settings: &'a Settings, sizes: Sizes) -> Self {
        let setup = &settings.setup;
        let mut random = Random::new(setup.seed, 0);
        let factor = |_| {
            let draw = random.signed();
            1.0 + setup.size_spread * if sizes == Sizes::Two { (draw - 0.4).signum() } else { draw }
        };
        let size_factors = (0..setup.balls).map(factor).collect();
        Self { settings, shape: setup.shape(), turn: rotation(setup.drum_angle), size_factors }
    }

    /// `ballRadius` in metres, with `auto` worked out.
    pub fn ball_radius(&self) -> f64 {
        self.settings.setup.ball_radius.unwrap_or_else(|| {
            let (shape, factors) = (&self.shape, &self.size_factors);
            let area: f64 = factors.iter().map(|factor| PI * factor * factor).sum();
            let radius = (0.09 * shape.radius()).min((0.3 * shape.area() / area).sqrt());
            let largest = factors.iter().copied().fold(0.0, f64::max);
            if packing::surely_fit(factors.len(), largest * radius, shape) {
                return radius;
            }
            radius.min(packing::largest_radius(factors.len(), shape) / largest)
        })
    }

    /// Refuses a `ballRadius` under a thousandth of the drum's.
    pub fn check_ball_radius(&self) -> Result<(), Misfit> {
        let least = self.shape.radius() / 1000.0;
        let too_small = self.settings.setup.ball_radius.filter(|&radius| radius < least * (1.0 - 1e-9));
        too_small.map_or(Ok(()), |radius| Err(Misfit::TooSmall { radius, least }))
    }

    /// The balls with their sizes and masses, all at rest at the centre.
    pub fn unplaced(&self) -> Vec<Ball> {
        let radius = self.ball_radius();
        let at_rest = |factor: &f64| Ball { radius: radius * factor, mass: factor * factor, ..Ball::default() };
        self.size_factors.iter().map(at_rest).collect()
    }

    /// The balls at rest, packed around the centre.
    pub fn packed(&self) -> Result<Vec<Ball>, Misfit> {
        let mut balls = self.unplaced();
        let (count, largest) = (balls.len(), balls.iter().map(|ball| ball.radius).fold(0.0, f64::max));
        let places = packing::pack(count, largest, &self.shape).map_err(|room| {
            let radius = self.ball_radius();
            let would_fit = packing::largest_radius(count, &self.shape) * radius / largest;
            Misfit::NoRoom { drum_radius: self.shape.radius(), room, count, radius, would_fit }
        })?;
        // A perfect lattice can balance in ways that no real pile does, so all but the first ball are
        // nudged by a fraction of the gap between them.
        let mut random = Random::new(self.settings.setup.seed, 1);
        for (index, (ball, place)) in balls.iter_mut().zip(places).enumerate() {
            let nudge = if index == 0 { 0.0 } else { 0.01 * largest };
            self.put(ball, place + nudge * dvec2(random.signed(), random.signed()));
        }
        Ok(balls)
    }

    /// Puts a ball at a `place` in the unturned drum.
    pub fn put(&self, ball: &mut Ball, place: DVec2) {
        (ball.x, ball.y) = self.turn.rotate(place).into();
    }

    /// Where a ball of `radius` rests in the corner to the right of the floor, in the unturned drum.
    pub fn corner(&self, radius: f64) -> DVec2 {
        dvec2(self.shape.half_side() * (1.0 - radius / self.shape.apothem()), radius - self.shape.apothem())
    }
}
