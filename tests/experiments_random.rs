//! Every experiment at seeded random settings. Where its theory applies it must agree, and at any valid settings a
//! miss must come with a reason. `EXPERIMENT_CASES=20` tries twenty times as many.
#![cfg(not(target_arch = "wasm32"))]

mod support;
#[path = "support/tolerances.rs"]
mod tolerances;

use Draw::*;
use heptagon::experiments::{Caveat, PRESETS, Reading, Report};
use heptagon::layout::Random;
use heptagon::physics::{DVec2, World};
use heptagon::run::Run;
use heptagon::session::{Command, Session};
use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::fmt;
use support::{Driving, scene};
use tolerances::{Tolerance, describe, is_measured, objections, pinned};

/// How a setting is drawn. Each end of a range comes up one time in ten.
#[derive(Clone, Copy)]
enum Draw {
    /// Evenly.
    Even(f64, f64),
    /// In equal ratios.
    Ratios(f64, f64),
    /// In equal ratios, and rounded.
    Count(f64, f64),
    /// Evenly, and rounded.
    Whole(f64, f64),
    Just(&'static str),
}

type Draws = [(&'static str, Draw)];

/// The settings of one run, as they are drawn.
struct Case {
    random: Random,
    settings: BTreeMap<&'static str, String>,
}

impl Case {
    /// A case has its own stream of numbers, so it is the same however many others are run.
    fn new(preset: &'static str, index: u32) -> Self {
        let purpose = preset.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let mut case = Self { random: Random::new(index, purpose), settings: BTreeMap::new() };
        case.set("preset", preset);
        case.set("seed", index);
        case
    }

    fn one_time_in(&mut self, times: f64) -> bool {
        (self.random.signed() + 1.0) / 2.0 < 1.0 / times
    }

    fn number(&mut self, how: Draw) -> f64 {
        let share = (0.5 + 0.625 * self.random.signed()).clamp(0.0, 1.0);
        let even = |min: f64, max: f64| (min + share * (max - min)).clamp(min, max);
        let geometric = |min: f64, max: f64| (min * libm::pow(max / min, share)).clamp(min, max);
        match how {
            Even(min, max) => even(min, max),
            Ratios(min, max) => geometric(min, max),
            Count(min, max) => geometric(min, max).round(),
            Whole(min, max) => even(min, max).round(),
            Just(word) => panic!("{word} is no number"),
        }
    }

    fn set(&mut self, name: &'static str, value: impl ToString) {
        self.settings.insert(name, value.to_string());
    }

    fn draw(&mut self, name: &'static str, how: Draw) -> f64 {
        let value = self.number(how);
        self.set(name, value);
        value
    }

    /// Draws each setting one time in `times`, and otherwise leaves it as the preset has it.
    fn vary(&mut self, times: f64, draws: &Draws) {
        for &(name, how) in draws {
            match how {
                _ if !self.one_time_in(times) => {}
                Just(word) => self.set(name, word),
                _ => _ = self.draw(name, how),
            }
        }
    }

    /// Frame 0, unless the settings are refused because the balls do not fit.
    fn open(&self) -> Option<Session> {
        let mut session = Session::default();
        session.load(&scene(&self.to_string(), &[])).ok().map(|()| session)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.settings.iter().try_for_each(|(name, value)| write!(out, "{name}={value} "))
    }
}

fn scaled(cases: usize) -> usize {
    cases * std::env::var("EXPERIMENT_CASES").map_or(1, |times| times.parse().unwrap())
}

/// Runs for `seconds`, a minute at a time, or until the run halts at the speed limit.
fn run_for(session: &mut Session, seconds: f64) {
    let frames = (60.0 * seconds).ceil() as u64;
    for done in (0..frames).step_by(3600) {
        let outcome = session.send(Command::Advance((frames - done).min(3600)));
        assert!(outcome.is_ok() || session.run().halt().is_some(), "{outcome:?}");
    }
}

/// Runs on until the report `is_final`, or the run is `most_seconds` old.
fn run_until(session: &mut Session, most_seconds: f64, is_final: impl Fn(&Report) -> bool) {
    while !is_final(&session.run().report()) && session.world().time() < most_seconds && session.run().halt().is_none()
    {
        run_for(session, (0.02 * session.world().time()).max(0.01));
    }
}

/// "Too soon to tell" is no reason, so a run that says it goes on.
fn has_reason(report: &Report) -> bool {
    report.caveat.as_ref().is_some_and(|caveat| *caveat != Caveat::Rough)
}

const SIZE: (&str, Draw) = ("drumRadius", Ratios(0.1, 100.0));
const BOUNCE: (&str, Draw) = ("restitution", Even(0.0, 1.0));
const WALL_BOUNCE: (&str, Draw) = ("wallRestitution", Even(0.0, 1.0));
const FRICTION: (&str, Draw) = ("friction", Even(0.0, 2.0));
const WALL_FRICTION: (&str, Draw) = ("wallFriction", Even(0.0, 2.0));
const INERTIA: (&str, Draw) = ("inertia", Even(0.2, 1.0));
const SHEAR: (&str, Draw) = ("shearStiffness", Even(0.1, 1.0));
const SPIN_DRAG: (&str, Draw) = ("spinDrag", Even(0.0, 10.0));
const ANGLE: (&str, Draw) = ("drumAngle", Even(-4.0, 4.0));

/// Each function here draws settings from the domain of one theory, or gives `None` if they fell outside it. A domain
/// comes from the physics and the docs, never from a caveat. The accuracy is the preset's, unless it says so.
mod where_the_theory_applies {
    use super::*;

    /// How long a case runs, s. It is settled beforehand, so that no run can stop at a lucky moment.
    enum Length {
        /// For a measurement that goes on changing.
        Fixed(f64),
        /// For one that is taken once, and should have been by then.
        AtMost(f64),
    }
    use Length::*;

    /// Checks that at least 95 % of the cases agree.
    fn check(preset: &'static str, cases: usize, domain: fn(&mut Case) -> Option<Length>) {
        let (cases, mut misses) = (scaled(cases), Vec::new());
        let in_domain = (1..).map(|index| Case::new(preset, index)).filter_map(|mut it| Some((domain(&mut it)?, it)));
        for (length, case) in in_domain.take(cases) {
            let mut session = case.open().unwrap_or_else(|| panic!("{case}is refused"));
            match length {
                Fixed(seconds) => run_for(&mut session, seconds),
                AtMost(seconds) => run_until(&mut session, seconds, |it| is_measured(it) || has_reason(it)),
            }
            let objections = objections(session.run());
            if !objections.is_empty() {
                misses.push(format!("{case}at {:.2} s\n    {}\n", session.world().time(), objections.join("\n    ")));
            }
        }
        let agreed = cases - misses.len();
        println!("{preset}: {agreed} of {cases} agree\n{}", misses.concat());
        assert!(100 * agreed >= 95 * cases, "only {agreed} of {cases} agree");
    }

    /// A drum's measures, m.
    struct Drum {
        radius: f64,
        apothem: f64,
        half_side: f64,
        area: f64,
    }

    impl Case {
        fn polygon(&mut self, radii: Draw) -> Drum {
            let (radius, sides) = (self.draw("drumRadius", radii), self.draw("sides", Count(3.0, 64.0)));
            let (apothem, half_side) = (radius * libm::cos(PI / sides), radius * libm::sin(PI / sides));
            self.set("shape", "polygon");
            Drum { radius, apothem, half_side, area: sides * apothem * half_side }
        }

        fn any_drum(&mut self, radii: Draw) -> Drum {
            if !self.one_time_in(4.0) {
                return self.polygon(radii);
            }
            let radius = self.draw("drumRadius", radii);
            self.set("shape", "round");
            Drum { radius, apothem: radius, half_side: 0.0, area: PI * radius * radius }
        }

        /// Up to `largest`, m. The smallest balls take the most steps, so only one draw in five reaches down to them.
        fn ball_radius(&mut self, drum: &Drum, largest: f64) -> f64 {
            let least = if self.one_time_in(5.0) { 0.0 } else { 0.2 * largest };
            self.draw("ballRadius", Ratios(least.max(0.001 * drum.radius), largest))
        }

        /// The radius at which `count` balls cover this `share` of the drum, m.
        fn cover(&mut self, drum: &Drum, count: f64, share: Draw) -> f64 {
            let radius = (self.number(share) * drum.area / (PI * count)).sqrt();
            self.set("ballRadius", radius);
            radius
        }

        /// Turns the drum either way at a Froude number Ω² R / g. Gives Ω, rad/s, unless no drum turns so fast.
        fn spin(&mut self, drum: &Drum, gravity: f64, froude: Draw) -> Option<f64> {
            let spin = (self.number(froude) * gravity / drum.radius).sqrt();
            let (rpm, way) = (spin * 60.0 / TAU, self.random.signed().signum());
            self.set("rpm", way * rpm);
            (rpm <= 240.0).then_some(spin)
        }
    }

    const GRAVITIES: Draw = Ratios(0.1, 100.0);

    /// Any ball that fits one drum radius above the floor, under any gravity.
    #[test]
    fn drop() {
        check("drop", 60, |case| {
            let (drum, gravity) = (case.any_drum(SIZE.1), case.draw("gravity", GRAVITIES));
            case.ball_radius(&drum, 0.16 * drum.radius);
            case.vary(1.0, &[BOUNCE]);
            case.vary(3.0, &[WALL_BOUNCE, FRICTION, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG]);
            // An elastic ball is at its third peak after six times its first fall.
            Some(AtMost(7.0 * (2.0 * drum.radius / gravity).sqrt()))
        });
    }

    /// Any throw that lasts two frames, and whose parabola is clear of the walls.
    #[test]
    fn projectile() {
        check("projectile", 100, |case| {
            let (drum, gravity) = (case.polygon(SIZE.1), case.draw("gravity", GRAVITIES));
            case.ball_radius(&drum, 0.2 * drum.radius);
            case.vary(1.0, &[("launchSpeed", Ratios(0.1, 50.0)), ("launchAngle", Even(1.0, 90.0))]);
            case.vary(3.0, &[BOUNCE, WALL_BOUNCE, FRICTION, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG]);
            let session = case.open()?;
            let ball = session.ball(0);
            let flight = 2.0 * ball.vy / gravity;
            let is_clear = (1..=1000).map(|step| flight * f64::from(step) / 1000.0).all(|time| {
                let place = ball.position() + time * (ball.velocity() - DVec2::Y * gravity * time / 2.0);
                session.world().shape().extent(place) + ball.radius < drum.apothem
            });
            (is_clear && flight >= 2.0 / 60.0).then_some(AtMost(flight + 0.1))
        });
    }

    /// Any two balls that meet and then have two frames before a wall. At a glance they must be smooth.
    #[test]
    fn collide() {
        check("collide", 200, |case| {
            let drum = case.any_drum(SIZE.1);
            // The heavier ball has up to twice this radius.
            let radius = case.ball_radius(&drum, 0.13 * drum.apothem);
            let [first, second] = ["velocity1", "velocity2"].map(|name| case.draw(name, Even(-10.0, 10.0)));
            case.vary(1.0, &[("mass1", Ratios(0.01, 100.0)), ("mass2", Ratios(0.01, 100.0))]);
            case.vary(3.0, &[WALL_BOUNCE, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
            let restitution = case.draw("restitution", BOUNCE.1);
            let glance_or_friction = if case.one_time_in(2.0) { ("offset", Even(-0.95, 0.95)) } else { FRICTION };
            case.vary(1.0, &[glance_or_friction]);
            // A hit changes a velocity by no more than (1 + e) times the closing speed.
            let fastest = first.abs().max(second.abs()) + (1.0 + restitution) * (first - second);
            (first > second && 4.0 * radius + fastest * 2.0 / 60.0 < drum.apothem).then_some(AtMost(2.0))
        });
    }

    /// Whether the hit that runs down a row is always faster than every ball that it has left behind.
    fn outruns_the_balls_behind(world: &World, restitution: f64) -> bool {
        let (mut speed, mut fastest_behind) = (1.0, 0.0_f64);
        world.balls().windows(2).all(|pair| {
            let passed_on = (1.0 + restitution) * speed * pair[0].mass / (pair[0].mass + pair[1].mass);
            fastest_behind = fastest_behind.max(passed_on - restitution * speed);
            speed = passed_on;
            speed > fastest_behind
        })
    }

    /// Any row that fits in the drum, and whose hit outruns the balls behind. Among very unlike balls, a light
    /// one can still rattle forward and catch up.
    #[test]
    fn cradle() {
        check("cradle", 100, |case| {
            let (drum, count) = (case.any_drum(SIZE.1), case.draw("balls", Count(2.0, 30.0)));
            let spread = if case.one_time_in(3.0) { case.draw("sizeSpread", Even(0.0, 0.8)) } else { 0.0 };
            case.ball_radius(&drum, 0.9 * drum.apothem / ((count + 3.0) * (1.0 + spread)));
            let restitution = case.draw("restitution", BOUNCE.1);
            case.vary(3.0, &[WALL_BOUNCE, FRICTION, WALL_FRICTION, INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
            outruns_the_balls_behind(case.open()?.world(), restitution).then_some(AtMost(60.0))
        });
    }

    /// Any slope from level to upright on which the ball stays for a tenth of a second.
    #[test]
    fn roll() {
        check("roll", 60, |case| {
            let (drum, gravity) = (case.polygon(SIZE.1), case.draw("gravity", GRAVITIES));
            let radius = case.ball_radius(&drum, 0.4 * drum.apothem);
            let angle = case.draw("drumAngle", Even(-FRAC_PI_2, FRAC_PI_2));
            case.vary(1.0, &[("friction", Ratios(0.001, 2.0)), INERTIA]);
            case.vary(3.0, &[BOUNCE, WALL_BOUNCE, WALL_FRICTION, SHEAR]);
            // It is timed over four fifths of the side. Rolling takes at most √2 times as long as sliding freely.
            let length = 1.6 * drum.half_side * (1.0 - radius / drum.apothem);
            let sliding = (2.0 * length / (gravity * libm::sin(angle).abs())).sqrt();
            (sliding >= 0.1).then_some(Fixed((1.5 * sliding).min(30.0)))
        });
    }

    /// Any corner that lets go between 1 and 230 rpm, with the drive left to follow.
    #[test]
    fn centrifuge() {
        check("centrifuge", 20, |case| {
            let (drum, gravity) = (case.polygon(SIZE.1), case.draw("gravity", GRAVITIES));
            let radius = case.ball_radius(&drum, 0.4 * drum.apothem);
            case.vary(3.0, &[BOUNCE, WALL_BOUNCE, INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
            // Ω² ρ = g / sin(π / sides)
            let distance = drum.radius * (1.0 - radius / drum.apothem);
            let rpm = (gravity * drum.radius / (drum.half_side * distance)).sqrt() * 60.0 / TAU;
            (1.0..230.0).contains(&rpm).then_some(AtMost(40.0 * 60.0 / rpm))
        });
    }

    /// Equal elastic discs that meet often. A round drum needs 30, since they keep their angular momentum.
    #[test]
    fn gas() {
        check("gas", 20, |case| {
            let (drum, count) = (case.any_drum(SIZE.1), case.draw("balls", Count(3.0, 500.0)));
            let radius = case.cover(&drum, count, Ratios(0.1, 0.5));
            if count < 100.0 {
                // The theory holds however soft the balls are, and `auto` would take many times the steps.
                case.set("overlap", 20);
            }
            case.vary(3.0, &[INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
            case.open()?;
            let rate = collision_rate(&drum, count, radius, 0.5 * drum.radius);
            (count >= 30.0 || drum.half_side > 0.0).then_some(Fixed(3.0 + (4.0 + 35_000.0 / count) / rate))
        });
    }

    /// A disc's collisions a second, at an rms `speed`, by Enskog's theory: ν = 4 n r χ u √(π / 2).
    fn collision_rate(drum: &Drum, count: f64, radius: f64, speed: f64) -> f64 {
        let covered = count * PI * radius * radius / drum.area;
        let crowding = (1.0 - 7.0 * covered / 16.0) / (1.0 - covered).powi(2);
        4.0 * (count - 1.0) / drum.area * radius * crowding * speed * FRAC_PI_2.sqrt()
    }

    /// Equal elastic discs that cover up to 0.55 of the drum. Past 0.1, the drum is at least eight balls wide.
    #[test]
    fn pressure() {
        check("pressure", 20, |case| {
            let (drum, count) = (case.any_drum(Ratios(0.1, 10.0)), case.draw("balls", Count(1.0, 200.0)));
            let radius = case.cover(&drum, count, Even(0.02, 0.55));
            let speed = (2.0 * case.draw("temperature", Ratios(0.01, 10.0))).sqrt();
            case.vary(3.0, &[INERTIA, SHEAR, SPIN_DRAG, ANGLE]);
            case.open()?;
            // The share is of the area that the centres can reach.
            let covered = count * PI * radius * radius / (drum.area * (1.0 - radius / drum.apothem).powi(2));
            let is_a_gas = covered <= 0.1 || covered <= 0.55 && drum.apothem >= 8.0 * radius;
            // The run is for many crossings of the drum, and there is no time for those of a cold gas in a wide one.
            let crossing = 2.0 * drum.radius / speed;
            (is_a_gas && crossing <= 10.0).then_some(Fixed((5.0 + 400.0 / count) * crossing))
        });
    }

    /// Duller grains take up to 16 times the steps, and there is no time for a crowd of them.
    const DULLEST: f64 = 0.1;

    /// Any heap of 50 grains or more that is not flung. There is no theory, so it only has to be measured.
    #[test]
    fn sand() {
        check("sand", 20, |case| {
            let drum = case.any_drum(SIZE.1);
            let gravity = case.draw("gravity", Ratios(drum.radius, (30.0 * drum.radius).min(100.0)));
            case.spin(&drum, gravity, Even(0.0, 0.199))?;
            case.vary(1.0, &[("balls", Count(50.0, 1000.0)), ("restitution", Even(DULLEST, 0.9)), FRICTION]);
            case.vary(3.0, &[("sizeSpread", Even(0.0, 0.8)), ("lifters", Count(1.0, 24.0)), ("drag", Even(0.0, 10.0))]);
            case.vary(3.0, &[WALL_FRICTION, INERTIA, SPIN_DRAG, ANGLE]);
            Some(Fixed(4.5))
        });
    }

    /// The deep bed that avalanches, as the docs bound it, after two and a half turns.
    #[test]
    fn sort() {
        check("sort", 6, |case| {
            let (drum, count) = (case.any_drum(SIZE.1), case.draw("balls", Count(300.0, 600.0)));
            let gravity = case.draw("gravity", Ratios(0.3 * drum.radius, 100.0));
            let spin = case.spin(&drum, gravity, Ratios(0.00501, 0.1499))?;
            let spread = case.draw("sizeSpread", Even(0.2, 0.8));
            // Three grains in ten are large.
            let mean_square = 0.3 * (1.0 + spread).powi(2) + 0.7 * (1.0 - spread).powi(2);
            case.cover(&drum, count * mean_square, Even(0.2, 0.4));
            case.vary(1.0, &[("friction", Even(0.4, 2.0)), ("restitution", Even(DULLEST, 0.7))]);
            case.vary(3.0, &[("wallFriction", Even(0.4, 2.0)), INERTIA, SPIN_DRAG, ANGLE]);
            let covered: f64 = case.open()?.world().balls().iter().map(|ball| PI * ball.radius * ball.radius).sum();
            (0.2..0.4).contains(&(covered / drum.area)).then_some(Fixed(2.5 * TAU / spin))
        });
    }

    /// Whether four fifths of the balls pass an opening within 50 s, at Beverloo's rate of c^(3/2) √(g / d).
    fn drains_in_time(world: &World, clearance: f64) -> bool {
        let diameter = 2.0 * world.balls().iter().map(|ball| ball.radius).fold(0.0, f64::max);
        let rate = clearance * (clearance * world.conditions().gravity / diameter).sqrt();
        0.8 * world.count() as f64 / rate <= 50.0
    }

    /// Rough, dull and like grains that lie deep beside a wide neck, as the docs bound them.
    #[test]
    fn hourglass() {
        check("hourglass", 10, |case| {
            let neck = case.draw("neck", Even(4.5, 12.0));
            case.draw("balls", Count((20.0 * neck * neck).max(1500.0).ceil(), 3000.0));
            let radius = case.draw("drumRadius", SIZE.1);
            case.draw("gravity", Ratios(0.1, (30.0 * radius).min(100.0)));
            let (friction, restitution) = (Even(0.6, 2.0), Even(DULLEST, 0.8));
            case.vary(1.0, &[("friction", friction), ("restitution", restitution), ("sizeSpread", Even(0.0, 0.3))]);
            case.vary(3.0, &[("wallFriction", friction), ("wallRestitution", restitution), INERTIA, SPIN_DRAG]);
            drains_in_time(case.open()?.world(), neck).then_some(AtMost(120.0))
        });
    }

    /// A load of many balls in any regime, once it has had the time to become steady.
    #[test]
    fn mill() {
        check("mill", 12, |case| {
            let drum = case.any_drum(SIZE.1);
            let gravity = case.draw("gravity", Ratios(0.3 * drum.radius, (30.0 * drum.radius).min(100.0)));
            case.spin(&drum, gravity, Ratios(0.001, 4.0))?;
            case.vary(1.0, &[("balls", Count(100.0, 600.0)), ("restitution", Even(DULLEST, 0.9)), FRICTION]);
            case.vary(2.0, &[("lifters", Whole(0.0, 24.0)), ("lifterHeight", Ratios(0.01, 0.3))]);
            case.vary(3.0, &[("sizeSpread", Even(0.0, 0.5)), WALL_FRICTION, INERTIA, ANGLE]);
            // An average that is not steady begins again at 6 s, 12 s, 24 s and so on. This ends just before one.
            let settled = 50.0 * (drum.radius / gravity).sqrt();
            Some(Fixed(6.0 * (settled / 6.0).log2().ceil().max(1.0).exp2() - 0.1))
        });
    }

    /// A thin stream of many smooth balls through many rows. Under a `spout` of 2 even smooth balls can arch.
    #[test]
    fn galton() {
        check("galton", 6, |case| {
            let (count, spout) = (case.draw("balls", Count(800.0, 1600.0)), case.draw("spout", Even(2.0, 3.0)));
            // The pegs are 1.75 / √balls drum radii apart, so the board has room for 0.56 √balls rows.
            case.draw("pegRows", Whole(10.0, (0.56 * count.sqrt()).floor()));
            // In a frame, gravity must add less than a fifth of that spacing a frame to a ball's speed.
            let spacing = 1.74 / count.sqrt() * case.draw("drumRadius", SIZE.1);
            case.draw("gravity", Ratios(0.1, (0.2 * spacing * 3600.0).min(100.0)));
            case.vary(1.0, &[("restitution", Even(0.3, 0.6))]);
            case.vary(3.0, &[("wallRestitution", Even(0.3, 0.6)), ("sizeSpread", Even(0.0, 0.4)), INERTIA, SPIN_DRAG]);
            drains_in_time(case.open()?.world(), spout).then_some(AtMost(120.0))
        });
    }
}

mod at_any_settings {
    use super::*;

    /// What may be changed in any experiment that has no obstacles. `ballRadius` is in drum radii.
    const ANY: &Draws = &[
        ("balls", Count(1.0, 30.0)),
        ("sides", Count(3.0, 64.0)),
        SIZE,
        ("ballRadius", Ratios(0.003, 0.4)),
        ("sizeSpread", Even(0.0, 0.8)),
        ANGLE,
        INERTIA,
        ("shape", Just("round")),
        ("lifters", Count(1.0, 64.0)),
        ("rpm", Even(-240.0, 240.0)),
        ("brake", Even(0.0, 60.0)),
        ("gravity", Even(0.0, 100.0)),
        BOUNCE,
        WALL_BOUNCE,
        FRICTION,
        WALL_FRICTION,
        SHEAR,
        ("overlap", Ratios(0.3, 30.0)),
        ("collisionSteps", Count(5.0, 60.0)),
        ("drag", Even(0.0, 10.0)),
        SPIN_DRAG,
        ("turnedOver", Just("true")),
    ];

    /// The same for those that have obstacles, and too many balls for the costliest settings.
    const ANY_AMONG_OBSTACLES: &Draws = &[
        ("drumRadius", Even(1.0, 100.0)),
        ("gravity", Even(0.0, 30.0)),
        ("restitution", Even(0.1, 0.95)),
        ("wallRestitution", Even(0.1, 0.95)),
        ("sizeSpread", Even(0.0, 0.4)),
        INERTIA,
        SHEAR,
    ];

    const GRAVITY: (&str, Draw) = ("gravity", Ratios(0.5, 100.0));

    /// The most characters in a caveat that fits a phone.
    const LONGEST_CAVEAT: usize = 90;

    /// Caveats that are known not to fit.
    const TOO_LONG: &[&str] = &["caveat-galton-lively"];

    /// The gas has no caveat for a short average. It shows its ±, and claims three of those while that is more.
    fn tolerance_so_far(run: &Run, reading: &Reading) -> Tolerance {
        match (pinned(run, reading), reading.id, reading.uncertainty) {
            (Tolerance::Margin(margin), "speedRatio" | "slower", Some(error)) => {
                Tolerance::Margin(margin.max(3.0 * error))
            }
            (tolerance, ..) => tolerance,
        }
    }

    /// A centrifuge that starts far above its slip can take an hour to slow down to it.
    fn is_still_slowing(run: &Run, reading: &Reading) -> bool {
        let rpm = run.world().drum_spin().abs() * 60.0 / TAU;
        reading.id == "slipSpeed" && reading.measured.is_none() && rpm > 0.97 * reading.predicted.unwrap()
    }

    fn faults(run: &Run) -> Vec<String> {
        let (report, mut faults) = (run.report(), Vec::new());
        let is_explained = has_reason(&report) || run.halt().is_some();
        if report.readings.is_empty() && !is_explained {
            faults.push("no readings and no reason".into());
        }
        for reading in &report.readings {
            let mut numbers = [reading.predicted, reading.measured, reading.uncertainty].into_iter().flatten();
            let tolerance = reading.predicted.map(|_| tolerance_so_far(run, reading));
            let is_good = tolerance.map_or(reading.measured.is_some(), |tolerance| tolerance.is_met_by(reading));
            let checks = [
                (numbers.all(f64::is_finite), "is not finite"),
                (tolerance.is_none_or(|tolerance| tolerance.covers_the_claim_of(reading)), "claims too little"),
                (is_good || is_explained || is_still_slowing(run, reading), "misses with no reason"),
            ];
            let failed = checks.iter().filter(|(holds, _)| !holds);
            faults.extend(failed.map(|(_, fault)| format!("{} {fault} ({:?})", describe(reading), report.caveat)));
        }
        if let Some(caveat) = report.caveat.as_ref().map(Caveat::message)
            && caveat.to_string().chars().count() > LONGEST_CAVEAT
            && !TOO_LONG.contains(&caveat.id())
        {
            faults.push(format!("too long for a phone: {caveat}"));
        }
        faults
    }

    /// Runs each case for the first of `seconds`, and on until it has a result or a reason, or reaches the second.
    fn check_cases(preset: &'static str, cases: usize, seconds: [f64; 2], draw: impl Fn(&mut Case)) {
        let valid = (1..).map(|index| Case::new(preset, index)).filter_map(|mut case| {
            draw(&mut case);
            Some((case.open()?, case))
        });
        let mut found = Vec::new();
        for (mut session, case) in valid.take(scaled(cases)) {
            run_for(&mut session, 0.03);
            if !has_reason(&session.run().report()) {
                run_for(&mut session, seconds[0]);
            }
            run_until(&mut session, seconds[1], |it| has_reason(it) || it.caveat.is_none() && is_measured(it));
            found.extend(faults(session.run()).iter().map(|fault| format!("{case}\n    {fault}\n")));
        }
        assert!(found.is_empty(), "{}", found.concat());
    }

    /// The `usual` changes, those that a reader would try, are made two times in three.
    fn vary_anything(case: &mut Case, usual: &Draws) {
        case.vary(12.0, ANY);
        case.vary(1.5, usual);
        let number = |name| case.settings.get(name).map(|value| value.parse::<f64>().unwrap());
        if let Some(share) = number("ballRadius") {
            case.set("ballRadius", share * number("drumRadius").unwrap_or(1.0));
        }
    }

    fn check(preset: &'static str, usual: &Draws, cases: usize, seconds: [f64; 2]) {
        check_cases(preset, cases, seconds, |case| vary_anything(case, usual));
    }

    /// The same with fewer grains than the preset's own, which would take minutes at the costliest settings.
    fn check_grains(preset: &'static str, usual: &Draws, cases: usize, seconds: [f64; 2]) {
        check_cases(preset, cases, seconds, |case| {
            case.set("balls", 400);
            vary_anything(case, usual);
        });
    }

    fn check_among_obstacles(preset: &'static str, usual: &Draws) {
        check_cases(preset, 12, [0.1, 60.0], |case| {
            case.vary(4.0, ANY_AMONG_OBSTACLES);
            case.vary(4.0, usual);
        });
    }

    #[test]
    fn drop() {
        check("drop", &[SIZE, GRAVITY, BOUNCE], 150, [0.1, 300.0]);
    }

    #[test]
    fn projectile() {
        let usual = [("launchSpeed", Ratios(0.3, 15.0)), ("launchAngle", Even(1.0, 90.0)), GRAVITY];
        check("projectile", &usual, 150, [0.1, 100.0]);
    }

    #[test]
    fn collide() {
        let (mass, velocity) = (Ratios(0.01, 100.0), Even(-10.0, 10.0));
        let usual = [
            ("mass1", mass),
            ("mass2", mass),
            ("velocity1", velocity),
            ("velocity2", velocity),
            ("offset", Even(-0.95, 0.95)),
            BOUNCE,
        ];
        check("collide", &usual, 200, [0.1, 2.0]);
    }

    #[test]
    fn cradle() {
        check("cradle", &[("balls", Count(2.0, 30.0)), ("ballRadius", Ratios(0.005, 0.1)), BOUNCE], 100, [0.1, 60.0]);
    }

    #[test]
    fn roll() {
        let usual = [("drumAngle", Even(-1.6, 1.6)), ("friction", Ratios(0.01, 2.0)), INERTIA, GRAVITY];
        check("roll", &usual, 100, [3.0, 3.0]);
    }

    #[test]
    fn centrifuge() {
        let usual = [("sides", Count(3.0, 64.0)), ("drumRadius", Ratios(0.1, 10.0)), GRAVITY];
        check("centrifuge", &usual, 40, [0.1, 200.0]);
    }

    #[test]
    fn gas() {
        check("gas", &[("balls", Count(1.0, 400.0)), ("ballRadius", Ratios(0.01, 0.15))], 24, [20.0, 1000.0]);
    }

    #[test]
    fn pressure() {
        let usual =
            [("balls", Count(1.0, 250.0)), ("drumRadius", Ratios(0.2, 3.0)), ("temperature", Ratios(0.01, 10.0))];
        check("pressure", &usual, 20, [5.0, 1000.0]);
    }

    #[test]
    fn sand() {
        check_grains("sand", &[("balls", Count(20.0, 600.0)), FRICTION, ("rpm", Even(-12.0, 12.0))], 8, [3.5, 5.0]);
    }

    #[test]
    fn sort() {
        let usual = [("balls", Count(250.0, 600.0)), ("sizeSpread", Even(0.0, 0.6)), ("rpm", Even(-12.0, 12.0))];
        check_grains("sort", &usual, 4, [10.0, 60.0]);
    }

    #[test]
    fn hourglass() {
        let usual = [("balls", Whole(1.0, 3000.0)), ("neck", Even(0.5, 20.0)), FRICTION, WALL_FRICTION, SPIN_DRAG];
        check_among_obstacles("hourglass", &usual);
    }

    #[test]
    fn mill() {
        let usual = [
            ("balls", Whole(1.0, 900.0)),
            ("rpm", Even(-60.0, 60.0)),
            ("lifters", Whole(0.0, 64.0)),
            ("lifterHeight", Even(0.01, 0.5)),
            FRICTION,
        ];
        check_among_obstacles("mill", &usual);
    }

    #[test]
    fn galton() {
        let usual = [
            ("balls", Whole(1.0, 2000.0)),
            ("pegRows", Whole(1.0, 30.0)),
            ("spout", Even(0.5, 8.0)),
            ("friction", Even(0.0, 0.5)),
        ];
        check_among_obstacles("galton", &usual);
    }
}

#[test]
fn every_experiment_has_both_of_its_tests_here() {
    for preset in PRESETS.iter().filter(|preset| preset.probe.is_some()) {
        let tests =
            include_str!("experiments_random.rs").matches(&format!("#[test]\n    fn {}()", preset.name)).count();
        assert_eq!(tests, 2, "{}", preset.name);
    }
}
