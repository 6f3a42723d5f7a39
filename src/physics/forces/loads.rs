//! The forces on the balls at one instant, each with its place in the ledger.

use super::kinematics::Kinematics;
use crate::physics::ledger::ForceRates;
use crate::physics::solver::Solver;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Where the energy that a load gives a ball comes from. A damped spring is two loads, one stored and one lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Account {
    /// From the force's own stored energy, as a spring's or an attraction's does.
    Stored,
    /// From outside the scene. It is booked as work.
    Work,
    /// The load takes energy, as a damper does. That is booked as lost.
    Loss,
}

/// The forces on the balls' centres at one instant.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Loads {
    /// While few balls have any: each load's ball, its force, N, and its account.
    listed: Vec<(usize, DVec2, Account)>,
    /// Otherwise: the sum on each ball, by account.
    summed: Vec<[DVec2; 3]>,
    /// The torque about its axle with which the drum exerts them, N m, by account.
    drum_torques: [f64; 3],
}

impl Loads {
    /// Adds a `force`, N, on a ball.
    #[inline(always)]
    pub fn add(&mut self, ball: usize, force: DVec2, account: Account) {
        match self.summed.get_mut(ball) {
            Some(sums) => sums[account as usize] += force,
            None => self.list(ball, force, account),
        }
    }

    #[inline(never)]
    fn list(&mut self, ball: usize, force: DVec2, account: Account) {
        self.listed.push((ball, force, account));
    }

    /// Adds a `force`, N, on the first of two balls, and the opposite one on the second.
    #[inline(always)]
    pub fn add_between(&mut self, [ball, other]: [usize; 2], force: DVec2, account: Account) {
        self.add(ball, force, account);
        self.add(other, -force, account);
    }

    /// Adds a `force`, N, that the drum exerts on a ball from its point at `anchor`, m, which is turned with it.
    /// The drum's torque and work then include it.
    pub fn add_from_drum(&mut self, ball: usize, force: DVec2, anchor: DVec2, account: Account) {
        self.add(ball, force, account);
        self.drum_torques[account as usize] += anchor.perp_dot(force);
    }

    /// For a force that is widespread: the sum on each ball, in the order of [`Account`].
    pub(super) fn sums_mut(&mut self) -> &mut [[DVec2; 3]] {
        &mut self.summed
    }

    pub(super) fn is_empty(&self) -> bool {
        self.listed.is_empty() && self.summed.is_empty()
    }

    /// Empties them. The loads that come next are summed for the first `count` balls, and listed for any others.
    pub(super) fn clear(&mut self, count: usize) {
        self.listed.clear();
        self.summed.clear();
        self.summed.resize(count, [DVec2::ZERO; 3]);
        self.drum_torques = [0.0; 3];
    }

    /// Visits each ball that a load acts on, with the force.
    pub(super) fn visit(&self, mut visit: impl FnMut(usize, DVec2)) {
        self.summed.iter().enumerate().for_each(|(ball, sums)| visit(ball, sums.iter().sum()));
        self.listed.iter().for_each(|&(ball, force, _)| visit(ball, force));
    }

    /// Adds them, times `factor`, to the solver's forces.
    pub(super) fn add_to(&self, solver: &mut dyn Solver, factor: f64) {
        solver.add_forces(&self.summed, factor);
        self.listed.iter().for_each(|&(ball, force, _)| solver.add_force(ball, force * factor, 0.0));
    }

    /// What these loads put in and take out at the velocities of `now`.
    pub(super) fn rates(&self, now: &Kinematics) -> ForceRates {
        let (mut of_work, mut of_loss) = (DVec2::ZERO, DVec2::ZERO);
        for (&[_, work, loss], &[_, velocity]) in self.summed.iter().zip(now.motions) {
            (of_work, of_loss) = (of_work + work * velocity, of_loss + loss * velocity);
        }
        let mut gains = [0.0, of_work.element_sum(), of_loss.element_sum()];
        for &(ball, force, account) in &self.listed {
            gains[account as usize] += force.dot(now.velocity(ball));
        }
        // A ball gains F·v. The drum supplies τ Ω of that, and the load's account the rest.
        let from = |account: Account| gains[account as usize] - self.drum_torques[account as usize] * now.drum_spin;
        let (power, loss_rate, drum_torque) =
            (from(Account::Work), -from(Account::Loss), self.drum_torques.iter().sum());
        ForceRates { power, loss_rate, drum_torque, drum_power: drum_torque * now.drum_spin }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.listed[..]) + size_of_val(&self.summed[..])
    }
}
