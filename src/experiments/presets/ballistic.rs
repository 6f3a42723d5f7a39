//! A ballistic pendulum: a bullet sticks to a block on a string. A block cannot turn, so neither can the pair, and all
//! that is left of the energy goes into the swing.

use crate::experiments::between_frames::Sample;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Guide, Report, TheoryLine, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, Connector, ConnectorKind, End, FRAME_RATE, Partner, World};
use crate::settings::{Change::*, Key, Outline, Parameter, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};
use std::f64::consts::FRAC_PI_2;

pub static PRESET: Preset = Preset {
    name: "ballistic",
    topic: Topic::Collisions,
    look: Look { trails: true, graph: |_| "1.y".into(), pictured_at: 0.5, ..Look::PLAIN },
    controls: &["bulletSpeed", "bulletMass", "blockMass"],
    values: &[TEXTBOOK, &[Balls(2), Shape(Outline::Round), DrumRadius(1.5), Restitution(0.5), Overlap(Some(2.0))]],
    parameters: &[&SPEED, &BULLET, &BLOCK],
    layout: Layout::Own(aimed_at_the_block),
    connectors: Some(|plan, _| {
        vec![Connector::new(ConnectorKind::String, 0, End::Point(PIVOT * plan.shape.apothem()))]
    }),
    needs: || msg!("caveat-ballistic-needs", balls = Key::Balls, bulletSpeed = &SPEED),
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, &[Key::SizeSpread, Key::Shape, Key::Brake, Key::Gravity]],
    probe: Some(|world, _| Box::new(Shot::new(world))),
    sweep: Sweep { setting: "bulletSpeed", values: &[4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0], seconds: 2.0 },
    ..Preset::PLAIN
};

const SPEED: Parameter = Parameter {
    name: "bulletSpeed",
    default: 8.0,
    range: Range::real(0.5, 50.0, "m/s"),
    slider: Slider::Even(4.0, 10.0, 0.5),
};

const BULLET: Parameter = Parameter {
    name: "bulletMass",
    default: 0.4,
    range: Range::real(0.01, 10.0, "kg"),
    slider: Slider::Even(0.1, 0.5, 0.05),
};

const BLOCK: Parameter = Parameter {
    name: "blockMass",
    default: 1.0,
    range: Range::real(0.1, 50.0, "kg"),
    slider: Slider::Even(1.0, 3.0, 0.25),
};

/// Where the string is tied, its length, and the bullet's x at the start, over the distance from the centre to the wall.
const PIVOT: DVec2 = dvec2(0.05, 0.65);
const LENGTH: f64 = 0.8;
const MUZZLE: f64 = -0.8;

/// The greatest rise, over the string's length. The string goes slack at 1.
const HIGHEST: f64 = 0.9;

/// The swing to the top must take this many frames.
const FEWEST_FRAMES: f64 = 6.0;

/// How long the `bullet` takes to reach the `block`, s.
fn flight_time(block: &Ball, bullet: &Ball) -> f64 {
    (block.x - block.radius - bullet.radius - bullet.x) / bullet.vx
}

/// The bullet is at the top of its parabola as it touches.
fn aimed_at_the_block(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [block, bullet] = balls else { return false };
    let (given, size, gravity) = (&plan.settings.parameters, plan.shape.apothem(), plan.settings.live.gravity);
    (block.mass, block.radius, block.is_block, block.is_sticky) = (given.get(&BLOCK), plan.ball_radius(), true, true);
    plan.put(block, size * (PIVOT - LENGTH * DVec2::Y));
    (bullet.mass, bullet.radius) = (given.get(&BULLET), 0.45 * block.radius);
    (bullet.x, bullet.vx) = (MUZZLE * size, given.get(&SPEED));
    let time = flight_time(block, bullet);
    (bullet.y, bullet.vy) = (block.y - gravity * time * time / 2.0, gravity * time);
    time > 0.0
}

