//! The forces on the balls at one instant, each with its place in the ledger.

use super::kinematics::Kinematics;
use crate::physics::ledger::ForceRates;
use glam::DVec2;

/// Where the energy that a load gives a ball comes from. A damped spring is two loads, one stored and one lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    /// From the force's own stored energy, as a spring's or an attraction's does.
    Stored,
    /// From outside the scene. It is booked as work.
    Work,
    /// The load takes energy, as a damper does. That is booked as lost.
    Loss,
}

#[derive(Clone, Copy)]
struct Load {
    ball: usize,
    /// A ball that takes the opposite force.
    other: Option<u16>,
    /// N.
    force: DVec2,
    /// The torque about its axle with which the drum exerts this force, N m.
    drum_torque: f64,
    account: Account,
}

/// The forces on the balls' centres at one instant.
#[derive(Clone, Default)]
pub struct Loads(Vec<Load>);

impl Loads {
    /// Adds a `force`, N, on a ball.
    #[inline]
    pub fn add(&mut self, ball: usize, force: DVec2, account: Account) {
        self.0.push(Load { ball, other: None, force, drum_torque: 0.0, account });
    }

    /// Adds a `force`, N, on the first of two balls, and the opposite one on the second.
    #[inline]
    pub fn add_between(&mut self, [ball, other]: [usize; 2], force: DVec2, account: Account) {
        self.0.push(Load { ball, other: Some(other as u16), force, drum_torque: 0.0, account });
    }

    /// Adds a `force`, N, that the drum exerts on a ball from its point at `anchor`, m, which is turned with it.
    /// The drum's torque and work then include it.
    pub fn add_from_drum(&mut self, ball: usize, force: DVec2, anchor: DVec2, account: Account) {
        self.0.push(Load { ball, other: None, force, drum_torque: anchor.perp_dot(force), account });
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Visits each ball that a load acts on, with the force.
    #[inline]
    pub(super) fn visit(&self, mut visit: impl FnMut(usize, DVec2)) {
        for load in &self.0 {
            visit(load.ball, load.force);
            load.other.inspect(|&other| visit(other.into(), -load.force));
        }
    }

    /// What these loads put in and take out at the velocities of `now`.
    pub(super) fn rates(&self, now: &Kinematics) -> ForceRates {
        let mut rates = ForceRates::default();
        for load in self.0.iter().filter(|load| load.account != Account::Stored || load.drum_torque != 0.0) {
            // A ball gains F·v. The drum supplies τ Ω of that, and the load's account the rest.
            let from_drum = load.drum_torque * now.drum_spin;
            let of_the_other = load.other.map_or(DVec2::ZERO, |other| now.velocity(other.into()));
            let from_account = load.force.dot(now.velocity(load.ball) - of_the_other) - from_drum;
            rates.drum_torque += load.drum_torque;
            rates.drum_power += from_drum;
            match load.account {
                Account::Stored => {}
                Account::Work => rates.power += from_account,
                Account::Loss => rates.loss_rate -= from_account,
            }
        }
        rates
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
