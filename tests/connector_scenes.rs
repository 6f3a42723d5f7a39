//! Connectors, applied forces, blocks and sticky balls in scenes: files, links, inputs, quantities and refusals.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::physics::{DVec2, Partner};
use heptagon::quantities::Measurand;
use heptagon::render::plots::EnergyBars;
use heptagon::run::how_to_speed_up;
use heptagon::scene::{Input, Scene, file, link};
use heptagon::session::{Command, Session};
use serde_json::{Value, json};
use std::f64::consts::TAU;
use support::{Driving, assert_mentions, fields, open, open_link, problems, trials};

const G: f64 = 9.81;

fn scene(balls: Value, connectors: Value) -> Value {
    let settings = fields("drumRadius=1 ballRadius=0.05 rpm=0 drag=0 spinDrag=0");
    json!({ "version": 1, "settings": settings, "balls": balls, "connectors": connectors })
}

fn loaded(scene: &Value) -> Session {
    let mut session = Session::default();
    session.load(scene).unwrap();
    session
}

/// A ball of 2 kg, 0.5 m from its pivot and 36.9° from below it.
fn pendulum(kind: &str) -> Value {
    scene(json!([{ "x": 0.3, "y": 0.1, "mass": 2 }]), json!([{ "kind": kind, "from": 1, "to": { "x": 0, "y": 0.5 } }]))
}

/// It has every field that a ball or a connector can have.
fn everything() -> Scene {
    file::read(&file::parse(include_str!("fixtures/scene-v1-connectors.json")).unwrap()).unwrap()
}

fn value(session: &Session, name: &str) -> f64 {
    Measurand::named(name, false).unwrap().value(&session.run().instant()).unwrap()
}

#[track_caller]
fn assert_near(measured: f64, right: f64, tolerance: f64) {
    assert!((measured - right).abs() <= tolerance * right.abs(), "{measured} is not within {tolerance} of {right}");
}

#[test]
fn every_field_survives_a_file_and_a_link() {
    let scene = everything();
    let (ball, world) = (scene.balls().unwrap()[1], scene.start().unwrap().world);
    assert_eq!((ball.applied(), ball.is_block, ball.is_sticky), (DVec2::new(2.0, -0.5), true, true));
    let lengths: Vec<_> = world.connectors().iter().map(|it| (1e6 * it.length.unwrap()).round() / 1e6).collect();
    assert_eq!(lengths, [0.5, 0.5, 2.0]);
    assert_eq!(file::read(&file::write(&scene)).unwrap(), scene);
    assert_eq!(open_link(&link::write(&scene).unwrap()).scene, scene);
}

