//! Two smooth balls of any masses collide, head-on or at a glance.

use crate::experiments::aftermath;
use crate::experiments::bounds::Bounds;
use crate::experiments::look::{Look, Topic};
use crate::experiments::preset::{ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Guide, Reading, Report, TheoryLine, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, World};
use crate::settings::{Change::*, Key, Parameter, Settings, Slider};
use crate::validation::Range;
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "collide",
    topic: Topic::Collisions,
    look: Look {
        momentum: true,
        graph: what_is_measured,
        pictured_at: 1.35,
        pictured_with: &[BallRadius(Some(0.4))],
        ..Look::PLAIN
    },
    controls: &["mass1", "mass2", "restitution", "velocity1", "velocity2", "offset"],
    values: &[TEXTBOOK, &[Balls(2), Sides(4), DrumRadius(3.0), Gravity(0.0), Restitution(1.0)]],
    parameters: &[&MASS_1, &MASS_2, &VELOCITY_1, &VELOCITY_2, &OFFSET],
    layout: Layout::Own(on_course_to_meet),
    needs: || msg!("caveat-collide-needs", balls = Key::Balls, ballRadius = Key::BallRadius),
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Shape, Key::Brake, Key::SpinDrag],
    ],
    probe: Some(|world, settings| Box::new(Impact::new(world, settings))),
    sweep: Sweep { setting: "mass1", values: &[0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0], seconds: 2.0 },
    ..Preset::PLAIN
};

const MASS_1: Parameter = Parameter {
    name: "mass1",
    default: 2.0,
    range: Range::real(0.01, 100.0, "kg"),
    slider: Slider::Even(0.25, 5.0, 0.25),
};

const MASS_2: Parameter = Parameter { name: "mass2", default: 1.0, ..MASS_1 };

const VELOCITY_1: Parameter = Parameter {
    name: "velocity1",
    default: 1.0,
    range: Range::real(-10.0, 10.0, "m/s"),
    slider: Slider::Even(0.75, 3.0, 0.25),
};

const VELOCITY_2: Parameter =
    Parameter { name: "velocity2", default: 0.0, slider: Slider::Even(-3.0, 0.5, 0.25), ..VELOCITY_1 };

const OFFSET: Parameter = Parameter {
    name: "offset",
    default: 0.0,
    range: Range::real(-0.95, 0.95, ""),
    slider: Slider::Even(-0.95, 0.95, 0.05),
};

/// The readings are of velocities along the line for a head-on hit, and of speeds for a glancing one.
fn what_is_measured(settings: &Settings) -> String {
    if settings.parameters.get(&OFFSET) == 0.0 { "1.vx,2.vx" } else { "1.speed,2.speed" }.into()
}

/// The line of centres at the hit, from ball 1 to ball 2, and the time until then, s.
fn meeting(settings: &Settings, apothem: f64) -> (DVec2, f64) {
    let given = &settings.parameters;
    let (offset, first, second) = (given.get(&OFFSET), given.get(&VELOCITY_1), given.get(&VELOCITY_2));
    (dvec2((1.0 - offset * offset).sqrt(), -offset), (0.45 * apothem / first.abs().max(second.abs())).min(1.0))
}

/// They are to touch at the drum's centre. The heavier one is the larger, as if both were cut from one sheet.
fn on_course_to_meet(plan: &Plan, balls: &mut [Ball]) -> bool {
    let (normal, wait) = meeting(plan.settings, plan.shape.apothem());
    let (given, usual_radius) = (&plan.settings.parameters, plan.ball_radius());
    let lighter = given.get(&MASS_1).min(given.get(&MASS_2));
    let do_meet = given.get(&VELOCITY_1) > given.get(&VELOCITY_2);
    for (index, ball) in balls.iter_mut().enumerate() {
        let (mass, velocity, side) =
            if index == 0 { (&MASS_1, &VELOCITY_1, -1.0) } else { (&MASS_2, &VELOCITY_2, 1.0) };
        (ball.mass, ball.vx) = (given.get(mass), given.get(velocity));
        ball.radius = usual_radius * (ball.mass / lighter).sqrt().min(2.0);
        // Balls that will never meet start with a gap that no rounding can close.
        let run_up = if do_meet { -ball.vx * wait } else { side * 0.5 * ball.radius };
        (ball.x, ball.y) = (side * ball.radius * normal + run_up * DVec2::X).into();
    }
    balls.len() == 2
}

/// The two balls' velocities, m/s.
#[derive(Clone, Copy)]
struct Velocities {
    first: DVec2,
    second: DVec2,
}

impl Velocities {
    /// The angle between the two paths, °.
    fn angle_between(self) -> f64 {
        libm::atan2(self.first.perp_dot(self.second).abs(), self.first.dot(self.second)).to_degrees()
    }
}

#[derive(Clone)]
struct Impact {
    /// The balls at frame 0.
    first: Ball,
    second: Ball,
    /// When they meet, s.
    meet_at: f64,
    is_glancing: bool,
    /// Afterwards.
    predicted: Velocities,
    measured: Option<Velocities>,
    is_over: bool,
}

