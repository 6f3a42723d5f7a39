//! Every experiment at seeded random settings. Where its theory applies it must agree, and at any valid settings a
//! miss must come with a reason. `EXPERIMENT_CASES=20` tries twenty times as many.
#![cfg(not(target_arch = "wasm32"))]

mod at_any_settings;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/tolerances.rs"]
mod tolerances;
mod where_the_theory_applies;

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
const ROLLING: (&str, Draw) = ("rollingFriction", Even(0.0, 1.0));
const INERTIA: (&str, Draw) = ("inertia", Even(0.2, 1.0));
const SHEAR: (&str, Draw) = ("shearStiffness", Even(0.1, 1.0));
const SPIN_DRAG: (&str, Draw) = ("spinDrag", Even(0.0, 10.0));
const ANGLE: (&str, Draw) = ("drumAngle", Even(-4.0, 4.0));

#[test]
fn every_experiment_has_both_of_its_tests_here() {
    for preset in PRESETS.iter().filter(|preset| preset.probe.is_some()) {
        let test = format!("#[test]\nfn {}()", preset.name);
        assert!(include_str!("where_the_theory_applies.rs").contains(&test), "{}", preset.name);
        assert!(include_str!("at_any_settings.rs").contains(&test), "{}", preset.name);
    }
}
