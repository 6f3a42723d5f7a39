//! The connectors that are springs: Hooke's law, with a damper alongside.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::accuracy::Bottleneck;
use crate::physics::ball::Ball;
use crate::physics::connector::{Connector, ConnectorKind, Span};
use crate::physics::invalid::Invalid;
use crate::physics::lanes::{Lanes, length};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wide::f64x4;

/// The springs among a world's connectors.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::physics) struct Springs {
    /// Those between two balls, in fours, if they are many for the balls.
    net: Arc<[Packet]>,
    others: Arc<[Connector]>,
    /// The greatest ω or c / m, 1/s, and the value that it comes from.
    fastest: (f64, Bottleneck),
}

/// A net has at least one spring for so many balls.
const BALLS_TO_A_SPRING: usize = 8;

/// Four springs between balls. A spare lane joins ball 0 to itself, with no stiffness.
#[derive(Default, Serialize, Deserialize)]
struct Packet {
    balls: [[usize; 2]; 4],
    stiffness: f64x4,
    damping: f64x4,
    rest_length: f64x4,
}

impl Packet {
    fn of(springs: &[&Connector]) -> Self {
        let mut packet = Self::default();
        for (lane, spring) in springs.iter().enumerate() {
            packet.balls[lane] = [spring.from, spring.to_ball().unwrap_or(spring.from)];
            packet.stiffness.set(lane, spring.stiffness);
            packet.damping.set(lane, spring.damping);
            packet.rest_length.set(lane, spring.length.unwrap_or(0.0));
        }
        packet
    }

    /// Adds their loads to the balls' `sums`, given the balls' positions and velocities in `motions`.
    #[inline(always)]
    fn add_loads(&self, motions: &[[DVec2; 2]], sums: &mut [[DVec2; 3]]) {
        let motion = |ball: usize| {
            let [position, velocity] = motions[ball];
            f64x4::new([position.x, position.y, velocity.x, velocity.y])
        };
        let apart = |lane: usize| motion(self.balls[lane][1]) - motion(self.balls[lane][0]);
        let [dx, dy, dvx, dvy] = Lanes::transpose([apart(0), apart(1), apart(2), apart(3)]);
        let distance = (dx * dx + dy * dy).sqrt();
        let per_distance = (f64x4::ONE / distance).where_above(distance, f64x4::ZERO);
        let (x, y) = (dx * per_distance, dy * per_distance);
        let (spring, damper) = (self.stiffness * (distance - self.rest_length), self.damping * (x * dvx + y * dvy));
        let forces = Lanes::transpose([spring * x, spring * y, damper * x, damper * y]);
        for (&[first, second], force) in self.balls.iter().zip(forces) {
            for (ball, force) in [(first, force), (second, -force)] {
                let ([stored, _, lost], [x, y, damper_x, damper_y]) = (&mut sums[ball], force.lanes());
                (*stored, *lost) = (*stored + DVec2::new(x, y), *lost + DVec2::new(damper_x, damper_y));
            }
        }
    }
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
        let is_between_balls = |spring: &Connector| spring.to_ball().is_some();
        let springs = springs.map(|(_, spring)| spring);
        let is_a_net = BALLS_TO_A_SPRING * springs.clone().filter(|it| is_between_balls(it)).count() >= balls.len();
        let (net, others): (Vec<_>, Vec<_>) = springs.partition(|it| is_a_net && is_between_balls(it));
        Some(Self {
            net: net.chunks(4).map(Packet::of).collect(),
            others: others.into_iter().cloned().collect(),
            fastest: (fastest, cause),
        })
    }
}

impl Force for Springs {
    fn check(&self, _: usize) -> Result<(), Invalid> {
        Ok(())
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        let sums = loads.sums_mut();
        self.net.iter().for_each(|packet| packet.add_loads(now.motions, sums));
        for spring in self.others.iter() {
            let span = now.span(spring);
            let lengthening = spring.lengthening(&span, |ball| now.velocity(ball), now.drum_spin);
            let [stored, lost] = tensions(spring, &span, lengthening).map(|tension| tension * span.pulls[0]);
            for (force, account) in [(stored, Account::Stored), (lost, Account::Loss)] {
                match spring.to_ball() {
                    Some(other) => loads.add_between([spring.from, other], force, account),
                    // The anchor is on the force's line, so the ball's centre gives the same torque.
                    None => loads.add_from_drum(spring.from, force, now.position(spring.from), account),
                }
            }
        }
    }

    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let in_the_net = self.net.iter().flat_map(|packet| {
            packet.balls.iter().enumerate().map(|(lane, &[first, second])| {
                let distance = length(now.position(second) - now.position(first));
                (packet.stiffness.get(lane), distance - packet.rest_length.get(lane))
            })
        });
        let others = self.others.iter().map(|it| (it.stiffness, stretch(it, &now.span(it))));
        let energies = in_the_net.chain(others).map(|(stiffness, stretch)| stiffness * stretch * stretch / 2.0);
        StoredEnergy { elastic: energies.sum(), potential: 0.0 }
    }

    fn time_scale(&self, _: &Kinematics) -> f64 {
        1.0 / self.fastest.0
    }

    fn is_widespread(&self, count: usize) -> bool {
        !self.net.is_empty() || BALLS_TO_A_SPRING * self.others.len() >= count
    }

    fn bottleneck(&self) -> Option<Bottleneck> {
        Some(self.fastest.1)
    }
}