#[test]
fn a_released_link_with_connectors_opens_whole() {
    let opened = open_link(include_str!("fixtures/link-v1-connectors.txt").trim());
    assert_eq!((opened.problems, opened.scene), (vec![], everything()));
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_still_starts() {
    let whole = link::write(&everything()).unwrap();
    for end in whole.find('#').unwrap()..whole.len() {
        let opened = open_link(&whole[..end]);
        assert!(problems(&opened).concat().contains("cut short") && opened.scene.start().is_ok(), "{end}");
    }
}

#[test]
fn values_are_read_as_people_type_them() {
    let typed = json!([{ "Kind": " Spring ", "FROM": "1", "to": { "X": "0", "y": "50 cm" }, "stiffness": "0,4 N/cm", "length": "0,5" }]);
    let clean = json!([{ "kind": "spring", "from": 1, "to": { "x": 0, "y": 0.5 }, "stiffness": 40, "length": 0.5 }]);
    let [typed, clean] = [typed, clean].map(|connectors| file::read(&scene(json!([{ "x": 0, "y": 0 }]), connectors)));
    assert_eq!(typed.unwrap(), clean.unwrap());
}

#[test]
fn a_bad_connector_is_refused_by_its_number_and_nothing_is_lost() {
    let mut session = loaded(&pendulum("rod"));
    let (hash, before) = (session.frames(5).hash(), session.run().scene());
    let (balls, good) =
        (json!([{ "x": 0, "y": 0 }, { "x": 0.4, "y": 0 }]), json!({ "kind": "rod", "from": 1, "to": 2 }));
    let mut refuses = |second: Value, words: &[&str]| {
        assert_mentions(session.load(&scene(balls.clone(), json!([good, second]))), &[&["Connector 2"], words].concat())
    };
    refuses(fields("kind=rod from=1 to=3"), &["ball 3", "no such ball"]);
    refuses(fields("kind=spring from=9 to=1"), &["ball 9"]);
    refuses(fields("kind=string from=2 to=2"), &["both ends on ball 2"]);
    refuses(fields("kind=rod from=1 to=2 length=0.3"), &["rod of 0.3000 m", "cannot reach", "0.4000 m"]);
    refuses(fields("kind=rod from=1 to=2 length=0.5"), &["cannot reach"]);
    refuses(fields("kind=string from=1 to=2 length=0.39"), &["string", "cannot reach"]);
    refuses(json!({ "kind": "rod", "from": 1, "to": { "x": 0, "y": 0 } }), &["too short"]);
    refuses(fields("kind=rope from=1 to=2"), &["kind must be", "string"]);
    refuses(fields("kind=rod from=1"), &["to must be"]);
    refuses(fields("kind=rod from=1 to=2 stiffness=5"), &["only a spring has stiffness"]);
    refuses(fields("kind=spring from=1 to=2 stiffness=-5"), &["stiffness must be"]);
    refuses(fields("kind=spring from=1 to=2 stifness=5"), &["Did you mean stiffness?"]);
    refuses(json!({ "kind": "rod", "from": 1, "to": 2, "via": [{ "x": 0, "y": 0.5 }] }), &["only a string has via"]);
    refuses(json!({ "kind": "string", "from": 1, "to": 2, "via": vec![fields("x=0 y=0.5"); 17] }), &["up to 16"]);
    assert_mentions(session.load(&scene(balls.clone(), vec![good.clone(); 2001].into())), &["connectors", "2000"]);
    assert_mentions(session.load(&scene(json!([fields("x=0 y=0 rolls=false spin=1")]), Value::Null)), &["block"]);
    assert_mentions(session.configure(&fields("connector2.length=1")), &["no connector 2"]);
    assert_mentions(session.configure(&fields("connector1.stiffness=1")), &["no spring"]);
    assert_mentions(session.configure(&fields("connector1.length=3")), &["Ball 1"]);
    assert_eq!((session.hash(), session.run().scene()), (hash, before));
    session.load(&scene(balls, vec![good; 2000].into())).unwrap();
}

#[test]
fn attraction_is_refused_past_500_balls_however_it_comes() {
    let mut session = open("balls=501");
    let hash = session.frames(1).hash();
    assert_mentions(session.configure(&fields("attraction=1")), &["attraction", "500", "501"]);
    assert_eq!(session.hash(), hash);
    assert_mentions(open("attraction=1").configure(&fields("balls=501")), &["attraction", "500"]);
    let opened = open_link("?balls=501&attraction=1&rpm=3");
    assert_eq!((opened.problems.len(), opened.scene), (1, open("balls=501 rpm=3").run().scene()));
}

#[test]
fn a_new_length_moves_the_ball_along_its_rod_or_string_with_what_hangs_from_it() {
    for kind in ["rod", "string"] {
        let mut given = pendulum(kind);
        given["balls"].as_array_mut().unwrap().push(fields("x=0.3 y=-0.1"));
        given["connectors"].as_array_mut().unwrap().push(fields("kind=rod from=1 to=2"));
        let mut session = loaded(&given);
        session.set("connector1.length=0.75").set("connector2.length=0.3");
        let places = [0, 1].map(|ball| session.ball(ball).position());
        assert!(places[0].distance(DVec2::new(0.45, -0.1)) + places[1].distance(DVec2::new(0.45, -0.4)) < 1e-12);
        let saved = file::read(&file::write(&session.run().scene())).unwrap();
        assert_eq!(saved.start().unwrap().world.hash(), session.hash());
        assert_eq!(saved.input_value(Input::named("connector1.length").unwrap()), Some(0.75.into()));
    }
}

#[test]
fn a_sweep_of_a_length_or_a_stiffness_gives_the_periods_of_the_formulas() {
    let periods = |session: &Session, input, values, quantity| {
        let rows = trials::rows(trials::plan(session, input, values, 6.0, &[quantity]).unwrap()).unwrap();
        Vec::from_iter(rows.iter().map(|row| row.results[0].unwrap()))
    };
    // At an amplitude θ the period is longer by θ²/16 + 11 θ⁴/3072, to within 2 parts in 100,000 here.
    let angle = 0.6_f64.asin();
    let factor = 1.0 + angle.powi(2) / 16.0 + 11.0 * angle.powi(4) / 3072.0;
    let swung = periods(&loaded(&pendulum("string")), "connector1.length", "0.2 0.9", "1.x:period");
    for (period, length) in swung.into_iter().zip([0.2, 0.9]) {
        assert_near(period, factor * TAU * (length / G).sqrt(), 1e-3);
    }
    let spring = json!([{ "kind": "spring", "from": 1, "to": { "x": 0, "y": 0.7 } }]);
    let hung = loaded(&scene(json!([fields("x=0 y=0.3 mass=0.5")]), spring));
    for (period, stiffness) in
        periods(&hung, "connector1.stiffness", "20 500", "connector1.tension:period").into_iter().zip([20.0, 500.0])
    {
        assert_near(period, TAU * (0.5_f64 / stiffness).sqrt(), 1e-3);
    }
}

#[test]
fn acceleration_and_net_force_are_those_of_the_last_frame() {
    let mut session = loaded(&scene(json!([fields("x=0 y=0.5 mass=4 appliedX=6")]), Value::Null));
    assert_eq!(value(&session, "1.ay"), 0.0);
    session.frames(10);
    for (name, right) in [("1.ax", 1.5), ("1.ay", -G), ("1.forceX", 6.0), ("1.forceY", -4.0 * G)] {
        assert_near(value(&session, name), right, 1e-9);
    }
}

#[test]
fn a_pendulums_forces_are_its_weight_and_its_tension_and_its_bars_keep_their_total() {
    let (mut session, mut bars) = (loaded(&pendulum("string")), EnergyBars::default());
    let height = session.ball(0).y - session.ball(0).radius - session.run().floor();
    for _ in 0..5 {
        let ball = session.frames(7).ball(0);
        let (snapshot, cosine) = (session.snapshot(), (0.5 - ball.y) / 0.5);
        let (tension, (_, body)) = (2.0 * G * (3.0 * cosine - 2.0 * 0.8), snapshot.free_body().unwrap());
        assert_near(value(&session, "connector1.tension"), tension, 1e-3);
        assert_near(value(&session, "connector1.length"), 0.5, 1e-3);
        let sum = tension * DVec2::new(-ball.x / 0.5, cosine) - 2.0 * G * DVec2::Y;
        assert!(body.sum().distance(sum) < 1e-3 * tension, "{body:?}");
        let [kinetic, _, potential, _, total, ..] = &bars.of(&snapshot.instant_above_floor())[..] else { panic!() };
        assert_near(total.joules, 2.0 * G * height, 1e-4);
        assert_near(kinetic.ends[1] + potential.ends[1], total.ends[1], 1e-4);
    }
}

#[test]
fn a_rewind_across_a_sticking_hit_and_live_changes_is_exact() {
    let mut session = Session::default();
    session.must(everything());
    let mut seen = Vec::new();
    for change in ["rpm=20", "attraction=0.2", "restitution=0.3", "attraction=0"] {
        session.frames(11).set(change).frames(12);
        seen.push((session.world().frame(), session.hash(), session.world().energy()));
    }
    assert!(session.world().bonds().any(|bond| (bond.ball, bond.other) == (1, Partner::Ball(2))));
    for &(frame, hash, energy) in seen.iter().rev().chain(&seen) {
        assert_eq!((session.go_to(frame).hash(), session.world().energy()), (hash, energy));
    }
}

#[test]
fn a_force_that_no_frame_could_follow_halts_the_run_at_once() {
    let mut session = loaded(&scene(json!([fields("x=0 y=0 mass=0.000001 appliedX=1000000")]), Value::Null));
    assert_mentions(session.send(Command::Advance(1)), &["Ball 1", "speed limit"]);
    assert!(session.world().steps() < 10_000);
    let spring = json!([{ "kind": "spring", "from": 1, "to": { "x": 0, "y": 0.5 }, "damping": 1e6 }]);
    let mut session = loaded(&scene(json!([fields("x=0 y=0 mass=0.001")]), spring));
    assert_mentions(session.send(Command::Advance(1)), &["millions of steps", "damping in connector 1"]);
}

#[test]
fn a_setup_that_crawls_names_the_value_that_makes_it_so() {
    let springs =
        [100.0, 1e9].map(|it| json!({ "kind": "spring", "from": 1, "to": { "x": 0, "y": 0.5 }, "stiffness": it }));
    let session = loaded(&scene(json!([fields("x=0 y=0 mass=0.1")]), json!(springs)));
    assert!(how_to_speed_up(session.world().bottleneck()).to_string().contains("stiffness of connector 2"));
}

#[test]
fn any_ball_of_a_crowd_can_have_the_only_trail() {
    let mut session = open("balls=200");
    session.set("chosenTrail=true follow=2").frames(20);
    let [trail] = &session.snapshot().trails()[..] else { panic!("there is one trail") };
    assert_eq!((trail.ball, trail.points.len()), (1, 22));
    assert!(trail.points[0].distance(session.run().first_balls()[1].position()) < 1e-6);
    let trails = session.go_to(5).snapshot().trails();
    assert_eq!(trails[0].points.last(), Some(&session.ball(1).position()));
}
