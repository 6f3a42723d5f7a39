//! Results, which are taken at the solver's steps, against formulas.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::layout::Random;
use heptagon::quantities::{Missing, Taken};
use heptagon::session::Session;
use serde_json::json;
use std::f64::consts::TAU;
use support::trials::{plan, rows};
use support::*;

/// What a fall time or a period must be within, as a share.
const TOLERANCE: f64 = 1e-3;
const STILL: &str = "rpm=0 drag=0 spinDrag=0 friction=0";

fn take(session: &Session, seconds: f64, results: &[&str]) -> Vec<Taken> {
    rows(plan(session, "seed", "1", seconds, results).unwrap()).unwrap().remove(0).results
}

#[track_caller]
fn assert_within(taken: Taken, expected: f64, case: &str) -> f64 {
    let error = (taken.unwrap_or_else(|missing| panic!("{case}: {missing:?}")) / expected - 1.0).abs();
    assert!(error < TOLERANCE, "{case}: {taken:?}, and not {expected}");
    error
}

/// Each corner of some ranges, and then so many seeded points among them, evenly spread on a logarithmic scale.
fn cases<const N: usize>(ranges: [[f64; 2]; N], count: usize) -> Vec<[f64; N]> {
    let mut random = Random::new(19, 0);
    let corners = (0..1 << N).map(|corner| std::array::from_fn(|axis| ranges[axis][corner >> axis & 1]));
    let among = (0..count).map(|_| ranges.map(|[from, to]| from * (to / from).powf((random.signed() + 1.0) / 2.0)));
    corners.chain(among).collect()
}

#[test]
fn a_fall_time_and_the_speed_of_impact_are_those_of_free_fall() {
    let mut worst: f64 = 0.0;
    // The drum's radius, the height and the ball's radius as shares of that, gravity, and the restitution.
    for [size, height, radius, gravity, restitution] in
        cases([[0.1, 100.0], [0.01, 1.3], [0.005, 0.2], [0.5, 100.0], [1e-9, 1.0]], 30)
    {
        let (height, settings) =
            (height * size, format!("{STILL} drumRadius={size} gravity={gravity} restitution={restitution:.3}"));
        let mut session = with_balls(&settings, &[format!("x=0 y=0 radius={}", radius * size)]);
        session.configure(&json!({ "1.height": height })).unwrap();
        let (time, case) = ((2.0 * height / gravity).sqrt(), format!("{settings} height={height} radius={radius}"));
        let taken = take(&session, time + 0.05, &["time:firstCollision", "1.speed:firstCollision"]);
        worst = worst.max(assert_within(taken[0], time, &case)).max(assert_within(taken[1], gravity * time, &case));
    }
    println!("worst error of a fall: {worst:e}");
}

#[test]
fn a_period_is_that_of_a_bounce_a_crossing_a_swing_or_a_turn() {
    let mut worst: f64 = 0.0;
    for [height, gravity] in cases([[0.3, 4.0], [1.0, 50.0]], 8) {
        let mut session =
            with_balls(&format!("{STILL} gravity={gravity} restitution=1"), &["x=0 y=0 radius=0.1".into()]);
        session.configure(&json!({ "1.height": height })).unwrap();
        let period = 2.0 * (2.0 * height / gravity).sqrt();
        for taken in take(&session, 4.3 * period, &["1.height:period", "1.vy:period", "kinetic:period"]) {
            worst = worst.max(assert_within(taken, period, &format!("a bounce from {height} at {gravity}")));
        }
    }
    for [speed, radius] in cases([[0.5, 40.0], [0.02, 0.2]], 4) {
        let session = with_balls(
            &format!("{STILL} gravity=0 restitution=1 sides=4"),
            &[format!("x=0 y=0 vx={speed} radius={radius}")],
        );
        let period = 4.0 * (3.0 / 2.0_f64.sqrt() - radius) / speed;
        for taken in take(&session, 3.3 * period, &["1.x:period", "1.vx:period"]) {
            worst = worst.max(assert_within(taken, period, &format!("a crossing at {speed} of {radius}")));
        }
    }
    // A smooth ball in a round drum is a pendulum, and drag damps it without changing its period from cycle to cycle.
    for (angle, drag) in [(0.05, 0.0), (0.2, 0.0), (0.05, 0.2)] {
        let (length, gravity) = (2.8, 9.81);
        let ball = format!("x={} y={} radius=0.2", length * f64::sin(angle), -length * f64::cos(angle));
        let session = with_balls(&format!("{STILL} shape=round restitution=0.2 drag={drag}"), &[ball]);
        let period = TAU / f64::sqrt(gravity / length - drag * drag / 4.0) * (1.0 + angle * angle / 16.0);
        worst = worst.max(assert_within(
            take(&session, 12.0, &["1.x:period"])[0],
            period,
            &format!("a swing of {angle}, {drag}"),
        ));
    }
    worst = worst.max(assert_within(take(&open("balls=1 rpm=50"), 5.0, &["scene.angle:period"])[0], 1.2, "a turn"));
    println!("worst error of a period: {worst:e}");
}

