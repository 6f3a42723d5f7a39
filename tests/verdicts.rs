//! How an experiment comes to its result: its sliders, its wait, its verdict and its end.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::captions::verdict::{headline, of_a_reading, reason, unexplained};
use heptagon::experiments::{Caveat, Claim, Outcome, PRESETS, Reading, Report};
use heptagon::msg;
use heptagon::scene::{Changes, Input, Scene};
use heptagon::session::{Command, Session};
use heptagon::settings::Tab;
use serde_json::json;
use support::*;

const G: f64 = 9.81;

fn skip(session: &mut Session) -> &mut Session {
    session.apply(Command::SkipTheWait).unwrap();
    while !session.continue_seek(50_000).unwrap() {}
    session
}

fn words(message: impl ToString) -> String {
    message.to_string().replace('\u{a0}', " ")
}

fn verdict_of(session: &Session) -> String {
    words(headline(session.snapshot().verdict().unwrap(), session.view().theory))
}

#[test]
fn a_verdict_gives_the_tolerance_that_was_met_or_the_size_of_the_miss() {
    let cases = [
        ("m", 2.0, 2.019, Claim::Within(0.01), "Agrees within 1 %", "within 1 %"),
        ("m", 2.0, 2.05, Claim::Within(0.01), "Misses theory by 2.5 %", "off by 2.5 %"),
        ("", 1.0, 0.872, Claim::Within(0.15), "Agrees within 15 %", "within 15 %"),
        ("m/s", -0.25, -0.251, Claim::Near(0.005), "Agrees within 1 %", "within 1 %"),
        ("m/s", -0.25, -0.254, Claim::Near(0.005), "Agrees within 2 %", "within 2 %"),
        ("m/s", 0.0, 0.004, Claim::Near(0.005), "Agrees within 0.005 m/s", "within 0.005 m/s"),
        ("m/s", 0.0, 0.03, Claim::Near(0.005), "Misses theory by 0.03 m/s", "off by 0.03 m/s"),
        ("%", 0.0, 0.3, Claim::Near(0.1), "Misses theory by 0.3 points", "off by 0.3 points"),
        ("%", 68.27, 65.0, Claim::Near(6.0), "Agrees within 6 points", "within 6 points"),
        ("W", 0.0, 0.0, Claim::Near(0.0), "Agrees with theory", "as predicted"),
        ("", 1.0, 1.2, Claim::Above, "Agrees with theory", "as predicted"),
        ("", 1.0, 0.9, Claim::Above, "Misses theory by 10 %", "off by 10 %"),
    ];
    for (unit, predicted, measured, claim, of_the_whole, of_the_row) in cases {
        let reading =
            Reading::new("range", unit).theory(msg!("plot-theory"), predicted, claim).measured(Some(measured));
        let report = Report::from(vec![reading.clone()]);
        assert_eq!(words(headline(report.verdict(None).unwrap(), true)), of_the_whole);
        assert_eq!(words(of_a_reading(&reading).unwrap()), of_the_row);
        assert_eq!(words(headline(report.verdict(None).unwrap(), false)), "Measured");
    }
}

#[test]
fn any_reading_that_misses_decides_the_verdict() {
    let reading =
        |id, measured| Reading::new(id, "m").theory(msg!("plot-theory"), 1.0, Claim::Within(0.01)).measured(measured);
    let report = Report::from(vec![reading("range", Some(1.0)), reading("greatestHeight", Some(1.5))]);
    let verdict = report.verdict(None).unwrap();
    assert_eq!((verdict.outcome, verdict.reading.id), (Outcome::Misses, "greatestHeight"));
    assert!(words(unexplained(verdict.reading)).starts_with("It should be within 1 %."));
    let cut_short = Report::from(vec![reading("range", None), reading("greatestHeight", Some(1.0))]);
    assert_eq!(cut_short.verdict(None).unwrap().outcome, Outcome::Undecided);
}

#[test]
fn a_throw_through_air_misses_and_says_why() {
    let mut session = showing("preset=projectile drag=0.3");
    assert!(verdict_of(session.play(5.0)).starts_with("Misses theory by "));
    assert_eq!(words(reason(&session.snapshot()).unwrap()), "The theory needs Drag to be 0. See Build.");
}

#[test]
fn a_result_with_a_caveat_is_never_passed_as_plain_agreement() {
    assert_eq!(verdict_of(showing("preset=projectile drag=0.0001").play(5.0)), "Agrees, with a caveat");
    assert_eq!(verdict_of(showing("preset=drop").play(0.5).set("gravity=9.8").play(5.0)), "No verdict");
}

