//! A ball is thrown from the floor: its range, its height and its time in the air.

use crate::experiments::preset::{Layout, Look, NEEDS_ONE_BALL, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Guide, Reading, Report};
use crate::validation::Range;
use crate::layout::Plan;
use crate::physics::{Ball, FRAME_RATE, World, rotation};
use crate::settings::{Change::*, Key, Parameter, Slider};
use glam::dvec2;

pub static PRESET: Preset = Preset {
    name: "projectile",
    title: "A throw",
    question: "Which angle throws it furthest?",
    controls: &["launchAngle", "launchSpeed", "gravity"],
    about: "Watch the ball keep its speed across while gravity bends its path into a parabola.",
    values: &[TEXTBOOK, &[Balls(1), Sides(4), DrumRadius(10.0), Restitution(0.0), Friction(1.0), SpinDrag(10.0)]],
    parameters: &[&SPEED, &ANGLE],
    cover: Some(0.0012),
    layout: Layout::Own(thrown_from_the_left),
    needs: NEEDS_ONE_BALL,
    look: Look { arrows: true, long_trails: true, graph: "height", ..Look::PLAIN },
    assumes: &[Key::Rpm, Key::Lifters, Key::Shape, Key::DrumAngle, Key::Drag, Key::TurnedOver],
    probe: Some(|world, _| {
        Box::new(Flight {
            launch: world.balls()[0],
            last: world.balls()[0],
            peak: None,
            landing: None,
            is_blocked: false,
        })
    }),
    sweep: Sweep {
        setting: "launchAngle",
        values: &[10.0, 20.0, 30.0, 40.0, 45.0, 50.0, 60.0, 70.0, 80.0],
        seconds: 3.0,
    },
    ..Preset::PLAIN
};

const SPEED: Parameter = Parameter {
    name: "launchSpeed",
    label: "Launch speed",
    help: "How fast the ball leaves the floor.",
    default: 11.0,
    range: Range::real(0.1, 50.0, "m/s"),
    slider: Slider::Even(2.0, 11.0, 0.5),
};

const ANGLE: Parameter = Parameter {
    name: "launchAngle",
    label: "Launch angle",
    help: "Above the level.",
    default: 60.0,
    range: Range::real(1.0, 90.0, "°"),
    slider: Slider::Even(5.0, 90.0, 5.0),
};

/// The parabola is drawn, and checked against the walls, in this many pieces.
const PIECES: u32 = 64;

fn thrown_from_the_left(plan: &Plan, balls: &mut [Ball]) -> bool {
    let [ball] = balls else { return false };
    let (corner, given) = (plan.corner(ball.radius), &plan.settings.parameters);
    // A hair above the floor, so that rounding cannot make the launch a contact.
    plan.put(ball, dvec2(-0.96 * corner.x, corner.y + 1e-6 * ball.radius));
    (ball.vx, ball.vy) = (given.get(&SPEED) * rotation(given.get(&ANGLE).to_radians())).into();
    true
}

#[derive(Clone)]
struct Flight {
    launch: Ball,
    /// The ball one frame ago.
    last: Ball,
    /// Above the launch, m.
    peak: Option<f64>,
    /// The range, m, and the time, s.
    landing: Option<[f64; 2]>,
    /// Whether it has hit something on its way, after which nothing more is measured.
    is_blocked: bool,
}

impl Probe for Flight {
    fn observe(&mut self, world: &World) {
        let (ball, gravity) = (world.balls()[0], world.conditions().gravity);
        let last = std::mem::replace(&mut self.last, ball);
        if gravity == 0.0 || self.landing.is_some() || self.is_blocked {
            return;
        }
        // The top and the landing fall between two frames, so the last part of a frame is free fall from the first.
        let top = (last.y - self.launch.y + last.vy * last.vy / (2.0 * gravity)).max(0.0);
        let to_go = (last.vy + (2.0 * gravity * top).sqrt()) / gravity;
        let has_landed = to_go <= 1.001 / FRAME_RATE;
        if has_landed {
            let time = world.time() - 1.0 / FRAME_RATE + to_go;
            self.landing = Some([last.x + last.vx * to_go - self.launch.x, time]);
        }
        self.is_blocked = !has_landed && world.collisions().len() > 0;
        if has_landed || ball.vy <= 0.0 && !self.is_blocked {
            self.peak.get_or_insert(top);
        }
    }

    fn report(&self, world: &World) -> Report {
        let (Ball { vx, vy, radius, .. }, gravity) = (self.launch, world.conditions().gravity);
        if gravity == 0.0 {
            return Report::default().unless(true, "It never comes down. Set Gravity above 0.");
        }
        let time = 2.0 * vy / gravity;
        let mut report = Report::default();
        for &(label, unit, formula, predicted, measured) in &[
            ("Range", "m", "v² sin 2θ / g", vx * time, self.landing.map(|[range, _]| range)),
            ("Greatest height", "m", "(v sin θ)² / 2g", vy * time / 4.0, self.peak),
            ("Time in the air", "s", "2 v sin θ / g", time, self.landing.map(|[_, time]| time)),
        ] {
            let note = (self.is_blocked && measured.is_none()).then_some("cut short");
            report.compare(Reading { note, ..Reading::new(label, unit).measured(measured) }, formula, predicted, 1e-6);
        }
        let mut path = Vec::new();
        for piece in 0..PIECES + 1 {
            let now = time * f64::from(piece) / f64::from(PIECES);
            let place = self.launch.position() + now * dvec2(vx, vy - gravity * now / 2.0);
            if world.shape().extent(place) + 0.999 * radius >= world.shape().apothem() {
                break;
            }
            path.push(place);
        }
        if path.len() > 1 {
            report.guides.push(Guide::theory("", &path));
        }
        report
            .unless(
                self.is_blocked || path.len() <= PIECES as usize,
                "It hits a wall first. Lower Launch speed, or raise Drum radius.",
            )
            .unless(time < 2.0 / FRAME_RATE, "The flight is too brief to measure. Raise Launch speed.")
    }
}
