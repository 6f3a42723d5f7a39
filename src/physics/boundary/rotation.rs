//! Rotations that have the same bits on every machine.

use glam::DVec2;

/// The cosine and sine of `angle`, rad. `rotation(angle).rotate(point)` turns a point about the origin.
pub fn rotation(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}
