//! From a snapshot to pictures. Drawing only reads, and this is the one place where metres become pixels.

#[cfg(target_arch = "wasm32")]
mod balls;
mod camera;
#[cfg(target_arch = "wasm32")]
mod drum;
#[cfg(target_arch = "wasm32")]
mod overlays;
pub mod palette;
#[cfg(target_arch = "wasm32")]
pub mod pen;
#[cfg(target_arch = "wasm32")]
pub mod picture;
pub mod pixels;
pub mod plots;
mod scales;

pub use camera::Camera;
pub use scales::ArrowScale;
