//! Building a scene by hand. An edit turns a scene into a new one, or is refused with a [`BadEdit`].
//!
//! A [`Part`] is one ball, bar, peg, connector or region. A [`EditableScene`] is frame 0 of a scene, to take parts from and put
//! them into. An [`Editor`] holds what a person is doing there: the tool, the chosen part and the drag.

mod connecting;
mod connector_field;
mod editable;
mod editor;
mod error;
mod field;
mod fill;
mod part;
mod starts;
mod viewport;
pub mod worksheet;

pub use connector_field::ConnectorField;
pub use editable::EditableScene;
pub use editor::{Editor, Outcome};
pub use error::BadEdit;
pub use field::Field;
pub use fill::sites;
pub use part::{Handle, Joining, Kind, Part};
pub use starts::{empty_drum, this_moment};
pub use viewport::Viewport;
