//! Building a scene by hand. An edit turns a scene into a new one, or is refused with a [`BadEdit`].
//!
//! A [`Part`] is one ball, bar, peg or region. A [`Bench`] is frame 0 of a scene, to take parts from and put
//! them into. An [`Editor`] holds what a person is doing there: the tool, the chosen part and the drag.

mod bench;
mod editor;
mod error;
mod field;
mod fill;
mod part;
mod sight;
mod starts;

pub use bench::Bench;
pub use editor::{Editor, Outcome};
pub use error::BadEdit;
pub use field::Field;
pub use fill::sites;
pub use part::{Grip, Kind, Part};
pub use sight::Sight;
pub use starts::{empty_drum, this_moment};
