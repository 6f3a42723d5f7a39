//! What can be measured, of the whole scene or of one part. The readout, the plots, the lab's tables
//! and the exports all derive from the table in `table.rs`.

mod datum;
mod instant;
mod mixing;
mod names;
mod quantity;
mod result;
mod table;

pub use datum::{Datum, floor_of};
pub use instant::{Instant, centre_of_mass};
pub use names::{Measurand, check_names};
pub use quantity::{Group, Quantity};
pub use result::{Missing, RunResult, Take, Taken};
pub use table::{OF_BALL, OF_CONNECTOR, OF_SCENE, OfBall, OfConnector, OfScene};
