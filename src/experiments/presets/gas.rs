//! Two figures of the distribution of speeds. In two dimensions it is f(v) = 2 v/u² exp(-v²/u²),
//! u being the rms speed.

use crate::experiments::mean::{Mean, SETTLED_AFTER};
use crate::experiments::preset::{Layout, Look, Paint, Preset, Probe, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report};
use crate::layout::{Plan, Random};
use crate::physics::{Ball, World, rotation};
use crate::settings::{Change::*, Key};
use std::f64::consts::{E, PI};

pub static PRESET: Preset = Preset {
    name: "gas",
    title: "A gas",
    question: "How are the speeds shared out?",
    controls: &["balls", "seed"],
    about: "All start at one speed. Watch collisions spread the speeds into the Maxwell–Boltzmann curve.",
    values: &[TEXTBOOK, &[Balls(200), BallRadius(Some(0.022)), Gravity(0.0), Restitution(1.0)]],
    layout: Layout::Packed(one_speed_any_way),
    look: Look { paint: Paint::Speed, ..Look::PLAIN },
    assumes: &[Key::Restitution, Key::WallRestitution, Key::Gravity, Key::Rpm, Key::Friction, Key::Drag, Key::SizeSpread],
    probe: Some(|_, _| Box::<Speeds>::default()),
    ..Preset::PLAIN
};

fn one_speed_any_way(plan: &Plan, balls: &mut [Ball]) {
    let (mut random, speed) = (Random::new(plan.settings.setup.seed, 2), 0.5 * plan.shape.radius());
    for ball in balls {
        (ball.vx, ball.vy) = (speed * rotation(PI * random.signed())).into();
    }
}

#[derive(Clone, Default)]
struct Speeds {
    relative_speed: Mean,
    slower: Mean,
}

impl Probe for Speeds {
    fn observe(&mut self, world: &World) {
        let balls = world.balls();
        let rms = (balls.iter().map(|ball| ball.velocity().length_squared()).sum::<f64>() / balls.len() as f64).sqrt();
        if world.time() > SETTLED_AFTER && rms > 0.0 {
            for ball in balls.iter() {
                self.relative_speed.add(ball.speed() / rms);
                self.slower.add(if ball.speed() < rms { 100.0 } else { 0.0 });
            }
        }
    }

    fn report(&self, _: &World) -> Report {
        let claim = Claim::Within(0.02);
        let reading =
            |label, formula, unit, predicted, mean: Mean| mean.fill(Reading::new(label, unit).theory(formula, predicted, claim));
        Report::from(vec![
            reading("Mean speed over rms speed", "√π / 2", "", PI.sqrt() / 2.0, self.relative_speed),
            reading("Slower than the rms speed", "1 − exp(−1)", "%", 100.0 * (1.0 - 1.0 / E), self.slower),
        ])
    }
}
