//! The container: its shape, the obstacles in it, its turning, and its contacts with the balls.
//!
//! The solver sees only [`Boundary`], [`Pose`] and [`BoundaryContacts`].

mod contacts;
mod drum;
mod gaps;
mod index;
mod joints;
mod obstacle;
mod packets;
mod rotation;
mod search;
mod shape;
mod surfaces;
mod walls;

pub(super) use contacts::{BoundaryContacts, Reaction};
pub use drum::Boundary;
pub(super) use drum::Pose;
pub(super) use gaps::NarrowGaps;
pub use obstacle::{MOST_OBSTACLES, Obstacle, lifters};
pub use rotation::rotation;
pub use shape::Shape;
