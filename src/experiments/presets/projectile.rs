//! A ball is thrown from the floor: its range, its height and its time in the air.

use crate::experiments::bounds::Bounds;
use crate::experiments::look::{Look, Plot, Topic};
use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Layout, Preset, Probe, Sweep, TEXTBOOK, needs_one_ball,
};
use crate::experiments::report::{Guide, Reading, Report, reading};
use crate::layout::Plan;
use crate::msg;
use crate::physics::{Ball, FRAME_RATE, World, rotation};
use crate::settings::{Change::*, Key, Parameter, Slider};
use crate::validation::Range;
use glam::dvec2;

pub static PRESET: Preset = Preset {
    name: "projectile",
    topic: Topic::Motion,
    look: Look {
        arrows: true,
        long_trails: true,
        graph: |_| "height".into(),
        plot: Plot::Trials,
        pictured_with: &[BallRadius(Some(0.6))],
        ..Look::PLAIN
    },
    controls: &["launchAngle", "launchSpeed", "gravity"],
    sliders: &[(Key::Gravity, Slider::Stops(&[9.81, 12.0, 15.0, 20.0, 24.79, 30.0]))],
    values: &[TEXTBOOK, &[Balls(1), Sides(4), DrumRadius(10.0), Restitution(0.0), Friction(1.0), SpinDrag(10.0)]],
    parameters: &[&SPEED, &ANGLE],
    cover: Some(0.0012),
    layout: Layout::Own(thrown_from_the_left),
    needs: needs_one_ball,
    tolerated: &[BALLS, DRUM, CONTACTS, ACCURACY, &[Key::SizeSpread, Key::Brake, Key::Gravity, Key::SpinDrag]],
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
    default: 11.0,
    range: Range::real(0.1, 50.0, "m/s"),
    slider: Slider::Even(6.0, 11.0, 0.5),
};

const ANGLE: Parameter = Parameter {
    name: "launchAngle",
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

#[derive(Clone, Copy)]
struct Landing {
    /// From the launch, m and s.
    range: f64,
    time: f64,
}

#[derive(Clone)]
struct Flight {
    launch: Ball,
    /// The ball one frame ago.
    last: Ball,
    /// Above the launch, m.
    peak: Option<f64>,
    landing: Option<Landing>,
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
            self.landing = Some(Landing { range: last.x + last.vx * to_go - self.launch.x, time });
        }
        self.is_blocked = !has_landed && world.collisions().len() > 0;
        if has_landed || ball.vy <= 0.0 && !self.is_blocked {
            self.peak.get_or_insert(top);
        }
    }

    fn report(&self, world: &World) -> Report {
        let (Ball { vx, vy, radius, .. }, gravity) = (self.launch, world.conditions().gravity);
        if gravity == 0.0 {
            return Report::default().unless(true, msg!("caveat-projectile-no-gravity", gravity = Key::Gravity));
        }
        let time = 2.0 * vy / gravity;
        let mut report = Report::default();
        let mut compare = |reading: Reading, formula, predicted, measured: Option<f64>| {
            let note = (self.is_blocked && measured.is_none()).then(|| msg!("note-cut-short"));
            report.compare(Reading { note, measured, ..reading }, Some(formula), predicted, 1e-6);
        };
        let (range, landed_at) = self.landing.map(|landing| (landing.range, landing.time)).unzip();
        compare(reading!("range", "m"), msg!("reading-range.formula"), vx * time, range);
        compare(reading!("greatestHeight", "m"), msg!("reading-greatestHeight.formula"), vy * time / 4.0, self.peak);
        compare(reading!("flightTime", "s"), msg!("reading-flightTime.formula"), time, landed_at);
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
            report.guides.push(Guide::theory(None, &path));
        }
        let range_at = |degrees: f64| (vx * vx + vy * vy) * libm::sin(2.0 * degrees.to_radians()) / gravity;
        report.theory_curve = (0..=90).map(f64::from).map(|degrees| dvec2(degrees, range_at(degrees))).collect();
        report
            .due_in(time - world.time(), !self.is_over(world))
            .unless(
                self.is_blocked || path.len() <= PIECES as usize,
                msg!("caveat-projectile-blocked", launchSpeed = &SPEED, drumRadius = Key::DrumRadius),
            )
            .unless(time < 2.0 / FRAME_RATE, msg!("caveat-projectile-brief", launchSpeed = &SPEED))
    }

    fn is_over(&self, _: &World) -> bool {
        self.landing.is_some() || self.is_blocked
    }

    fn field_of_view(&self, world: &World) -> Option<Bounds> {
        Some(Bounds::of_the_drum(world))
    }
}
