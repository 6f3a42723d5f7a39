//! The container: its shape, its turning, and its contacts with the balls.
//!
//! The solver sees only [`Boundary`], [`Pose`] and [`BoundaryContacts`].

mod contacts;
mod drum;
mod rotation;
mod shape;
mod walls;

pub(super) use contacts::{BoundaryContacts, Reaction};
pub use drum::Boundary;
pub(super) use drum::Pose;
pub use rotation::rotation;
pub use shape::Shape;
