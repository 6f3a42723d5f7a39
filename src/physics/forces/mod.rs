//! The forces that are not contacts, one to a file. Each is a [`Force`]: it gives its force on the balls, the energy
//! that it stores and its time scale.
//!
//! A step applies them after the contacts. The stage does the rest for all of them: it books their work and loss,
//! shortens the step to suit them, and carries them through clones and changes of stiffness or precision.

pub mod hand;

pub(super) mod applied;
pub(super) mod attraction;
pub(super) mod springs;

mod force;
mod kinematics;
mod loads;
mod set;
mod stage;

pub use force::{Force, StoredEnergy};
pub use kinematics::Kinematics;
pub use loads::{Account, Loads};
pub(super) use stage::ForceStage;
