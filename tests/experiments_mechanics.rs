//! The experiments with connectors, blocks and attraction, and what those parts do to the other experiments.
#![cfg(not(target_arch = "wasm32"))]

mod support;
#[path = "support/tolerances.rs"]
mod tolerances;

use heptagon::experiments::{Caveat, Outcome, PRESETS, Report};
use heptagon::physics::{Ball, Connector, ConnectorKind, DVec2, End};
use heptagon::scene::{Changes, Scene};
use heptagon::session::{Command, Session};
use serde_json::json;
use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};
use support::*;
use tolerances::{assert_agrees, reading};

const G: f64 = 9.81;

const NAMES: [&str; 8] = ["pendulum", "spring", "resonance", "atwood", "block", "ballistic", "orbit", "chaos"];

/// Runs on until no result is awaited.
fn finish(session: &mut Session) -> &mut Session {
    while session.run().report().wait.is_some() {
        assert!(session.frames(6).world().time() < 120.0, "{:?}", session.run().scene().settings);
    }
    session
}

#[track_caller]
fn result_of(settings: &str) -> Report {
    assert_agrees(finish(&mut open(&format!("preset={settings}"))).run())
}

/// Checks both the prediction and the measurement of some readings against the `right` values, to a `share` of those.
#[track_caller]
fn assert_gives(settings: &str, right: &[(&str, f64)], share: f64) {
    let report = result_of(settings);
    for &(id, right) in right {
        let found = reading(&report, id);
        let [predicted, measured] = [found.predicted, found.measured].map(|it| (it.unwrap() / right - 1.0).abs());
        assert!(predicted < 1e-6 && measured < share, "{settings}: {found:?}, and not {right}");
    }
}

/// The factors are the elliptic integral's, 2 K(sin(θ / 2)) / π.
#[test]
fn a_pendulum_has_the_period_of_the_elliptic_integral() {
    let factors =
        [(30, 1.0174088), (60, 1.0731820), (90, 1.1803406), (120, 1.3728805), (150, 1.7622037), (170, 2.4393627)];
    for (angle, factor) in factors {
        assert_gives(&format!("pendulum releaseAngle={angle}"), &[("pendulumPeriod", factor * TAU / G.sqrt())], 1e-3);
    }
    let right = [("pendulumPeriod", 1.1803406 * TAU * (0.5 / G).sqrt()), ("greatestTension", 3.0 * 4.0 * G)];
    assert_gives("pendulum releaseAngle=90 connector1.length=0.5 1.mass=4", &right, 1e-3);
}

#[test]
fn a_spring_keeps_to_hookes_law() {
    let right = [("meanStretch", 0.1), ("springPeriod", PI / 5.0)];
    assert_gives("spring hungMass=0.5 springConstant=50 gravity=10", &right, 1e-3);
    assert_gives("spring 1.mass=2 connector1.stiffness=200 gravity=10", &right, 1e-3);
}

#[test]
fn at_resonance_the_ball_is_a_quarter_turn_behind_and_its_circle_is_q_times_the_anchors() {
    // A spring of 4π² N/m swings 1 kg once a second, and the anchor is 0.16 m from the centre.
    let spring = format!("resonance drivenStiffness={} drag=2", TAU * TAU);
    for rpm in [60, -60] {
        assert_gives(&format!("{spring} rpm={rpm}"), &[("amplitude", 0.16 * PI), ("phaseLag", 90.0)], 0.005);
    }
    assert_gives(&format!("{spring} rpm=0"), &[("amplitude", 0.16)], 0.01);
    assert_gives(&format!("{spring} rpm=120"), &[("amplitude", 0.16 / 3.0_f64.hypot(2.0 / PI))], 0.01);
}

#[test]
fn atwoods_machine_has_its_acceleration_and_its_tension() {
    assert_gives("atwood leftMass=3", &[("atwoodAcceleration", G / 2.0), ("stringTension", 1.5 * G)], 0.005);
    assert_gives("atwood leftMass=1 2.mass=4", &[("atwoodAcceleration", -0.6 * G), ("stringTension", 1.6 * G)], 0.005);
}

#[test]
fn a_block_holds_until_the_tangent_of_the_slope_passes_the_friction() {
    // A slope of 3 in 4, on which 1 kg presses with 8 N and is pulled along with 6 N.
    for slope in [1.0, -1.0].map(|side| format!("block gravity=10 drumAngle={}", side * 0.75_f64.atan())) {
        assert_gives(&format!("{slope} friction=0.76"), &[("frictionForce", 6.0), ("normalForce", 8.0)], 0.01);
        assert_gives(&format!("{slope} friction=0.74"), &[("blockAcceleration", 0.08), ("frictionForce", 5.92)], 0.01);
        assert_gives(&format!("{slope} friction=0.5 push=9"), &[("frictionForce", -3.0)], 0.01);
        assert_gives(&format!("{slope} friction=0.5 push=12"), &[("blockAcceleration", -2.0)], 0.01);
        let mut held = open(&format!("preset={slope} friction=0.76"));
        let start = held.ball(0).position();
        assert!(held.seconds(5.0).ball(0).position().distance(start) < 0.001);
    }
}

