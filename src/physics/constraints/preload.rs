//! The tensions that rods and taut strings have at frame 0: those with which no length begins to change.
//!
//! They are found by Gauss and Seidel's method. Contacts start without a force, so what those add is taken up in the
//! first steps.

use super::tie::{ALLOWED_STRAIN, Tie};
use crate::physics::ball::Ball;
use crate::physics::connector::{Connector, End};
use glam::DVec2;

/// The search ends when no tension changes by more than this share of the greatest, or after so many tries at one.
const TOLERANCE: f64 = 1e-6;
const MOST_TRIES: usize = 200_000;

/// A string that is slack by less than this share of its length is taut. One that changes length by less than this
/// share of the speed of its balls is neither about to snap nor to go slack.
const ROUNDING: f64 = 1e-6;

/// Frame 0, for a drum at the cosine and sine in `turn`.
pub struct Start<'a> {
    pub balls: &'a [Ball],
    pub connectors: &'a [Connector],
    pub turn: DVec2,
    pub drum_spin: f64,
}

impl Start<'_> {
    /// A ball's velocity as seen from the drum, in which the fixed points are at rest.
    fn velocity_in_the_drum(&self, ball: usize) -> DVec2 {
        self.balls[ball].velocity() - self.drum_spin * self.balls[ball].position().perp()
    }

    fn is_taut(&self, tie: &Tie) -> bool {
        let connector = &self.connectors[tie.index];
        let lengthening = connector.lengthening(&tie.span, |ball| self.balls[ball].velocity(), self.drum_spin);
        let speed: f64 = connector.balls().map(|ball| self.velocity_in_the_drum(ball).length()).sum();
        !tie.is_a_string() || tie.penalty.error > -ROUNDING * tie.length && lengthening.abs() <= ROUNDING * speed
    }

    /// d²L/dt² of a `tie` whose balls keep their velocities, m/s²: each leg turns, and its fixed end goes round.
    fn unforced_growth(&self, tie: &Tie) -> f64 {
        let connector = &self.connectors[tie.index];
        let motion = |end: End| match end {
            End::Ball(ball) => (self.balls[ball].position(), self.balls[ball].velocity(), DVec2::ZERO),
            End::Point(point) => {
                let place = self.turn.rotate(point);
                (place, self.drum_spin * place.perp(), -self.drum_spin * self.drum_spin * place)
            }
        };
        let pulleys = connector.via.iter().map(|&pulley| End::Point(pulley));
        let ends: Vec<_> =
            [End::Ball(connector.from)].into_iter().chain(pulleys).chain([connector.to]).map(motion).collect();
        let of_a_leg = |(a, b): (&(DVec2, DVec2, DVec2), &(DVec2, DVec2, DVec2))| {
            let (direction, length) = ((b.0 - a.0).normalize_or_zero(), a.0.distance(b.0).max(ROUNDING * tie.length));
            let across = direction.perp_dot(b.1 - a.1);
            across * across / length + direction.dot(b.2 - a.2)
        };
        ends.iter().zip(&ends[1..]).map(of_a_leg).sum()
    }

    /// Loads some `ties`, whose balls would have these `accelerations` without them.
    pub fn preload(&self, ties: &mut [Tie], mut accelerations: Vec<DVec2>) {
        let mut taut: Vec<_> =
            ties.iter_mut().filter(|tie| self.is_taut(tie)).map(|tie| (self.unforced_growth(tie), 0.0, tie)).collect();
        for _ in 0..MOST_TRIES / taut.len().max(1) {
            let (mut greatest, mut greatest_change) = (0.0_f64, 0.0_f64);
            for (growth, tension, tie) in &mut taut {
                let ends = || self.connectors[tie.index].balls().zip(tie.span.pulls);
                let growth = *growth - ends().map(|(ball, pull)| pull.dot(accelerations[ball])).sum::<f64>();
                let needed = *tension + growth / ends().map(|(ball, _)| 1.0 / self.balls[ball].mass).sum::<f64>();
                let change = if tie.is_a_string() { needed.max(0.0) } else { needed } - *tension;
                ends().for_each(|(ball, pull)| accelerations[ball] += change / self.balls[ball].mass * pull);
                *tension += change;
                (greatest, greatest_change) = (greatest.max(tension.abs()), greatest_change.max(change.abs()));
            }
            if greatest_change <= TOLERANCE * greatest {
                break;
            }
        }
        for (_, tension, tie) in taut.into_iter().filter(|&(_, tension, _)| tension != 0.0) {
            tie.penalty.preload(tension, ALLOWED_STRAIN * tie.length / 4.0);
            tie.is_settling = true;
        }
    }
}
