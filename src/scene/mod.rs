//! A scene is all that frame 0 depends on. Here are its parts, and its file and link formats.

mod changes;
mod comparing;
mod edit;
mod error;
pub mod file;
mod input;
mod items;
mod json;
mod limits;
pub mod link;
mod parts;
mod setting;
mod sliders;
mod suggestions;
mod varying;
mod version;
mod with_worksheet;
pub mod worksheet;

pub use changes::Changes;
pub use edit::{Edit, Renumbering};
pub use error::{BadScene, Item};
pub use input::{Input, InputValues};
pub use limits::{FORMAT_VERSION, MOST_FILE_BYTES, MOST_LISTED};
pub use parts::{Marking, Scene, Start};
pub use setting::Setting;
