//! From metres to pixels and back.

use glam::{DVec2, dvec2};

/// Where the drum lies on a square canvas.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The canvas's side, in its own pixels.
    pub side: f64,
    /// Canvas pixels in a CSS pixel.
    pub pixel_ratio: f64,
    /// Canvas pixels in a metre.
    pub scale: f64,
}

impl Camera {
    /// A view of the whole of a drum of `radius`, at any angle.
    pub fn new(side: f64, pixel_ratio: f64, radius: f64) -> Self {
        let mut camera = Self { side, pixel_ratio, scale: 0.0 };
        camera.scale = side / 2.0 / radius * if camera.has_dial() { 0.885 } else { 0.93 };
        camera
    }

    /// Whether there is room for the fixed dial around the drum.
    pub fn has_dial(&self) -> bool {
        self.side / self.pixel_ratio >= 280.0
    }

    /// A point's place on the canvas, y down.
    pub fn to_pixels(&self, point: DVec2) -> DVec2 {
        self.side / 2.0 + point * dvec2(self.scale, -self.scale)
    }

    /// The point at a place on the canvas, m.
    pub fn to_metres(&self, pixel: DVec2) -> DVec2 {
        (pixel - self.side / 2.0) / dvec2(self.scale, -self.scale)
    }
}
