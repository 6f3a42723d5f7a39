//! Newton's gravitation between the balls: F = G m₁ m₂ / d², summed over every pair.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::accuracy::Bottleneck;
use crate::physics::ball::Ball;
use crate::physics::conditions::Conditions;
use crate::physics::invalid::Invalid;
use crate::physics::lanes::{larger, length};
use crate::physics::schedule::FRAME_RATE;
use glam::DVec2;

/// The most balls that may attract each other. The cost of a step goes as the square of their number.
pub const MOST_ATTRACTING: usize = 500;

/// G, N m²/kg².
#[derive(Clone, Copy)]
pub(in crate::physics) struct Attraction(f64);

impl Attraction {
    /// That of some `conditions`, if they have any.
    pub fn of(conditions: &Conditions) -> Option<Self> {
        (conditions.attraction > 0.0).then_some(Self(conditions.attraction))
    }

    /// The pull that the other `balls` have on the one at `index`, N.
    pub fn on(self, index: usize, balls: &[Ball]) -> DVec2 {
        let (ball, others) = (&balls[index], balls[..index].iter().chain(&balls[index + 1..]));
        others.map(|other| pull(other.position() - ball.position(), self.0 * ball.mass * other.mass)).sum()
    }
}

/// The force on a ball from another that is at `offset` from it, for a `strength` of G m₁ m₂.
#[inline(always)]
fn pull(offset: DVec2, strength: f64) -> DVec2 {
    let square = offset.length_squared();
    offset * (strength / (square * square.sqrt()))
}

/// The indices of every pair among `count` balls.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}

impl Force for Attraction {
    fn check(&self, count: usize) -> Result<(), Invalid> {
        if count > MOST_ATTRACTING { Err(Invalid::TooManyAttracting(count)) } else { Ok(()) }
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        let bodies: Vec<_> = (0..now.count()).map(|ball| (now.position(ball), now.mass(ball))).collect();
        let mut forces = vec![DVec2::ZERO; bodies.len()];
        for (second, &(centre, mass)) in bodies.iter().enumerate() {
            let mut on_the_second = DVec2::ZERO;
            for (&(other, other_mass), on_the_first) in bodies[..second].iter().zip(&mut forces) {
                let force = pull(other - centre, self.0 * mass * other_mass);
                on_the_second += force;
                *on_the_first -= force;
            }
            forces[second] = on_the_second;
        }
        forces.into_iter().enumerate().for_each(|(ball, force)| loads.add(ball, force, Account::Stored));
    }

    /// -G m₁ m₂ / d, which is nothing for balls that are far apart.
    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let energy = |(a, b)| -self.0 * now.mass(a) * now.mass(b) / length(now.position(a) - now.position(b));
        StoredEnergy { potential: pairs(now.count()).map(energy).sum(), elastic: 0.0 }
    }

    /// 1 / ω of the closest orbit, where ω² = G (m₁ + m₂) / d³ is summed over a ball's partners. Two that could halve
    /// their distance within a frame are taken to touch.
    fn time_scale(&self, now: &Kinematics) -> f64 {
        let mut squared_frequencies = vec![0.0; now.count()];
        for (a, b) in pairs(now.count()) {
            let (strength, distance) =
                (self.0 * (now.mass(a) + now.mass(b)), length(now.position(a) - now.position(b)));
            let speed = length(now.velocity(a) - now.velocity(b)) + (2.0 * strength / distance).sqrt();
            let approach = speed / FRAME_RATE;
            let closest = if approach < distance / 2.0 { distance - approach } else { 0.0 };
            let closest = larger(closest, distance.min(now.radius(a) + now.radius(b)));
            for ball in [a, b] {
                squared_frequencies[ball] += strength / (closest * closest * closest);
            }
        }
        1.0 / squared_frequencies.into_iter().fold(0.0, larger).sqrt()
    }

    fn bottleneck(&self) -> Option<Bottleneck> {
        Some(Bottleneck::CloseOrbit)
    }
}
