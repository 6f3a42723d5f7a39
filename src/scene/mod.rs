//! A scene is all that frame 0 depends on. Here are its parts, and its file and link formats.

mod changes;
mod edit;
mod error;
pub mod file;
mod items;
mod json;
mod limits;
pub mod link;
mod parts;
mod sliders;
mod version;

pub use changes::{Changes, Setting};
pub use edit::{Edit, Renumbering};
pub use error::{BadScene, Item};
pub use limits::{FORMAT_VERSION, MOST_FILE_BYTES, MOST_LISTED};
pub use parts::{Marking, Scene, Start};
