//! The outline of the drum.

use super::rotation::rotation;
use crate::physics::invalid::{Invalid, check};
use crate::physics::lanes::{larger, length};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use std::sync::Arc;

/// A circle or a regular polygon about the origin. Unturned, side 0 of a polygon lies level at the bottom.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shape {
    radius: f64,
    apothem: f64,
    normals: Arc<[DVec2]>,
}

impl Shape {
    /// A polygon of 3 to 1,000 `sides` with its corners `radius` from the centre, 1 µm to 1,000 km.
    pub fn polygon(sides: usize, radius: f64) -> Result<Self, Invalid> {
        check("sides", sides as f64, 3.0..=1000.0)?;
        check("radius", radius, 1e-6..=1e6)?;
        let half_angle = PI / sides as f64;
        let normal = |side: usize| -rotation(2.0 * half_angle * side as f64).perp();
        let apothem = radius * rotation(half_angle).x;
        Ok(Self { radius, apothem, normals: (0..sides).map(normal).collect() })
    }

    /// A circle of `radius`, 1 µm to 1,000 km.
    pub fn round(radius: f64) -> Result<Self, Invalid> {
        check("radius", radius, 1e-6..=1e6)?;
        Ok(Self { radius, apothem: radius, normals: Arc::default() })
    }

    /// Whether it is a circle.
    pub fn is_round(&self) -> bool {
        self.normals.is_empty()
    }

    /// How many walls there are. A circle is one.
    pub(super) fn wall_count(&self) -> usize {
        self.normals.len().max(1)
    }

    /// Centre to a corner, or to the circle, m.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// Centre to the middle of a side, or to the circle, m.
    pub fn apothem(&self) -> f64 {
        self.apothem
    }

    /// The outward unit normal of each side. A circle has none.
    pub fn normals(&self) -> &[DVec2] {
        &self.normals
    }

    /// Half the length of a side, m; 0 for a circle.
    pub fn half_side(&self) -> f64 {
        (self.radius * self.radius - self.apothem * self.apothem).sqrt()
    }

    /// The corners of the unturned drum, m. A round one has none.
    pub fn corners(&self) -> impl Iterator<Item = DVec2> {
        self.normals().iter().map(|normal| self.apothem() * normal + self.half_side() * normal.perp())
    }

    /// m².
    pub fn area(&self) -> f64 {
        self.perimeter() / 2.0 * self.apothem
    }

    /// m.
    pub fn perimeter(&self) -> f64 {
        2.0 * if self.is_round() { PI * self.radius } else { self.normals.len() as f64 * self.half_side() }
    }

    /// How far a point reaches towards its nearest wall: the apothem on the outline, more outside.
    pub fn extent(&self, point: DVec2) -> f64 {
        if self.is_round() {
            return length(point);
        }
        self.normals.iter().fold(f64::MIN, |most, normal| larger(most, normal.dot(point)))
    }
}
