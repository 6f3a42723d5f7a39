//! Inputs: the values of single parts beside the settings, in calls, links, files and sweeps.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::experiments::{Caveat, PRESETS};
use heptagon::export::values;
use heptagon::layout::BallValue;
use heptagon::scene::{Input, Scene, file, link};
use heptagon::session::{Command, Session};
use serde_json::json;
use std::f64::consts::PI;
use support::trials::{plan, rows};
use support::*;

fn two_balls() -> Session {
    with_balls("rpm=0", &["x=-1 y=0 vx=3 vy=4 radius=0.2".into(), "x=1 y=0 radius=0.3".into()])
}

fn input(name: &str) -> Input {
    Input::named(name).unwrap()
}

#[test]
fn each_value_of_a_ball_is_set_by_its_name_and_restarts_the_run() {
    let floor = -3.0 * (PI / 7.0).cos();
    let mut session = two_balls();
    let ball = session.frames(9).set("1.height=150cm 1.radius=0,4 1.MASS=500g 1.speed=10 2.vx=-2").ball(0);
    assert_eq!((session.world().frame(), ball.mass, ball.vx, ball.vy, session.ball(1).vx), (0, 0.5, 6.0, 8.0, -2.0));
    assert!((ball.y - (floor + 0.4 + 1.5)).abs() < 1e-12);
    assert_eq!(session.set("1.direction=90°").ball(0).velocity(), [0.0, 10.0].into());
    assert_eq!(session.must(Command::Undo).ball(0), ball);

    for name in BallValue::NAMES.iter().map(|name| format!("1.{name}")) {
        for mut session in [two_balls(), open("preset=projectile")] {
            let range = session.run().scene().suggested_range(input(&name)).unwrap();
            session.configure(&json!({ &name: range.max })).unwrap();
            assert_eq!(session.snapshot().input_value(input(&name)), Some(range.max.into()), "{name}");
        }
    }
}

#[test]
fn a_value_that_a_scene_cannot_take_is_refused_by_name_and_changes_nothing() {
    let mut session = two_balls();
    let hash = session.frames(5).hash();
    for (changes, phrases) in [
        ("3.mass=1", &["no ball 3"][..]),
        ("1.masss=1", &["“masss”", "Did you mean mass"]),
        ("1.mass=0", &["1.mass must be", "kg"]),
        ("1.height=7", &["1.height", "0 to 6 m"]),
        ("1.height=5.9", &["Ball 1"]),
        ("gravity=1 1.x=0.9", &["1", "2"]),
        ("obstacle1.y1=0", &["no obstacle 1"]),
    ] {
        assert_mentions(session.configure(&fields(changes)), phrases);
        assert_eq!((session.hash(), session.run().live().gravity), (hash, 9.81));
    }
}

#[test]
fn they_survive_in_links_and_files_and_can_be_added_to_an_address() {
    let mut with_a_peg = Session::default();
    with_a_peg
        .load(&json!({ "version": 1, "balls": [{ "x": 0, "y": 2 }], "obstacles": [{ "x1": 0, "y1": 0 }] }))
        .unwrap();
    for (mut session, changes) in [
        (two_balls(), "1.speed=1 2.height=0.7 1.radius=0.1"),
        (open("preset=drop"), "1.mass=5 1.height=0.3"),
        (open("preset=galton"), "obstacle9.radius=0.001"),
        (with_a_peg, "obstacle1.x1=0.5"),
    ] {
        let before = link::write(&session.run().scene()).unwrap();
        let scene = session.set(changes).run().scene();
        let by_hand = open_link(&format!("{before}&{}", changes.replace(' ', "&")));
        assert_eq!((problems(&by_hand), &by_hand.scene), (vec![], &scene));
        for opened in [open_link(&link::write(&scene).unwrap()).scene, file::read(&file::write(&scene)).unwrap()] {
            assert_eq!((opened.start().unwrap().world.hash(), opened.obstacles()), (session.hash(), scene.obstacles()));
            assert_eq!(opened.balls(), scene.balls());
        }
        assert!(scene.own_obstacles.is_none() || scene.obstacles()[0].is_peg());
    }
    assert_eq!(file::write(&two_balls().set("2.mass=3").run().scene())["balls"][1]["mass"], 3.0);

    let partly = open_link("?preset=drop&1.mass=2&1.height=1.9&2.vx=1&1.hieght=1");
    assert_eq!((partly.scene.balls().unwrap()[0].mass, problems(&partly).len()), (2.0, 3));
}

