//! Scenes and links: what they keep, what they refuse, and that those of every release still open.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::scene::{Marking, Scene, Setting, file, link};
use heptagon::session::{Command, Refusal};
use heptagon::settings::Scheme;
use serde_json::{Value, json};
use support::{Driving, assert_mentions, fields, open, scene, with_balls};

/// A scene with one more field.
fn and(mut scene: Value, name: &str, value: impl Into<Value>) -> Value {
    scene[name] = value.into();
    scene
}

fn list(items: &[&str]) -> Value {
    items.iter().map(|item| fields(item)).collect()
}

/// A digest of the balls and the obstacles of frame 0.
fn digest_of(scene: &Scene) -> String {
    let (world, obstacles) = (scene.start().unwrap().world, scene.obstacles());
    let mix = |sum: u64, value: f64| (sum.rotate_left(7) ^ (value + 0.0).to_bits()).wrapping_mul(0x9e37_79b9);
    let of_the_balls = world.balls().iter().flat_map(file::ball_values).fold(0, mix);
    format!("{:016x}", obstacles.iter().flat_map(file::obstacle_values).fold(of_the_balls, mix))
}

/// Each line of the fixture is a digest of frame 0 and a link that a release wrote. Add lines; never change one.
#[test]
fn released_links_open_with_the_same_settings_and_frame_0() {
    for (digest, saved) in include_str!("fixtures/links.txt").lines().map(|line| line.split_once(' ').unwrap()) {
        let opened = link::open(saved, Default::default());
        assert_eq!(opened.problems, [], "{saved}");
        for (name, value) in saved
            .split('#')
            .next()
            .unwrap()
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .skip_while(|pair| pair.0 != "preset")
        {
            assert_eq!(opened.scene.value(Setting::named(name).unwrap()).unwrap().to_string(), value, "{saved}");
        }
        let fragment = |link: &str| link.split_once('#').map(|(_, fragment)| fragment.to_owned());
        assert_eq!(fragment(&link::write(&opened.scene).unwrap()), fragment(saved));
        assert_eq!(digest_of(&opened.scene), digest, "{saved}");
    }
}

#[test]
fn a_ball_takes_the_documented_defaults() {
    let session = with_balls("ballRadius=0.05", &["x=-0.2 y=0 number=9".into(), "x=0.2 y=0 radius=0.1".into()]);
    assert_eq!(file::ball_values(&session.ball(0)), [-0.2, 0.0, 0.0, 0.0, 0.0, 0.0, 0.05, 1.0]);
    assert_eq!((session.ball(1).mass, session.run().scene().settings.setup.balls), (4.0, 2));
}

#[test]
fn own_balls_survive_a_file_and_a_link_to_the_last_bit() {
    let mut session = open("sizeSpread=0.5");
    let moved = Scene {
        own_balls: Some(session.frames(20).world().balls().into()),
        ..session.set("drumAngle=0.3").run().scene()
    };
    assert_eq!(file::read(&file::write(&moved)).unwrap(), moved);
    assert_eq!(link::open(&link::write(&moved).unwrap(), Default::default()).scene, moved);
}

#[test]
fn a_scene_neither_holds_nor_alters_the_view() {
    let mut session = open("");
    session.set("theme=dark").load(&scene("theme=light speed=2 rpm=3", &[])).unwrap();
    assert_eq!((session.view().theme, session.view().speed), (Scheme::Dark, 1.0));
    let saved = format!("{:?} {}", file::write(&session.run().scene()), link::write(&session.run().scene()).unwrap());
    assert!(saved.contains("rpm=3") && !saved.contains("theme") && !saved.contains("speed"));
}

#[test]
fn a_bad_scene_is_refused_by_its_cause_and_the_run_goes_on() {
    let mut session = open("");
    let hash = session.frames(5).hash();
    let mut refuses = |given: Value, words: &[&str]| assert_mentions(session.load(&given), words);
    let with = |second: &str| scene("drumRadius=1 ballRadius=0.05", &["x=0 y=0".into(), second.into()]);
    refuses(with("x=0.09 y=0"), &["Ball 1 and ball 2", "5 %", "would fit at 0.100 m"]);
    refuses(with("x=0 y=-0.88"), &["Ball 2", "into a wall"]);
    refuses(with("x=0.9 y=0.9"), &["Ball 2", "outside"]);
    refuses(with("x=0.5"), &["Ball 2", "y must be"]);
    refuses(with("x=0.5 y=0 vx=150 vy=150"), &["Ball 2", "200 drumRadius"]);
    refuses(with("x=0.5 y=0 mass=0"), &["Ball 2", "mass", "kg"]);
    refuses(with("x=0.5 y=0 mass=20000"), &["10,000 to 1"]);
    refuses(with("x=0.5 y=0 colour=reddish"), &["Ball 2", "colour must be"]);
    refuses(with("x=0.5 y=0 lable=A"), &["Ball 2", "Did you mean label?"]);
    refuses(with(&format!("x=0.5 y=0 label={}", "é".repeat(25))), &["Ball 2", "24 characters"]);
    refuses(and(scene("", &[]), "title", "t".repeat(81)), &["title", "80 characters"]);
    let barred = |obstacles: &[&str]| and(with("x=0.5 y=0"), "obstacles", list(obstacles));
    refuses(barred(&["x1=0 y1=0.5", "x1=0.5 y1=0"]), &["Ball 2", "obstacle 2"]);
    refuses(barred(&["x1=0 y1=0.5", "x1=0 y1=0.5 x2=1.5 y2=0.5"]), &["Obstacle 2", "outside the drum"]);
    refuses(barred(&["x1=0 y1=50"]), &["Obstacle 1", "outside the drum"]);
    refuses(barred(&["x1=0 y1=0.5 x2=0.2"]), &["Obstacle 1", "y2 must be"]);
    refuses(barred(&["x1=0 y1=0.5"; 2001]), &["obstacles", "up to 2000"]);
    refuses(fields("version=2 novelty=1"), &["version 2", "newer"]);
    refuses(fields(""), &["version must be 1"]);
    refuses(scene("", &vec!["x=0 y=0".into(); 50_001]), &["up to 50000"]);
    refuses(scene("", &vec!["x=0 y=0".into(); 50_000]), &["overlap"]);
    assert_eq!(session.hash(), hash);
}

