//! How stiff the contacts must be, and so how short the step.
//!
//! With contact frequency ω, an impact at speed v sinks in by v/ω, and a pile n deep by 2 n g/ω².
//! Both are foreseen from the state at each frame. The deepest compression is watched as well, for
//! what cannot be foreseen. The step depends only on the state, so a run repeats exactly.

use super::ball::Ball;
use super::boundary::Boundary;
use super::conditions::Conditions;
use super::lanes::{larger, length};
use super::schedule::FRAME_RATE;
use glam::DVec2;
use std::f64::consts::PI;

/// How exact a scene is to be. Depths are in radii of the smaller ball.
#[derive(Clone, Copy, Debug)]
struct Grade {
    /// The depth of the worst impact that the speeds allow.
    impact: f64,
    /// The depth at the bottom of the pile.
    load: f64,
    /// A contact deeper than this stiffens all of them at once.
    alarm: f64,
    /// By how much. An impact among a few balls needs a leap; a chain of force in a crowd builds slowly.
    leap: f64,
    /// How many times shorter a contact is than the hop that follows a fall of one drum radius,
    /// roughly. Gravity acts during a contact, and takes that share off the hop.
    hop_ratio: f64,
    /// The fewest steps in a collision, and in an elastic one. Nothing damps the errors of those, so
    /// they add up as a random walk, which is the smaller for more balls.
    collision_steps: [f64; 2],
    /// The fewest steps in a frame.
    frame_steps: f64,
    /// How far the smallest and lightest ball sets the pace: 1 wholly, 0 no more than any other.
    size_power: f64,
}

/// Grades by the number of balls; in between they are interpolated. A few balls can afford to be
/// nearly rigid. A crowd cannot, and its balls are a few pixels wide.
#[rustfmt::skip]
const GRADES: [(f64, Grade); 6] = [
    (1.0,      Grade { impact: 0.003, load: 0.0001, alarm: 0.006, leap: 1.5,  hop_ratio: 2500.0, collision_steps: [56.0, 64.0], frame_steps: 3000.0, size_power: 1.0 }),
    (20.0,     Grade { impact: 0.008, load: 0.0005, alarm: 0.007, leap: 1.5,  hop_ratio: 100.0,  collision_steps: [24.0, 64.0], frame_steps: 400.0,  size_power: 1.0 }),
    (100.0,    Grade { impact: 0.025, load: 0.001,  alarm: 0.02,  leap: 1.5,  hop_ratio: 0.0,    collision_steps: [16.0, 64.0], frame_steps: 100.0,  size_power: 1.0 }),
    (1000.0,   Grade { impact: 0.3,   load: 0.008,  alarm: 0.15,  leap: 1.3,  hop_ratio: 0.0,    collision_steps: [5.0, 40.0],  frame_steps: 24.0,   size_power: 0.65 }),
    (5000.0,   Grade { impact: 0.6,   load: 0.037,  alarm: 0.25,  leap: 1.12, hop_ratio: 0.0,    collision_steps: [5.0, 40.0],  frame_steps: 24.0,   size_power: 0.65 }),
    (50_000.0, Grade { impact: 0.6,   load: 0.04,   alarm: 0.25,  leap: 1.12, hop_ratio: 0.0,    collision_steps: [5.0, 40.0],  frame_steps: 24.0,   size_power: 0.65 }),
];

impl Grade {
    fn for_count(count: f64) -> Self {
        let upper = GRADES.iter().rposition(|&(at, _)| at < count).map_or(1, |k| k + 1).min(GRADES.len() - 1);
        let ((from, a), (to, b)) = (GRADES[upper - 1], GRADES[upper]);
        let mix = |a: f64, b: f64| a + (b - a) * (count - from) / (to - from);
        Self {
            impact: mix(a.impact, b.impact),
            load: mix(a.load, b.load),
            alarm: mix(a.alarm, b.alarm),
            leap: mix(a.leap, b.leap),
            hop_ratio: mix(a.hop_ratio, b.hop_ratio),
            collision_steps: [0, 1].map(|k| mix(a.collision_steps[k], b.collision_steps[k])),
            frame_steps: mix(a.frame_steps, b.frame_steps),
            size_power: mix(a.size_power, b.size_power),
        }
    }
}

/// The contacts soften only after this many frames in a row that needed less.
const CALM_FRAMES: u32 = 20;

/// Chooses the contact frequency for one set of balls.
#[derive(Clone, Debug)]
pub struct StiffnessControl {
    grade: Grade,
    /// The radius that depths are measured by, less an allowance for unequal masses, m.
    size: f64,
    largest_radius: f64,
    /// How many balls deep the pile can lie.
    layers: f64,
    /// The most that neighbours can load a ball, 1 being six of its equals.
    pub crowding: f64,
    /// For how many frames less has been needed, and the most that any of them needed.
    calm_frames: u32,
    calm_need: f64,
}