#[test]
fn the_drop_holds_for_any_mass_and_height_and_no_other_experiment_claims_to() {
    let mut session = open("preset=drop 1.mass=8 1.height=0.5");
    let report = session.seconds(2.0).run().report();
    assert!(report.caveat.is_none() && (report.readings[0].measured.unwrap() / 0.32 - 1.0).abs() < 0.01, "{report:?}");
    assert_eq!(session.set("1.vx=1").run().report().caveat, Some(Caveat::OwnBalls));
    assert_eq!(open("preset=cradle 2.mass=3").run().report().caveat, Some(Caveat::OwnBalls));
}

#[test]
fn a_sweep_keeps_a_scenes_own_balls_or_is_refused() {
    let session = two_balls();
    for row in rows(plan(&session, "drumRadius", "2; 4", 0.1, &[]).unwrap()).unwrap() {
        assert_eq!(row.procedure.scene.balls().unwrap(), session.run().first_balls());
    }
    assert_mentions(plan(&session, "drumRadius", "1; 4", 0.1, &[]).and_then(rows), &["run for 1", "Ball 1"]);
    assert_mentions(
        plan(&with_balls("", &["x=0 y=0 radius=0.01".into()]), "drumRadius", "100", 0.1, &[]),
        &["Ball 1", "radius"],
    );
    for name in ["balls", "ballRadius", "sizeSpread"] {
        assert_mentions(plan(&session, name, "1", 0.1, &[]), &[name, "replace the balls"]);
    }
}

#[test]
fn values_are_understood_as_they_are_typed() {
    let read = |name, typed| worded(values::from_screen(input(name), typed));
    for typed in ["0.5 to 0.9 step 0.2", "from 0,5 to 0,9 in steps of 0,2", "0.5; 0.7; 0.9"] {
        assert_eq!(read("restitution", typed), Ok(json!([0.5, 0.7, 0.9])), "{typed}");
    }
    assert_eq!(read("restitution", "0,5"), Ok(json!([0.5])));
    assert_eq!(read("1.height", "50 cm to 1 m by 25 cm"), Ok(json!([0.5, 0.75, 1.0])));
    assert_eq!(read("gravity", "1,5;"), Ok(json!([1.5])));
    assert_eq!(read("balls", "10,20"), Ok(json!([10.0, 20.0])));
    assert_eq!(read("shape", "Round polygon"), Ok(json!(["round", "polygon"])));
    assert_eq!(read("1.direction", "90°"), Ok(json!([PI / 2.0])));
    assert_mentions(read("gravity", "1,5"), &["one value or two"]);
}

#[test]
fn every_input_comes_with_a_suggestion_at_whose_every_value_the_scene_starts() {
    let mut faults = Vec::new();
    for scene in PRESETS.iter().copied().map(Scene::of).chain([two_balls().run().scene()]) {
        for input in scene.offered_inputs(None) {
            let typed = values::suggestion(&scene, input);
            let values = worded(values::from_screen(input, &typed)).map(|values| values.as_array().unwrap().clone());
            let start =
                |value| worded(scene.with_input(input, value)).and_then(|scene| worded(scene.start())).map(drop);
            match values.as_ref().map(|values| (values.len(), values.iter().try_for_each(start))) {
                Ok((2.., Ok(()))) => {}
                // A ball that is packed among others has no room to move or grow.
                Ok((1, Ok(())))
                    if matches!(input, Input::Part(_)) && scene.ball_count() > 1 && scene.own_balls.is_none() => {}
                fault => faults.push(format!("{} {} “{typed}”: {fault:?}", scene.preset.name, input.name())),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
