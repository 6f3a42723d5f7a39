//! What can be measured, of the whole scene or of one ball. The readout, the plots, the lab's tables
//! and the exports all derive from the table in `table.rs`.

mod datum;
mod instant;
mod mixing;
mod names;
mod quantity;
mod table;

pub use datum::Datum;
pub use instant::{Instant, centre_of_mass};
pub use names::{Measurand, check_names};
pub use quantity::{Group, Quantity};
pub use table::{OF_BALL, OF_SCENE, OfBall, OfScene};
