//! From a coefficient of restitution to a damper, and to the number of steps in a collision.
//!
//! The formula for a damped spring is several per cent off once time is cut into a few steps, so
//! the damper is found by stepping a collision exactly as the solver does.

use super::law::Law;
use std::f64::consts::PI;

/// The contact law with the step as the unit of time. It depends on neither stiffness nor step.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// The contact frequency times the step, ω dt.
    pub phase_per_step: f64,
    /// c dt / m*, for ball on ball and for ball on wall.
    dampers: [f64; 2],
    /// The share of the reduced mass that resists slip: κ / (1 + κ), for I = κ m r².
    slip_mass: f64,
}

/// The tangential damper, as c dt / m. It stops slip within a few steps.
const SLIP_DAMPER: f64 = 0.2;

/// The most that the tangential spring's (ω dt)² may be.
const MOST_SLIP_SPRING: f64 = 0.15;

/// A contact may begin at any moment within a step. This many moments are tried, and none may miss
/// the restitution by more than this fraction.
const STARTS: u32 = 16;
const MOST_SCATTER: f64 = 0.02;

impl Calibration {
    /// The coarsest calibration that is stable, keeps its energy and bounces evenly, with at least
    /// `least_steps` a collision, or `elastic_steps` where nothing is lost. `crowding` is the most
    /// that neighbours can load a ball, 1 being six of its equals.
    pub fn new(restitutions: [f64; 2], inertia: f64, [least_steps, elastic_steps]: [f64; 2], crowding: f64) -> Self {
        // Stepping heats a ball by about (ω dt)⁴ of its energy at each contact. That has to be small
        // beside what the contact takes, 1 - e²: this asks 5 steps at e = 0.6 and 12 at e = 0.99.
        let liveliest = restitutions[0].max(restitutions[1]);
        let to_stay_cool = (4.4 / (1.0 - liveliest * liveliest).sqrt().sqrt()).min(elastic_steps);
        let mut steps = least_steps.max(to_stay_cool).ceil();
        loop {
            // A collision of a whole number of steps ends at the phase at which it began, and the
            // errors of its first and last steps cancel.
            let phase_per_step = 2.0 * libm::sincos(PI / (2.0 * steps)).0;
            let dampers = restitutions.map(|e| damper_for(e, phase_per_step));
            let calibration = Self { phase_per_step, dampers, slip_mass: inertia / (1.0 + inertia) };
            let is_even = |k: usize| {
                rebounds(dampers[k], phase_per_step).all(|e| (e / restitutions[k] - 1.0).abs() < MOST_SCATTER)
            };
            if calibration.is_stable(crowding) && is_even(0) && is_even(1) {
                return calibration;
            }
            steps = (steps * 1.1).ceil();
        }
    }

    /// The laws for ball on ball and ball on wall at a step of `dt` seconds.
    pub fn laws(&self, dt: f64, friction: f64) -> [Law<f64>; 2] {
        let per_step_squared = 1.0 / (dt * dt);
        let slip_spring = self.slip_mass * self.slip_spring() * per_step_squared;
        self.dampers.map(|damper| Law {
            spring: self.phase_per_step * self.phase_per_step * per_step_squared,
            damper: damper * per_step_squared,
            slip_spring,
            slip_damper: self.slip_mass * SLIP_DAMPER * per_step_squared,
            friction,
            slip_compliance: 1.0 / slip_spring,
            damped: f64::from(damper > 0.0),
            zero: 0.0,
        })
    }

    /// The tangential spring's (ω dt)². Where steps are many it is far softer than its damper, so that
    /// a ball that grips leaves rolling, as in the textbook, and not with its slip reversed. Where
    /// they are few it is nearly as stiff as the normal spring, which a deep pile needs.
    fn slip_spring(&self) -> f64 {
        let normal = self.phase_per_step * self.phase_per_step;
        (normal * (2.0 * normal).max(0.025)).min(MOST_SLIP_SPRING)
    }

    /// A stepped oscillator is stable while (ω dt)² + 2 c dt / m < 4. In a hexagonal pack the
    /// fastest vibration has three times a lone contact's value, plus one tangential spring's. All
    /// the balls twisting together have six tangential springs' worth, less the centres' share.
    fn is_stable(&self, crowding: f64) -> bool {
        let normal = self.phase_per_step * self.phase_per_step + 2.0 * self.dampers[0].max(self.dampers[1]);
        let slip = self.slip_spring() + 2.0 * SLIP_DAMPER;
        let vibration = 3.0 * normal + self.slip_mass * slip;
        let twist = 6.0 * (1.0 - self.slip_mass) * slip;
        crowding * vibration.max(twist) < 3.8
    }
}

/// The damper, as c dt / m*, that gives restitution `e` on average, by bisection.
fn damper_for(e: f64, phase_per_step: f64) -> f64 {
    if e >= 1.0 {
        return 0.0;
    }
    let (mut weak, mut strong) = (0.0, (8.0 * phase_per_step).min(1.0));
    for _ in 0..32 {
        let damper = (weak + strong) / 2.0;
        let total: f64 = rebounds(damper, phase_per_step).sum();
        if total > e * f64::from(STARTS) {
            weak = damper;
        } else {
            strong = damper;
        }
    }
    (weak + strong) / 2.0
}

fn rebounds(damper: f64, phase_per_step: f64) -> impl Iterator<Item = f64> {
    (0..STARTS).map(move |k| rebound(damper, phase_per_step, (f64::from(k) + 0.5) / f64::from(STARTS)))
}

/// The speed at which a contact that closes at speed 1 opens again, if its first step ends at
/// `first_depth`.
fn rebound(damper: f64, phase_per_step: f64, first_depth: f64) -> f64 {
    let (mut depth, mut sinking, mut speed) = (first_depth, first_depth, 1.0);
    loop {
        let force = phase_per_step * phase_per_step * depth + damper * sinking;
        if force <= 0.0 {
            return -speed;
        }
        speed -= force;
        sinking = speed;
        depth += speed;
    }
}
