//! From a snapshot to pictures. Drawing only reads, and this is the one place where metres become pixels.

#[cfg(target_arch = "wasm32")]
mod balls;
#[cfg(target_arch = "wasm32")]
mod beside;
mod blend;
#[cfg(target_arch = "wasm32")]
mod blocks;
#[cfg(target_arch = "wasm32")]
mod browser_colour;
mod camera;
#[cfg(target_arch = "wasm32")]
mod connectors;
#[cfg(target_arch = "wasm32")]
mod drum;
#[cfg(target_arch = "wasm32")]
mod force_arrows;
mod lighting;
mod marks;
pub mod notebook_table;
#[cfg(target_arch = "wasm32")]
mod overlays;
pub mod palette;
#[cfg(target_arch = "wasm32")]
pub mod pen;
#[cfg(target_arch = "wasm32")]
pub mod picture;
mod pixel_row;
pub mod pixels;
mod placement;
pub mod plots;
pub mod report;
#[cfg(target_arch = "wasm32")]
mod rulers;
mod scales;
#[cfg(target_arch = "wasm32")]
mod sheet;
mod theme;

pub use camera::Camera;
pub use marks::{Label, Marks, outer_radius};
pub use placement::Placement;
pub use scales::{ArrowScale, amount, grid_value};