#[test]
fn a_scene_holds_texts_markings_and_obstacles() {
    let given = scene("drumRadius=1", &["x=-0.3 y=0".into(), "x=0.2 y=0 label=B color=#F00".into()]);
    let given = and(and(given, "title", " Two carts "), "note", "Which\r\nway?");
    let read = file::read(&and(given, "obstacles", list(&["x1=0 y1=0.5", "x1=0 y1=-0.4 x2=0.5 y2=-0.4 radius=0"])));
    let read = read.unwrap();
    assert_eq!((read.title.as_str(), read.note.as_str()), ("Two carts", "Which\nway?"));
    assert_eq!(*read.markings, [Marking::default(), Marking { label: "B".into(), colour: "#ff0000".into() }]);
    let obstacles: Vec<_> = read.own_obstacles.iter().flat_map(|all| all.iter().map(file::obstacle_values)).collect();
    assert_eq!(obstacles, [[0.0, 0.5, 0.0, 0.5, 0.01], [0.0, -0.4, 0.5, -0.4, 0.0]]);
    assert_eq!(file::read(&file::write(&read)).unwrap(), read);
}

#[test]
fn a_scene_may_have_no_balls() {
    let empty = file::read(&and(scene("", &[]), "balls", list(&[]))).unwrap();
    assert_eq!(empty.start().unwrap().world.count(), 0);
    assert_eq!(file::read(&file::write(&empty)).unwrap(), empty);
    assert_eq!(link::open(&link::write(&empty).unwrap(), Default::default()).scene, empty);
}

#[test]
fn any_state_of_a_run_loads() {
    for settings in [
        "preset=sand balls=600",
        "preset=sand balls=300 rpm=120 gravity=100 sizeSpread=0.8",
        "rpm=240 friction=2 lifters=5",
        "overlap=30 gravity=100",
    ] {
        let mut session = open(settings);
        for _ in 0..12 {
            session.frames(7);
            let world = session.world();
            let mut state = Scene { own_balls: Some(world.balls().into()), ..session.run().scene() };
            state.settings.setup.drum_angle = world.drum_angle();
            open("").load(&file::write(&state)).unwrap();
        }
    }
}

#[test]
fn a_number_may_be_typed_with_its_unit_on_any_keyboard() {
    let mut session = open("");
    for typed in ["1.62m/s2", "1,62 m/s²", "1.62 M/S^2", "１．６２", "１。６２　ｍ／ｓ２", "١٫٦٢"] {
        session.set("gravity=0").configure(&json!({ "gravity": typed })).unwrap();
        assert_eq!(session.run().live().gravity, 1.62, "{typed}");
    }
    for typed in ["2x", "2X", "2×", "２ｘ"] {
        assert_eq!(session.set("speed=1").set(&format!("speed={typed}")).view().speed, 2.0);
    }
    assert_mentions(session.configure(&fields("gravity=1.62m")), &["gravity must be"]);
    assert_mentions(session.configure(&fields("gravty=1.62")), &["Did you mean gravity?"]);
}

#[test]
fn the_lab_calls_settings_by_their_labels_but_leaves_what_was_typed() {
    let in_the_lab = |changes| {
        let read = heptagon::scene::Changes::read(&fields(changes)).map_err(Refusal::from);
        read.and_then(|changes| open("").apply(Command::Configure(changes))).unwrap_err().message().to_string()
    };
    assert_eq!(
        in_the_lab("rpm=a”drumRadius"),
        "Drum speed must be a number from -240 to 240 rpm, not “a\"drumRadius”."
    );
    assert_mentions::<()>(
        Err(in_the_lab("ballRadius=2")),
        &["The balls do not fit", "Drum radius 3 m", "set Ball radius to"],
    );
}

/// Prints the line to add to the fixture for a preset that it lacks.
#[test]
fn every_preset_has_a_released_link() {
    let mut lines = String::new();
    for scene in heptagon::experiments::PRESETS.iter().copied().map(Scene::of) {
        if !include_str!("fixtures/links.txt").contains(&format!("&preset={}&", scene.preset.name)) {
            lines += &format!("{} {}\n", digest_of(&scene), link::write(&scene).unwrap());
        }
    }
    assert!(lines.is_empty(), "add these to fixtures/links.txt:\n{lines}");
}
