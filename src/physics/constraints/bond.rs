//! The bond between a sticky ball and one that it has hit. The two then move as one rigid body.
//!
//! Three distances are held: that between the centres, and for each ball how far its rim has turned against the line of
//! centres. The forces are the gradients of those, so momentum and angular momentum are kept.

use super::penalty::{Penalty, PenaltyLaw};
use crate::physics::ball::Ball;
use crate::physics::contact::{Contact, Partner};
use crate::physics::lanes::length;
use crate::physics::solver::Solver;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Balls that start with a gap of up to this share of the smaller radius are touching.
const TOUCHING_AT_FIRST: f64 = 1e-3;

/// Balls that were placed nearer than this share of the sum of their radii have no line of centres to speak of.
const NEAREST: f64 = 0.5;

/// A bond that is stretched by this share of its length is jammed, and easing it would only wind it up.
const JAMMED_STRAIN: f64 = 1e-4;

/// The hit that made a bond has died away after this many steps.
const HIT_STEPS: u32 = 60;

#[derive(Clone, Serialize, Deserialize)]
pub struct Bond {
    /// Their indices, the lesser first, and their radii, m.
    pub balls: [usize; 2],
    radii: [f64; 2],
    /// The unit vector from the first centre to the second, and their distance, m.
    direction: DVec2,
    distance: f64,
    /// Along the line of centres, and at each rim.
    pub penalties: [Penalty; 3],
    steps: u32,
}

impl Bond {
    /// Between a `pair` of `balls` whose centres were `offset` apart a step ago, and have met since.
    pub fn new(pair: [usize; 2], balls: &[Ball], offset: DVec2) -> Option<Self> {
        let (radii, distance) = (pair.map(|ball| balls[ball].radius), length(offset));
        let penalties = [Penalty::closing(distance - radii[0] - radii[1]), Penalty::default(), Penalty::default()];
        let bond = Self { balls: pair, radii, direction: offset / distance, distance, penalties, steps: 0 };
        (distance >= NEAREST * (radii[0] + radii[1])).then_some(bond)
    }

    /// Those of the sticky `balls` that touch another at frame 0.
    pub fn at_the_start(balls: &[Ball], law: &PenaltyLaw) -> Vec<Self> {
        let reach = |ball: &Ball| (1.0 + TOUCHING_AT_FIRST) * ball.radius;
        let (mut order, mut bonds) = (Vec::from_iter(balls.iter().enumerate()), Vec::new());
        order.sort_by(|(_, a), (_, b)| (a.x - a.radius).total_cmp(&(b.x - b.radius)));
        for (place, &(first, a)) in order.iter().enumerate() {
            for &(second, b) in order[place + 1..].iter().take_while(|(_, b)| b.x - b.radius <= a.x + reach(a)) {
                let gap = length(b.position() - a.position()) - a.radius - b.radius;
                let pair = [first.min(second), first.max(second)];
                if (a.is_sticky || b.is_sticky)
                    && gap <= TOUCHING_AT_FIRST * a.radius.min(b.radius)
                    && let Some(mut bond) =
                        Self::new(pair, balls, balls[pair[1]].position() - balls[pair[0]].position())
                {
                    (bond.penalties[0], bond.steps) = (Penalty::relaxed(gap, law), HIT_STEPS);
                    bonds.push(bond);
                }
            }
        }
        bonds
    }

    /// As [`Penalty::retune`]. `mobility` gives a ball's 1 / m, and I is `inertia` m r².
    pub fn retune(&mut self, mobility: impl Fn(usize) -> f64, inertia: f64, law: &PenaltyLaw) -> f64 {
        let of_the_centres = mobility(self.balls[0]) + mobility(self.balls[1]);
        // Both rims move the centres sideways, so each has half of their mass.
        let [first, second] = [0, 1].map(|side| {
            let lever = self.radii[side] / self.distance;
            1.0 / (mobility(self.balls[side]) / inertia + 2.0 * lever * lever * of_the_centres)
        });
        let masses = [1.0 / of_the_centres, first, second];
        self.penalties.iter_mut().zip(masses).map(|(penalty, mass)| penalty.retune(mass, law, None)).sum()
    }

    /// As [`Penalty::recover`], unless it is jammed.
    pub fn recover(&mut self, share: f64, most: f64, law: &PenaltyLaw) -> f64 {
        let free = self.penalties.iter_mut().filter(|it| (it.error - it.offset).abs() < JAMMED_STRAIN * self.distance);
        free.map(|penalty| penalty.recover(share, most, law)).sum()
    }

    /// Finds its forces after a step of `dt` seconds. Returns the energy that it took, J.
    pub fn respond(&mut self, solver: &dyn Solver, dt: f64, law: &PenaltyLaw) -> f64 {
        let [(first, first_movement), (second, second_movement)] = self.balls.map(|ball| solver.locate(ball));
        self.distance = length(second - first);
        let direction = (second - first) / self.distance;
        let turned = std::mem::replace(&mut self.direction, direction).perp_dot(direction);
        let ([along, rims @ ..], gap) = (&mut self.penalties, self.distance - self.radii[0] - self.radii[1]);
        let mut lost =
            if self.steps == 0 { along.respond_at_first(gap, law) } else { along.respond(gap, 0.0, law, false) };
        for ((rim, radius), movement) in rims.iter_mut().zip(self.radii).zip([first_movement, second_movement]) {
            lost += rim.respond(rim.error + radius * (movement.spin * dt - turned), 0.0, law, false);
        }
        self.steps = self.steps.saturating_add(1);
        lost
    }

    /// Each ball, the force on its centre and that along its rim, N.
    pub fn loads(&self) -> [(usize, DVec2, f64); 2] {
        let [along, first, second] = self.penalties.map(|penalty| penalty.tension);
        let across = (first * self.radii[0] + second * self.radii[1]) / self.distance;
        let on_the_first = along * self.direction - across * self.direction.perp();
        [(self.balls[0], on_the_first, -first), (self.balls[1], -on_the_first, -second)]
    }

    /// Whether the hit that made it is still under way.
    pub fn is_new(&self) -> bool {
        self.steps < HIT_STEPS
    }

    /// It as a contact, if the first ball's centre is at `centre`. Its normal force is negative while it pulls.
    pub fn contact(&self, centre: DVec2) -> Contact {
        let ([(ball, force, _), (other, ..)], normal) = (self.loads(), -self.direction);
        Contact {
            ball,
            other: Partner::Ball(other),
            normal_force: force.dot(normal),
            point: centre + self.radii[0] * self.direction,
            normal,
            friction: force.reject_from_normalized(normal),
            rolling_torque: 0.0,
            slips: false,
        }
    }
}
