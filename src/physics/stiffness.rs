//! How stiff the contacts must be for an overlap, as far as the state predicts it.
//!
//! With contact frequency ω, an impact at speed v sinks in by about v / ω, and a pile n deep by
//! 2 n g / ω². The step depends only on the state, so a run repeats exactly.

use super::ball::Ball;
use super::boundary::Boundary;
use super::conditions::Conditions;
use super::lanes::{larger, length};
use super::schedule::FRAME_RATE;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;

/// Chains of force and avalanches press some contacts of a pile this many times as hard as its weight alone.
const LOAD_PEAK: f64 = 6.0;

/// What matters of a set of balls. It never changes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BallStatistics {
    pub count: f64,
    /// m and kg.
    pub mean_radius: f64,
    pub smallest_radius: f64,
    largest_radius: f64,
    pub mean_mass: f64,
    /// How many times deeper than equal balls unequal ones sink into each other.
    pub dispersity_factor: f64,
    /// The most that neighbours can load a ball, 1 being six of its equals.
    pub crowding: f64,
}

/// The speeds in a scene, m/s.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Speeds {
    /// The most at which any gap can close in the next frame.
    pub closing: f64,
    /// After a fall across the drum.
    pub fall: f64,
}

impl BallStatistics {
    pub fn new(balls: &[Ball], drum_radius: f64) -> Self {
        // An empty drum is stepped as if it held one ball.
        let stand_in = [Ball { radius: 0.1 * drum_radius, mass: 1.0, ..Ball::default() }];
        let balls = if balls.is_empty() { &stand_in } else { balls };
        let count = balls.len() as f64;
        let most = |of: &dyn Fn(&Ball) -> f64| {
            balls.iter().fold(balls[0], |best, ball| if of(ball) > of(&best) { *ball } else { best })
        };
        let (smallest, largest) = (most(&|ball| -ball.radius), most(&|ball| ball.radius));
        let (lightest, heaviest) = (most(&|ball| -ball.mass), most(&|ball| ball.mass));
        let mean_radius = balls.iter().map(|ball| ball.radius).sum::<f64>() / count;

        // A heavy ball drives a light one into a wall by up to √(mass ratio) times v / ω. That is rare, so
        // half of it, as a power, is allowed for. In a crowd the smallest seldom meets the worst impact too.
        let worst = mean_radius / smallest.radius * (heaviest.mass / lightest.mass).sqrt().sqrt();
        let dispersity_factor = libm::pow(worst, 1.0 - 0.35 * crowd_share(count));

        // About π (1 + r/r') balls of radius r' fit round one of radius r. Each loads it by m*/m.
        let densest = most(&|ball| ball.mass / ball.radius);
        let loading = |ball: &Ball, ring: &Ball| {
            let places = (PI * (1.0 + ball.radius / ring.radius)).min(count + 1.0);
            places * ring.mass / (ball.mass + ring.mass) / PI
        };
        let crowding = balls.iter().map(|ball| larger(loading(ball, &smallest), loading(ball, &densest)));

        Self {
            count,
            mean_radius,
            smallest_radius: smallest.radius,
            largest_radius: largest.radius,
            mean_mass: balls.iter().map(|ball| ball.mass).sum::<f64>() / count,
            dispersity_factor,
            crowding: crowding.fold(1.0, larger),
        }
    }

    pub fn speeds(&self, balls: &[Ball], drum: &Boundary, gravity: f64) -> Speeds {
        // The two top speeds, squared, as seen from the room and from the drum. Friction can turn
        // spin into speed, so the rim counts as well.
        let (mut in_room, mut in_drum, spin) = ([0.0; 2], [0.0; 2], drum.spin());
        let rank = |top: &mut [f64; 2], velocity: DVec2, rim: f64| {
            let square = velocity.length_squared() + 0.1 * rim * rim;
            if square > top[1] {
                *top = if square > top[0] { [square, top[0]] } else { [top[0], square] };
            }
        };
        for ball in balls {
            rank(&mut in_room, ball.velocity(), ball.spin * ball.radius);
            rank(&mut in_drum, ball.velocity() - spin * ball.position().perp(), (ball.spin - spin) * ball.radius);
        }
        let (spin, radius) = (spin.abs(), drum.shape().radius());
        let from_room = in_room[0].sqrt() + in_room[1].sqrt().max(drum.normal_speed());
        let from_drum =
            in_drum[0].sqrt() + in_drum[1].sqrt() + spin * (self.largest_radius + spin * radius / FRAME_RATE);
        Speeds { closing: from_room.min(from_drum) + gravity / FRAME_RATE, fall: (4.0 * gravity * radius).sqrt() }
    }

    /// The frequency, rad/s, that should keep contacts within `overlap`. An impact sinks in by
    /// `impact_depth` times v / ω.
    pub fn frequency(
        &self,
        overlap: f64,
        impact_depth: f64,
        speeds: Speeds,
        drum: &Boundary,
        conditions: &Conditions,
    ) -> f64 {
        let (gravity, radius) = (conditions.gravity, drum.shape().radius());
        let depth = overlap * self.mean_radius / self.dispersity_factor;

        // Among a few balls the two fastest do meet head-on. In a crowd they hardly ever do, but a pile that
        // is struck is squeezed as a whole, which damping does not lessen.
        let crowd = crowd_share(self.count);
        let for_impact = (1.2 - 0.6 * crowd) * impact_depth.max(0.6 * crowd) * speeds.closing / depth;
        // Allowing for a fall at all times keeps the stiffness steady through a bounce.
        let for_fall = (1.0 - 0.42 * crowd) * speeds.fall / depth;

        let layers = (0.7 * self.count.sqrt()).min(radius / self.mean_radius);
        let weight = length(DVec2::new(gravity, drum.spin() * drum.spin() * radius));
        let for_load = (2.0 * LOAD_PEAK * layers * weight / depth).sqrt();

        // Gravity acts during a contact too, and takes about g π / ω off a rebound of e v. That matters
        // where single bounces are looked at: for one ball it is kept to half of `overlap`.
        let rebound = conditions.contact.wall_restitution.max(0.05) * self.count;
        let for_bounce = 8.0 * (gravity / radius).sqrt() / (overlap * rebound);

        // However slow the balls, a collision is brief: a tenth of a second, times `overlap`.
        for_impact.max(for_fall).max(for_load).max(for_bounce).max(10.0 * PI / overlap)
    }
}

/// From 0 for one ball to 1 for a crowd, in which the worst that could happen hardly ever does.
fn crowd_share(count: f64) -> f64 {
    count / (count + 100.0)
}