#[test]
fn sorting_never_drops_its_theory_without_naming_the_setting() {
    for setting in [
        "rpm=12",
        "rpm=1",
        "sizeSpread=0.1",
        "balls=200",
        "friction=0.2",
        "restitution=0.9",
        "gravity=0",
        "drag=1",
        "brake=1",
        "lifters=3",
    ] {
        let report = showing(&format!("preset=sort {setting}")).run().report();
        assert_eq!(report.readings[0].predicted, None, "{setting}");
        assert_eq!(report.caveat.unwrap().message().settings(), [setting.split('=').next().unwrap()]);
    }
}

#[test]
fn the_screen_pauses_where_an_experiment_ends_and_advance_does_not() {
    // A fall of 1 m, two hops and a rise; a flight at 11 m/s and 60°.
    let third_peak = (2.0 / G).sqrt() * (1.0 + 2.0 * 0.8 + 2.0 * 0.64 + 0.512);
    let landing = 22.0 * 60f64.to_radians().sin() / G;
    let ends =
        [("drop", third_peak, third_peak + 0.04), ("projectile", landing, landing + 0.02), ("collide", 1.0, 2.1)];
    for (preset, earliest, latest) in
        ends.into_iter().chain([("cradle", 0.6, 2.0), ("roll", 1.5, 2.5), ("centrifuge", 8.0, 11.0)])
    {
        let mut session = showing(&format!("preset={preset}"));
        let time = session.play(30.0).world().time();
        assert!((earliest..latest).contains(&time), "{preset} ends at {time} s");
        assert!(session.view().paused && session.snapshot().is_finished && session.world().is_between_frames());
        assert!(verdict_of(&session).starts_with("Agrees within "), "{preset}");

        assert!(session.must(Command::Resume).play(12.0).world().time() >= 12.0 && !session.view().paused);
        assert_eq!(session.go_to(720).hash(), showing(&format!("preset={preset}")).frames(720).hash());
        assert_eq!(session.go_to(1).must(Command::Resume).play(30.0).world().time(), time, "after a rewind");
    }
}

#[test]
fn a_collision_is_held_with_the_velocities_of_its_table_at_every_corner_of_its_sliders() {
    for corner in 0..32 {
        let ends = [
            ("mass1", 0.25, 5.0),
            ("mass2", 0.25, 5.0),
            ("velocity1", 0.75, 3.0),
            ("velocity2", -3.0, 0.5),
            ("restitution", 0.2, 1.0),
        ];
        let values = [0, 1, 2, 3, 4].map(|bit| if corner >> bit & 1 == 0 { ends[bit].1 } else { ends[bit].2 });
        let settings: Vec<_> = ends.iter().zip(values).map(|((name, ..), value)| format!("{name}={value}")).collect();
        let mut session = showing(&format!("preset=collide {}", settings.join(" ")));
        assert!(session.play(5.0).snapshot().is_finished, "{settings:?}");
        let [m1, m2, v1, v2, e] = values;
        let impulse = (1.0 + e) * (v1 - v2) * m1 * m2 / (m1 + m2);
        for (ball, expected) in [(0, v1 - impulse / m1), (1, v2 + impulse / m2)] {
            assert!((session.ball(ball).vx - expected).abs() < 0.005 * (v1 - v2), "{settings:?}");
        }
    }
}

#[test]
fn a_finished_experiment_runs_again_when_it_is_changed_unless_someone_paused_it() {
    let is_running_after = |settings: &str, change: fn(&mut Session)| {
        let mut session = showing(&format!("preset=drop {settings}"));
        change(session.play(5.0));
        !session.view().paused
    };
    assert!(is_running_after("", |it| _ = it.must(Command::Reset)));
    assert!(is_running_after("", |it| _ = it.adjust("restitution=0.5")));
    assert!(is_running_after("", |it| _ = it.set("preset=collide")));
    assert!(!is_running_after("", |it| _ = it.set("grid=true")));
    assert!(!is_running_after("", |it| _ = it.must(Command::Pause).must(Command::Reset)));
    assert!(!is_running_after("", |it| _ = it.set("preset=collide paused=true")));
    assert!(!is_running_after("theory=false", |it| _ = it.adjust("restitution=0.5")));
    assert!(is_running_after("controls=none", |_| {}));
    assert!(!showing("preset=drop").play(5.0).snapshot().shared_view(Tab::Experiment).paused);
}

