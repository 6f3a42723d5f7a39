//! A scene is all that frame 0 depends on. Here are its parts, and its file and link formats.

mod changes;
mod comparing;
mod connector_data;
mod edit;
mod error;
pub mod file;
mod input;
mod item;
mod items;
mod json;
mod laying_out;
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
pub use connector_data::kind_name;
pub use edit::{Edit, Renumbering};
pub use error::BadScene;
pub use input::{Input, InputValues};
pub use item::{Item, renumbered_measurand};
pub use laying_out::{Assembly, Start};
pub use limits::{FORMAT_VERSION, MOST_FILE_BYTES, MOST_JSON_VALUES, MOST_LISTED};
pub use parts::{Marking, Scene};
pub use setting::Setting;
pub use varying::offered_among;
