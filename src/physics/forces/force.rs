//! What a force has to say of itself.

use super::kinematics::Kinematics;
use super::loads::Loads;
use crate::physics::accuracy::Bottleneck;
use crate::physics::invalid::Invalid;
use dyn_clone::DynClone;
use std::any::Any;

/// A kind of force on the balls' centres. A world has at most one value of each kind, so one value holds all the
/// springs, say. Every checkpoint clones it: keep a long list in an `Arc`.
pub trait Force: Any + DynClone + Send + Sync {
    /// Refuses values that make no sense among `count` balls, such as a missing ball or an infinite stiffness.
    fn check(&self, count: usize) -> Result<(), Invalid>;

    /// Adds its forces at this instant to `loads`. It is called at every step.
    fn add_loads(&self, now: &Kinematics, loads: &mut Loads);

    /// The energy whose gradient gives the loads that it books as [`Stored`](super::Account::Stored).
    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy;

    /// The shortest time in which it can change the motion much, s: 1 / ω for a spring, m / c for a damper, and
    /// infinity for a constant force. It is asked as each frame begins, and must hold to the frame's end.
    fn time_scale(&self, now: &Kinematics) -> f64;

    /// Whether it acts on so many of `count` balls that it is quicker to go through them all.
    fn is_widespread(&self, _count: usize) -> bool {
        false
    }

    /// The value to blame, if that time scale is what makes the steps short.
    fn bottleneck(&self) -> Option<Bottleneck> {
        None
    }
}

dyn_clone::clone_trait_object!(Force);

/// Energy that a force holds, J, by its entry in the ledger.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StoredEnergy {
    /// In a field, such as an attraction.
    pub potential: f64,
    /// In something that is stretched or squeezed.
    pub elastic: f64,
}
