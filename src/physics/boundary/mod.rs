//! The container: its shape, its turning, and its contacts with the balls.
//!
//! The solver sees only [`Boundary`], [`Pose`] and [`BoundaryContacts`].

mod contacts;
mod drum;
mod shape;
mod walls;

pub(super) use contacts::{BoundaryContacts, Reaction};
pub(super) use drum::Pose;
pub use drum::{Boundary, rotation};
pub use shape::Shape;
