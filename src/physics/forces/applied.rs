//! Constant forces on single balls.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::accuracy::Bottleneck;
use crate::physics::ball::Ball;
use crate::physics::invalid::Invalid;
use crate::physics::lanes::length;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The applied forces of a world's balls.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::physics) struct Applied {
    /// Each ball that has one, and its force, N.
    forces: Arc<[(usize, DVec2)]>,
    /// The ball whose force is the first to move it by half its radius, and the time that this takes, s.
    quickest: (usize, f64),
}

impl Applied {
    /// Those of some `balls`, if any has one.
    pub fn of(balls: &[Ball]) -> Option<Self> {
        let forces: Arc<[_]> = balls.iter().map(Ball::applied).enumerate().filter(|it| it.1 != DVec2::ZERO).collect();
        let time = |&(index, force): &(usize, DVec2)| {
            (index, (balls[index].radius * balls[index].mass / length(force)).sqrt())
        };
        Some(Self { quickest: forces.iter().map(time).min_by(|a, b| a.1.total_cmp(&b.1))?, forces })
    }
}

impl Force for Applied {
    /// They are made from balls that have been checked.
    fn check(&self, _: usize) -> Result<(), Invalid> {
        Ok(())
    }

    fn add_loads(&self, _: &Kinematics, loads: &mut Loads) {
        self.forces.iter().for_each(|&(ball, force)| loads.add(ball, force, Account::Work));
    }

    fn stored_energy(&self, _: &Kinematics) -> StoredEnergy {
        StoredEnergy::default()
    }

    /// The force itself needs no short step, but the contacts must see a ball coming.
    fn time_scale(&self, _: &Kinematics) -> f64 {
        self.quickest.1
    }

    fn is_widespread(&self, count: usize) -> bool {
        2 * self.forces.len() >= count
    }

    fn bottleneck(&self) -> Option<Bottleneck> {
        Some(Bottleneck::AppliedForce(self.quickest.0))
    }
}
