//! Time: the clock, Reset, rewinding, the traces and the speed limit.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::physics::Hand;
use heptagon::session::{Clock, Command, Session};
use support::{Driving, assert_mentions, open, with_balls, worded};

/// Runs as the page does, with a picture after each of `gaps_ms`.
fn play(session: &mut Session, clock: &mut Clock, speed: f64, gaps_ms: impl Iterator<Item = f64>) {
    let mut timestamp_ms = 0.0;
    for gap in std::iter::once(0.0).chain(gaps_ms) {
        timestamp_ms += gap;
        let goal = clock.goal(timestamp_ms, session.world().time(), speed);
        while !session.run_until(goal, 5000) {}
    }
}

#[test]
fn any_refresh_rate_and_speed_give_real_time_and_the_same_hash() {
    let expected = open("").frames(600).hash();
    let uneven = [3.0, 40.0, 7.0, 0.0, 50.0];
    for gaps in [30.0, 60.0, 144.0, 240.0]
        .map(|hertz| vec![1000.0 / hertz; hertz as usize])
        .into_iter()
        .chain([uneven.repeat(10)])
    {
        for speed in [0.0625, 1.0, 4.0] {
            let (mut session, mut clock) = (open(""), Clock::default());
            play(&mut session, &mut clock, speed, gaps.repeat(2).into_iter());
            assert!((session.world().time() - 2.0 * speed).abs() < 1e-4, "{}", session.world().time());
            assert_eq!((clock.shortfall(), session.go_to(600).hash()), (None, expected));
        }
    }
}

#[test]
fn a_stall_is_not_made_up() {
    let mut session = open("");
    play(&mut session, &mut Clock::default(), 1.0, [100.0, 600_000.0].into_iter());
    assert!((session.world().time() - 0.1 - 1.0 / 60.0).abs() < 1e-4);
}

#[test]
fn a_machine_that_falls_behind_reports_its_pace() {
    let (mut clock, mut time) = (Clock::default(), 0.0);
    for picture in 0..200 {
        time += 0.25 * (clock.goal(f64::from(picture) * 20.0, time, 1.0) - time);
    }
    assert!((clock.shortfall().unwrap() - 0.25).abs() < 1e-9);
}

#[test]
fn reset_gives_the_run_of_a_fresh_page() {
    let (start, later) = (open("").hash(), open("").seconds(10.0).hash());
    for seconds in [0.1, 0.1234, 7.0] {
        let mut session = open("");
        session.hold(Some(Hand { ball: 0, target: [1.0, 1.0].into() }));
        session.run_until(seconds, usize::MAX);
        session.must(Command::Reset);
        assert_eq!((session.view().paused, session.hash()), (false, start));
        assert_eq!(session.seconds(10.0).hash(), later);
    }
}

#[test]
fn reset_keeps_the_present_settings() {
    let mut session = open("");
    session.frames(30).set("gravity=3").frames(30).must(Command::Reset);
    assert!(session.view().paused);
    assert_eq!(session.frames(90).hash(), open("gravity=3").frames(90).hash());
}

#[test]
fn going_back_is_exact_through_changes_and_drags() {
    for setup in ["", "balls=1500 sizeSpread=0.5 restitution=0.6"] {
        let mut session = open(setup);
        let snapshot = |session: &Session| (session.hash(), session.world().energy(), session.run().scene());
        let mut past = vec![snapshot(&session)];
        for frame in 1..=100 {
            session.run_until(session.world().time() + 0.004, usize::MAX);
            match frame {
                25 => _ = session.set("rpm=-40 restitution=0.5"),
                50..70 => session.hold(Some(Hand { ball: 4, target: [0.1 * f64::from(frame - 50), 1.0].into() })),
                70 => session.hold(None),
                80 => _ = session.set("gravity=2"),
                _ => {}
            }
            past.push(snapshot(session.frames(1)));
        }
        for frame in [99, 0, 61, 24, 25, 60, 100, 79, 1] {
            assert_eq!(snapshot(session.go_to(frame)), past[frame as usize], "{setup}: frame {frame}");
        }
    }
}

#[test]
fn a_change_after_a_rewind_replaces_what_followed() {
    let mut session = open("");
    session.frames(50).set("rpm=60").frames(50).go_to(40).set("gravity=1");
    assert_eq!(session.run().latest_frame(), 40);
    assert_eq!(session.go_to(100).hash(), open("").frames(40).set("gravity=1").frames(60).hash());
}

#[test]
fn a_run_that_heats_to_the_limit_halts_until_it_is_rewound() {
    // Falling at the limit, the ball can only get faster.
    let mut session =
        with_balls("drumRadius=0.1 gravity=100 restitution=1 friction=0 drag=0 rpm=0", &["x=0 y=0.08 vy=-19.9".into()]);
    session.must(Command::Resume);
    let reason = session.send(Command::Advance(60)).unwrap_err();
    assert!(session.view().paused && session.run().halt().is_some());
    assert!(reason.contains("200 drumRadius") && session.ball(0).speed() > 20.0);
    assert_eq!((session.send(Command::Resume), session.send(Command::Advance(1))), (Err(reason.clone()), Err(reason)));
    assert_eq!(session.go_to(0).send(Command::Resume), Ok(()));
}

#[test]
fn a_call_past_its_limit_is_refused_before_it_starts() {
    let mut session = open("balls=50000");
    session.must(Command::Resume);
    for frames in [-1.0, 0.5, f64::NAN, 1e9] {
        assert_mentions(worded(Command::advance(&frames.into())), &["frames", "0 to 216000"]);
    }
    assert_mentions(session.send(Command::Seek(100_000)), &["limit for one call"]);
    assert_eq!((session.view().paused, session.world().steps()), (false, 0));
}

#[test]
fn trails_and_recent_speeds_depend_on_the_frame_alone() {
    let traces = |session: &Session| {
        let run = session.run();
        (run.trails(false), run.trails(true), run.traces().speed_shares(0.5))
    };
    for setup in ["", "balls=300 restitution=0.6"] {
        let mut session = open(setup);
        let expected = traces(session.frames(120));
        assert_eq!((expected.0[0].points.len(), expected.1[0].points.len()), (60 + 1, 121 + 1));
        assert_eq!(traces(session.frames(1).go_to(120)), expected);
        // Far enough for the long trails to have been thinned.
        assert_eq!(traces(session.go_to(900).go_to(120)), expected);
        assert_eq!(traces(session.must(Command::Reset).must(Command::Undo)), expected);
        let changed = traces(open(setup).frames(50).set("gravity=2").frames(70));
        assert_eq!(traces(session.go_to(50).set("gravity=2").frames(70)), changed);
    }
}

#[test]
fn a_long_trail_follows_a_flight_from_its_start() {
    let mut session = with_balls("gravity=0 drag=0 rpm=0", &["x=-2 y=0 vx=0.02".into()]);
    let points = &session.frames(10_000).run().trails(true)[0].points;
    // 10,000 frames are past twice the 4,096 that one trail may have, so every fourth is shown.
    assert_eq!(points.len(), 2501 + 1);
    for (index, point) in points.iter().take(2501).enumerate() {
        assert!((point.x - (-2.0 + 0.02 * 4.0 * index as f64 / 60.0)).abs() < 1e-3, "{index}: {point}");
    }
}
