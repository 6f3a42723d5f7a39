//! A ball on a rod: its period at any amplitude, and the tension at the bottom of its swing.

use crate::experiments::between_frames::Sample;
use crate::experiments::look::{Look, Plot, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, UNTOUCHED, has_touched,
};
use crate::experiments::report::{Claim, Guide, PERIOD_TOLERANCE, Report, reading};
use crate::layout::{BallValue, ConnectorValue, Plan, limits};
use crate::msg;
use crate::physics::{Ball, Connector, ConnectorKind, End, FRAME_RATE, World, rotation};
use crate::settings::{Change::*, Key, Outline, Parameter, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};
use std::f64::consts::TAU;

pub static PRESET: Preset = Preset {
    name: "pendulum",
    topic: Topic::Swings,
    look: Look { force_arrows: true, graph: |_| "1.x".into(), plot: Plot::Trials, pictured_at: 0.15, ..Look::PLAIN },
    controls: &["pendulumLength", "releaseAngle", "gravity"],
    sliders: &[(Key::Gravity, Slider::SOME_GRAVITY)],
    values: &[TEXTBOOK, &[Balls(1), Shape(Outline::Round), DrumRadius(1.5)]],
    parameters: &[&LENGTH, &ANGLE],
    layout: Layout::Own(drawn_aside),
    connectors: Some(|_, _| vec![Connector::new(ConnectorKind::Rod, 0, End::Point(DVec2::ZERO))]),
    needs: || msg!("caveat-pendulum-needs", balls = Key::Balls, pendulumLength = &LENGTH),
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, UNTOUCHED, &[Key::Brake, Key::Gravity]],
    tolerated_values: &[BallValue::Mass],
    tolerated_connector_values: &[ConnectorValue::Length],
    probe: Some(|world, _| Box::new(Swing::new(world))),
    sweep: Sweep { setting: "pendulumLength", values: &[0.3, 0.4, 0.6, 0.8, 1.0, 1.2, 1.3], seconds: 4.0 },
    ..Preset::PLAIN
};

const LENGTH: Parameter = Parameter {
    name: "pendulumLength",
    default: 1.0,
    range: Range::real(0.05, 100.0, "m"),
    slider: Slider::Even(0.3, 1.3, 0.05),
};

const ANGLE: Parameter = Parameter {
    name: "releaseAngle",
    default: 30.0,
    range: Range::real(1.0, 179.0, "°"),
    slider: Slider::Even(5.0, 170.0, 5.0),
};

/// In a small swing of fewer frames, the peak of a wide swing's tension is lost between two of them.
const FEWEST_FRAMES: f64 = 24.0;

fn drawn_aside(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    let (length, angle) = (plan.settings.parameters.get(&LENGTH), plan.settings.parameters.get(&ANGLE));
    (ball.x, ball.y) = place(length, angle.to_radians()).into();
    length >= limits::least_length(plan.shape.radius())
}

/// Where the ball is at an `angle` from straight down, rad.
fn place(length: f64, angle: f64) -> DVec2 {
    -length * rotation(angle).perp()
}

/// That angle, of a `ball`.
fn angle_of(ball: &Ball) -> Sample {
    let rate = ball.position().perp_dot(ball.velocity()) / ball.position().length_squared();
    Sample { value: libm::atan2(ball.x, -ball.y), rate }
}

/// How much longer than a small swing one of this `amplitude` takes: 1 over the arithmetic-geometric mean of 1 and
/// cos(θ / 2). Each round of that doubles its digits.
fn wide_swing_factor(amplitude: f64) -> f64 {
    let round = |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt());
    1.0 / (0..8).fold((1.0, libm::cos(amplitude / 2.0)), round).0
}

/// The top of the parabola through three evenly spaced values, if the middle one is the greatest.
fn peak([before, middle, after]: [f64; 3]) -> Option<f64> {
    let (slope, bend) = ((after - before) / 2.0, 2.0 * middle - before - after);
    (middle > before && middle >= after).then(|| middle + slope * slope / (2.0 * bend))
}

#[derive(Clone)]
struct Swing {
    /// m and rad.
    length: f64,
    amplitude: f64,
    angle: Sample,
    /// When the ball has passed the bottom, s. The first and the third time are a period apart.
    passes: Vec<f64>,
    /// In the last three frames, and the greatest between frames, N.
    tensions: [f64; 3],
    greatest_tension: Option<f64>,
    is_blocked: bool,
}

impl Swing {
    fn new(world: &World) -> Self {
        let (angle, length) = (angle_of(&world.balls()[0]), world.span(0, &world.balls()).length);
        Self {
            length,
            amplitude: angle.value,
            angle,
            passes: Vec::new(),
            tensions: [world.tension(0, &world.balls()); 3],
            greatest_tension: None,
            is_blocked: false,
        }
    }
}

impl Probe for Swing {
    fn observe(&mut self, world: &World) {
        if self.is_over(world) {
            return;
        }
        self.is_blocked = has_touched(world);
        self.passes.extend(self.angle.advance(angle_of(&world.balls()[0]), world).crossing());
        self.tensions = [self.tensions[1], self.tensions[2], world.tension(0, &world.balls())];
        self.greatest_tension = self.greatest_tension.into_iter().chain(peak(self.tensions)).reduce(f64::max);
    }

    fn report(&self, world: &World) -> Report {
        let (&Self { length, amplitude, .. }, gravity) = (self, world.conditions().gravity);
        if gravity == 0.0 {
            return Report::default().unless(true, msg!("caveat-pendulum-no-gravity", gravity = Key::Gravity));
        }
        let factor = wide_swing_factor(amplitude);
        let period_at = |length: f64| TAU * (length / gravity).sqrt() * factor;
        let tension = world.balls()[0].mass * gravity * (3.0 - 2.0 * libm::cos(amplitude));
        let mut report = Report::from(vec![
            reading!("pendulumPeriod", "s")
                .theory(msg!("reading-pendulumPeriod.formula"), period_at(length), Claim::Within(PERIOD_TOLERANCE))
                .measured(self.passes.get(2).map(|third| third - self.passes[0])),
            reading!("greatestTension", "N")
                .theory(msg!("reading-greatestTension.formula"), tension, Claim::Within(0.005))
                .measured(self.greatest_tension.filter(|_| self.passes.len() > 1)),
        ]);
        let arc: Vec<_> = (-32..=32).map(|piece| place(length, amplitude * f64::from(piece) / 32.0)).collect();
        report.guides.push(Guide::mark(None, &arc));
        // The curve is steepest near no length, so its points are closest there.
        let lengths = (0..=40).map(|piece| length.max(1.3) * f64::from(piece * piece) / 1600.0);
        report.theory_curve = lengths.map(|length| dvec2(length, period_at(length))).collect();
        report
            .due_in(1.25 * period_at(length) - world.time(), !self.is_over(world))
            .unless(
                self.is_blocked,
                msg!("caveat-pendulum-blocked", pendulumLength = &LENGTH, drumRadius = Key::DrumRadius),
            )
            .unless(
                period_at(length) / factor < FEWEST_FRAMES / FRAME_RATE,
                msg!("caveat-pendulum-quick", pendulumLength = &LENGTH, gravity = Key::Gravity),
            )
    }

    fn is_over(&self, _: &World) -> bool {
        self.passes.len() > 2 || self.is_blocked
    }
}
