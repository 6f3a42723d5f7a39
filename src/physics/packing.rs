//! How much of a spring and a damper the balls can bear at one step, when they are tightly packed.

use serde::{Deserialize, Serialize};

/// A stepped oscillator is stable while (ω dt)² + 2 c dt / m < 4. This leaves a margin.
const STABLE_BELOW: f64 = 3.8;

/// The tangential damper of a lasting contact, as c dt / m: as much as a crowd's step leaves room for.
const LASTING_SLIP_DAMPER: f64 = 0.15;

/// What a calibration must know of the balls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Packing {
    /// I / (m r²).
    pub inertia: f64,
    /// The most that neighbours can load a ball, 1 being six of its equals.
    pub crowding: f64,
    pub count: f64,
    /// Whether there are rods, strings or sticky balls.
    pub is_constrained: bool,
}

impl Packing {
    /// The share of the reduced mass that resists slip.
    pub fn slip_mass(&self) -> f64 {
        self.inertia / (1.0 + self.inertia)
    }

    /// The contacts leave constraints half of what a step can bear.
    fn load(&self) -> f64 {
        if self.is_constrained { 2.0 * self.crowding } else { self.crowding }
    }

    /// The (ω dt)² and the c dt / m of slip in a contact that lasts. It gets the period of the bounce.
    pub fn lasting_slip(&self, phase_per_step: f64) -> [f64; 2] {
        [phase_per_step * phase_per_step, phase_per_step.min(LASTING_SLIP_DAMPER / self.load().sqrt())]
    }

    /// The greatest c dt / m beside a normal `spring`, where slip has this (ω dt)² + 2 c dt / m. The fastest vibration of
    /// a hexagonal pack has three times a lone contact's normal value, plus one tangential spring's.
    pub fn room_for_damper(&self, spring: f64, slip: f64) -> f64 {
        ((STABLE_BELOW / self.load() - self.slip_mass() * slip) / 3.0 - spring) / 2.0
    }

    /// The same for slip. All the balls twisting together have six tangential springs' worth, less the centres' share.
    pub fn room_for_slip_damper(&self, spring: f64) -> f64 {
        (STABLE_BELOW / (self.load() * 6.0 * (1.0 - self.slip_mass())) - spring) / 2.0
    }

    /// The greatest c dt / m in an impact, which is what is stable with half of a ball's neighbours. More seldom strike
    /// it within those few steps, and none can pull it back.
    pub fn strongest_in_impact(&self) -> f64 {
        (1.0 / self.load()).min(0.85)
    }
}
