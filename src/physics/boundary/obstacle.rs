//! Pegs, bars and lifters: things that are fixed in the drum and turn with it.

use super::rotation::rotation;
use super::shape::Shape;
use crate::physics::invalid::Invalid;
use crate::physics::lanes::length;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

/// The most obstacles that a drum holds, besides its lifters.
pub const MOST_OBSTACLES: usize = 2000;

/// A lifter's radius, in drum radii.
const LIFTER_RADIUS: f64 = 0.01;

/// All the points within `radius` of a segment, its centre line. Places are in the unturned drum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    /// One end of the centre line, m.
    pub from: DVec2,
    /// The other end, m. A peg has both at one place.
    pub to: DVec2,
    /// Half the thickness, m. It may be 0.
    pub radius: f64,
    /// If it is a gate, the time from which it is gone, s. It goes as the first step at or after that time ends.
    pub until: Option<f64>,
}

impl Obstacle {
    /// A round peg.
    pub fn peg(centre: DVec2, radius: f64) -> Self {
        Self::bar(centre, centre, radius)
    }

    /// A bar with round ends.
    pub fn bar(from: DVec2, to: DVec2, radius: f64) -> Self {
        Self { from, to, radius, until: None }
    }

    /// Whether it is a peg, and not a bar.
    pub fn is_peg(&self) -> bool {
        self.from == self.to
    }

    /// The point of the centre line that is nearest to `point`.
    #[inline(always)]
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        let axis = self.to - self.from;
        match axis.dot(point - self.from) {
            along if along <= 0.0 => self.from,
            along if along >= axis.length_squared() => self.to,
            along => self.from + along / axis.length_squared() * axis,
        }
    }

    /// How far `point` is from the surface, m; negative inside.
    pub fn distance(&self, point: DVec2) -> f64 {
        length(point - self.nearest(point)) - self.radius
    }

    /// Refuses an obstacle that a drum of this `shape` cannot hold, naming it by `index`. An end may
    /// be sunk in the wall, so that no gap is left there, but may not lie wholly beyond it.
    pub fn check(&self, index: usize, shape: &Shape) -> Result<(), Invalid> {
        let is_finite = self.from.is_finite() && self.to.is_finite() && self.until.is_none_or(f64::is_finite);
        if !(is_finite && (0.0..=shape.radius()).contains(&self.radius)) {
            return Err(Invalid::Obstacle(index));
        }
        // The allowance is for an end that was put on the wall and then rounded to a few digits.
        let limit = shape.apothem() + self.radius + 1e-3 * shape.radius();
        if shape.extent(self.from) > limit || shape.extent(self.to) > limit {
            return Err(Invalid::ObstacleOutside(index));
        }
        Ok(())
    }
}

/// `count` bars that stand in from the wall towards the centre, evenly spaced from the bottom on.
/// Each reaches `height_share` of the drum's radius from the wall, its round tip included.
pub fn lifters(shape: &Shape, count: usize, height_share: f64) -> Vec<Obstacle> {
    let height = height_share * shape.radius();
    let radius = (LIFTER_RADIUS * shape.radius()).min(height / 2.0);
    let lifter = |index: usize| {
        let outward = -rotation(TAU * index as f64 / count as f64).perp();
        let wall = shape.apothem() / shape.extent(outward);
        Obstacle::bar(wall * outward, (wall - height + radius) * outward, radius)
    };
    (0..count).map(lifter).collect()
}
