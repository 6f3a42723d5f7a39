//! Scenes and links: what they keep, what they refuse, and that those of every release still open.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::input::Value;
use heptagon::scene::{Setting, file, link};
use heptagon::settings::Scheme;
use support::{Driving, assert_mentions, fields, open, open_link, problems, scene, with_balls, worded};

/// Each line of the fixture is a digest of frame 0 and a link that a release wrote. Add lines; never change one.
#[test]
fn released_links_open_with_the_same_settings_and_frame_0() {
    for (digest, saved) in include_str!("fixtures/links.txt").lines().map(|line| line.split_once(' ').unwrap()) {
        let opened = open_link(saved);
        assert_eq!(opened.problems, [], "{saved}");
        for (name, value) in
            saved.split('#').next().unwrap().split('&').skip(1).map(|pair| pair.split_once('=').unwrap())
        {
            assert_eq!(opened.scene.value(Setting::named(name).unwrap()).unwrap().typed(), value, "{saved}");
        }
        let world = opened.scene.start().unwrap().world;
        let mix = |sum: u64, value: f64| (sum.rotate_left(7) ^ (value + 0.0).to_bits()).wrapping_mul(0x9e37_79b9);
        let found = world.balls().iter().flat_map(file::ball_values).fold(0, mix);
        assert_eq!(format!("{found:016x}"), digest, "{saved}");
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
    let moved = heptagon::scene::Scene {
        own_balls: Some(session.frames(20).world().balls().into()),
        ..session.set("drumAngle=0.3").run().scene()
    };
    assert_eq!(file::read(&file::write(&moved)).unwrap(), moved);
    assert_eq!(open_link(&link::write(&moved).unwrap()).scene, moved);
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
    refuses(with("x=0.09 y=0"), &["Ball 1 and ball 2", "would fit at 0.100 m"]);
    refuses(with("x=0 y=-0.87"), &["Ball 2", "into a wall"]);
    refuses(with("x=0.9 y=0.9"), &["Ball 2", "outside"]);
    refuses(with("x=0.5"), &["Ball 2", "y must be"]);
    refuses(with("x=0.5 y=0 vx=150 vy=150"), &["Ball 2", "200 drumRadius"]);
    refuses(with("x=0.5 y=0 mass=0"), &["Ball 2", "mass", "kg"]);
    refuses(with("x=0.5 y=0 mass=20000"), &["10,000 to 1"]);
    refuses(with("x=0.5 y=0 colour=red"), &["Ball 2", "colour"]);
    refuses(fields("version=2 novelty=1"), &["version 2", "newer"]);
    refuses(fields(""), &["version must be 1"]);
    refuses(scene("", &vec!["x=0 y=0".into(); 50_001]), &["up to 50000"]);
    refuses(scene("", &vec!["x=0 y=0".into(); 50_000]), &["overlap"]);
    assert_eq!(session.hash(), hash);
}

#[test]
fn a_link_that_is_cut_short_newer_or_too_long_says_so() {
    let whole = link::write(&with_balls("", &["x=0 y=0".into(), "x=1 y=0.25".into()]).run().scene()).unwrap();
    for end in whole.find("#balls=").unwrap() + 7..whole.len() {
        assert!(problems(&open_link(&whole[..end]))[0].contains("cut short"), "{}", &whole[..end]);
    }
    let newer = open_link("?v=2&rpm=5");
    assert!(problems(&newer)[0].contains("newer") && newer.scene == Default::default());

    let session = open("balls=401");
    let crowd = heptagon::scene::Scene { own_balls: Some(session.world().balls().into()), ..session.run().scene() };
    assert_mentions(worded(link::write(&crowd)), &["400 balls", "file"]);
}
