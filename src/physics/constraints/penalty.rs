//! The spring and damper that hold one distance where it should be.
//!
//! With a stretch δ and a mass m, the tension is m (ω² δ + γ dδ/dt). A string has an ω and a γ with which it snaps
//! taut at the balls' restitution. A rod or a bond has no bounce to get right, and is as stiff as
//! the step allows: a collision is then slow beside it, and hardly sets it ringing.

use crate::physics::conditions::ContactModel;
use crate::physics::lanes::larger;
use crate::physics::step::Step;
use serde::{Deserialize, Serialize};

/// ω dt of a rod or a bond. A damper of the same γ dt is half of the critical one.
const RIGID_PHASE: f64 = 0.5;

/// A load is calm in a step that changes it by no more than a vibration of this share of it would. After so many such
/// steps, which are more than any collision takes, it is steady.
const CALM: f64 = 0.2;
const STEADY_STEPS: u32 = 400;

/// The coefficients for one length of step, 1/s². The dampers multiply the change over a step, not a rate.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct PenaltyLaw {
    spring: f64,
    damper: f64,
    /// What takes the damper's place under a steady load, where there is next to no energy to take.
    settling_damper: f64,
    phase_per_step: f64,
    /// A snap stretches it by no more than so many steps' worth of its speed.
    snap_steps: f64,
    only_pulls: bool,
}

impl PenaltyLaw {
    /// Whether it has a damper only under a steady load.
    pub fn is_undamped(&self) -> bool {
        self.damper == 0.0
    }
}

/// The law for each kind of constraint.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct PenaltyLaws {
    pub rod: PenaltyLaw,
    pub string: PenaltyLaw,
    pub bond: PenaltyLaw,
}

impl PenaltyLaws {
    /// Those for a `step`. A rod's vibration dies away unless the `model` is perfectly elastic.
    pub fn new(step: &Step, model: &ContactModel) -> Self {
        let (per_step_squared, [spring, damper]) = (1.0 / (step.dt * step.dt), step.string);
        let bond = PenaltyLaw {
            spring: RIGID_PHASE * RIGID_PHASE * per_step_squared,
            damper: RIGID_PHASE * per_step_squared,
            settling_damper: RIGID_PHASE * per_step_squared,
            phase_per_step: RIGID_PHASE,
            snap_steps: 1.0 / RIGID_PHASE,
            only_pulls: false,
        };
        let phase_per_step = spring.sqrt();
        let string = PenaltyLaw {
            spring: spring * per_step_squared,
            damper: damper * per_step_squared,
            settling_damper: damper.max(phase_per_step) * per_step_squared,
            phase_per_step,
            snap_steps: 1.0 / (phase_per_step + damper / 2.0),
            only_pulls: true,
        };
        Self { rod: PenaltyLaw { damper: (1.0 - model.restitution) * bond.damper, ..bond }, string, bond }
    }
}

/// What one distance remembers from step to step.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Penalty {
    /// The mass that its coefficients go with, kg.
    mass: f64,
    /// N/m.
    pub stiffness: f64,
    /// By how much the distance is too great, m.
    pub error: f64,
    /// The error at which the spring is relaxed, m. It takes up a misfit at frame 0, and changes of the stiffness.
    pub offset: f64,
    /// N.
    pub tension: f64,
    calm_steps: u32,
    /// Whether that includes a damper's.
    was_damped: bool,
}

impl Penalty {
    /// One that is relaxed at an `error`, or slack if that is negative and its `law` only pulls.
    pub fn relaxed(error: f64, law: &PenaltyLaw) -> Self {
        Self { error, offset: if law.only_pulls { error.max(0.0) } else { error }, ..Self::default() }
    }

    /// One that is about to act for the first time, on surfaces that were `gap` apart a step ago.
    pub fn closing(gap: f64) -> Self {
        Self { error: gap, offset: gap.min(0.0), ..Self::default() }
    }

    fn stretch_at(&self, error: f64, law: &PenaltyLaw) -> f64 {
        if law.only_pulls { (error - self.offset).max(0.0) } else { error - self.offset }
    }

    /// Whether its load has changed only slowly for longer than a collision takes.
    fn is_steady(&self) -> bool {
        self.calm_steps >= STEADY_STEPS
    }

    /// The energy in the spring, J.
    pub fn stored(&self, law: &PenaltyLaw) -> f64 {
        let stretch = self.stretch_at(self.error, law);
        self.stiffness * stretch * stretch / 2.0
    }

