//! The energy ledger. Work and loss are summed from the forces at every step, never found as a
//! remainder, so the gap between the ledger's two sides measures the solver's error.

use super::ball::Ball;

/// The energy ledger, in joules. The change in [`Energy::total`] since frame 0 is `work - lost`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Energy {
    /// Σ m v² / 2.
    pub kinetic: f64,
    /// Σ I ω² / 2.
    pub rotational: f64,
    /// Σ m g y.
    pub potential: f64,
    /// Held in the contacts' springs.
    pub elastic: f64,
    /// Put in by the drum, the hand and changes of gravity.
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

/// The running sums.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ledger {
    /// J.
    pub work: f64,
    pub lost: f64,
    /// The drum's torque on the balls at the end of the last step, N m.
    pub torque: f64,
}

impl Ledger {
    /// Books a step in which the drum turned by `swept` rad and its torque became `torque`. Verlet
    /// integration does work by the trapezium rule, so the sum uses the same rule.
    pub fn book_step(&mut self, lost: f64, torque: f64, swept: f64) {
        self.lost += lost;
        self.work += (self.torque + torque) / 2.0 * swept;
        self.torque = torque;
    }

    /// Books the potential energy that `balls` gain when gravity rises by `change`, m/s².
    pub fn book_gravity(&mut self, balls: &[Ball], change: f64) {
        self.work += balls.iter().map(|ball| ball.mass * change * ball.y).sum::<f64>();
    }

    /// The whole ledger, for `balls` with I = `inertia` m r² whose contacts hold `elastic` J.
    pub fn energy(&self, balls: &[Ball], inertia: f64, gravity: f64, elastic: f64) -> Energy {
        let mut energy = Energy { elastic, work: self.work, lost: self.lost, ..Energy::default() };
        for ball in balls {
            let rim = ball.spin * ball.radius;
            energy.kinetic += ball.mass * ball.velocity().length_squared() / 2.0;
            energy.rotational += inertia * ball.mass * rim * rim / 2.0;
            energy.potential += ball.mass * gravity * ball.y;
        }
        energy
    }
}