#[test]
fn the_greatest_the_least_the_mean_and_the_last_are_those_of_a_throw() {
    // Its top, at 0.258 s, lies between two frames.
    let session = with_balls(&format!("{STILL} gravity=10"), &["x=0 y=0 vy=2.58".into()]);
    let taken = take(&session, 0.6, &["1.y:max", "1.y:min", "1.y:mean", "1.vy:final", "1.vy:lateMean", "1.y:period"]);
    let expected = [2.58 * 2.58 / 20.0, 2.58 * 0.6 - 1.8, 2.58 * 0.3 - 0.6, 2.58 - 6.0, 2.58 - 4.5];
    for (taken, expected) in taken.iter().zip(expected) {
        assert!((taken.unwrap() / expected - 1.0).abs() < 1e-4, "{taken:?}, {expected}");
    }
    assert_eq!(taken[5], Err(Missing::TooFewCycles));
}

#[test]
fn a_frames_quantity_is_averaged_over_every_frame() {
    // The wall gives a ball that bounces for three whole periods just its weight.
    let mut session = with_balls(&format!("{STILL} gravity=8 restitution=1 shape=round"), &["x=0 y=0 mass=2".into()]);
    assert_within(take(session.set("1.height=1"), 3.0, &["pressure:mean"])[0], 16.0 / (TAU * 3.0), "the pressure");
}

#[test]
fn a_first_collision_is_a_balls_own_and_resting_or_rolling_is_none() {
    let floor = 0.2 - 3.0 / 2.0_f64.sqrt();
    let balls = [
        format!("x=-1 y={floor} vx=2 radius=0.2"),
        format!("x=1 y={floor} radius=0.2"),
        "x=-1.7 y=1 radius=0.2".into(),
    ];
    let session = with_balls(&format!("{STILL} sides=4"), &balls);
    let taken = take(&session, 1.0, &["1.x:firstCollision", "1.vx:firstCollision", "time:firstCollision"]);
    for (taken, expected) in taken.into_iter().zip([0.6, 2.0, (2.0 * (1.0 - floor) / 9.81).sqrt()]) {
        assert_within(taken, expected, "along the floor");
    }
    assert_eq!(take(&session, 0.5, &["time:firstCollision"]), [Err(Missing::NoCollision)]);

    // A crowd has no log of its collisions, and a peg is hit as a wall is.
    let (mut crowd, row) =
        (Session::default(), (0..120).map(|it| json!({ "x": 0.02 * f64::from(it - 60), "y": 1, "radius": 0.005 })));
    let peg = json!({ "x1": 0, "y1": 0.5, "radius": 0.001 });
    crowd
        .load(&json!({ "version": 1, "settings": fields(STILL), "balls": Vec::from_iter(row), "obstacles": [peg] }))
        .unwrap();
    assert_within(take(&crowd, 0.4, &["time:firstCollision"])[0], (2.0 * 0.494 / 9.81_f64).sqrt(), "a crowd");
}

#[test]
fn what_does_not_repeat_evenly_has_no_period() {
    assert_eq!(take(&open("preset=drop"), 4.0, &["1.height:period"]), [Err(Missing::Irregular)]);
    assert_eq!(
        take(&open(""), 10.0, &["kinetic:period", "area:period"]),
        [Err(Missing::Irregular), Err(Missing::TooFewCycles)]
    );
}

#[test]
fn a_result_that_is_not_one_is_refused() {
    let session = open("preset=drop");
    assert_mentions(plan(&session, "gravity", "1", 1.0, &["hieght:max"]), &["no quantity", "height"]);
    assert_mentions(plan(&session, "gravity", "1", 1.0, &["time:first"]), &["take", "firstCollision"]);
    assert_mentions(plan(&session, "gravity", "1", 1.0, &["2.x:max"]), &["no ball 2"]);
}