impl StiffnessControl {
    pub fn new(balls: &[Ball], drum: &Boundary) -> Self {
        let count = balls.len() as f64;
        let grade = Grade::for_count(count);
        let most = |of: &dyn Fn(&Ball) -> f64| {
            balls.iter().fold(balls[0], |best, ball| if of(ball) > of(&best) { *ball } else { best })
        };
        let (smallest, largest) = (most(&|ball| -ball.radius), most(&|ball| ball.radius));
        let (lightest, heaviest) = (most(&|ball| -ball.mass), most(&|ball| ball.mass));
        let mean_radius = balls.iter().map(|ball| ball.radius).sum::<f64>() / count;

        // A heavy ball drives a light one into a wall by up to √(mass ratio) times v/ω. That is
        // rare, so half of it, as a power, is foreseen and the rest is left to the alarm.
        let handicap = mean_radius / smallest.radius * (heaviest.mass / lightest.mass).sqrt().sqrt();

        // About π (1 + r/r') balls of radius r' fit round one of radius r. Each loads it by m*/m.
        let densest = most(&|ball| ball.mass / ball.radius);
        let loading = |ball: &Ball, ring: &Ball| {
            let places = (PI * (1.0 + ball.radius / ring.radius)).min(count + 1.0);
            places * ring.mass / (ball.mass + ring.mass) / PI
        };
        let crowding =
            balls.iter().flat_map(|ball| [smallest, densest].map(|ring| loading(ball, &ring))).fold(1.0, larger);

        Self {
            grade,
            size: mean_radius / libm::pow(handicap, grade.size_power),
            largest_radius: largest.radius,
            layers: (0.7 * count.sqrt()).min(drum.shape().radius() / mean_radius),
            crowding,
            calm_frames: 0,
            calm_need: 0.0,
        }
    }

    pub fn collision_steps(&self) -> [f64; 2] {
        self.grade.collision_steps
    }

    pub fn frame_steps(&self) -> f64 {
        self.grade.frame_steps
    }

    /// The compression, in radii, past which the contacts must stiffen at once.
    pub fn alarm(&self) -> f64 {
        self.grade.alarm
    }

    /// How many times stiffer they then become.
    pub fn leap(&self) -> f64 {
        self.grade.leap
    }

    /// The frequency, rad/s, that the next frame needs, as far as the state foretells it.
    pub fn foresee(&self, balls: &[Ball], drum: &Boundary, conditions: &Conditions) -> f64 {
        let gravity = conditions.gravity;
        // The two top speeds, squared, as seen from the room and from the drum. Friction can turn
        // spin into speed, so the rim counts as well.
        let (mut in_room, mut in_drum) = ([0.0; 2], [0.0; 2]);
        let rank = |top: &mut [f64; 2], (x, y, rim): (f64, f64, f64)| {
            let square = x * x + y * y + 0.1 * rim * rim;
            if square > top[1] {
                *top = if square > top[0] { [square, top[0]] } else { [top[0], square] };
            }
        };
        for ball in balls {
            rank(&mut in_room, (ball.vx, ball.vy, ball.spin * ball.radius));
            rank(
                &mut in_drum,
                (
                    ball.vx + drum.spin() * ball.y,
                    ball.vy - drum.spin() * ball.x,
                    (ball.spin - drum.spin()) * ball.radius,
                ),
            );
        }
        let ([room_1, room_2], [drum_1, drum_2]) = (in_room.map(f64::sqrt), in_drum.map(f64::sqrt));
        let (spin, radius) = (drum.spin().abs(), drum.shape().radius());
        let from_room = room_1 + larger(room_2, drum.normal_speed());
        let from_drum = drum_1 + drum_2 + spin * (self.largest_radius + spin * radius / FRAME_RATE);
        // Allowing for a fall across the drum at all times keeps the stiffness steady through a bounce.
        let fall = (4.0 * gravity * radius).sqrt();
        let closing = larger(from_room.min(from_drum) + gravity / FRAME_RATE, fall);

        let weight = length(DVec2::new(gravity, spin * spin * radius));
        let for_impact = closing / (self.grade.impact * self.size);
        let for_load = (2.0 * self.layers * weight / (self.grade.load * self.size)).sqrt();
        let for_hop = self.grade.hop_ratio * (gravity / radius).sqrt() / conditions.contact.wall_restitution;
        larger(larger(for_impact, for_load), for_hop)
    }

    /// The frequency for the next frame, given the `present` one, what is `foreseen`, and the
    /// `deepest` compression of the last frame. It rises at once, and falls seldom and gently.
    pub fn choose(&mut self, present: f64, foreseen: f64, deepest: f64) -> f64 {
        let need = larger(foreseen, present * (deepest / self.grade.alarm).min(1.0));
        if need > 0.9 * present {
            (self.calm_frames, self.calm_need) = (0, 0.0);
            return if need > present { 1.05 * need } else { present };
        }
        (self.calm_frames, self.calm_need) = (self.calm_frames + 1, larger(self.calm_need, need));
        if self.calm_frames < CALM_FRAMES {
            return present;
        }
        let softer = larger(self.calm_need, 0.6 * present);
        (self.calm_frames, self.calm_need) = (0, 0.0);
        softer
    }
}