#[derive(Clone)]
struct Shot {
    /// The two at frame 0.
    block: Ball,
    bullet: Ball,
    /// How far the block has gone across and up.
    across: Sample,
    up: Sample,
    /// Its speed as the hit ended, m/s.
    speed: Option<f64>,
    /// At the top of the swing: the rise, m, and the energy that has been lost, J.
    top: Option<(f64, f64)>,
    is_blocked: bool,
}

impl Shot {
    fn new(world: &World) -> Self {
        let (balls, still) = (world.balls(), Sample { value: 0.0, rate: 0.0 });
        Self { block: balls[0], bullet: balls[1], across: still, up: still, speed: None, top: None, is_blocked: false }
    }
}

impl Probe for Shot {
    fn observe(&mut self, world: &World) {
        if self.is_over(world) {
            return;
        }
        let block = world.balls()[0];
        let across = self.across.advance(Sample { value: block.x - self.block.x, rate: block.vx }, world);
        let up = self.up.advance(Sample { value: block.y - self.block.y, rate: block.vy }, world);
        if self.speed.is_some() {
            self.top = across.turning().map(|time| (up.at(time).value, world.energy().lost));
        }
        let is_the_shot = |other: Partner| matches!(other, Partner::Ball(_));
        let hit = world.collisions().find(|hit| is_the_shot(hit.other));
        self.speed = self.speed.or(hit.map(|hit| hit.after[0].velocity.length()));
        self.is_blocked = world.collisions().any(|hit| !is_the_shot(hit.other));
        world.contacts(&mut |contact| self.is_blocked |= !is_the_shot(contact.other));
    }

    fn report(&self, world: &World) -> Report {
        let (Self { block, bullet, .. }, gravity) = (self, world.conditions().gravity);
        if gravity == 0.0 {
            return Report::default().unless(true, msg!("caveat-ballistic-no-gravity", gravity = Key::Gravity));
        }
        let (share, length) = (bullet.mass / (bullet.mass + block.mass), LENGTH * world.shape().apothem());
        let (speed, energy) = (share * bullet.vx, bullet.mass * bullet.vx * bullet.vx / 2.0);
        let (rise, formula) = (speed * speed / (2.0 * gravity), msg!("reading-rise.formula"));
        let (measured_rise, lost) = self.top.unzip();
        let mut report = Report::default();
        // The string gives a little under its new load.
        report.compare(reading!("rise", "m").measured(measured_rise), Some(formula.clone()), rise, 1e-5 * length);
        let reading = reading!("jointSpeed", "m/s").measured(self.speed);
        report.compare(reading, Some(msg!("reading-jointSpeed.formula")), speed, 0.0);
        let reading = reading!("energyLost", "%").measured(lost.map(|lost| 100.0 * lost / energy));
        report.compare(reading, Some(msg!("reading-energyLost.formula")), 100.0 * (1.0 - share), 0.1);
        if rise < HIGHEST * length {
            let level = [0.0, length].map(|across| block.position() + dvec2(across, rise));
            report.guides.push(Guide::theory(Some(formula), &level));
        }
        report.theory_lines.push(TheoryLine::level("1.y", block.y + rise, Some(msg!("plot-theory"))));
        let swing = FRAC_PI_2 * (length / gravity).sqrt();
        report
            .due_in(flight_time(block, bullet) + swing - world.time(), !self.is_over(world))
            .unless(
                self.is_blocked || rise > HIGHEST * length,
                msg!("caveat-ballistic-high", bulletSpeed = &SPEED, blockMass = &BLOCK),
            )
            .unless(
                swing < FEWEST_FRAMES / FRAME_RATE,
                msg!("caveat-ballistic-quick", gravity = Key::Gravity, drumRadius = Key::DrumRadius),
            )
    }

    fn is_over(&self, _: &World) -> bool {
        self.top.is_some() || self.is_blocked
    }
}
