//! Twenty numbered balls in a spinning heptagon.
//!
//! Data flows one way: input, [`settings`] and [`scene`], [`physics`] under a [`run`], then [`render`].
//! A [`session`] is everything a page can do, without the page. Only `web` and the canvas half of
//! `render` touch the browser, so the rest is tested natively.

pub mod clock;
pub mod experiments;
pub mod physics;
mod plane;
pub mod render;
pub mod run;
pub mod scene;
pub mod session;
pub mod settings;
mod simd;
pub mod text;
pub mod value;
#[cfg(target_arch = "wasm32")]
pub mod web;

/// Either a result, or a sentence for a person that says what was refused and what is allowed.
pub type Checked<T> = Result<T, String>;
