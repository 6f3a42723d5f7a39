//! From a run to pictures. Drawing only reads, and this is the one place where metres become pixels.

#[cfg(target_arch = "wasm32")]
mod balls;
#[cfg(target_arch = "wasm32")]
mod drum;
#[cfg(target_arch = "wasm32")]
mod overlays;
pub mod palette;
#[cfg(target_arch = "wasm32")]
mod pen;
#[cfg(target_arch = "wasm32")]
pub mod picture;
pub mod pixels;
#[cfg(target_arch = "wasm32")]
pub mod plots;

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
    pub fn to_pixels(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.side / 2.0 + x * self.scale, self.side / 2.0 - y * self.scale]
    }

    /// The point at a place on the canvas, m.
    pub fn to_metres(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.side / 2.0) / self.scale, (self.side / 2.0 - y) / self.scale]
    }
}
