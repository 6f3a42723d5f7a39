//! Two smooth balls of any masses collide, head-on or at a glance.

use crate::experiments::preset::{Layout, Look, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Guide, Reading, Report};
use crate::validation::Range;
use crate::layout::Plan;
use crate::physics::{Ball, FRAME_RATE, World};
use crate::settings::{Change::*, Key, Parameter, Settings, Slider};
use glam::{DVec2, dvec2};

pub static PRESET: Preset = Preset {
    name: "collide",
    title: "Two balls collide",
    question: "How fast does each ball leave?",
    controls: &["mass1", "restitution", "offset"],
    about: "Watch momentum pass from ball to ball: J = (1 + e) u m₁ m₂ / (m₁ + m₂), for an approach at u. \
            Their total changes only at a wall.",
    values: &[TEXTBOOK, &[Balls(2), Sides(4), DrumRadius(3.0), Gravity(0.0), Restitution(1.0)]],
    parameters: &[&MASS_1, &MASS_2, &VELOCITY_1, &VELOCITY_2, &OFFSET],
    layout: Layout::Own(on_course_to_meet),
    needs: "This takes two balls with room to move. Set Balls to 2, and Ball radius to auto.",
    look: Look { momentum: true, graph: "1.momentumX,2.momentumX,momentumX", ..Look::PLAIN },
    assumes: &[Key::Gravity, Key::Drag, Key::Rpm, Key::Lifters, Key::TurnedOver],
    probe: Some(|world, settings| Box::new(Impact::new(world, settings))),
    sweep: Sweep { setting: "mass1", values: &[0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0], seconds: 2.0 },
    ..Preset::PLAIN
};

const MASS_1: Parameter = Parameter {
    name: "mass1",
    label: "Mass 1",
    help: "Of the ball on the left.",
    default: 2.0,
    range: Range::real(0.01, 100.0, "kg"),
    slider: Slider::Even(0.25, 5.0, 0.25),
};

const MASS_2: Parameter =
    Parameter { name: "mass2", label: "Mass 2", help: "Of the ball on the right.", default: 1.0, ..MASS_1 };

const VELOCITY_1: Parameter = Parameter {
    name: "velocity1",
    label: "Velocity 1",
    help: "Of the ball on the left, towards the right.",
    default: 1.0,
    range: Range::real(-10.0, 10.0, "m/s"),
    slider: Slider::Even(-3.0, 3.0, 0.25),
};

const VELOCITY_2: Parameter = Parameter {
    name: "velocity2",
    label: "Velocity 2",
    help: "Of the ball on the right, towards the right.",
    default: 0.0,
    ..VELOCITY_1
};

const OFFSET: Parameter = Parameter {
    name: "offset",
    label: "Offset",
    help: "The distance between the two paths, over the sum of the radii: 0 is head-on, and 1 would just miss.",
    default: 0.0,
    range: Range::real(-0.95, 0.95, ""),
    slider: Slider::Even(-0.95, 0.95, 0.05),
};

/// The labels and formulas of the first two readings, after a head-on hit and after a glancing one.
const VELOCITIES: [(&str, &str); 2] = [("Velocity 1 after", "v₁ − J / m₁"), ("Velocity 2 after", "v₂ + J / m₂")];
const SPEEDS: [(&str, &str); 2] = [("Speed 1 after", "|v₁ − J / m₁|"), ("Speed 2 after", "|v₂ + J / m₂|")];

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

#[derive(Clone)]
struct Impact {
    /// The balls at frame 0.
    start: [Ball; 2],
    /// When they meet, s.
    meet_at: f64,
    is_glancing: bool,
    /// The velocities afterwards, m/s.
    predicted: [DVec2; 2],
    measured: Option<[DVec2; 2]>,
}

impl Impact {
    fn new(world: &World, settings: &Settings) -> Self {
        let (balls, (normal, meet_at)) = (world.balls(), meeting(settings, world.shape().apothem()));
        let (a, b) = (balls[0], balls[1]);
        // The impulse acts along the line of centres: J = (1 + e) u m₁ m₂ / (m₁ + m₂), for an approach at u.
        let approach = ((a.vx - b.vx) * normal.x).max(0.0);
        let impulse = (1.0 + settings.live.restitution) * approach * a.mass * b.mass / (a.mass + b.mass) * normal;
        let predicted = [a.velocity() - impulse / a.mass, b.velocity() + impulse / b.mass];
        Self { start: [a, b], meet_at, is_glancing: normal.y != 0.0, predicted, measured: None }
    }

    /// What the readings come to if the balls leave at `a` and `b`: each one's velocity, or its speed after a
    /// glancing hit, m/s; the kinetic energy kept, %; and the angle between their paths, °.
    #[inline(never)]
    fn outcome(&self, [a, b]: [DVec2; 2]) -> [f64; 4] {
        let [first, second] = &self.start;
        let before = first.mass * first.vx * first.vx + second.mass * second.vx * second.vx;
        let kept = 100.0 * (first.mass * a.length_squared() + second.mass * b.length_squared()) / before;
        let between = libm::atan2(a.perp_dot(b).abs(), a.dot(b)).to_degrees();
        if self.is_glancing { [a.length(), b.length(), kept, between] } else { [a.x, b.x, kept, between] }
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
            self.measured = Some([balls[0].velocity(), balls[1].velocity()]);
        }
    }

    fn report(&self, world: &World) -> Report {
        let closing = self.start[0].vx - self.start[1].vx;
        if closing <= 0.0 {
            return Report::default().unless(true, "They do not meet. Set Velocity 1 above Velocity 2.");
        }
        let (predicted, measured) = (self.outcome(self.predicted), self.measured.map(|after| self.outcome(after)));
        // A ball that all but stops has no direction to speak of.
        let has_angle = self.is_glancing && predicted[0].min(predicted[1]) > 0.15 * closing;
        let [first, second] = if self.is_glancing { SPEEDS } else { VELOCITIES };
        // The dullest balls still part at 0.4 % of their approach.
        let rows = [
            (first, "m/s", 0.005 * closing),
            (second, "m/s", 0.005 * closing),
            (("Kinetic energy kept", ""), "%", 0.1),
            (("Angle between the paths", ""), "°", 0.5),
        ];
        let (mut report, mut is_cramped, room) = (Report::default(), false, world.shape().apothem());
        for (row, &((label, formula), unit, margin)) in rows[..3 + usize::from(has_angle)].iter().enumerate() {
            let reading = Reading::new(label, unit).measured(measured.map(|all| all[row]));
            report.compare(reading, formula, predicted[row], margin);
        }
        for (ball, &velocity) in self.start.iter().zip(&self.predicted) {
            let place = ball.position() + self.meet_at * ball.velocity();
            // A frame must show the ball leaving before it can reach a wall.
            is_cramped |= (place + 2.0 / FRAME_RATE * velocity).length() + ball.radius > room;
            if self.is_glancing {
                report.guides.push(Guide::theory("", &[place, place + 0.6 * room * velocity.normalize_or_zero()]));
            }
        }
        let rubs = self.is_glancing && world.conditions().contact.friction > 0.0;
        report
            .unless(rubs, "For a glancing hit, the theory needs Friction to be 0.")
            .unless(is_cramped, "A ball reaches the wall too soon. Raise Drum radius, or lower the velocities.")
    }
}
