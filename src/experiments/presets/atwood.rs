//! Atwood's machine: two masses on one string, which runs over two pulleys.

use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, UNTOUCHED, has_touched,
};
use crate::experiments::report::{Claim, Report, TheoryLine, reading};
use crate::layout::{BallValue, Plan};
use crate::msg;
use crate::physics::{Ball, Connector, ConnectorKind, End, FRAME_RATE, World};
use crate::settings::{Change::*, Key, Parameter, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "atwood",
    topic: Topic::Motion,
    look: Look { force_arrows: true, graph: |_| "1.speed".into(), pictured_at: 0.9, ..Look::PLAIN },
    controls: &["leftMass", "rightMass", "gravity"],
    sliders: &[(Key::Gravity, Slider::SOME_GRAVITY)],
    values: &[TEXTBOOK, &[Balls(2), DrumRadius(1.5)]],
    parameters: &[&LEFT, &RIGHT],
    layout: Layout::Own(side_by_side),
    connectors: Some(over_the_pulleys),
    needs: || msg!("caveat-atwood-needs", balls = Key::Balls, ballRadius = Key::BallRadius),
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, UNTOUCHED, &[Key::Brake, Key::Gravity]],
    tolerated_values: &[BallValue::Mass],
    probe: Some(|world, _| Box::new(Fall::new(world))),
    sweep: Sweep { setting: "leftMass", values: &[1.0, 1.2, 1.5, 2.0, 2.5, 3.0], seconds: 4.0 },
    ..Preset::PLAIN
};

const LEFT: Parameter = Parameter {
    name: "leftMass",
    default: 1.2,
    range: Range::real(0.05, 50.0, "kg"),
    slider: Slider::Even(0.5, 3.0, 0.1),
};

const RIGHT: Parameter = Parameter { name: "rightMass", default: 1.0, ..LEFT };

/// Where the right pulley is, and how far a ball is followed, over the distance from the drum's centre to the wall.
const PULLEY: DVec2 = dvec2(0.25, 0.85);
const RUN: f64 = 0.6;

/// The balls are followed for at most this long, s, and must be for this many frames.
const LONGEST: f64 = 3.0;
const FEWEST_FRAMES: f64 = 6.0;

/// Both readings are good to this share.
const TOLERANCE: f64 = 0.005;

/// The heavier one is the larger.
fn side_by_side(plan: &Plan, balls: &mut [Ball]) -> bool {
    let (masses, radius) = ([&LEFT, &RIGHT].map(|mass| plan.settings.parameters.get(mass)), plan.ball_radius());
    for ((ball, mass), side) in balls.iter_mut().zip(masses).zip([-1.0, 1.0]) {
        (ball.mass, ball.radius) = (mass, radius * (mass / masses[0].min(masses[1])).sqrt().min(1.6));
        plan.put(ball, dvec2(side * PULLEY.x * plan.shape.apothem(), 0.0));
    }
    balls.len() == 2
}

fn over_the_pulleys(plan: &Plan, _: &[Ball]) -> Vec<Connector> {
    let via = [-1.0, 1.0].map(|side| plan.shape.apothem() * dvec2(side * PULLEY.x, PULLEY.y)).into();
    vec![Connector { via, ..Connector::new(ConnectorKind::String, 0, End::Ball(1)) }]
}

#[derive(Clone)]
struct Fall {
    /// What theory gives, m/s² and N.
    acceleration: f64,
    tension: f64,
    /// The acceleration over the run so far, and the latest tension.
    measured: Option<(f64, f64)>,
    is_blocked: bool,
    is_over: bool,
}

impl Fall {
    fn new(world: &World) -> Self {
        let (left, right) = (world.balls()[0].mass, world.balls()[1].mass);
        let for_each_kilogram = world.conditions().gravity / (left + right);
        Self {
            acceleration: (left - right) * for_each_kilogram,
            tension: 2.0 * left * right * for_each_kilogram,
            measured: None,
            is_blocked: false,
            is_over: false,
        }
    }
}

impl Probe for Fall {
    fn observe(&mut self, world: &World) {
        if self.is_over {
            return;
        }
        let balls = world.balls();
        self.measured = Some((-balls[0].vy / world.time(), world.tension(0, &balls)));
        self.is_blocked = has_touched(world);
        let has_arrived = (balls[0].y + balls[0].vy / FRAME_RATE).abs() > RUN * world.shape().apothem();
        self.is_over = has_arrived || self.is_blocked || world.time() >= LONGEST;
    }

    fn report(&self, world: &World) -> Report {
        let claim = Claim::within_or_near(TOLERANCE, 1e-6, self.acceleration);
        let (acceleration, tension) = self.measured.unzip();
        let readings = vec![
            reading!("atwoodAcceleration", "m/s²")
                .theory(msg!("reading-atwoodAcceleration.formula"), self.acceleration, claim)
                .measured(acceleration),
            reading!("stringTension", "N")
                .theory(msg!("reading-stringTension.formula"), self.tension, Claim::Within(TOLERANCE))
                .measured(tension),
        ];
        let level = TheoryLine::level("1.speed", 0.0, Some(msg!("plot-theory")));
        let theory_lines = vec![TheoryLine { slope: self.acceleration.abs(), ..level }];
        let duration = (2.0 * RUN * world.shape().apothem() / self.acceleration.abs()).sqrt();
        Report { readings, theory_lines, ..Report::default() }
            .due_in(duration.min(LONGEST) - world.time(), !self.is_over)
            .unless(
                duration < FEWEST_FRAMES / FRAME_RATE,
                msg!("caveat-atwood-brief", gravity = Key::Gravity, drumRadius = Key::DrumRadius),
            )
            .unless(self.is_blocked, msg!("caveat-atwood-blocked", ballRadius = Key::BallRadius))
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_over
    }
}
