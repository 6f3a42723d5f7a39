//! The spring through which a person pulls a ball.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::invalid::{FINITE, Invalid, check};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// The spring's frequency, rad/s. Gravity makes a held ball hang g / ω² below the hand: 1.1 cm.
const FREQUENCY: f64 = 30.0;

/// A hold on one ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    /// The ball's index, from 0.
    pub ball: usize,
    /// The point that it is pulled towards, m.
    pub target: DVec2,
}

impl Hand {
    /// Refuses a hold on none of `count` balls, or towards no point.
    pub fn check(&self, count: usize) -> Result<(), Invalid> {
        if self.ball >= count {
            return Err(Invalid::NoSuchBall(self.ball));
        }
        check("target", self.target.length_squared(), FINITE)
    }

    /// What it gives a ball at a `position` and a `velocity`, m/s². It is a critically damped spring:
    /// ω² (target - p) - 2 ω v.
    pub(in crate::physics) fn acceleration(&self, position: DVec2, velocity: DVec2) -> DVec2 {
        FREQUENCY * (FREQUENCY * (self.target - position) - 2.0 * velocity)
    }
}

impl Force for Hand {
    fn check(&self, count: usize) -> Result<(), Invalid> {
        Hand::check(self, count)
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        let acceleration = self.acceleration(now.position(self.ball), now.velocity(self.ball));
        loads.add(self.ball, acceleration * now.mass(self.ball), Account::Work);
    }

    /// The spring is the person's, outside the scene, so all that it does is work.
    fn stored_energy(&self, _: &Kinematics) -> StoredEnergy {
        StoredEnergy::default()
    }

    fn time_scale(&self, _: &Kinematics) -> f64 {
        1.0 / FREQUENCY
    }
}
