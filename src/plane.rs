//! Geometry on points that are held as arrays.

use crate::physics::{DVec2, rotation};

/// A rotation about the origin.
#[derive(Clone, Copy)]
pub struct Turn {
    pub sin: f64,
    pub cos: f64,
}

impl Turn {
    pub fn by(angle: f64) -> Self {
        let [cos, sin] = rotation(angle).into();
        Self { sin, cos }
    }

    pub fn apply(self, point: [f64; 2]) -> [f64; 2] {
        DVec2::new(self.cos, self.sin).rotate(point.into()).into()
    }

    pub fn undo(self, point: [f64; 2]) -> [f64; 2] {
        Self { sin: -self.sin, ..self }.apply(point)
    }
}

pub fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

#[cfg(target_arch = "wasm32")]
pub fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