#[test]
fn a_bullet_keeps_its_momentum_and_the_swing_its_energy() {
    let right = [("jointSpeed", 2.0), ("rise", 0.2), ("energyLost", 80.0)];
    assert_gives("ballistic bulletSpeed=10 bulletMass=0.25 gravity=10", &right, 0.01);
}

/// With G (M + m) = 1, a semi-major axis of 1 m takes 2π s.
#[test]
fn an_orbit_keeps_to_keplers_laws() {
    let right = [("orbitPeriod", TAU), ("focalSum", 2.0), ("sweptAreas", 1.0)];
    assert_gives("orbit attraction=0.01 orbitSize=1 eccentricity=0.6", &right, 1e-3);
    assert_gives("orbit attraction=0.64 orbitSize=4 drumRadius=5 eccentricity=0", &[("orbitPeriod", TAU)], 1e-3);
}

#[test]
fn closer_twins_part_only_a_little_later_and_a_small_swing_does_not_part_them() {
    let [near, far] =
        [0.0001, 1.0].map(|nudge| result_of(&format!("chaos nudge={nudge}")).readings[0].measured.unwrap());
    // A gap that grew in step with the time would take ten thousand times as long.
    assert!((1.5..6.0).contains(&(near / far)), "{near} s and {far} s");
    let mut small = open("preset=chaos startAngle=20 overlap=10");
    assert_eq!(finish(&mut small).run().report().caveat.unwrap().message().id(), "caveat-chaos-in-step");
}

#[test]
fn each_agrees_at_every_corner_of_its_sliders() {
    for name in NAMES {
        let usual = open(&format!("preset={name}")).run().scene();
        let sliders = Vec::from_iter(usual.controls().into_iter().map(|it| (it.input, usual.input_stops(it))));
        let mut worst = BTreeMap::new();
        for corner in 0..1 << sliders.len() {
            let (mut changes, mut session) = (Changes::default(), Session::default());
            for (bit, (input, stops)) in sliders.iter().enumerate() {
                let end = json!(stops[(corner >> bit & 1) * (stops.len() - 1)]);
                changes.add(*input, &input.read_from_screen(&end, None).unwrap().into()).unwrap();
            }
            for found in assert_agrees(finish(session.must(usual.with_changes(&changes).unwrap())).run()).readings {
                let Some(predicted) = found.predicted else { continue };
                let error = (found.measured.unwrap() - predicted) / if predicted == 0.0 { 1.0 } else { predicted };
                worst.entry(found.id).and_modify(|it| *it = error.abs().max(*it)).or_insert(error.abs());
            }
        }
        println!("{name}: {worst:?}");
    }
}

#[test]
fn each_pauses_with_its_verdict_within_eight_seconds_and_rewinds() {
    for name in NAMES {
        let mut session = showing(&format!("preset={name}"));
        assert!(session.play(8.0).snapshot().is_finished, "{name}");
        let outcome = if name == "chaos" { Outcome::StandsAlone } else { Outcome::Agrees };
        assert_eq!(session.snapshot().verdict().unwrap().outcome, outcome, "{name}");
        let results = |session: &Session| Vec::from_iter(session.run().report().readings.iter().map(|it| it.measured));
        let at_first = results(&session);
        assert_eq!(results(session.go_to(10).must(Command::Resume).play(8.0)), at_first, "{name}");
    }
}

#[test]
fn a_sweep_of_each_has_its_results_in_time() {
    for preset in PRESETS.iter().filter(|preset| NAMES.contains(&preset.name)) {
        for value in preset.sweep.values {
            let report = open(&format!("preset={} {}={value}", preset.name, preset.sweep.setting)).run().report();
            assert!(report.caveat.is_none() && report.wait.unwrap() < preset.sweep.seconds, "{} {value}", preset.name);
        }
    }
}

#[test]
fn any_experiment_has_a_caveat_once_it_is_given_a_connector_a_force_a_block_or_a_sticky_ball() {
    for preset in PRESETS.iter().filter(|preset| preset.probe.is_some()) {
        let (usual, name) = (Scene::of(preset), preset.name);
        let caveat = |scene: Scene| Session::default().must(scene).run().report().caveat;
        let spring = Connector { stiffness: 1.0, ..Connector::new(ConnectorKind::Spring, 0, End::Point(DVec2::ZERO)) };
        let own_connectors = Some(usual.connectors().into_iter().chain([spring]).collect());
        assert_eq!(caveat(Scene { own_connectors, ..usual.clone() }), Some(Caveat::OwnConnectors), "{name}");
        let alterations: [fn(&mut Ball); 2] =
            [|ball| (ball.is_block, ball.spin) = (!ball.is_block, 0.0), |ball| ball.is_sticky = !ball.is_sticky];
        for alter in alterations {
            let mut balls = usual.balls().unwrap();
            alter(&mut balls[0]);
            assert_eq!(
                caveat(Scene { own_balls: Some(balls.into()), ..usual.clone() }),
                Some(Caveat::OwnBalls),
                "{name}"
            );
        }
        for force in ["1.appliedX=1", "1.appliedY=-1"] {
            assert_eq!(open(&format!("preset={name} {force}")).run().report().caveat, Some(Caveat::OwnBalls), "{name}");
        }
    }
}
