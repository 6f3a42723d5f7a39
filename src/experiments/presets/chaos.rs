//! Two double pendulums that start a hair apart. No formula says where they go, but their energy is kept.

use crate::experiments::bounds::Bounds;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, UNTOUCHED};
use crate::experiments::report::{Claim, Report, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, Connector, ConnectorKind, End, World, rotation};
use crate::settings::{Change::*, Key, Outline, Parameter, Settings, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "chaos",
    topic: Topic::Swings,
    look: Look { trails: true, graph: |_| "2.y,4.y".into(), pictured_at: 0.9, ..Look::PLAIN },
    controls: &["startAngle", "nudge", "gravity"],
    sliders: &[(Key::Gravity, Slider::Stops(&[3.71, 5.0, 6.0, 8.0, 9.81, 12.0, 15.0, 20.0]))],
    values: &[TEXTBOOK, &[Balls(4), Shape(Outline::Round), DrumRadius(2.5)]],
    parameters: &[&ANGLE, &NUDGE],
    layout: Layout::Own(held_out_straight),
    connectors: Some(four_rods),
    needs: || msg!("caveat-chaos-needs", balls = Key::Balls, ballRadius = Key::BallRadius),
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, UNTOUCHED, &[Key::Brake, Key::Gravity]],
    probe: Some(|world, settings| Box::new(Twins::new(world, settings))),
    sweep: Sweep { setting: "nudge", values: &[0.0001, 0.001, 0.01, 0.1, 1.0], seconds: 15.0 },
    ..Preset::PLAIN
};

const ANGLE: Parameter = Parameter {
    name: "startAngle",
    default: 130.0,
    range: Range::real(1.0, 175.0, "°"),
    slider: Slider::Even(120.0, 170.0, 5.0),
};

const NUDGE: Parameter = Parameter {
    name: "nudge",
    default: 0.01,
    range: Range::real(0.000_001, 1.0, "°"),
    slider: Slider::Stops(&[0.0001, 0.001, 0.01, 0.1, 1.0]),
};

/// The right pivot's x and a rod's length, over the distance from the drum's centre to the wall.
const PIVOT: f64 = 0.5;
const ROD: f64 = 0.21;

/// They have parted once their lower balls, each seen from its pivot, are this many rods' lengths apart.
const APART: f64 = 0.5;

/// Times, in units of √(rod / g): about how long a wide swing takes to widen a gap e times, how long they are
/// watched after they part, and how long for them to part.
const GROWTH: f64 = 2.5;
const AFTERWARDS: f64 = 12.0;
const PATIENCE: f64 = 200.0;

/// The left pivot and the right one, in a drum whose wall is `size` from its centre, m.
fn pivots(size: f64) -> [DVec2; 2] {
    [-1.0, 1.0].map(|side| dvec2(side * PIVOT * size, 0.0))
}

/// No ball can reach another, or the wall.
fn held_out_straight(plan: &Plan, balls: &mut [Ball]) -> bool {
    let (given, size, radius) = (&plan.settings.parameters, plan.shape.apothem(), 0.6 * plan.ball_radius());
    let angles = [0.0, given.get(&NUDGE)].map(|nudge| (given.get(&ANGLE) + nudge).to_radians());
    for ((pair, pivot), angle) in balls.chunks_mut(2).zip(pivots(size)).zip(angles) {
        for (ball, rods) in pair.iter_mut().zip([1.0, 2.0]) {
            (ball.mass, ball.radius) = (1.0, radius);
            plan.put(ball, pivot - rods * ROD * size * rotation(angle).perp());
        }
    }
    balls.len() == 4 && radius < 0.98 * (PIVOT - 2.0 * ROD) * size
}

fn four_rods(plan: &Plan, _: &[Ball]) -> Vec<Connector> {
    let [left, right] = pivots(plan.shape.apothem()).map(End::Point);
    let rod = |(ball, above)| Connector::new(ConnectorKind::Rod, ball, above);
    [left, End::Ball(0), right, End::Ball(2)].into_iter().enumerate().map(rod).collect()
}

#[derive(Clone)]
struct Twins {
    /// √(rod / g), s.
    beat: f64,
    /// About when they will part, s.
    due: f64,
    /// Each one's energy at frame 0, and the greatest share by which either has since been out.
    energies: [f64; 2],
    drift: Option<f64>,
    parted_at: Option<f64>,
    is_over: bool,
}

/// Each pendulum's energy, over that of hanging at rest, J.
fn energies(world: &World) -> [f64; 2] {
    let (balls, rod) = (world.balls(), ROD * world.shape().apothem());
    let of = |ball: &Ball, depth: f64| {
        ball.mass * (ball.velocity().length_squared() / 2.0 + world.conditions().gravity * (ball.y + depth))
    };
    [0, 2].map(|upper| of(&balls[upper], rod) + of(&balls[upper + 1], 2.0 * rod))
}

impl Twins {
    fn new(world: &World, settings: &Settings) -> Self {
        let beat = (ROD * world.shape().apothem() / world.conditions().gravity).sqrt();
        let due = GROWTH * beat * libm::log(APART / (2.0 * settings.parameters.get(&NUDGE).to_radians()));
        Self { beat, due, energies: energies(world), drift: None, parted_at: None, is_over: false }
    }
}

impl Probe for Twins {
    fn observe(&mut self, world: &World) {
        if self.is_over || self.beat.is_infinite() {
            return;
        }
        let drifts = energies(world).into_iter().zip(self.energies).map(|(now, at_first)| (now / at_first - 1.0).abs());
        self.drift = drifts.chain(self.drift).reduce(f64::max);
        let (balls, size) = (world.balls(), world.shape().apothem());
        let [left, right] = pivots(size);
        if (balls[1].position() - left).distance(balls[3].position() - right) > APART * ROD * size {
            self.parted_at.get_or_insert(world.time());
        }
        self.is_over = world.time() > self.parted_at.map_or(PATIENCE * self.beat, |time| time + AFTERWARDS * self.beat);
    }

    fn report(&self, world: &World) -> Report {
        if self.beat.is_infinite() {
            return Report::default().unless(true, msg!("caveat-chaos-no-gravity", gravity = Key::Gravity));
        }
        let readings = vec![
            reading!("partingTime", "s").measured(self.parted_at),
            reading!("energyDrift", "%")
                .theory(msg!("reading-energyDrift.formula"), 0.0, Claim::Near(0.1))
                .measured(self.drift.map(|share| 100.0 * share)),
        ];
        let are_in_step = self.parted_at.is_none();
        Report::from(readings)
            .due_in(self.due - world.time(), are_in_step && !self.is_over)
            .unless(are_in_step && self.is_over, msg!("caveat-chaos-in-step", startAngle = &ANGLE, nudge = &NUDGE))
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_over
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        Some(Bounds::around([-1.0, 1.0].map(|side| side * world.shape().apothem() * dvec2(1.0, PIVOT))))
    }
}
