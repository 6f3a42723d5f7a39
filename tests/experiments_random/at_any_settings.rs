//! At any valid settings, a reading that misses its theory comes with a reason.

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

/// The gas has no caveat for a short average. It shows its ±, and claims three of those while that is more.
fn tolerance_so_far(run: &Run, reading: &Reading) -> Tolerance {
    match (pinned(run, reading), reading.id, reading.uncertainty) {
        (Tolerance::Margin(margin), "speedRatio" | "slower", Some(error)) => Tolerance::Margin(margin.max(3.0 * error)),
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
    let usual = [("drumAngle", Even(-1.6, 1.6)), ("friction", Ratios(0.01, 2.0)), INERTIA, GRAVITY, ROLLING];
    check("roll", &usual, 100, [3.0, 3.0]);
}

#[test]
fn pendulum() {
    let usual = [("pendulumLength", Ratios(0.05, 1.5)), ("releaseAngle", Even(1.0, 179.0)), GRAVITY];
    check("pendulum", &usual, 30, [0.1, 100.0]);
}

#[test]
fn spring() {
    let usual = [("hungMass", Ratios(0.01, 10.0)), ("springConstant", Ratios(1.0, 1000.0)), GRAVITY];
    check("spring", &usual, 30, [0.1, 100.0]);
}

#[test]
fn resonance() {
    let usual = [("rpm", Even(-240.0, 240.0)), ("drag", Even(0.0, 10.0)), ("drivenStiffness", Ratios(1.0, 1000.0))];
    check("resonance", &usual, 16, [0.1, 125.0]);
}

#[test]
fn atwood() {
    check("atwood", &[("leftMass", Ratios(0.05, 50.0)), ("rightMass", Ratios(0.05, 50.0)), GRAVITY], 30, [3.0, 3.0]);
}

#[test]
fn block() {
    let usual = [("drumAngle", Even(-1.6, 1.6)), ("push", Even(-20.0, 20.0)), FRICTION, GRAVITY];
    check("block", &usual, 30, [2.0, 60.0]);
}

#[test]
fn ballistic() {
    let usual =
        [("bulletSpeed", Ratios(2.0, 50.0)), ("bulletMass", Ratios(0.01, 10.0)), ("blockMass", Ratios(0.1, 50.0))];
    check("ballistic", &usual, 30, [0.1, 100.0]);
}

#[test]
fn orbit() {
    let usual = [("orbitSize", Even(0.3, 2.0)), ("eccentricity", Even(0.0, 0.95)), ("attraction", Ratios(0.02, 2.0))];
    check("orbit", &usual, 24, [0.1, 100.0]);
}

#[test]
fn chaos() {
    let usual = [("startAngle", Even(60.0, 175.0)), ("nudge", Ratios(0.000_001, 1.0)), GRAVITY];
    check("chaos", &usual, 10, [0.1, 2000.0]);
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
    let usual = [("balls", Count(1.0, 250.0)), ("drumRadius", Ratios(0.2, 3.0)), ("temperature", Ratios(0.01, 10.0))];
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
    check_among_obstacles("hourglass", &[&usual[..], &[ROLLING]].concat());
}

#[test]
fn collapse() {
    let usual = [("balls", Count(1.0, 400.0)), ("aspect", Ratios(0.2, 8.0)), FRICTION, WALL_FRICTION, ROLLING];
    check_among_obstacles("collapse", &usual);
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
