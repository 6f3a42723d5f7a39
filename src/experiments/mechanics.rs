//! Experiments with a few balls, each against a formula of school mechanics.

use super::{Claim, Probe, Reading, Report};
use crate::physics::{FRAME_RATE, World};
use crate::plane::{Turn, length};
use crate::settings::{Key, RPM};

/// A dropped ball's peaks.
#[derive(Clone)]
pub struct Bounces {
    /// The height of the centre of a ball that rests on the floor, m.
    floor: f64,
    height: f64,
    restitution: f64,
    /// The peak that the ball is rising to.
    rising_to: Option<f64>,
    peaks: Vec<f64>,
}

const PEAKS: [(&str, &str); 3] = [("First peak", "e² h"), ("Second peak", "e⁴ h"), ("Third peak", "e⁶ h")];

impl Bounces {
    pub fn new(world: &World) -> Self {
        let ball = world.balls()[0];
        let (floor, restitution) = (ball.radius - world.shape().apothem(), world.conditions().contact.wall_restitution);
        Self { floor, height: ball.y - floor, restitution, rising_to: None, peaks: Vec::new() }
    }
}

impl Probe for Bounces {
    fn assumes(&self) -> &'static [Key] {
        &[Key::Rpm, Key::Drag, Key::DrumAngle]
    }

    fn observe(&mut self, world: &World) {
        let (ball, gravity) = (world.balls()[0], world.conditions().gravity);
        // A hop shorter than two frames could pass unseen, and be taken for the next.
        let unseen_below = gravity / (2.0 * FRAME_RATE * FRAME_RATE);
        let expected = self.peaks.last().unwrap_or(&self.height) * self.restitution * self.restitution;
        if self.peaks.len() == PEAKS.len() || expected < unseen_below || gravity == 0.0 {
            return;
        }
        if ball.vy > 0.0 {
            // The top falls between two frames: this adds what is left of the rise.
            self.rising_to = Some(ball.y - self.floor + ball.vy * ball.vy / (2.0 * gravity));
        } else {
            self.peaks.extend(self.rising_to.take());
        }
    }

    fn report(&self, world: &World) -> Report {
        let (mut report, mut predicted) = (Report::default(), self.height);
        // The guides are for the ball's underside.
        let (floor, half_width) = (-world.shape().apothem(), 0.25 * world.shape().radius());
        let level = |height: f64| [[-half_width, floor + height], [half_width, floor + height]];
        report.guides.push(level(self.height));
        for (index, (label, formula)) in PEAKS.into_iter().enumerate() {
            predicted *= self.restitution * self.restitution;
            let measured = self.peaks.get(index).copied();
            report.readings.push(Reading {
                label,
                formula,
                unit: "m",
                predicted,
                measured,
                claim: Claim::Within(0.01),
            });
            report.guides.push(level(predicted));
        }
        report
    }
}

/// The speed at which the last ball of a row leaves.
#[derive(Clone)]
pub struct Cradle {
    predicted: f64,
    measured: Option<f64>,
}

impl Cradle {
    pub fn new(world: &World) -> Self {
        let (balls, e) = (world.balls(), world.conditions().contact.restitution);
        // A ball at rest that is hit at speed v leaves at (1 + e) v m₁ / (m₁ + m₂).
        let passed_on = balls.windows(2).map(|pair| (1.0 + e) * pair[0].mass / (pair[0].mass + pair[1].mass));
        Self { predicted: balls[0].vx * passed_on.product::<f64>(), measured: None }
    }
}

impl Probe for Cradle {
    fn assumes(&self) -> &'static [Key] {
        &[Key::Gravity, Key::Drag, Key::SizeSpread]
    }

    fn observe(&mut self, world: &World) {
        let balls = world.balls();
        let [.., before, last] = &balls[..] else { return };
        if last.vx > 0.0 && last.x - before.x > last.radius + before.radius {
            self.measured.get_or_insert(last.vx);
        }
    }

    fn report(&self, _: &World) -> Report {
        let (label, formula) = ("Last ball's speed", "v ((1 + e) / 2)ⁿ⁻¹");
        let Self { predicted, measured } = *self;
        let readings = vec![Reading { label, formula, unit: "m/s", predicted, measured, claim: Claim::Within(0.01) }];
        Report { readings, ..Report::default() }
    }
}

/// The acceleration of a ball down a tilted side.
#[derive(Clone)]
pub struct Roll {
    predicted: f64,
    slides: bool,
    /// Where the ball began, and how far it can go before it nears the next side, m.
    start: [f64; 2],
    run: f64,
    measured: Option<f64>,
    is_over: bool,
}

impl Roll {
    pub fn new(world: &World) -> Self {
        let (ball, conditions, inertia) = (world.balls()[0], world.conditions(), world.inertia());
        let turn = Turn::by(world.drum_angle());
        let (downhill, into_slope) = (conditions.gravity * turn.sin.abs(), conditions.gravity * turn.cos.max(0.0));
        // Whichever is greater holds: friction gives what rolling needs, or all that it can.
        let (rolling, sliding) = (downhill / (1.0 + inertia), downhill - conditions.contact.friction * into_slope);
        let (start, slides) = ([ball.x, ball.y], sliding > rolling);
        let run = 1.8 * turn.undo(start)[0].abs();
        Self { predicted: rolling.max(sliding), slides, start, run, measured: None, is_over: false }
    }
}

impl Probe for Roll {
    fn assumes(&self) -> &'static [Key] {
        &[Key::Rpm, Key::Drag, Key::SpinDrag]
    }

    fn observe(&mut self, world: &World) {
        let ball = world.balls()[0];
        let distance = length(ball.x - self.start[0], ball.y - self.start[1]);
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
        let readings = vec![Reading { label, formula, unit: "m/s²", predicted, measured, claim: Claim::Within(0.01) }];
        Report { readings, ..Report::default() }
    }
}

/// The drum's speed when a smooth ball first leaves its corner.
#[derive(Clone)]
pub struct Centrifuge {
    /// The ball's place in the unturned drum, m.
    corner: [f64; 2],
    measured: Option<f64>,
}

impl Centrifuge {
    /// The ball has left once it is this many drum radii from its corner.
    const LEFT_AT: f64 = 1e-4;

    pub fn new(world: &World) -> Self {
        Self { corner: Self::place(world), measured: None }
    }

    fn place(world: &World) -> [f64; 2] {
        let ball = world.balls()[0];
        Turn::by(world.drum_angle()).undo([ball.x, ball.y])
    }
}

impl Probe for Centrifuge {
    fn assumes(&self) -> &'static [Key] {
        &[Key::Friction, Key::Drag]
    }

    fn observe(&mut self, world: &World) {
        let [x, y] = Self::place(world);
        if length(x - self.corner[0], y - self.corner[1]) > Self::LEFT_AT * world.shape().radius() {
            self.measured.get_or_insert(world.drum_spin().abs() / RPM);
        }
    }

    fn report(&self, world: &World) -> Report {
        // The two walls can hold any force within π/sides of straight out. Gravity, going round,
        // tilts the centrifugal force by up to asin(g / Ω² ρ).
        let shape = world.shape();
        let (sine, distance) = (shape.half_side() / shape.radius(), length(self.corner[0], self.corner[1]));
        let reading = Reading {
            label: "Drum speed at the slip",
            formula: "Ω² ρ = g / sin(π / sides)",
            unit: "rpm",
            predicted: (world.conditions().gravity / (sine * distance)).sqrt() / RPM,
            measured: self.measured,
            claim: Claim::Within(0.03),
        };
        Report { readings: vec![reading], ..Report::default() }
    }
}
