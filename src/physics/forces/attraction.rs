//! Newton's gravitation between the balls: F = G m₁ m₂ / d², summed over every pair.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::{Account, Loads};
use crate::physics::accuracy::Bottleneck;
use crate::physics::ball::Ball;
use crate::physics::conditions::Conditions;
use crate::physics::invalid::Invalid;
use crate::physics::lanes::{Lanes, larger, length};
use crate::physics::schedule::FRAME_RATE;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use wide::f64x4;

/// The most balls that may attract each other. The cost of a step goes as the square of their number.
pub const MOST_ATTRACTING: usize = 500;

/// Balls can be placed deep in each other. Within this share of the distance at which they touch, which no collision
/// reaches, the pull falls to nothing in proportion to the distance, as it does inside a planet.
const CORE: f64 = 0.5;

/// G, N m²/kg².
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::physics) struct Attraction(f64);

impl Attraction {
    /// That of some `conditions`, if they have any.
    pub fn of(conditions: &Conditions) -> Option<Self> {
        (conditions.attraction > 0.0).then_some(Self(conditions.attraction))
    }

    /// The pull that the other `balls` have on the one at `index`, N.
    pub fn on(self, index: usize, balls: &[Ball]) -> DVec2 {
        let (ball, others) = (&balls[index], balls[..index].iter().chain(&balls[index + 1..]));
        let of = |other: &Ball| {
            pull(other.position() - ball.position(), self.0 * ball.mass * other.mass, ball.radius + other.radius)
        };
        others.map(of).sum()
    }
}

/// The force on a ball from another that is at `offset` from it, for a `strength` of G m₁ m₂ and this sum of `radii`.
#[inline(always)]
fn pull(offset: DVec2, strength: f64, radii: f64) -> DVec2 {
    let distance = larger(length(offset), CORE * radii);
    offset * (strength / (distance * distance * distance))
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
        let (count, whole_packets) = (now.count(), now.count() / 4 * 4);
        // Four balls at a time, against all that come before them.
        for start in (0..whole_packets).step_by(4) {
            let of_each = |of: &dyn Fn(usize) -> f64| f64x4::of([0, 1, 2, 3].map(|lane| of(start + lane)));
            let (x, y) = (of_each(&|ball| now.position(ball).x), of_each(&|ball| now.position(ball).y));
            let (strength, core) = (of_each(&|ball| self.0 * now.mass(ball)), of_each(&|ball| CORE * now.radius(ball)));
            let (mut sum_x, mut sum_y) = (f64x4::zero(), f64x4::zero());
            for other in 0..start {
                let centre = now.position(other);
                let (dx, dy) = (x - f64x4::splat(centre.x), y - f64x4::splat(centre.y));
                let distance = Lanes::max((dx * dx + dy * dy).sqrt(), core + f64x4::splat(CORE * now.radius(other)));
                let factor = strength * f64x4::splat(now.mass(other)) / (distance * distance * distance);
                let (along_x, along_y) = (dx * factor, dy * factor);
                (sum_x, sum_y) = (sum_x - along_x, sum_y - along_y);
                loads.add(other, DVec2::new(Lanes::sum(along_x), Lanes::sum(along_y)), Account::Stored);
            }
            (0..4).for_each(|lane| {
                loads.add(start + lane, DVec2::new(sum_x.get(lane), sum_y.get(lane)), Account::Stored)
            });
        }
        // The pairs within each four, and those of the balls that are left over.
        for b in 0..count {
            for a in if b < whole_packets { b / 4 * 4 } else { 0 }..b {
                let (strength, radii) = (self.0 * now.mass(a) * now.mass(b), now.radius(a) + now.radius(b));
                loads.add_between([a, b], pull(now.position(b) - now.position(a), strength, radii), Account::Stored);
            }
        }
    }

    /// -G m₁ m₂ / d, which is nothing for balls that are far apart.
    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let energy = |(a, b)| {
            let (distance, core) = (length(now.position(a) - now.position(b)), CORE * (now.radius(a) + now.radius(b)));
            let depth = if distance < core {
                (3.0 - distance * distance / (core * core)) / (2.0 * core)
            } else {
                1.0 / distance
            };
            -self.0 * now.mass(a) * now.mass(b) * depth
        };
        StoredEnergy { potential: pairs(now.count()).map(energy).sum(), elastic: 0.0 }
    }

    /// 1 / ω of the closest orbit, where ω² = G (m₁ + m₂) / d³ is summed over a ball's partners. Two that could halve
    /// their distance within a frame are taken to touch.
    fn time_scale(&self, now: &Kinematics) -> f64 {
        let squared_frequency = |a: usize, b: usize| {
            let (strength, radii) = (self.0 * (now.mass(a) + now.mass(b)), now.radius(a) + now.radius(b));
            let distance = larger(length(now.position(a) - now.position(b)), CORE * radii);
            let approach =
                (length(now.velocity(a) - now.velocity(b)) + (2.0 * strength / distance).sqrt()) / FRAME_RATE;
            let closest = if approach < distance / 2.0 { distance - approach } else { 0.0 };
            let closest = larger(closest, distance.min(radii));
            strength / (closest * closest * closest)
        };
        let mut sums = [0.0; MOST_ATTRACTING];
        for (a, b) in pairs(now.count()) {
            let of_the_pair = squared_frequency(a, b);
            sums[a] += of_the_pair;
            sums[b] += of_the_pair;
        }
        1.0 / sums.into_iter().fold(0.0, larger).sqrt()
    }

    fn is_widespread(&self, _: usize) -> bool {
        true
    }

    fn bottleneck(&self) -> Option<Bottleneck> {
        Some(Bottleneck::CloseOrbit)
    }
}
