//! Two smooth balls of any masses collide, head-on or at a glance.

use crate::experiments::preset::{Layout, Look, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Guide, Reading, Report};
use crate::input::Range;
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
    probe: Some(|world, settings| Box::new(Parting::new(world, settings))),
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

/// The line of centres at the hit, from ball 1 to ball 2, and the time until then, s.
fn meeting(settings: &Settings, apothem: f64) -> (DVec2, f64) {
    let [offset, first, second] = [OFFSET, VELOCITY_1, VELOCITY_2].map(|given| settings.parameters.get(&given));
    (dvec2((1.0 - offset * offset).sqrt(), -offset), (0.45 * apothem / first.abs().max(second.abs())).min(1.0))
}

/// They are to touch at the drum's centre. The heavier one is the larger, as if both were cut from one sheet.
fn on_course_to_meet(plan: &Plan, balls: &mut [Ball]) -> bool {
    let (normal, wait) = meeting(plan.settings, plan.shape.apothem());
    let [first, second, vx_1, vx_2] =
        [MASS_1, MASS_2, VELOCITY_1, VELOCITY_2].map(|given| plan.settings.parameters.get(&given));
    for (ball, (mass, vx, side)) in balls.iter_mut().zip([(first, vx_1, -1.0), (second, vx_2, 1.0)]) {
        let radius = plan.ball_radius() * (mass / first.min(second)).sqrt().min(2.0);
        // Balls that will never meet start with a gap that no rounding can close.
        let run_up = if vx_1 > vx_2 { -vx * wait } else { side * 0.5 * radius };
        let [x, y] = (side * radius * normal + run_up * DVec2::X).into();
        *ball = Ball { x, y, vx, radius, mass, ..Ball::default() };
    }
    balls.len() == 2
}

#[derive(Clone)]
struct Parting {
    /// The balls at frame 0, and where each is at the hit, m.
    start: [Ball; 2],
    places: [DVec2; 2],
    /// When they meet, s.
    meet_at: f64,
    is_glancing: bool,
    /// The velocities afterwards, m/s.
    predicted: [DVec2; 2],
    measured: Option<[DVec2; 2]>,
}

impl Parting {
    fn new(world: &World, settings: &Settings) -> Self {
        let (start @ [a, b], (normal, meet_at)) =
            ([world.balls()[0], world.balls()[1]], meeting(settings, world.shape().apothem()));
        // The impulse acts along the line of centres: J = (1 + e) u m₁ m₂ / (m₁ + m₂), for an approach at u.
        let approach = ((a.vx - b.vx) * normal.x).max(0.0);
        let impulse = (1.0 + settings.live.restitution) * approach * a.mass * b.mass / (a.mass + b.mass) * normal;
        let predicted = [a.velocity() - impulse / a.mass, b.velocity() + impulse / b.mass];
        let places = start.map(|ball| ball.position() + meet_at * ball.velocity());
        Self { start, places, meet_at, is_glancing: normal.y != 0.0, predicted, measured: None }
    }

    /// The kinetic energy at `velocities`, in % of that at the start.
    fn energy_kept(&self, velocities: [DVec2; 2]) -> f64 {
        let energy = |[a, b]: [DVec2; 2]| self.start[0].mass * a.length_squared() + self.start[1].mass * b.length_squared();
        100.0 * energy(velocities) / energy(self.start.map(|ball| ball.velocity()))
    }

    /// Whether a ball could reach a wall before a frame has shown it leaving.
    fn is_cramped(&self, world: &World) -> bool {
        let reach = |index: usize| {
            let later = self.places[index] + 2.0 / FRAME_RATE * self.predicted[index];
            later.length() + self.start[index].radius
        };
        reach(0).max(reach(1)) > world.shape().apothem()
    }
}

impl Probe for Parting {
    fn observe(&mut self, world: &World) {
        let mut is_pushing = false;
        world.contacts(&mut |contact| is_pushing |= contact.normal_force > 0.0);
        // Balls that do not bounce may stay in touch, but their hit is over within a tenth of a second.
        let wait = if is_pushing { 0.1 } else { 0.5 / FRAME_RATE };
        if self.measured.is_none() && world.time() > self.meet_at + wait {
            self.measured = Some([0, 1].map(|index| world.balls()[index].velocity()));
        }
    }

    fn report(&self, world: &World) -> Report {
        let closing = self.start[0].vx - self.start[1].vx;
        if closing <= 0.0 {
            return Report::default().unless(true, "They do not meet. Set Velocity 1 above Velocity 2.");
        }
        let reading = |label, formula, unit, margin, of: &dyn Fn([DVec2; 2]) -> f64| {
            let claim = Claim::within_or_near(0.01, margin, of(self.predicted));
            Reading::new(label, unit).theory(formula, of(self.predicted), claim).measured(self.measured.map(of))
        };
        // The dullest balls still part at 0.4 % of their approach.
        let velocity = |label, formula, of| reading(label, formula, "m/s", 0.005 * closing, of);
        let mut report = Report::from(if self.is_glancing {
            vec![
                velocity("Speed 1 after", "|v₁ − J / m₁|", &|[a, _]| a.length()),
                velocity("Speed 2 after", "|v₂ + J / m₂|", &|[_, b]| b.length()),
            ]
        } else {
            vec![
                velocity("Velocity 1 after", "v₁ − J / m₁", &|[a, _]| a.x),
                velocity("Velocity 2 after", "v₂ + J / m₂", &|[_, b]| b.x),
            ]
        });
        report.readings.push(reading("Kinetic energy kept", "", "%", 0.1, &|after| self.energy_kept(after)));
        if self.is_glancing {
            // A ball that all but stops has no direction to speak of.
            if self.predicted.iter().all(|velocity| velocity.length() > 0.15 * closing) {
                let between = |[a, b]: [DVec2; 2]| libm::atan2(a.perp_dot(b).abs(), a.dot(b)).to_degrees();
                report.readings.push(reading("Angle between the paths", "", "°", 0.5, &between));
            }
            for (place, velocity) in self.places.into_iter().zip(self.predicted) {
                let path = 0.6 * world.shape().apothem() * velocity.normalize_or_zero();
                report.guides.push(Guide::theory("", &[place, place + path]));
            }
        }
        let rubs = self.is_glancing && world.conditions().contact.friction > 0.0;
        report
            .unless(rubs, "For a glancing hit, the theory needs Friction to be 0.")
            .unless(self.is_cramped(world), "A ball reaches the wall too soon. Raise Drum radius, or lower the velocities.")
    }
}
