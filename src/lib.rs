//! Twenty numbered balls in a spinning heptagon.
//!
//! Commands go in and snapshots come out. The [`api`] is everything that a page can do, without the
//! page. Only `web` and the canvas half of [`render`] touch the browser, so the rest is tested natively.
//! [`physics`] can be used alone. `docs/architecture.md` has the map.

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128"), not(doc)))]
compile_error!(
    "Heptagon needs WebAssembly SIMD. A RUSTFLAGS variable replaces the flags in .cargo/config.toml: \
     unset it, or add `-C target-feature=+simd128` to it."
);

pub mod analysis;
pub mod api;
pub mod captions;
pub mod catalogue;
pub mod classroom;
pub mod editing;
pub mod experiments;
pub mod export;
pub mod layout;
pub mod notation;
pub mod notebook;
pub mod physics;
pub mod quantities;
pub mod render;
pub mod run;
pub mod scene;
pub mod session;
pub mod settings;
pub mod spelling;
pub mod validation;
#[cfg(target_arch = "wasm32")]
pub mod web;
