//! The connectors that are springs: Hooke's law, with a damper alongside.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::accuracy::Bottleneck;
use crate::physics::ball::Ball;
use crate::physics::connector::{Connector, ConnectorKind, Span};
use crate::physics::invalid::Invalid;
use crate::physics::lanes::length;
use std::sync::Arc;

/// The springs among a world's connectors.
#[derive(Clone)]
pub(in crate::physics) struct Springs {
    between_balls: Arc<[Pair]>,
    anchored: Arc<[Connector]>,
    /// The greatest ω or c / m, 1/s, and the value that it comes from.
    fastest: (f64, Bottleneck),
}

/// A spring between two balls. A net has thousands, so it holds no more than a step needs.
struct Pair {
    balls: [usize; 2],
    stiffness: f64,
    damping: f64,
    rest_length: f64,
}

/// The two parts of the tension in a `spring` that has a `span` and is `lengthening`, N: the spring's and the damper's.
#[inline]
pub(in crate::physics) fn tensions(spring: &Connector, span: &Span, lengthening: f64) -> [f64; 2] {
    [spring.stiffness * stretch(spring, span), spring.damping * lengthening]
}

#[inline]
fn stretch(spring: &Connector, span: &Span) -> f64 {
    span.length - spring.length.unwrap_or(0.0)
}

impl Springs {
    /// Those of some `connectors`, which have been checked and given their lengths, if any is a spring.
    pub fn of(connectors: &[Connector], balls: &[Ball]) -> Option<Self> {
        let springs = connectors.iter().enumerate().filter(|(_, it)| it.kind == ConnectorKind::Spring);
        // No vibration has a greater ω² than the greatest sum, over a spring's balls, of all that ball's stiffness over
        // its mass (Gershgorin's theorem). The same goes for the dampers.
        let mut rates = vec![[0.0; 2]; balls.len()];
        for (_, spring) in springs.clone() {
            for ball in spring.balls() {
                rates[ball][0] += spring.stiffness / balls[ball].mass;
                rates[ball][1] += spring.damping / balls[ball].mass;
            }
        }
        let causes = springs.clone().flat_map(|(index, spring)| {
            let sum = |kind: usize| spring.balls().map(|ball| rates[ball][kind]).sum::<f64>();
            [
                (sum(0).sqrt(), spring.stiffness, Bottleneck::SpringStiffness(index)),
                (sum(1), spring.damping, Bottleneck::SpringDamping(index)),
            ]
        });
        // Springs that share a ball have much the same sum. The one to name is the stiffest of them.
        let fastest = causes.clone().map(|cause| cause.0).max_by(f64::total_cmp)?;
        let (.., cause) = causes.filter(|cause| cause.0 >= fastest / 2.0).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let pair = |(_, spring @ &Connector { from, stiffness, damping, length, .. }): (usize, &Connector)| {
            Some(Pair { balls: [from, spring.to_ball()?], stiffness, damping, rest_length: length? })
        };
        Some(Self {
            between_balls: springs.clone().filter_map(pair).collect(),
            anchored: springs.map(|(_, spring)| spring).filter(|it| it.to_ball().is_none()).cloned().collect(),
            fastest: (fastest, cause),
        })
    }
}

impl Force for Springs {
    fn check(&self, _: usize) -> Result<(), Invalid> {
        Ok(())
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        for &Pair { balls, stiffness, damping, rest_length } in self.between_balls.iter() {
            let ([first, first_velocity], [second, second_velocity]) = (now.motion(balls[0]), now.motion(balls[1]));
            let distance = length(second - first);
            let pull = (second - first) * if distance > 0.0 { 1.0 / distance } else { 0.0 };
            loads.add_between(balls, stiffness * (distance - rest_length) * pull, Account::Stored);
            loads.add_between(balls, damping * pull.dot(second_velocity - first_velocity) * pull, Account::Loss);
        }
        for spring in self.anchored.iter() {
            let span = now.span(spring);
            let lengthening = spring.lengthening(&span, |ball| now.velocity(ball), now.drum_spin);
            for (tension, account) in
                tensions(spring, &span, lengthening).into_iter().zip([Account::Stored, Account::Loss])
            {
                // The anchor is on the force's line, so the ball's centre gives the same torque.
                loads.add_from_drum(spring.from, tension * span.pulls[0], now.position(spring.from), account);
            }
        }
    }

    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let of_pairs = self.between_balls.iter().map(|pair| {
            (pair.stiffness, length(now.position(pair.balls[1]) - now.position(pair.balls[0])) - pair.rest_length)
        });
        let of_the_anchored = self.anchored.iter().map(|it| (it.stiffness, stretch(it, &now.span(it))));
        let energies = of_pairs.chain(of_the_anchored).map(|(stiffness, stretch)| stiffness * stretch * stretch / 2.0);
        StoredEnergy { elastic: energies.sum(), potential: 0.0 }
    }

    fn time_scale(&self, _: &Kinematics) -> f64 {
        1.0 / self.fastest.0
    }

    fn is_widespread(&self, count: usize) -> bool {
        8 * (self.between_balls.len() + self.anchored.len()) >= count
    }

    fn bottleneck(&self) -> Option<Bottleneck> {
        Some(self.fastest.1)
    }
}