    /// Finds the tension after a step that ended with an `error`, and in which the offset was eased by `shift`, m. One
    /// that `is_settling` is damped as if it were steady. Returns the energy that the damper took, J.
    #[inline]
    pub fn respond(&mut self, error: f64, shift: f64, law: &PenaltyLaw, is_settling: bool) -> f64 {
        let before = self.stretch_at(self.error, law);
        (self.offset, self.error) = (self.offset + shift, self.error + shift);
        self.respond_from(before, error, law, is_settling)
    }

    /// Likewise in the first step of one that is [`Penalty::closing`], of which only the part after the touch counts.
    pub fn respond_at_first(&mut self, error: f64, law: &PenaltyLaw) -> f64 {
        self.respond_from(0.0, error, law, false)
    }

    #[inline]
    fn respond_from(&mut self, before: f64, error: f64, law: &PenaltyLaw, is_settling: bool) -> f64 {
        let stretch = self.stretch_at(error, law);
        let (stretching, lengthening) = (stretch - before, error - self.error);
        let is_calm = stretching.abs() < CALM * law.phase_per_step * stretch.abs();
        self.calm_steps = if is_calm { self.calm_steps.saturating_add(1) } else { 0 };
        let damper = if is_settling || self.is_steady() { law.settling_damper } else { law.damper };
        let mut tension = self.stiffness * stretch + self.mass * damper * stretching;
        if law.only_pulls && damper == 0.0 && stretch > 0.0 && (before == 0.0 || stretch < -lengthening) {
            // A step that tightens or slackens it by Δ, with a share p of that taut, misplaces k Δ² p (1 − p) / 2 of energy.
            // A little more force in a snap's first and last step makes that k Δ² / 12, the mean, so that the two cancel.
            let taut = stretch / larger(lengthening.abs(), stretch);
            tension += self.stiffness * lengthening.abs() * (1.0 / 12.0 - taut * (1.0 - taut) / 2.0);
        }
        let tension = if law.only_pulls { tension.max(0.0) } else { tension };
        // As at a contact: the work beyond the spring's, by the trapezium rule. An undamped spring books no loss.
        let lost = ((tension + self.tension) * lengthening - self.stiffness * (stretch + before) * stretching) / 2.0;
        (self.error, self.tension) = (error, tension);
        if law.only_pulls && error < self.offset {
            // A string that is slack gives up what it had been let out by, which takes no energy.
            self.offset = self.offset.min(error.max(0.0));
        }
        if std::mem::replace(&mut self.was_damped, damper > 0.0) || damper > 0.0 { lost } else { 0.0 }
    }

    /// How far a snap will stretch a string that has just lengthened by `change`, m, unless something else pulls on it.
    #[inline]
    pub fn snap(&self, change: f64, law: &PenaltyLaw) -> f64 {
        let (stretch, run) = (self.stretch_at(self.error, law), law.snap_steps * change);
        (stretch * stretch + run * run).sqrt()
    }

    /// Takes up another `law` or `mass`. Its energy stays as it is, as a contact's does. With `Some` stretch, m, a
    /// steady load stays as it is instead, so that nothing starts to ring. That takes energy when it softens, and
    /// against a contact it would do so again and again, so it may not pass that stretch. Returns the energy that this
    /// took, J.
    pub fn retune(&mut self, mass: f64, law: &PenaltyLaw, most: Option<f64>) -> f64 {
        let (stored, stretch, stiffness) = (self.stored(law), self.stretch_at(self.error, law), mass * law.spring);
        if stretch != 0.0 && self.stiffness > 0.0 {
            let softening = self.stiffness / stiffness;
            let keeps_its_load =
                self.is_steady() && most.is_some_and(|most| softening <= larger(most / stretch.abs(), 1.0));
            let shrinking = if keeps_its_load { softening } else { softening.sqrt() };
            self.offset += stretch - shrinking * stretch;
            self.tension *= shrinking / softening;
        }
        let was_tuned = self.stiffness > 0.0;
        (self.mass, self.stiffness) = (mass, stiffness);
        if was_tuned { self.stored(law) - stored } else { 0.0 }
    }

    /// Starts it under a steady `tension`, or as much of that as stretches it by `most`, m.
    pub fn preload(&mut self, tension: f64, most: f64) {
        let stretch = (tension / self.stiffness).clamp(-most, most);
        (self.offset, self.tension, self.calm_steps) = (self.error - stretch, self.stiffness * stretch, STEADY_STEPS);
    }

    /// Eases the offset away by a `share` of it, and by at most `most`, m. Returns the energy that this took, J.
    pub fn recover(&mut self, share: f64, most: f64, law: &PenaltyLaw) -> f64 {
        let stored = self.stored(law);
        self.offset -= (share * self.offset).clamp(-most, most);
        self.stored(law) - stored
    }
}
