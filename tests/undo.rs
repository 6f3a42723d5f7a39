//! Undo and redo, the chosen ball, and the clock's account of its pace.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use allocation_counter::measure;
use heptagon::experiments::PRESETS;
use heptagon::physics::Hand;
use heptagon::scene::Scene;
use heptagon::session::{Clock, Command, Session};
use heptagon::settings::{Change, View};
use support::{Driving, assert_mentions, fields, open};

#[test]
fn whatever_drops_a_run_can_be_undone_with_its_past() {
    let pull = Command::Pull(Hand { ball: 0, target: [1.0, 1.0].into() });
    for drop in [Command::Reset, Scene::default().into(), Change::Balls(3).into(), Change::Rpm(1.0).into(), pull] {
        let mut session = open("sides=5");
        let end = session.frames(40).set("gravity=2").frames(60).hash();
        let middle = session.go_to(70).hash();
        assert!(session.must(drop.clone()).run().latest_frame() < 100);
        let dropped = (session.hash(), session.run().scene());

        assert_eq!((session.must(Command::Undo).hash(), session.run().latest_frame()), (middle, 100), "{drop:?}");
        assert_eq!(session.go_to(0).go_to(100).hash(), end);
        assert_eq!((session.must(Command::Redo).hash(), session.run().scene()), dropped);
    }
}

#[test]
fn one_gesture_is_one_step_and_a_new_step_forgets_what_was_undone() {
    let mut session = open("");
    session.set("balls=5");
    for count in 6..9 {
        session.must(Command::Continuing(Box::new(Change::Balls(count).into())));
    }
    assert_eq!(session.must(Command::Undo).world().count(), 20);
    assert!(!session.snapshot().can_undo && session.snapshot().can_redo);
    assert!(!session.set("sides=4").snapshot().can_redo);
}

#[test]
fn a_refusal_or_a_move_of_the_camera_is_no_step() {
    let mut session = open("");
    assert!(session.configure(&fields("ballRadius=2")).is_err());
    assert!(!session.set("zoom=2 follow=1 lab=true tab=share").must(Command::Reset).snapshot().can_undo);
}

#[test]
fn a_preset_a_live_change_and_a_change_of_looks_are_each_one_step() {
    let mut session = open("");
    session.set("graph=vy").set("zoom=4 panX=1 follow=3").frames(10);
    let marbles = PRESETS.iter().find(|preset| preset.name == "marbles").unwrap();
    let now = |session: &Session| (session.hash(), session.run().scene(), session.view().clone());
    let mut before = vec![now(&session)];
    before.push(now(session.must(Command::open_preset(marbles)).frames(20)));
    assert_eq!((session.view().zoom, session.view().pan_x, session.view().graph.as_str()), (1.0, 0.0, ""));
    session.set("gravity=2").must(Command::from(Change::Gravity(3.0)).continuing_if(true));
    before.push(now(session.frames(20)));
    before.push(now(session.set("palette=red background=navy")));
    let last = now(session.must(Command::Describe("Title".into(), "Note".into())));

    for expected in before.iter().rev() {
        assert_eq!(&now(session.must(Command::Undo)), expected);
    }
    (0..4).for_each(|_| _ = session.must(Command::Redo));
    assert_eq!(now(&session), last);
}

#[test]
fn undoing_a_live_change_takes_it_out_of_the_run() {
    let unchanged = open("").frames(60).hash();
    assert_eq!(open("").frames(20).set("gravity=2").frames(15).must(Command::Undo).frames(40).hash(), unchanged);
}

#[test]
fn in_a_run_too_large_to_copy_it_sets_the_value_back() {
    let mut session = open("balls=20000");
    session.frames(1).set("gravity=2").frames(1).must(Command::Undo);
    assert_eq!((session.world().frame(), session.run().live().gravity), (2, 9.81));
    assert_eq!(session.must(Command::Redo).run().live().gravity, 2.0);
}

#[test]
fn redo_lasts_until_the_scene_is_changed() {
    let mut session = open("");
    session
        .set("sides=5")
        .must(Command::Undo)
        .frames(30)
        .set("grid=true")
        .hold(Some(Hand { ball: 0, target: [0.0; 2].into() }));
    assert_eq!(session.must(Command::Reset).must(Command::Redo).run().scene().settings.setup.sides, 5);
}

#[test]
fn a_ball_that_was_held_is_let_go_when_its_run_comes_back() {
    let hand = Some(Hand { ball: 0, target: [0.0, 1.0].into() });
    let ways_back: [fn(&mut Session); 3] = [
        |session| _ = session.must(Command::Reset).must(Command::Undo),
        |session| _ = session.must(Command::Undo).must(Command::Redo),
        |session| _ = session.go_to(2).must(Command::LetGo),
    ];
    for go_back in ways_back {
        let mut session = open("balls=1 rpm=0");
        session.frames(5).hold(hand);
        go_back(session.frames(30));
        assert!(session.seconds(5.0).world().hand().is_none() && session.ball(0).y < 0.0);
    }
}

#[test]
fn restoring_the_defaults_restores_the_looks_but_not_the_place_or_the_theory() {
    let mut session = open("preset=collide mass1=5");
    let before =
        session.set("background=navy labels=A arrows=true momentum=false zoom=2 theory=false lab=true").view().clone();
    session.must(Command::restore_defaults(session.run().origin().preset, &before));
    assert_eq!(session.view(), &View { momentum: true, theory: false, lab: true, ..View::default() });
    assert_eq!(session.must(Command::Undo).view(), &View { paused: true, ..before });
}

#[test]
fn editing_goes_on_with_a_piece_of_work_and_opening_begins_another() {
    let mut session = open("");
    let work = |session: &Session| session.snapshot().work_number;
    let first = work(&session);
    assert_eq!(
        work(session.set("sides=5").must(Command::Describe("A".into(), String::new())).must(Command::Reset)),
        first
    );
    let second = work(session.set("preset=drop"));
    assert_eq!(work(session.must(Command::Undo)), first);
    let third = work(session.must(Scene::default()));
    assert!(first != second && third != first && third != second);
}

#[test]
fn undo_holds_a_bounded_amount_of_memory() {
    let mut session = open("balls=5000 gravity=0 rpm=0");
    let held = measure(|| (2..60).for_each(|seed| _ = session.frames(1).set(&format!("seed={seed}")))).bytes_current;
    assert!(held < 20_000_000, "{held}");
    (2..60).for_each(|_| _ = session.must(Command::Undo));
    assert_eq!(session.run().scene().settings.setup.seed, 1);
}

#[test]
fn the_chosen_ball_outlasts_a_reset_but_not_its_own_going() {
    let mut session = open("");
    assert_eq!(session.set("follow=7").must(Command::Reset).snapshot().selected, Some(6));
    assert_mentions(session.configure(&fields("follow=21")), &["follow", "0 to 20"]);
    assert_eq!(session.set("balls=5 follow=7").snapshot().selected, None);
}

#[test]
fn the_pace_is_simulated_time_over_real_time_however_far_apart_the_pictures() {
    for gap in [0.25, 1.0, 5.0] {
        let (mut clock, mut time) = (Clock::default(), 0.0);
        for picture in 0..10 {
            time = clock.goal(f64::from(picture) * gap * 1000.0, time, 1.0);
        }
        assert!((clock.shortfall().unwrap() * 60.0 * gap - 1.0).abs() < 1e-9);
    }
}
