//! The connectors that are springs: Hooke's law, with a damper alongside.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::accuracy::Bottleneck;
use crate::physics::ball::Ball;
use crate::physics::connector::{Connector, ConnectorKind, Span};
use crate::physics::invalid::Invalid;
use std::sync::Arc;

/// The springs among a world's connectors.
#[derive(Clone)]
pub(in crate::physics) struct Springs {
    springs: Arc<[Connector]>,
    /// The greatest ω or c / m, 1/s, and the value that it comes from.
    fastest: (f64, Bottleneck),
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
        Some(Self { springs: springs.map(|(_, spring)| spring.clone()).collect(), fastest: (fastest, cause) })
    }
}

impl Force for Springs {
    fn check(&self, _: usize) -> Result<(), Invalid> {
        Ok(())
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        for spring in self.springs.iter() {
            let span = now.span(spring);
            let mut add = |tension: f64, account| match spring.to_ball() {
                Some(other) => loads.add_between([spring.from, other], tension * span.pulls[0], account),
                None => loads.add_from_drum(spring.from, tension * span.pulls[0], now.position(spring.from), account),
            };
            let is_damped = spring.damping > 0.0;
            let lengthening =
                if is_damped { spring.lengthening(&span, |ball| now.velocity(ball), now.drum_spin) } else { 0.0 };
            let [of_the_spring, of_the_damper] = tensions(spring, &span, lengthening);
            add(of_the_spring, Account::Stored);
            if is_damped {
                add(of_the_damper, Account::Loss);
            }
        }
    }

    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let energy = |spring: &Connector| {
            let stretch = stretch(spring, &now.span(spring));
            spring.stiffness * stretch * stretch / 2.0
        };
        StoredEnergy { elastic: self.springs.iter().map(energy).sum(), potential: 0.0 }
    }

    fn time_scale(&self, _: &Kinematics) -> f64 {
        1.0 / self.fastest.0
    }

    fn bottleneck(&self) -> Option<Bottleneck> {
        Some(self.fastest.1)
    }
}