impl Impact {
    fn new(world: &World, settings: &Settings) -> Self {
        let (balls, (normal, meet_at)) = (world.balls(), meeting(settings, world.shape().apothem()));
        let (a, b) = (balls[0], balls[1]);
        // The impulse acts along the line of centres: J = (1 + e) u m₁ m₂ / (m₁ + m₂), for an approach at u.
        let approach = ((a.vx - b.vx) * normal.x).max(0.0);
        let impulse = (1.0 + settings.live.restitution) * approach * a.mass * b.mass / (a.mass + b.mass) * normal;
        let predicted = Velocities { first: a.velocity() - impulse / a.mass, second: b.velocity() + impulse / b.mass };
        Self { first: a, second: b, meet_at, is_glancing: normal.y != 0.0, predicted, measured: None, is_over: false }
    }

    /// The share of the kinetic energy that is kept if the balls leave so, %.
    fn energy_kept(&self, after: Velocities) -> f64 {
        let Self { first, second, .. } = self;
        let before = first.mass * first.vx * first.vx + second.mass * second.vx * second.vx;
        100.0 * (first.mass * after.first.length_squared() + second.mass * after.second.length_squared()) / before
    }

    /// The readings, for balls that approach at a `closing` speed, m/s.
    fn readings(&self, closing: f64) -> Report {
        let mut report = Report::default();
        let mut compare = |reading: Reading, formula, margin, of: &dyn Fn(Velocities) -> f64| {
            report.compare(reading.measured(self.measured.map(of)), formula, of(self.predicted), margin);
        };
        // The dullest balls still part at 0.4 % of their approach.
        let margin = 0.005 * closing;
        if self.is_glancing {
            compare(reading!("speed1", "m/s"), Some(msg!("reading-speed1.formula")), margin, &|it| it.first.length());
            compare(reading!("speed2", "m/s"), Some(msg!("reading-speed2.formula")), margin, &|it| it.second.length());
        } else {
            compare(reading!("velocity1", "m/s"), Some(msg!("reading-velocity1.formula")), margin, &|it| it.first.x);
            compare(reading!("velocity2", "m/s"), Some(msg!("reading-velocity2.formula")), margin, &|it| it.second.x);
        }
        compare(reading!("energyKept", "%"), None, 0.1, &|after| self.energy_kept(after));
        // A ball that all but stops has no direction to speak of.
        if self.is_glancing && self.predicted.first.length().min(self.predicted.second.length()) > 0.15 * closing {
            compare(reading!("angleBetween", "°"), None, 0.5, &Velocities::angle_between);
        }
        report
    }
}

impl Probe for Impact {
    fn observe(&mut self, world: &World) {
        let mut is_pushing = false;
        world.contacts(&mut |contact| is_pushing |= contact.normal_force > 0.0);
        // Balls that do not bounce may stay in touch, but their hit is over within a tenth of a second.
        let wait = if is_pushing { 0.1 } else { 0.5 / FRAME_RATE };
        if self.measured.is_none() && world.time() > self.meet_at + wait {
            let balls = world.balls();
            self.measured = Some(Velocities { first: balls[0].velocity(), second: balls[1].velocity() });
        }
        self.is_over |= self.measured.is_some() && aftermath::has_passed(world, self.meet_at);
    }

    fn report(&self, world: &World) -> Report {
        let closing = self.first.vx - self.second.vx;
        if closing <= 0.0 {
            let reason = msg!("caveat-collide-no-meeting", velocity1 = &VELOCITY_1, velocity2 = &VELOCITY_2);
            return Report::default().unless(true, reason);
        }
        let (mut report, mut is_cramped, room) = (self.readings(closing), false, world.shape().apothem());
        for (number, ball, velocity) in [(1, self.first, self.predicted.first), (2, self.second, self.predicted.second)]
        {
            for (quantity, value) in [("vx", velocity.x), ("speed", velocity.length())] {
                let label = (number == 2).then(|| msg!("plot-theory"));
                report.theory_lines.push(TheoryLine::level(format!("{number}.{quantity}"), value, label));
            }
            let place = ball.position() + self.meet_at * ball.velocity();
            // A frame must show the ball leaving before it can reach a wall.
            is_cramped |= (place + 2.0 / FRAME_RATE * velocity).length() + ball.radius > room;
            if self.is_glancing {
                report.guides.push(Guide::theory(None, &[place, place + 0.6 * room * velocity.normalize_or_zero()]));
            }
        }
        let rubs = self.is_glancing && world.conditions().contact.friction > 0.0;
        report
            .due_in(self.meet_at - world.time(), self.measured.is_none())
            .unless(rubs, msg!("caveat-collide-friction", friction = Key::Friction))
            .unless(is_cramped, msg!("caveat-collide-cramped", drumRadius = Key::DrumRadius))
    }

    fn is_over(&self, _: &World) -> bool {
        self.is_over
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        Some(Bounds::of_the_drum(world))
    }
}
