//! A block on a tilted side, with a push along it: friction holds it up to μ N, and no further.

use crate::experiments::bounds::Bounds;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, needs_one_ball};
use crate::experiments::report::{Report, TheoryLine, reading};
use crate::layout::{BallValue, Plan};
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, World, rotation};
use crate::settings::{Change::*, Key, Parameter, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "block",
    topic: Topic::Motion,
    look: Look { force_arrows: true, graph: |_| "1.speed".into(), pictured_at: 0.3, ..Look::PLAIN },
    controls: &["drumAngle", "friction", "push"],
    sliders: &[(Key::DrumAngle, Slider::Even(0.0, 44.0, 1.0)), (Key::Friction, Slider::Even(0.0, 1.0, 0.05))],
    values: &[
        TEXTBOOK,
        &[Balls(1), Sides(4), DrumRadius(3.0), DrumAngle(25.0_f64.to_radians()), Friction(0.3)],
        // The block settles quickly, and takes few steps.
        &[Restitution(0.3), Overlap(Some(1.0))],
    ],
    parameters: &[&PUSH],
    layout: Layout::Own(half_way_up),
    needs: needs_one_ball,
    tolerated: &[
        BALLS,
        DRUM,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Brake, Key::Gravity, Key::Friction, Key::WallFriction, Key::SpinDrag],
    ],
    tolerated_values: &[BallValue::Mass],
    probe: Some(|world, _| Box::new(Slide::new(world))),
    sweep: Sweep { setting: "friction", values: &[0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6], seconds: 2.0 },
    ..Preset::PLAIN
};

const PUSH: Parameter = Parameter {
    name: "push",
    default: 0.0,
    range: Range::real(-1000.0, 1000.0, "N"),
    slider: Slider::Even(-10.0, 10.0, 0.5),
};

/// The block is followed for at most this long after it has settled, s, and must be for this many frames.
const LONGEST: f64 = 1.5;
const FEWEST_FRAMES: f64 = 6.0;

/// On a steeper slope it hardly presses, rad.
const STEEPEST: f64 = 80.001_f64.to_radians();

/// A force that may be zero is good to this share of the weight.
const MARGIN: f64 = 0.001;

/// The direction up the floor of a drum that is at the cosine and sine in `turn`. On the level it is to the right.
fn uphill(turn: DVec2) -> DVec2 {
    if turn.y < 0.0 { -turn } else { turn }
}

fn half_way_up(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [block] = balls else { return false };
    plan.put(block, dvec2(0.0, plan.corner(block.radius).y));
    (block.is_block, block.angle) = (true, plan.settings.setup.drum_angle);
    (block.applied_x, block.applied_y) = (plan.settings.parameters.get(&PUSH) * uphill(plan.turn)).into();
    true
}

/// What the slope does to the block.
#[derive(Clone, Copy)]
struct Effects {
    /// Down the slope, m/s².
    acceleration: f64,
    /// Up the slope, and out of it, N.
    friction: f64,
    normal: f64,
}

#[derive(Clone)]
struct Slide {
    predicted: Effects,
    /// How far the block can go before it nears the next side, m.
    run: f64,
    /// How long it needs to sink into the slope and take its load, s.
    settling: f64,
    /// The time, s, and its speed down the slope, m/s, once it has.
    settled: Option<(f64, f64)>,
    /// Means over so many frames since.
    measured: Option<Effects>,
    frames: f64,
    is_over: bool,
}

impl Slide {
    fn new(world: &World) -> Self {
        let (block, conditions, turn) = (world.balls()[0], world.conditions(), rotation(world.drum_angle()));
        let weight = block.mass * conditions.gravity;
        let (downhill, normal) = (weight * turn.y.abs() - block.applied().dot(uphill(turn)), weight * turn.x.max(0.0));
        let limit = conditions.contact.friction_at_walls() * normal;
        let friction = downhill.clamp(-limit, limit);
        let shape = world.shape();
        Self {
            predicted: Effects { acceleration: (downhill - friction) / block.mass, friction, normal },
            run: 0.95 * shape.half_side() * (1.0 - block.radius / shape.apothem()),
            settling: (block.radius * block.mass / normal).sqrt(),
            settled: None,
            measured: None,
            frames: 0.0,
            is_over: false,
        }
    }
}

impl Probe for Slide {
    fn observe(&mut self, world: &World) {
        if self.is_over {
            return;
        }
        let (block, time, up) = (world.balls()[0], world.time(), uphill(rotation(world.drum_angle())));
        let speed = -block.velocity().dot(up);
        if let Some((since, speed_then)) = self.settled {
            let (mut friction, mut normal) = (0.0, 0.0);
            world.contacts(&mut |contact| {
                friction += contact.friction.dot(up);
                normal += contact.normal_force;
            });
            self.frames += 1.0;
            let mean = |so_far: f64, now: f64| so_far + (now - so_far) / self.frames;
            self.measured = Some(Effects {
                acceleration: (speed - speed_then) / (time - since),
                friction: self.measured.map_or(friction, |so_far| mean(so_far.friction, friction)),
                normal: self.measured.map_or(normal, |so_far| mean(so_far.normal, normal)),
            });
        } else if time >= self.settling {
            self.settled = Some((time, speed));
        }
        let has_arrived = block.position().dot(up).abs() + 2.0 * speed.abs() / FRAME_RATE > self.run;
        self.is_over = has_arrived || time >= self.settling + LONGEST;
    }

    fn report(&self, world: &World) -> Report {
        let (&Self { predicted, measured, .. }, gravity) = (self, world.conditions().gravity);
        let (margin, mut report) = (MARGIN * world.balls()[0].mass * gravity, Report::default());
        let reading = reading!("blockAcceleration", "m/s²").measured(measured.map(|it| it.acceleration));
        let formula = msg!("reading-blockAcceleration.formula");
        report.compare(reading, Some(formula), predicted.acceleration, MARGIN * gravity);
        let formula = match predicted.acceleration == 0.0 {
            true => msg!("reading-frictionForce.holding"),
            false => msg!("reading-frictionForce.sliding"),
        };
        let reading = reading!("frictionForce", "N").measured(measured.map(|it| it.friction));
        report.compare(reading, Some(formula), predicted.friction, margin);
        let reading = reading!("normalForce", "N").measured(measured.map(|it| it.normal));
        report.compare(reading, Some(msg!("reading-normalForce.formula")), predicted.normal, margin);
        let level = TheoryLine::level("1.speed", 0.0, Some(msg!("plot-theory")));
        report.theory_lines.push(TheoryLine { slope: predicted.acceleration.abs(), ..level });
        let duration = (2.0 * self.run / predicted.acceleration.abs()).sqrt();
        report
            .due_in(duration.min(self.settling + LONGEST) - world.time(), !self.is_over)
            .unless(gravity == 0.0, msg!("caveat-block-no-gravity", gravity = Key::Gravity))
            .unless(
                rotation(world.drum_angle()).x < libm::cos(STEEPEST),
                msg!("caveat-block-steep", drumAngle = Key::DrumAngle),
            )
            .unless(
                duration < self.settling + FEWEST_FRAMES / FRAME_RATE,
                msg!("caveat-block-short", sides = Key::Sides),
            )
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_over
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        let (shape, turn) = (world.shape(), rotation(world.drum_angle()));
        // There is room on both sides of the slope for the arrows of the forces.
        let corners = [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(0.0, -0.3), dvec2(0.0, -1.4)];
        let size = dvec2(shape.half_side(), shape.apothem());
        (!shape.is_round()).then(|| Bounds::around(corners.map(|corner| turn.rotate(size * corner))))
    }
}
