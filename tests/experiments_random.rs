//! For any valid settings, an experiment agrees with its theory or says why it cannot. The settings are
//! seeded. `EXPERIMENT_CASES=20` tries twenty times as many.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::experiments::{Caveat, Report};
use heptagon::layout::Random;
use heptagon::session::{Command, Session};
use heptagon::words;
use support::{Driving, scene};

/// How a setting is drawn.
#[derive(Clone, Copy)]
enum Draw {
    /// Evenly from a range. Each end comes up one time in ten.
    Even(f64, f64),
    /// Likewise, in equal ratios.
    Ratios(f64, f64),
    /// Likewise, and rounded.
    Count(f64, f64),
    Just(&'static str),
}
use Draw::*;

/// Any of these is changed in one case in twelve. `ballRadius` is in drum radii.
const ANY: &[(&str, Draw)] = &[
    ("balls", Count(1.0, 30.0)),
    ("sides", Count(3.0, 64.0)),
    ("drumRadius", Ratios(0.1, 100.0)),
    ("ballRadius", Ratios(0.003, 0.4)),
    ("sizeSpread", Even(0.0, 0.8)),
    ("drumAngle", Even(-4.0, 4.0)),
    ("inertia", Even(0.2, 1.0)),
    ("shape", Just("round")),
    ("lifters", Count(1.0, 64.0)),
    ("rpm", Even(-240.0, 240.0)),
    ("brake", Even(0.0, 60.0)),
    ("gravity", Even(0.0, 100.0)),
    ("restitution", Even(0.0, 1.0)),
    ("wallRestitution", Even(0.0, 1.0)),
    ("friction", Even(0.0, 2.0)),
    ("wallFriction", Even(0.0, 2.0)),
    ("shearStiffness", Even(0.1, 1.0)),
    ("overlap", Ratios(0.3, 30.0)),
    ("collisionSteps", Count(5.0, 60.0)),
    ("drag", Even(0.0, 10.0)),
    ("spinDrag", Even(0.0, 10.0)),
    ("turnedOver", Just("true")),
];

fn draw(random: &mut Random, how: Draw) -> String {
    let share = (0.5 + 0.625 * random.signed()).clamp(0.0, 1.0);
    let geometric = |min: f64, max: f64| (min * (max / min).powf(share)).clamp(min, max);
    match how {
        Even(min, max) => (min + share * (max - min)).clamp(min, max).to_string(),
        Ratios(min, max) => geometric(min, max).to_string(),
        Count(min, max) => geometric(min, max).round().to_string(),
        Just(value) => value.into(),
    }
}

/// Settings for a preset. Each of its `usual` changes, those that a reader would try, is made two times in three.
fn settings(random: &mut Random, preset: &str, usual: &[(&str, Draw)]) -> String {
    let mut chosen = std::collections::BTreeMap::new();
    for (list, chance) in [(ANY, 1.0 / 12.0), (usual, 2.0 / 3.0)] {
        for &(name, how) in list {
            if (random.signed() + 1.0) / 2.0 < chance {
                chosen.insert(name, draw(random, how));
            }
        }
    }
    let drum = chosen.get("drumRadius").map_or(1.0, |radius| radius.parse().unwrap());
    if let Some(share) = chosen.get_mut("ballRadius") {
        *share = (share.parse::<f64>().unwrap() * drum).to_string();
    }
    let seed = draw(random, Count(1.0, 1e6));
    chosen.iter().fold(format!("preset={preset} seed={seed}"), |all, (name, value)| format!("{all} {name}={value}"))
}

/// A run that halts at the speed limit gives that as its reason.
fn run_for(session: &mut Session, seconds: f64) -> Report {
    match session.send(Command::Advance((60.0 * seconds).round() as u64)) {
        Err(_) if session.run().halt().is_some() => Report::default().unless(true, "Halted."),
        outcome => outcome.map(|()| session.run().report()).unwrap(),
    }
}

fn is_final(report: &Report) -> bool {
    report.caveat.as_ref().map_or_else(
        || report.readings.iter().all(|reading| reading.measured.is_some()),
        |caveat| *caveat != Caveat::Rough,
    )
}

/// Runs each case for the first of `seconds`, and on until it has a result or reaches the second. At least
/// `least_share` of the cases must agree with no caveat, so that excuses alone cannot pass.
fn check(preset: &str, usual: &[(&str, Draw)], cases: usize, seconds: [f64; 2], least_share: f64) {
    let cases = cases * std::env::var("EXPERIMENT_CASES").map_or(1, |times| times.parse().unwrap());
    let (mut random, mut agreed, mut faults) = (Random::new(7, preset.len() as u32), 0, Vec::new());
    for _ in 0..cases {
        let (mut session, mut given) = (Session::default(), settings(&mut random, preset, usual));
        while session.load(&scene(&given, &[])).is_err() {
            given = settings(&mut random, preset, usual);
        }
        let mut report = run_for(&mut session, 0.03);
        if report.caveat.as_ref().is_none_or(|caveat| *caveat == Caveat::Rough) {
            report = run_for(&mut session, seconds[0]);
        }
        while !is_final(&report) && session.world().time() < seconds[1] {
            report = run_for(&mut session, 0.25);
        }
        let is_finite =
            report.readings.iter().flat_map(|r| [r.predicted, r.measured, r.uncertainty]).flatten().all(f64::is_finite);
        let caveat = report.caveat.as_ref().map(words::experiments::caveat);
        if !is_finite || report.is_unexplained() || caveat.is_none() && !is_final(&report) {
            let readings: Vec<_> = report.readings.iter().map(words::experiments::summary).collect();
            faults.push(format!("{given}\n    {readings:?}"));
        }
        assert!(caveat.as_ref().is_none_or(|caveat| caveat.chars().count() <= 90), "too long for a phone: {caveat:?}");
        agreed += usize::from(caveat.is_none() && !report.readings.is_empty());
    }
    println!("{preset}: {agreed} of {cases} agree with no caveat");
    assert!(faults.is_empty(), "{} of {cases} neither agree nor say why:\n{}", faults.len(), faults.join("\n"));
    assert!(agreed as f64 >= least_share * cases as f64, "only {agreed} of {cases} agree");
}

const SIZE: (&str, Draw) = ("drumRadius", Ratios(0.1, 100.0));
const GRAVITY: (&str, Draw) = ("gravity", Ratios(0.5, 100.0));
const BOUNCE: (&str, Draw) = ("restitution", Even(0.0, 1.0));

#[test]
fn drop() {
    check("drop", &[SIZE, GRAVITY, BOUNCE], 150, [0.1, 300.0], 0.5);
}

#[test]
fn projectile() {
    let usual = [("launchSpeed", Ratios(0.3, 15.0)), ("launchAngle", Even(1.0, 90.0)), GRAVITY];
    check("projectile", &usual, 150, [0.1, 100.0], 0.3);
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
    check("collide", &usual, 200, [0.1, 2.0], 0.25);
}

#[test]
fn cradle() {
    let usual = [("balls", Count(2.0, 30.0)), ("ballRadius", Ratios(0.005, 0.1)), BOUNCE];
    check("cradle", &usual, 100, [0.1, 60.0], 0.2);
}

#[test]
fn roll() {
    let usual = [("drumAngle", Even(-1.6, 1.6)), ("friction", Ratios(0.01, 2.0)), ("inertia", Even(0.2, 1.0)), GRAVITY];
    check("roll", &usual, 100, [3.0, 3.0], 0.4);
}

#[test]
fn centrifuge() {
    check(
        "centrifuge",
        &[("sides", Count(3.0, 64.0)), ("drumRadius", Ratios(0.1, 10.0)), GRAVITY],
        40,
        [0.1, 600.0],
        0.25,
    );
}

#[test]
fn gas() {
    check("gas", &[("balls", Count(1.0, 400.0)), ("ballRadius", Ratios(0.01, 0.15))], 24, [20.0, 60.0], 0.15);
}

#[test]
fn pressure() {
    let usual = [("balls", Count(1.0, 250.0)), ("drumRadius", Ratios(0.2, 3.0)), ("temperature", Ratios(0.01, 10.0))];
    check("pressure", &usual, 20, [5.0, 30.0], 0.15);
}

#[test]
fn sand() {
    let usual = [("balls", Count(20.0, 600.0)), ("friction", Even(0.0, 2.0)), ("rpm", Even(-12.0, 12.0))];
    check("sand", &usual, 8, [3.5, 5.0], 0.25);
}

#[test]
fn sort() {
    let usual = [("balls", Count(250.0, 600.0)), ("sizeSpread", Even(0.0, 0.6)), ("rpm", Even(-12.0, 12.0))];
    check("sort", &usual, 4, [10.0, 30.0], 0.25);
}
