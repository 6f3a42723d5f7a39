//! The distribution of speeds. For many balls in two dimensions it is f(v) = 2 v/u² exp(-v²/u²), u being the
//! rms speed. Among N that share a fixed energy, the chance of being faster than v is (1 - v²/N u²)^(N - 1).

use crate::experiments::look::{Look, Paint, Topic};
use crate::experiments::mean::{Mean, SETTLED_AFTER};
use crate::experiments::preset::{IDEAL_GAS, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Distribution, Reading, Report, reading};
use crate::layout::{Plan, Random};
use crate::msg;
use crate::physics::{Ball, World, rotation};
use crate::settings::{Change::*, Key, Slider};
use std::f64::consts::PI;

pub static PRESET: Preset = Preset {
    name: "gas",
    topic: Topic::Chance,
    look: Look {
        paint: Paint::Speed,
        pictured_at: 5.0,
        pictured_with: &[Balls(60), BallRadius(Some(0.05))],
        ..Look::PLAIN
    },
    controls: &["balls", "ballRadius"],
    sliders: &[(Key::Balls, Slider::Geometric(50.0, 500.0)), (Key::BallRadius, Slider::Geometric(0.01, 0.03))],
    values: &[TEXTBOOK, &[Balls(200), BallRadius(Some(0.022)), Gravity(0.0), Restitution(1.0)]],
    layout: Layout::Packed(one_speed_any_way),
    tolerated: IDEAL_GAS,
    probe: Some(|world, _| Box::new(Speeds::new(world))),
    sweep: Sweep { setting: "balls", values: &[50.0, 100.0, 200.0, 400.0], seconds: 30.0 },
    ..Preset::PLAIN
};

/// The histogram has this many bins, out to this many rms speeds.
const BINS: usize = 21;
const FASTEST: f64 = 2.8;

fn one_speed_any_way(plan: &Plan, balls: &mut [Ball]) {
    let (mut random, speed) = (Random::new(plan.settings.setup.seed, 2), 0.5 * plan.shape.radius());
    for ball in balls {
        (ball.vx, ball.vy) = (speed * rotation(PI * random.signed())).into();
    }
}

/// The share of `count` balls that are faster than `ratio` times the rms speed.
fn share_faster(count: f64, ratio: f64) -> f64 {
    libm::pow((1.0 - ratio * ratio / count).max(0.0), count - 1.0)
}

/// The rms speed, m/s, and each bin's share of the balls, %.
fn histogram(balls: &[Ball]) -> (f64, [f64; BINS]) {
    let count = balls.len() as f64;
    let rms = (balls.iter().map(|ball| ball.velocity().length_squared()).sum::<f64>() / count).sqrt();
    let mut shares = [0.0; BINS];
    for ball in balls {
        if let Some(share) = shares.get_mut((ball.speed() / rms / FASTEST * BINS as f64) as usize) {
            *share += 100.0 / count;
        }
    }
    (rms, shares)
}

#[derive(Clone, Default)]
struct Speeds {
    /// The mean time between a ball's collisions, once the balls have spread out, s.
    free_time: f64,
    /// The mean speed over the rms speed, for this many balls.
    predicted_ratio: f64,
    relative_speed: Mean,
    slower: Mean,
    /// The sum of the histograms of this many frames.
    shares: [f64; BINS],
    frames: f64,
}

impl Speeds {
    fn new(world: &World) -> Self {
        let (ball, count) = (world.balls()[0], world.count() as f64);
        // A dilute gas has ν = 2 n σ √(π kT / m), and kT = m u² / 2.
        let rate = 4.0 * (count - 1.0) / world.shape().area() * ball.radius * (PI / 2.0).sqrt() * ball.speed();
        // √N Γ(3/2) Γ(N) / Γ(N + 1/2), which tends to √π / 2.
        let gammas: f64 = (1..world.count()).map(|others| others as f64 / (others as f64 + 0.5)).product();
        Self { free_time: 1.0 / rate, predicted_ratio: count.sqrt() * gammas, ..Self::default() }
    }

    /// When the averaging begins, s.
    fn settled_at(&self) -> f64 {
        SETTLED_AFTER.max(4.0 * self.free_time).min(30.0)
    }
}

impl Probe for Speeds {
    fn observe(&mut self, world: &World) {
        if world.time() <= self.settled_at() {
            return;
        }
        let balls = world.balls();
        let (count, (rms, shares)) = (balls.len() as f64, histogram(&balls));
        if rms > 0.0 {
            self.relative_speed.add(balls.iter().map(Ball::speed).sum::<f64>() / count / rms);
            self.slower.add(100.0 * balls.iter().filter(|ball| ball.speed() < rms).count() as f64 / count);
            self.shares.iter_mut().zip(shares).for_each(|(sum, share)| *sum += share);
            self.frames += 1.0;
        }
    }

    fn report(&self, world: &World) -> Report {
        let (count, (rms, shares)) = (world.count() as f64, histogram(&world.balls()));
        let half_bin = FASTEST / BINS as f64 / 2.0;
        let in_a_bin = |step: usize| {
            let ratio = step as f64 * half_bin;
            100.0 * (share_faster(count, ratio - half_bin) - share_faster(count, ratio + half_bin))
        };
        let distribution = Distribution {
            across: msg!("histogram-gas.across"),
            up: msg!("histogram-gas.up"),
            range: [0.0, FASTEST * rms.max(1e-6)],
            bins: if self.frames > 0.0 { self.shares.map(|sum| sum / self.frames) } else { shares }.to_vec(),
            curve: (0..=2 * BINS).map(in_a_bin).collect(),
            curve_label: Some(msg!("histogram-gas.curve")),
        };
        let compare = |reading: Reading, formula, predicted: f64, mean: Mean| {
            // A few balls would take an hour to average to 2 %. Until then they are held to three standard errors.
            let tolerance = mean.uncertainty().map_or(0.0, |error| 3.0 * error / predicted).max(0.02);
            mean.fill(reading.theory(formula, predicted, Claim::Within(tolerance)))
        };
        let slower = 100.0 * (1.0 - share_faster(count, 1.0));
        let readings = vec![
            compare(
                reading!("speedRatio", ""),
                msg!("reading-speedRatio.formula"),
                self.predicted_ratio,
                self.relative_speed,
            ),
            compare(reading!("slower", "%"), msg!("reading-slower.formula"), slower, self.slower),
        ];
        let keeps_turning = world.shape().is_round() && count < 30.0;
        Report { readings, distribution: Some(distribution), ..Report::default() }
            .due_at(2.0 * self.settled_at(), world)
            .unless(self.free_time > 30.0, msg!("caveat-gas-seldom", balls = Key::Balls, ballRadius = Key::BallRadius))
            .unless(keeps_turning, msg!("caveat-gas-round", balls = Key::Balls))
            .rough_while(world.time() < 2.0 * SETTLED_AFTER + 30.0 * self.free_time)
    }
}
