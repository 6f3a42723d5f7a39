//! What the settings say about the balls before they are placed, and the packed start.

use super::error::BadLayout;
use super::obstacle_name::ObstacleName;
use super::random::Random;
use super::{limits, packing};
use crate::notation::round_down;
use crate::physics::{Ball, Boundary, Invalid, Obstacle, Shape, rotation};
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
    /// The drum with whatever stands in it.
    pub boundary: Boundary,
    /// The drum's orientation, as (cos, sin).
    pub turn: DVec2,
    /// Each ball's radius over `ballRadius`.
    size_factors: Vec<f64>,
    /// The most that an `auto` radius may be, m.
    largest_auto: f64,
}

impl<'a> Plan<'a> {
    /// The plan that `settings` give, in an empty drum. With a `cover`, an `auto` radius is so small
    /// that balls of the largest size would cover at most that share of the circle round the drum.
    pub fn new(settings: &'a Settings, sizes: Sizes, cover: Option<f64>) -> Self {
        let setup = &settings.setup;
        let mut random = Random::new(setup.seed, 0);
        let factor = |_| {
            let draw = random.signed();
            1.0 + setup.size_spread * if sizes == Sizes::Two { (draw - 0.4).signum() } else { draw }
        };
        let size_factors = (0..setup.balls).map(factor).collect();
        let share = cover.map_or(1.0, |cover| (cover / setup.balls as f64).sqrt() / (1.0 + setup.size_spread));
        Self {
            settings,
            shape: setup.shape(),
            boundary: Boundary::new(setup.shape(), setup.drum_angle),
            turn: rotation(setup.drum_angle),
            size_factors,
            largest_auto: share.min(0.09) * setup.drum_radius,
        }
    }

    /// The same plan with `obstacles`, and the lifters, in the drum.
    pub fn among(self, obstacles: Vec<Obstacle>) -> Result<Self, BadLayout> {
        let setup = &self.settings.setup;
        let boundary = self.boundary.with_obstacles(obstacles.clone()).map_err(|cause| match cause {
            Invalid::ObstacleOutside(index) => BadLayout::ObstacleOutside(ObstacleName::of(&obstacles, index)),
            _ => cause.into(),
        })?;
        let boundary = boundary.with_lifters(setup.lifters, setup.lifter_height)?;
        Ok(Self { boundary, ..self })
    }

    /// Whether a ball that has been placed is clear of every obstacle and lifter, but for rounding.
    pub fn is_clear(&self, ball: &Ball) -> bool {
        let place = dvec2(self.turn.x, -self.turn.y).rotate(ball.position());
        self.boundary.deepest_obstacle(place, (1.0 - 1e-9) * ball.radius).is_none()
    }

    /// `ballRadius` in metres, with `auto` worked out.
    pub fn ball_radius(&self) -> f64 {
        self.settings.setup.ball_radius.unwrap_or_else(|| {
            let (shape, factors) = (&self.shape, &self.size_factors);
            let area: f64 = factors.iter().map(|factor| PI * factor * factor).sum();
            let radius = self.largest_auto.min((0.3 * shape.area() / area).sqrt());
            let largest = factors.iter().copied().fold(0.0, f64::max);
            if packing::surely_fit(factors.len(), largest * radius, shape) {
                return radius;
            }
            radius.min(packing::largest_radius(factors.len(), shape) / largest)
        })
    }

    /// Refuses a `ballRadius` under a thousandth of the drum's.
    pub fn check_ball_radius(&self) -> Result<(), BadLayout> {
        let least = limits::least_chosen_radius(self.shape.radius());
        let too_small = self.settings.setup.ball_radius.filter(|&radius| radius < least * (1.0 - 1e-9));
        too_small.map_or(Ok(()), |radius| Err(BadLayout::TooSmall { radius, least }))
    }

    /// The balls with their sizes and masses, all at rest at the centre.
    pub fn unplaced(&self) -> Vec<Ball> {
        self.of_radius(self.ball_radius())
    }

    fn of_radius(&self, radius: f64) -> Vec<Ball> {
        let at_rest = |factor: &f64| Ball { radius: radius * factor, mass: factor * factor, ..Ball::default() };
        self.size_factors.iter().map(at_rest).collect()
    }

    /// The balls at rest, packed around the centre. An `auto` radius shrinks until they fit among the obstacles.
    pub fn packed(&self) -> Result<Vec<Ball>, BadLayout> {
        let radius = self.ball_radius();
        self.packed_at(radius).or_else(|room| {
            let would_fit = self.radius_that_fits(radius);
            let (drum_radius, count) = (self.shape.radius(), self.size_factors.len());
            let shrunk = self.settings.setup.ball_radius.is_none().then(|| self.packed_at(would_fit).ok());
            shrunk.flatten().ok_or(BadLayout::NoRoom { drum_radius, room, count, radius, would_fit })
        })
    }

    /// A `ballRadius` under `too_large` at which all the balls can be packed, if there is any.
    fn radius_that_fits(&self, too_large: f64) -> f64 {
        let largest = self.size_factors.iter().copied().fold(0.0, f64::max);
        let mut radius = packing::largest_radius(self.size_factors.len(), &self.shape) / largest;
        if !self.boundary.obstacles().is_empty() {
            // Among obstacles a slightly smaller lattice may fit worse, so each try is a radius that can be typed.
            radius = round_down(radius.min(too_large));
            while radius > self.shape.radius() / 900.0 && self.packed_at(radius).is_err() {
                radius = round_down(0.92 * radius);
            }
        }
        radius
    }

    /// The packed start for a `ballRadius`, or how many balls there is room for.
    fn packed_at(&self, radius: f64) -> Result<Vec<Ball>, usize> {
        let mut balls = self.of_radius(radius);
        let largest = balls.iter().map(|ball| ball.radius).fold(0.0, f64::max);
        let places = packing::pack(balls.len(), largest, &self.boundary)?;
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
