//! Where balls stand at frame 0: their sizes, the packed start, and whether given balls and connectors fit.
//!
//! Saved links rely on all of this, so it is part of the format: `tests/formats.rs` holds it to that.

pub mod connectors;
mod error;
pub mod fit;
pub mod limits;
mod obstacle_name;
pub mod packing;
mod part_value;
mod plan;
mod random;
pub mod sag;

pub use error::BadLayout;
pub use obstacle_name::ObstacleName;
pub use part_value::{BallValue, CONNECTOR, ConnectorValue, ObstacleValue, PartValue};
pub use plan::{Plan, Sizes};
pub use random::Random;
