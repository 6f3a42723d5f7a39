//! The force law: the same for ball on ball and ball on wall.
//!
//! It is the linear spring and dashpot of Cundall and Strack (Géotechnique 29, 47, 1979).
//! With compression δ, slip s and reduced mass m*:
//!
//! ```text
//! Fₙ = max(0, k δ + c dδ/dt)          along the normal; it never pulls
//! Fₜ = clamp(kₜ s + cₜ ds/dt, ±μ Fₙ)    along the tangent; the spring kₜ s is capped too
//! ```
//!
//! A contact is an impact until it has outlasted a collision. An impact may have stronger dampers than a packed pile
//! could bear, and unless the law is elastic in shear it has no kₜ. So a ball that grips in a bounce leaves rolling, and
//! a pile still stands on stiff springs.
//!
//! Every coefficient is proportional to m*, so they and the forces are kept per unit of it.

use super::lanes::Lanes;
use serde::{Deserialize, Serialize};

/// A contact that is [`Law::settling`] has this share of the critical damper, below this many times weight / ω.
const RESTING_DAMPING: f64 = 0.1;
const RESTING_SPEED: f64 = 4.0;

/// The coefficients of the law for one length of step. The dampers are divided by the step, so
/// that they multiply the change over a step, not a rate.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Law<T> {
    pub spring: T,
    pub damper: T,
    pub slip_spring: T,
    pub slip_damper: T,
    /// 1 / `slip_spring`.
    pub slip_compliance: T,
    pub friction: T,
    /// A contact is an impact while it has had a force for fewer steps than this, which is no whole number.
    pub impact_steps: T,
    /// What an impact has on top of each damper.
    pub more_in_impact: T,
    pub more_slip_in_impact: T,
    /// Whether the tangential spring acts in an impact too.
    pub is_elastic_in_shear: bool,
    /// Whether the spring gives way in an impact, by this share of the sinking (Walton and Braun, Journal of Rheology 30,
    /// 949, 1986). That takes the energy for which no damper is strong enough.
    pub yields: bool,
    pub yielding: T,
    /// Whether the first and the last step of a collision are made to keep its energy, which takes the step's square, s².
    pub keeps_energy: bool,
    pub squared_step: T,
    /// Whether `resting_damper` is added in a step that closes or opens the contact by under `resting_stride`, m.
    pub settles: bool,
    pub resting_damper: T,
    pub resting_stride: T,
    /// An undamped spring books no loss, so that whatever error the integration makes in it shows in the ledger.
    pub is_undamped: bool,
    /// As constants, these would be built afresh at each use, and turn each `max` into a comparison and a mask.
    pub zero: T,
    pub one: T,
}

impl<T> Law<T> {
    /// Whether the normal force is that of the spring and the dampers, and nothing else.
    pub fn is_plain(&self) -> bool {
        !(self.yields || self.keeps_energy || self.settles || self.is_undamped)
    }
}

impl Law<f64> {
    /// This law, which is for a step of 1 s, at a step of `dt` seconds.
    pub fn at_step(&self, dt: f64) -> Self {
        let scale = 1.0 / (dt * dt);
        Self {
            spring: self.spring * scale,
            damper: self.damper * scale,
            slip_spring: self.slip_spring * scale,
            slip_damper: self.slip_damper * scale,
            slip_compliance: self.slip_compliance / scale,
            more_in_impact: self.more_in_impact * scale,
            more_slip_in_impact: self.more_slip_in_impact * scale,
            squared_step: dt * dt,
            ..*self
        }
    }

    /// This law, at a step of `dt` seconds, with contacts that come to rest under a `weight`, m/s². Without a damper,
    /// one that takes up a load vibrates for ever, at a speed of about `weight` / ω, and its friction lets go once in
    /// each period. So only such speeds are damped, which a bounce passes through in a moment.
    pub fn settling(self, weight: f64, dt: f64) -> Self {
        let frequency = self.spring.sqrt();
        let resting_damper = 2.0 * RESTING_DAMPING * frequency / dt;
        if weight == 0.0 || self.damper > resting_damper / 10.0 {
            return self;
        }
        let resting_stride = RESTING_SPEED * weight / frequency * dt;
        Self { settles: true, resting_damper, resting_stride, is_undamped: false, ..self }
    }

    pub fn widen<V: Lanes>(&self) -> Law<V> {
        Law {
            spring: V::all(self.spring),
            damper: V::all(self.damper),
            slip_spring: V::all(self.slip_spring),
            slip_damper: V::all(self.slip_damper),
            slip_compliance: V::all(self.slip_compliance),
            friction: V::all(self.friction),
            impact_steps: V::all(self.impact_steps),
            more_in_impact: V::all(self.more_in_impact),
            more_slip_in_impact: V::all(self.more_slip_in_impact),
            is_elastic_in_shear: self.is_elastic_in_shear,
            yields: self.yields,
            yielding: V::all(self.yielding),
            keeps_energy: self.keeps_energy,
            squared_step: V::all(self.squared_step),
            settles: self.settles,
            resting_damper: V::all(self.resting_damper),
            resting_stride: V::all(self.resting_stride),
            is_undamped: self.is_undamped,
            zero: V::zero(),
            one: V::all(1.0),
        }
    }
}
