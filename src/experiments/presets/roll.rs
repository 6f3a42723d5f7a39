//! The acceleration of a ball down a tilted side.

use crate::experiments::bounds::Bounds;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, needs_one_ball,
};
use crate::experiments::report::{Claim, Report, TheoryLine, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, World, rotation};
use crate::settings::{Change::*, Key, Slider};
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "roll",
    topic: Topic::Motion,
    look: Look { graph: |_| "speed".into(), ..Look::PLAIN },
    controls: &["inertia", "friction", "drumAngle"],
    sliders: &[(Key::DrumAngle, Slider::Even(-23.0, 23.0, 1.0))],
    values: &[TEXTBOOK, &[Balls(1), DrumRadius(3.0), DrumAngle(-0.1745), Friction(0.4), Restitution(0.5)]],
    layout: Layout::Own(near_the_top),
    needs: needs_one_ball,
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Brake, Key::Gravity, Key::RollingFriction],
    ],
    sweep: Sweep { setting: "inertia", values: &[0.2, 0.4, 0.5, 0.6, 0.8, 1.0], seconds: 3.0 },
    probe: Some(|world, _| Box::new(Acceleration::new(world))),
    ..Preset::PLAIN
};

/// The ball needs this long to settle onto the slope, s.
const SHORTEST_RUN: f64 = 0.05;

/// After this long its settling no longer shows in the result, s.
const JUDGED_FROM: f64 = 0.25;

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
        let rolling = (downhill - conditions.contact.rolling_friction * into_slope).max(0.0) / (1.0 + world.inertia());
        let sliding = downhill - conditions.contact.friction_at_walls() * into_slope;
        let run = 1.8 * start.dot(along_floor).abs();
        Self { predicted: rolling.max(sliding), slides: sliding > rolling, start, run, measured: None, is_over: false }
    }
}

impl Probe for Acceleration {
    fn observe(&mut self, world: &World) {
        let (ball, along_floor) = (world.balls()[0], rotation(world.drum_angle()));
        let distance = (ball.position() - self.start).dot(along_floor).abs();
        self.is_over |= distance + 2.0 * ball.speed() / FRAME_RATE > self.run;
        if !self.is_over && world.time() >= SHORTEST_RUN {
            self.measured = Some(2.0 * distance / (world.time() * world.time()));
        }
    }

    fn report(&self, world: &World) -> Report {
        let resistance = world.conditions().contact.rolling_friction * world.conditions().gravity;
        let (reading, formula) = match self.slides {
            true => (reading!("slidingAcceleration", "m/s²"), msg!("reading-slidingAcceleration.formula")),
            false if resistance > 0.0 => {
                (reading!("rollingAcceleration", "m/s²"), msg!("reading-rollingAcceleration.resisted"))
            }
            false => (reading!("rollingAcceleration", "m/s²"), msg!("reading-rollingAcceleration.formula")),
        };
        // A ball that is held back gives a little as it takes up its weight.
        let claim = Claim::within_or_near(0.01, (0.001 * resistance).max(1e-6), self.predicted);
        let readings = vec![reading.theory(formula, self.predicted, claim).measured(self.measured)];
        let line = TheoryLine { slope: self.predicted, ..TheoryLine::level("1.speed", 0.0, Some(msg!("plot-theory"))) };
        Report { readings, theory_lines: vec![line], ..Report::default() }
            .due_at(if self.is_over { 0.0 } else { JUDGED_FROM }, world)
            .unless(rotation(world.drum_angle()).x < 0.0, msg!("caveat-roll-overhead", drumAngle = Key::DrumAngle))
            .unless(
                self.is_over && self.measured.is_none(),
                msg!("caveat-roll-short", drumRadius = Key::DrumRadius, sides = Key::Sides),
            )
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_over
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        let (shape, turn) = (world.shape(), rotation(world.drum_angle()));
        let ends = [-1.2, 1.2].map(|reach| turn.rotate(dvec2(reach * shape.half_side(), -shape.apothem())));
        (!shape.is_round()).then(|| Bounds::around(ends))
    }
}
