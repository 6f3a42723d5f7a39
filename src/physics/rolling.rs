//! Rolling friction, for four contacts at a time: a spring and a damper that slip at a limit, as the tangential
//! force does.
//!
//! With the rolling radius R (a ball's own at a wall, r₁ r₂ / (r₁ + r₂) between balls) and the angle θ by which one
//! body has turned against the other, the distance rolled is u = R θ, and the torque on each is R times
//!
//! ```text
//! Fᵣ = clamp(kᵣ u + cᵣ du/dt, ±μᵣ Fₙ)    the spring kᵣ u is capped too
//! ```
//!
//! The two torques are equal and opposite, and there is no force. This is a pass of its own, with a memory of its own,
//! so that a run without rolling friction does none of it.

use super::contacts::Contacts;
use super::lanes::Lanes;
use serde::{Deserialize, Serialize};

/// The coefficients for one length of step, per unit of reduced mass. The damper is divided by the step.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RollingLaw<T> {
    pub spring: T,
    pub damper: T,
    pub friction: T,
}

impl RollingLaw<f64> {
    /// This law, which is for a step of 1 s, at a step of `dt` seconds.
    pub fn at_step(self, dt: f64) -> Self {
        Self { spring: self.spring / (dt * dt), damper: self.damper / (dt * dt), ..self }
    }

    pub fn widen<V: Lanes>(&self) -> RollingLaw<V> {
        RollingLaw { spring: V::all(self.spring), damper: V::all(self.damper), friction: V::all(self.friction) }
    }
}

/// What four contacts remember of their rolling: Fᵣ over the reduced mass, and the spring's share of that, m/s².
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Rolling<V> {
    force: V,
    spring: V,
}

impl<V: Lanes> Rolling<V> {
    /// Whether none of these `contacts` has a force, or had one a step ago.
    #[inline(always)]
    pub fn is_idle(&self, contacts: &Contacts<V>) -> bool {
        contacts.normal.max(self.force * self.force + self.spring * self.spring).positive() == 0
    }

    /// Finds Fᵣ, N, after a step over which the `contacts` have `rolled` so far, m. Adds twice the energy that it took to
    /// `twice_lost`.
    #[inline(always)]
    pub fn respond(&mut self, law: &RollingLaw<V>, contacts: &Contacts<V>, rolled: V, twice_lost: &mut V) -> V {
        let limit = law.friction * contacts.normal;
        let spring = (self.spring + law.spring * rolled).min(limit).max(-limit);
        let force = (spring + law.damper * rolled).min(limit).max(-limit);
        // The loss is the work of the force beyond its spring's, by the trapezium rule.
        let twice_stored = (spring + self.spring) * (spring - self.spring) / law.spring;
        *twice_lost += contacts.mass * ((force + self.force) * rolled - twice_stored);
        *self = Self { force, spring };
        contacts.mass * force
    }

    /// Fᵣ in one lane of these `contacts`, N.
    pub fn force(&self, contacts: &Contacts<V>, lane: usize) -> f64 {
        self.force.get(lane) * contacts.mass.get(lane)
    }

    /// Takes over the memory of a contact from an earlier list.
    #[inline(always)]
    pub fn inherit(&mut self, lane: usize, old: &Self, old_lane: usize) {
        self.force.copy_lane(lane, &old.force, old_lane);
        self.spring.copy_lane(lane, &old.spring, old_lane);
    }

    /// Prepares for a spring whose frequency is `ratio` times as high, and which stores the same energy.
    pub fn stiffen(&mut self, ratio: V) {
        (self.force, self.spring) = (self.force * ratio, self.spring * ratio);
    }

    /// This memory in the other precision.
    pub fn to_other(self) -> Rolling<V::Other> {
        Rolling { force: self.force.to_other(), spring: self.spring.to_other() }
    }

    /// Twice the energy in the springs, J.
    pub fn twice_stored(&self, law: &RollingLaw<V>, contacts: &Contacts<V>) -> V {
        contacts.mass * self.spring * self.spring / law.spring
    }
}
