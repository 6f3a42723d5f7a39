//! The acceleration of a ball down a tilted side.

use crate::experiments::preset::{Layout, Preset, Probe, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report};
use crate::layout::Plan;
use crate::physics::{Ball, FRAME_RATE, World, rotation};
use crate::settings::{Change::*, Key};
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "roll",
    title: "Down a slope",
    question: "How fast does a rolling ball gain speed?",
    controls: &["inertia", "friction", "drumAngle"],
    about: "Watch the ball gain speed down the slope. The more inertia, the more goes into spin instead.",
    values: &[TEXTBOOK, &[Balls(1), DrumRadius(3.0), DrumAngle(-0.1745), Friction(0.4), Restitution(0.5)]],
    layout: Layout::Own(near_the_top),
    assumes: &[Key::Rpm, Key::Drag, Key::SpinDrag],
    probe: Some(|world, _| Box::new(Acceleration::new(world))),
    ..Preset::PLAIN
};

fn near_the_top(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    let (uphill, corner) = (plan.turn.y.signum(), plan.corner(ball.radius));
    plan.put(ball, dvec2(uphill * 0.9 * corner.x, corner.y));
    true
}

#[derive(Clone)]
struct Acceleration {
    predicted: f64,
    slides: bool,
    /// Where the ball began, and how far it can go before it nears the next side, m.
    start: DVec2,
    run: f64,
    measured: Option<f64>,
    is_over: bool,
}

impl Acceleration {
    fn new(world: &World) -> Self {
        let (start, conditions) = (world.balls()[0].position(), world.conditions());
        let along_floor = rotation(world.drum_angle());
        let (downhill, into_slope) =
            (conditions.gravity * along_floor.y.abs(), conditions.gravity * along_floor.x.max(0.0));
        // Whichever is greater holds: friction gives what rolling needs, or all that it can.
        let rolling = downhill / (1.0 + world.inertia());
        let sliding = downhill - conditions.contact.friction * into_slope;
        let run = 1.8 * start.dot(along_floor).abs();
        Self { predicted: rolling.max(sliding), slides: sliding > rolling, start, run, measured: None, is_over: false }
    }
}

impl Probe for Acceleration {
    fn observe(&mut self, world: &World) {
        let ball = world.balls()[0];
        let distance = ball.position().distance(self.start);
        self.is_over |= distance + 2.0 * ball.speed() / FRAME_RATE > self.run;
        if !self.is_over {
            self.measured = Some(2.0 * distance / (world.time() * world.time()));
        }
    }

    fn report(&self, _: &World) -> Report {
        let (label, formula) = match self.slides {
            true => ("Acceleration, sliding", "g (sin θ − μ cos θ)"),
            false => ("Acceleration, rolling", "g sin θ / (1 + inertia)"),
        };
        let Self { predicted, measured, .. } = *self;
        vec![Reading::new(label, "m/s²").theory(formula, predicted, Claim::Within(0.01)).measured(measured)].into()
    }
}
