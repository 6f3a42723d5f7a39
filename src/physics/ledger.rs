//! The energy ledger. Work and loss are summed from the forces at every step, never found as a
//! remainder, so the gap between the ledger's two sides measures the solver's error.

use super::ball::Ball;
use super::boundary::Reaction;
use super::schedule::FRAME_RATE;
use serde::{Deserialize, Serialize};

/// The energy ledger, in joules. The change in [`Energy::total`] since frame 0 is `work - lost`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Energy {
    /// Σ m v² / 2.
    pub kinetic: f64,
    /// Σ I ω² / 2.
    pub rotational: f64,
    /// Σ m g y, and the potential energy of any other force.
    pub potential: f64,
    /// Held in the contacts' springs, and in any others.
    pub elastic: f64,
    /// Put in by the drum, forces from outside such as the hand, changes of gravity or of a force, and contacts
    /// that stiffen under a pile and lift it.
    pub work: f64,
    /// Taken by damping, friction and drag.
    pub lost: f64,
}

impl Energy {
    /// What the balls hold now.
    pub fn total(&self) -> f64 {
        self.kinetic + self.rotational + self.potential + self.elastic
    }
}

/// What the last whole frame came to, taken from every one of its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FrameSummary {
    /// The mean torque of the drum and its obstacles on the balls, N m.
    pub torque: f64,
    /// The mean power that they put in, W.
    pub power: f64,
    /// The mean normal force on the drum's wall, over its length, N/m.
    pub pressure: f64,
    /// The deepest overlap, as a share of the smaller radius, from positions and radii.
    pub overlap: f64,
}

/// What the forces that are not contacts put in and take out, at one instant.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForceRates {
    /// The power that is put in from outside the scene, and that dampers take, W.
    pub power: f64,
    pub loss_rate: f64,
    /// The torque, N m, and the power, W, of the drum, through the forces that are anchored to it.
    pub drum_torque: f64,
    pub drum_power: f64,
}

/// Sums over the frame in progress.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct FrameSums {
    /// N m s and N s.
    angular_impulse: f64,
    wall_impulse: f64,
    /// J: the drum's work, the loss, and the energy that went into easing sunk contacts.
    drum_work: f64,
    lost: f64,
    recovered: f64,
}

impl FrameSums {
    /// The frame's work and loss.
    ///
    /// Contacts that gave back more than they took book no loss, so that such a fault shows as a gap.
    /// Stiffening a loaded contact leaves it sunk, and the energy that later lifts it out is set against
    /// the loss in the first place; only what goes beyond that is work.
    fn work_and_loss(&self) -> (f64, f64) {
        let net_loss = self.lost.max(0.0) - self.recovered;
        (self.drum_work - net_loss.min(0.0), net_loss.max(0.0))
    }
}

/// The running sums.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// J. The frame in progress has yet to be added.
    pub work: f64,
    lost: f64,
    /// The power that was lost in the last frame, W.
    pub loss_rate: f64,
    frame: FrameSums,
    /// At the end of the last step.
    reaction: Reaction,
}

impl Ledger {
    /// Books a step of `dt` seconds in which the drum turned by `swept` rad. Verlet integration takes
    /// forces by the trapezium rule, so the sums use the same rule.
    #[inline]
    pub fn book_step(&mut self, lost: f64, reaction: Reaction, swept: f64, dt: f64) {
        let before = std::mem::replace(&mut self.reaction, reaction);
        let torque = (before.torque + reaction.torque) / 2.0;
        self.frame.lost += lost;
        self.frame.drum_work += torque * swept;
        self.frame.angular_impulse += torque * dt;
        self.frame.wall_impulse += (before.wall_force + reaction.wall_force) / 2.0 * dt;
    }

    /// Books the `rates` of the forces that are not contacts, over so many `seconds`.
    pub fn book_forces(&mut self, rates: ForceRates, seconds: f64) {
        self.work += rates.power * seconds;
        self.frame.lost += rates.loss_rate * seconds;
        self.frame.drum_work += rates.drum_power * seconds;
        self.frame.angular_impulse += rates.drum_torque * seconds;
    }

    pub fn book_loss(&mut self, lost: f64) {
        self.frame.lost += lost;
    }

    /// Books energy that went into easing sunk contacts.
    pub fn book_recovery(&mut self, energy: f64) {
        self.frame.recovered += energy;
    }

    /// Takes note that every contact's force has just grown by `ratio`.
    pub fn scale_forces(&mut self, ratio: f64) {
        self.reaction.torque *= ratio;
        self.reaction.wall_force *= ratio;
    }

    /// Takes note that the drum's torque through rods, strings or a gate has just grown by `change`, N m.
    pub fn shift_torque(&mut self, change: f64) {
        self.reaction.torque += change;
    }

    /// Closes a frame whose deepest overlap was `overlap`, in a drum whose wall is `perimeter` long.
    pub fn end_frame(&mut self, overlap: f64, perimeter: f64) -> FrameSummary {
        let sums = std::mem::take(&mut self.frame);
        let (work, lost) = sums.work_and_loss();
        (self.work, self.lost) = (self.work + work, self.lost + lost);
        let (torque, power) = (sums.angular_impulse * FRAME_RATE, sums.drum_work * FRAME_RATE);
        let pressure = sums.wall_impulse * FRAME_RATE / perimeter;
        self.loss_rate = sums.lost * FRAME_RATE;
        FrameSummary { torque, power, pressure, overlap }
    }

    /// Books the potential energy that `balls` gain when gravity rises by `change`, m/s².
    pub fn book_gravity(&mut self, balls: &[Ball], change: f64) {
        self.work += balls.iter().map(|ball| ball.mass * change * ball.y).sum::<f64>();
    }

    /// The whole ledger, for `balls` with I = `inertia` m r² among springs that hold `elastic` J.
    pub fn energy(&self, balls: &[Ball], inertia: f64, gravity: f64, elastic: f64) -> Energy {
        let (work, lost) = self.frame.work_and_loss();
        let mut energy = Energy { elastic, work: self.work + work, lost: self.lost + lost, ..Energy::default() };
        for ball in balls {
            let rim = ball.spin * ball.radius;
            energy.kinetic += ball.mass * ball.velocity().length_squared() / 2.0;
            energy.rotational += inertia * ball.mass * rim * rim / 2.0;
            energy.potential += ball.mass * gravity * ball.y;
        }
        energy
    }
}
