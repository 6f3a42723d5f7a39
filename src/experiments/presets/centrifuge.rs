//! The speed of a slowing drum when a smooth ball first leaves its corner.

use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, needs_one_ball};
use crate::experiments::report::{Claim, Report, TheoryLine, reading};
use crate::layout::{Plan, Sizes};
use crate::msg;
use crate::notation::round_down;
use crate::physics::{Ball, Shape, World, rotation};
use crate::settings::{Change::*, Key, RPM, Settings, Slider};
use glam::DVec2;

pub static PRESET: Preset = Preset {
    name: "centrifuge",
    topic: Topic::Motion,
    look: Look { graph: |_| "rpm".into(), includes_zero: false, pictured_at: 0.5, ..Look::PLAIN },
    controls: &["sides", "gravity"],
    sliders: &[(Key::Sides, Slider::Even(3.0, 12.0, 1.0)), (Key::Gravity, Slider::SOME_GRAVITY)],
    values: &[TEXTBOOK, &[Balls(1), Rpm(USUAL_DRIVE.0), Brake(USUAL_DRIVE.1), Restitution(0.3)]],
    layout: Layout::Own(riding_in_a_corner),
    needs: needs_one_ball,
    follow: keep_above_the_slip,
    tolerated: &[
        BALLS,
        DRUM,
        &[Key::Restitution, Key::WallRestitution],
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Rpm, Key::Brake, Key::Gravity, Key::SpinDrag],
    ],
    sweep: Sweep { setting: "sides", values: &[5.0, 6.0, 7.0, 8.0, 10.0, 12.0, 16.0, 24.0], seconds: 30.0 },
    probe: Some(|world, _| Box::new(Slip::new(world))),
    ..Preset::PLAIN
};

/// The ball has left once it is this many drum radii clear of a wall of its corner.
const LEFT_AT: f64 = 5e-5;

/// The experiment goes on for this long after the slip, so that the ball is seen to fall, s.
const FALL_SECONDS: f64 = 0.4;

/// The drum's starting speed, rpm, and its brake, rpm/s, wherever they suit.
const USUAL_DRIVE: (f64, f64) = (52.0, 0.5);

/// The speed, rpm, under which a ball that is `distance` from the centre cannot stay in its corner.
///
/// The two walls can hold any force within π/sides of straight out. Gravity, going round, tilts the
/// centrifugal force by up to asin(g / Ω² ρ).
fn slip_speed(shape: &Shape, distance: f64, gravity: f64) -> f64 {
    (gravity * shape.radius() / (shape.half_side() * distance)).sqrt() / RPM
}

/// The hardest brake, rpm/s, under which the slip is seen close to its `speed`. The ball can slip only once in a
/// turn, so a turn may take just 2 % off the speed. Braking also tilts the force, which tells in a shallow corner.
fn hardest_brake(shape: &Shape, speed: f64) -> f64 {
    0.02 * speed * speed / 60.0 * (5.0 * shape.half_side() / shape.radius()).min(1.0)
}

/// A starting speed and a brake that bring the drum gently down through the slip.
fn drive_for(settings: &Settings) -> (f64, f64) {
    let plan = Plan::new(settings, Sizes::Uniform, None);
    let speed = slip_speed(&plan.shape, plan.corner(plan.ball_radius()).length(), settings.live.gravity);
    let (hardest, (usual_speed, usual_brake)) = (hardest_brake(&plan.shape, speed), USUAL_DRIVE);
    if !(1.0..230.0).contains(&speed) || 1.01 * speed < usual_speed && usual_brake <= hardest {
        return USUAL_DRIVE;
    }
    (round_down(1.04 * speed), round_down(0.5 * hardest))
}

/// The drive follows the drum and gravity, for as long as it has not been set by hand.
fn keep_above_the_slip(before: &Settings, settings: &mut Settings) {
    if (before.live.rpm, before.live.brake) == drive_for(before) {
        (settings.live.rpm, settings.live.brake) = drive_for(settings);
    }
}

fn riding_in_a_corner(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    plan.put(ball, plan.corner(ball.radius));
    ball.spin = plan.settings.live.rpm * RPM;
    (ball.vx, ball.vy) = (ball.spin * ball.position().perp()).into();
    true
}

/// The ball's place in the unturned drum, m.
fn place_in_drum(world: &World) -> DVec2 {
    rotation(-world.drum_angle()).rotate(world.balls()[0].position())
}

#[derive(Clone)]
struct Slip {
    /// Where the ball starts in the unturned drum, m.
    corner: DVec2,
    /// Both in rpm.
    predicted: f64,
    measured: Option<f64>,
    /// When the ball slipped, s.
    slipped_at: Option<f64>,
}

impl Slip {
    fn new(world: &World) -> Self {
        let corner = place_in_drum(world);
        Self {
            corner,
            predicted: slip_speed(world.shape(), corner.length(), world.conditions().gravity),
            measured: None,
            slipped_at: None,
        }
    }
}

impl Probe for Slip {
    fn observe(&mut self, world: &World) {
        let (shift, shape) = (place_in_drum(world) - self.corner, world.shape());
        if shape.normals().iter().take(2).any(|outward| -outward.dot(shift) > LEFT_AT * shape.radius()) {
            self.measured.get_or_insert(world.drum_spin().abs() / RPM);
            self.slipped_at.get_or_insert(world.time());
        }
    }

    fn report(&self, world: &World) -> Report {
        let (conditions, shape) = (world.conditions(), world.shape());
        if shape.is_round() {
            return Report::default();
        }
        let (start, brake) = (conditions.drum_spin.abs() / RPM, conditions.brake / RPM);
        let reading = reading!("slipSpeed", "rpm");
        let reading = reading.theory(msg!("reading-slipSpeed.formula"), self.predicted, Claim::Within(0.03));
        let line = TheoryLine::level("rpm", self.predicted.copysign(conditions.drum_spin), Some(msg!("plot-theory")));
        Report { theory_lines: vec![line], ..vec![reading.measured(self.measured)].into() }
            .due_in((world.drum_spin().abs() / RPM - self.predicted) / brake, self.measured.is_none())
            .unless(conditions.gravity == 0.0, msg!("caveat-centrifuge-no-gravity", gravity = Key::Gravity))
            .unless(
                self.predicted > 240.0,
                msg!("caveat-centrifuge-too-fast", gravity = Key::Gravity, sides = Key::Sides),
            )
            .unless(start < self.predicted, msg!("caveat-centrifuge-too-slow", rpm = Key::Rpm))
            .unless(brake == 0.0, msg!("caveat-centrifuge-no-brake", brake = Key::Brake))
            .unless(
                brake > hardest_brake(shape, self.predicted),
                msg!("caveat-centrifuge-hard-brake", brake = Key::Brake),
            )
    }

    fn is_over(&self, world: &World) -> bool {
        self.slipped_at.is_some_and(|time| world.time() >= time + FALL_SECONDS)
    }
}
