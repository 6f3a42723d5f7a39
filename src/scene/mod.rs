//! A scene is all that frame 0 depends on. Here are its parts, and its file and link formats.

mod changes;
mod error;
pub mod file;
mod flaw;
mod items;
pub mod link;
mod parts;
mod version;

pub use changes::{Changes, Setting};
pub use error::{BadScene, Item};
pub use parts::{Marking, Scene, Start};
pub use version::FORMAT_VERSION;