#[test]
fn a_run_that_was_changed_on_its_way_is_not_paused_and_an_average_never_is() {
    assert!(!showing("preset=drop").play(0.5).set("gravity=5").play(6.0).view().paused);
    assert!(!showing("preset=pressure balls=20").play(20.0).view().paused);
}

#[test]
fn an_hourglass_ends_each_time_that_it_has_run_out() {
    let mut session = showing("preset=hourglass balls=300");
    for turned_over in [true, false] {
        assert!(session.play(60.0).snapshot().is_finished);
        assert!(session.world().balls().iter().filter(|ball| ball.y > 0.0).count() <= 15);
        assert!(!session.adjust(&format!("turnedOver={turned_over}")).view().paused);
    }
}

#[test]
fn a_wait_says_what_is_left_and_can_be_skipped() {
    // The drum slows by 0.5 rpm each second, to Ω² ρ = g / sin(π / 7), with the ball 0.9 m out.
    let slip_rpm = (G / (std::f64::consts::PI / 7.0).sin() / 0.9).sqrt() * 60.0 / std::f64::consts::TAU;
    let mut session = showing("preset=centrifuge rpm=120");
    let expected = (120.0 - slip_rpm) / 0.5;
    assert!((session.run().report().wait.unwrap() - expected).abs() < 0.5);
    assert_eq!(verdict_of(&session), "Result in about 145 s");
    assert_eq!(verdict_of(skip(&mut session)), "Agrees within 3 %");
    assert!((0.0..3.0).contains(&(session.world().time() - expected)) && !session.view().paused);
    let frame = session.world().frame();
    assert_eq!(skip(&mut session).world().frame(), frame, "there is no wait left");
    assert_eq!(session.hash(), showing("preset=centrifuge rpm=120").frames(frame).hash());
}

#[test]
fn every_wait_ends_in_a_result_at_about_the_time_that_it_named() {
    for preset in PRESETS.iter().filter(|preset| preset.probe.is_some()) {
        let fewer = if preset.settings().setup.balls > 500 { "balls=400" } else { "" };
        let mut session = showing(&format!("preset={} paused=true {fewer}", preset.name));
        let named = session.run().report().wait.unwrap();
        let (taken, snapshot) = (skip(&mut session).world().time(), session.snapshot());
        assert!((0.5..2.0).contains(&(taken / named)), "{}: {named} s, and then {taken} s", preset.name);
        assert!(snapshot.verdict().unwrap().reading.measured.is_some() && snapshot.view.paused, "{}", preset.name);
    }
}

#[test]
fn a_result_that_can_never_come_is_not_waited_for() {
    for settings in [
        "drop gravity=0",
        "centrifuge brake=0",
        "hourglass gravity=0 balls=100",
        "galton gravity=0 balls=100",
        "collide velocity1=-1",
    ] {
        assert_eq!(showing(&format!("preset={settings}")).run().report().wait, None, "{settings}");
    }
}

#[test]
fn no_slider_of_an_experiment_reaches_a_refusal_or_a_caveat() {
    let mut faults = Vec::new();
    for &preset in PRESETS {
        let usual = Scene::of(preset);
        let sliders = usual.controls().into_iter().map(|it| (it.input, usual.input_stops(it)));
        let sliders: Vec<_> = sliders.filter(|(_, stops)| !stops.is_empty()).collect();
        let each_stop = sliders.iter().flat_map(|(setting, stops)| stops.iter().map(|&stop| vec![(*setting, stop)]));
        let corner = |corner: usize| {
            let end = |(bit, (setting, stops)): (usize, &(Input, Vec<f64>))| {
                (*setting, stops[(corner >> bit & 1) * (stops.len() - 1)])
            };
            sliders.iter().enumerate().map(end).collect::<Vec<_>>()
        };
        for values in each_stop.chain((0..1 << sliders.len()).map(corner)) {
            let mut changes = Changes::default();
            for (setting, value) in &values {
                changes.add(*setting, &setting.read_from_screen(&json!(value), None).unwrap().into()).unwrap();
            }
            let fault = match usual.with_changes(&changes).unwrap().start() {
                Ok(start) => {
                    start.meter.report(&start.world).caveat.filter(|it| *it != Caveat::Rough).map(|it| it.message())
                }
                Err(refusal) => Some(refusal.message()),
            };
            let values: Vec<_> = values.iter().map(|(setting, value)| format!("{}={value}", setting.name())).collect();
            faults.extend(fault.map(|fault| format!("{} {values:?}: {fault}", preset.name)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
