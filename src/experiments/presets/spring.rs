//! A ball is let go on an unstretched spring. The middle of its swing shows Hooke's law.

use crate::experiments::between_frames::Sample;
use crate::experiments::look::{Look, Plot, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, UNTOUCHED, has_touched, needs_one_ball,
};
use crate::experiments::report::{Claim, Guide, PERIOD_TOLERANCE, Report, TheoryLine, reading};
use crate::layout::{BallValue, ConnectorValue, Plan};
use crate::msg;
use crate::physics::{Ball, Connector, ConnectorKind, End, FRAME_RATE, World};
use crate::settings::{Change::*, Key, Parameter, Slider};
use crate::validation::Range;
use glam::dvec2;
use std::f64::consts::TAU;

pub static PRESET: Preset = Preset {
    name: "spring",
    topic: Topic::Swings,
    look: Look { force_arrows: true, graph: |_| "1.y".into(), plot: Plot::Trials, pictured_at: 0.5, ..Look::PLAIN },
    controls: &["hungMass", "springConstant", "gravity"],
    sliders: &[(Key::Gravity, Slider::Stops(&[1.62, 2.0, 3.0, 3.71, 5.0, 6.0, 8.0, 9.81]))],
    values: &[TEXTBOOK, &[Balls(1), DrumRadius(1.5)]],
    parameters: &[&MASS, &STIFFNESS],
    layout: Layout::Own(held_up),
    connectors: Some(hung_from_the_top),
    needs: needs_one_ball,
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, UNTOUCHED, &[Key::Brake, Key::Gravity]],
    tolerated_values: &[BallValue::Mass],
    tolerated_connector_values: &[ConnectorValue::Stiffness],
    probe: Some(|world, _| Box::new(Bobbing::new(world))),
    sweep: Sweep { setting: "hungMass", values: &[0.2, 0.5, 0.8, 1.0, 1.2, 1.5, 2.0], seconds: 4.0 },
    ..Preset::PLAIN
};

const MASS: Parameter = Parameter {
    name: "hungMass",
    default: 1.0,
    range: Range::real(0.01, 100.0, "kg"),
    slider: Slider::Even(0.2, 2.0, 0.1),
};

const STIFFNESS: Parameter = Parameter {
    name: "springConstant",
    default: 25.0,
    range: Range::real(0.1, 10_000.0, "N/m"),
    slider: Slider::Even(25.0, 100.0, 5.0),
};

/// The heights of the anchor and of the ball above the drum's centre, over the distance to the wall.
const ANCHOR: f64 = 0.95;
const START: f64 = 0.45;

/// A period of fewer frames cannot be timed.
const FEWEST_FRAMES: f64 = 12.0;

/// The ball turns this often in the two periods that are watched.
const TURNS: usize = 4;

fn held_up(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    ball.mass = plan.settings.parameters.get(&MASS);
    plan.put(ball, dvec2(0.0, START * plan.shape.apothem()));
    true
}

fn hung_from_the_top(plan: &Plan, _: &[Ball]) -> Vec<Connector> {
    let spring = Connector::new(ConnectorKind::Spring, 0, End::Point(dvec2(0.0, ANCHOR * plan.shape.apothem())));
    vec![Connector { stiffness: plan.settings.parameters.get(&STIFFNESS), ..spring }]
}

#[derive(Clone)]
struct Bobbing {
    /// The ball's y on the unstretched spring, m.
    start: f64,
    stretch: Sample,
    /// The time, s, and the stretch, m, at each end of a swing.
    turns: Vec<(f64, f64)>,
    is_blocked: bool,
}

impl Bobbing {
    fn new(world: &World) -> Self {
        let ball = world.balls()[0];
        Self { start: ball.y, stretch: Sample { value: 0.0, rate: 0.0 }, turns: Vec::new(), is_blocked: false }
    }
}

impl Probe for Bobbing {
    fn observe(&mut self, world: &World) {
        if self.is_over(world) {
            return;
        }
        let ball = world.balls()[0];
        let stretch = self.stretch.advance(Sample { value: self.start - ball.y, rate: -ball.vy }, world);
        self.turns.extend(stretch.turning().map(|time| (time, stretch.at(time).value)));
        self.is_blocked = has_touched(world);
    }

    fn report(&self, world: &World) -> Report {
        let (ball, gravity) = (world.balls()[0], world.conditions().gravity);
        let stiffness = world.connectors()[0].stiffness;
        let blocked = msg!("caveat-spring-blocked", hungMass = &MASS, springConstant = &STIFFNESS);
        if gravity == 0.0 || stiffness == 0.0 {
            return Report::default()
                .unless(gravity == 0.0, msg!("caveat-spring-no-gravity", gravity = Key::Gravity))
                .unless(true, blocked);
        }
        let (stretch, period) = (ball.mass * gravity / stiffness, TAU * (ball.mass / stiffness).sqrt());
        let formula = msg!("reading-meanStretch.formula");
        let mut report = Report::from(vec![
            reading!("meanStretch", "m")
                .theory(formula.clone(), stretch, Claim::Within(0.001))
                .measured(self.turns.get(1).map(|(_, least)| (least + self.turns[0].1) / 2.0)),
            reading!("springPeriod", "s")
                .theory(msg!("reading-springPeriod.formula"), period, Claim::Within(PERIOD_TOLERANCE))
                .measured(self.turns.get(TURNS - 1).map(|(time, _)| 2.0 * time / TURNS as f64)),
        ]);
        let level = |y: f64| [-0.25, 0.25].map(|across| dvec2(across * world.shape().radius(), y));
        report.guides.push(Guide::mark(Some(msg!("guide-spring-unstretched")), &level(self.start)));
        let is_apart = stretch > 0.1 * world.shape().radius();
        report.guides.push(Guide::theory(is_apart.then(|| formula.clone()), &level(self.start - stretch)));
        report.theory_lines.push(TheoryLine::level("1.y", self.start - stretch, Some(formula)));
        report.theory_curve = [0.0, ball.mass.max(2.0)].map(|mass| dvec2(mass, mass * gravity / stiffness)).into();
        let reaches_the_floor = self.start - 2.0 * stretch - ball.radius < -world.shape().apothem();
        report
            .due_in(period * TURNS as f64 / 2.0 - world.time(), !self.is_over(world))
            .unless(self.is_blocked || reaches_the_floor, blocked)
            .unless(
                period < FEWEST_FRAMES / FRAME_RATE,
                msg!("caveat-spring-quick", hungMass = &MASS, springConstant = &STIFFNESS),
            )
    }

    fn is_over(&self, _: &World) -> bool {
        self.turns.len() >= TURNS || self.is_blocked
    }
}
