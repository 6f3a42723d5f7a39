//! The drum: a regular polygon, and how it turns.

use std::f64::consts::PI;
use std::rc::Rc;

/// A regular polygon about the origin. Unturned, side 0 lies level at the bottom.
#[derive(Clone, Debug)]
pub struct Polygon {
    /// Centre to a corner, m.
    pub radius: f64,
    /// Centre to the middle of a side, m.
    pub apothem: f64,
    /// The outward unit normal of each side.
    pub normals: Rc<[[f64; 2]]>,
}

impl Polygon {
    /// A polygon of `sides` sides with its corners `radius` from the centre.
    pub fn new(sides: usize, radius: f64) -> Self {
        let half_angle = PI / sides as f64;
        let normal = |side: usize| {
            let (sin, cos) = libm::sincos(2.0 * half_angle * side as f64);
            [sin, -cos]
        };
        let apothem = radius * libm::sincos(half_angle).1;
        Self { radius, apothem, normals: (0..sides).map(normal).collect() }
    }

    /// Half the length of a side, m.
    pub fn half_side(&self) -> f64 {
        (self.radius * self.radius - self.apothem * self.apothem).sqrt()
    }

    /// m².
    pub fn area(&self) -> f64 {
        self.normals.len() as f64 * self.half_side() * self.apothem
    }

    /// How far a point reaches towards its nearest side: `apothem` on the boundary, more outside.
    pub fn extent(&self, [x, y]: [f64; 2]) -> f64 {
        self.normals.iter().fold(f64::MIN, |most, [nx, ny]| super::lanes::larger(most, nx * x + ny * y))
    }
}

/// A rotation about the origin.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// Sine of the angle.
    pub sin: f64,
    /// Cosine of the angle.
    pub cos: f64,
}

impl Turn {
    /// The rotation by `angle`, rad.
    pub fn by(angle: f64) -> Self {
        let (sin, cos) = libm::sincos(angle);
        Self { sin, cos }
    }

    /// Turns a point.
    pub fn apply(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.cos * x - self.sin * y, self.sin * x + self.cos * y]
    }

    /// Turns a point back.
    pub fn undo(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.cos * x + self.sin * y, self.cos * y - self.sin * x]
    }

    pub(super) fn then(self, other: Self) -> Self {
        let [cos, sin] = other.apply([self.cos, self.sin]);
        Self { sin, cos }
    }
}

/// The drum's motion. Its angle is a function of the time, so no error gathers from step to step.
#[derive(Clone, Debug)]
pub struct Drum {
    /// The walls, unturned.
    pub shape: Polygon,
    /// Angular velocity, rad/s.
    pub spin: f64,
    /// When `spin` last changed, s, and the angle then.
    since: f64,
    angle_then: f64,
}

impl Drum {
    /// A drum at `angle` at time 0, at rest.
    pub fn new(shape: Polygon, angle: f64) -> Self {
        Self { shape, spin: 0.0, since: 0.0, angle_then: angle }
    }

    pub(super) fn angle_at(&self, time: f64) -> f64 {
        self.angle_then + self.spin * (time - self.since)
    }

    /// Changes the angular velocity at `time`, leaving the angle where it is.
    pub(super) fn set_spin(&mut self, spin: f64, time: f64) {
        if spin != self.spin {
            (self.angle_then, self.since, self.spin) = (self.angle_at(time), time, spin);
        }
    }
}
