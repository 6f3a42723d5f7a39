//! What may change in mid-run.

use super::accuracy::Accuracy;
use super::invalid::{FINITE, Invalid, NOT_NEGATIVE, check};
use serde::{Deserialize, Serialize};

/// How contacts bounce and rub.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContactModel {
    /// Ball against ball: the speed of parting over the speed of approach, 0 to 1.
    pub restitution: f64,
    /// The same for ball against wall.
    pub wall_restitution: f64,
    /// Coulomb's μ between balls, from 0.
    pub friction: f64,
    /// The same at walls and obstacles. `None` is the same as `friction`.
    pub wall_friction: Option<f64>,
    /// The tangential spring and damper over the normal ones, 0.1 to 1. With it, a ball that grips in a
    /// bounce springs back, as real ones do. With `None` it leaves rolling, as in the textbook.
    pub shear_stiffness: Option<f64>,
    /// μᵣ, from 0: a torque of at most μᵣ r Fₙ resists rolling. r is a ball's radius at a wall, and r₁ r₂ / (r₁ + r₂)
    /// between balls.
    pub rolling_friction: f64,
}

impl ContactModel {
    /// Coulomb's μ at walls and obstacles.
    pub fn friction_at_walls(&self) -> f64 {
        self.wall_friction.unwrap_or(self.friction)
    }
}

impl Default for ContactModel {
    /// Elastic and smooth.
    fn default() -> Self {
        Self {
            restitution: 1.0,
            wall_restitution: 1.0,
            friction: 0.0,
            wall_friction: None,
            shear_stiffness: None,
            rolling_friction: 0.0,
        }
    }
}

/// The conditions that may change in mid-run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    /// The drum's angular velocity, rad/s.
    pub drum_spin: f64,
    /// How fast the drum slows towards rest, rad/s², from 0.
    pub brake: f64,
    /// Each change of this adds half a turn to the drum's motion, in 2.5 s. At frame 0 it does nothing.
    pub turned_over: bool,
    /// Downward, m/s², from 0.
    pub gravity: f64,
    /// G, N m²/kg², from 0: two balls a distance d apart pull each other with G m₁ m₂ / d².
    pub attraction: f64,
    /// dv/dt = -drag v, 1/s, from 0.
    pub drag: f64,
    /// dω/dt = -spin_drag ω, 1/s, from 0.
    pub spin_drag: f64,
    /// How contacts bounce and rub.
    pub contact: ContactModel,
    /// How exact the run is to be.
    pub accuracy: Accuracy,
}

impl Default for Conditions {
    /// A still drum on Earth, in which nothing takes energy away.
    fn default() -> Self {
        let (contact, accuracy) = Default::default();
        Self {
            drum_spin: 0.0,
            brake: 0.0,
            turned_over: false,
            gravity: 9.81,
            attraction: 0.0,
            drag: 0.0,
            spin_drag: 0.0,
            contact,
            accuracy,
        }
    }
}

impl Conditions {
    /// Refuses values outside the ranges that the fields state.
    pub fn check(&self) -> Result<(), Invalid> {
        check("drum_spin", self.drum_spin, FINITE)?;
        check("brake", self.brake, NOT_NEGATIVE)?;
        check("gravity", self.gravity, NOT_NEGATIVE)?;
        check("attraction", self.attraction, NOT_NEGATIVE)?;
        check("drag", self.drag, NOT_NEGATIVE)?;
        check("spin_drag", self.spin_drag, NOT_NEGATIVE)?;
        check("restitution", self.contact.restitution, 0.0..=1.0)?;
        check("wall_restitution", self.contact.wall_restitution, 0.0..=1.0)?;
        check("friction", self.contact.friction, NOT_NEGATIVE)?;
        check("wall_friction", self.contact.friction_at_walls(), NOT_NEGATIVE)?;
        check("rolling_friction", self.contact.rolling_friction, NOT_NEGATIVE)?;
        check("shear_stiffness", self.contact.shear_stiffness.unwrap_or(1.0), 0.1..=1.0)?;
        self.accuracy.check()
    }
}
