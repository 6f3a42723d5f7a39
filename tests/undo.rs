//! Undo and redo, the chosen ball, and the clock's account of its pace.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use allocation_counter::measure;
use heptagon::physics::Hand;
use heptagon::scene::Scene;
use heptagon::session::{Clock, Command};
use heptagon::settings::Change;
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
fn a_refusal_or_a_change_of_view_is_no_step() {
    let mut session = open("");
    assert!(session.configure(&fields("ballRadius=2")).is_err());
    assert!(!session.set("theme=dark zoom=2").must(Command::Reset).snapshot().can_undo);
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
