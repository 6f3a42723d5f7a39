//! The physics against formulas, with the solver as users get it.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::experiments::PRESETS;
use heptagon::physics::Hand;
use std::f64::consts::{PI, TAU};
use support::cases::{self, RIGS, Row};
use support::{Audit, Driving, open, with_balls, worst_overlap};

fn holds(row: Row) {
    assert!(row.passes(), "{row:?}");
}

#[track_caller]
fn assert_near(measured: f64, right: f64, tolerance: f64) {
    assert!((measured - right).abs() <= tolerance * right.abs(), "{measured} is not within {tolerance} of {right}");
}

macro_rules! at_every_scale {
    ($($case:ident),*) => {$(
        #[test]
        fn $case() {
            for rig in RIGS {
                cases::$case(rig).into_iter().for_each(|row| assert!(row.passes(), "{rig:?}: {row:?}"));
            }
        }
    )*};
}

at_every_scale!(
    free_fall,
    bounce,
    no_creep,
    slow_hit,
    cradle,
    unequal_masses,
    moving_wall,
    fast_ball,
    slide_then_roll,
    incline,
    drag,
    rest,
    elastic_gas,
    momentum
);

#[test]
fn the_ledger_closes_for_every_preset() {
    PRESETS.iter().map(|preset| cases::ledger(preset, 60)).for_each(holds);
}

#[test]
fn the_loss_never_falls_and_is_all_the_energy_that_a_still_drum_takes() {
    for settings in ["", "restitution=0 friction=2", "restitution=0.99 friction=0", "balls=1000 restitution=0.3"] {
        let mut session = open(&format!("rpm=0 drag=0 spinDrag=0 {settings}"));
        let mut before = session.world().energy();
        let scale = 9.81 * 3.0 * session.world().count() as f64;
        for _ in 0..240 {
            let now = session.frames(1).world().energy();
            assert!(now.lost >= before.lost, "{settings}: {before:?} {now:?}");
            // This does not rest on the ledger's sums.
            assert!(now.total() < before.total() + 1e-4 * scale, "{settings}: {before:?} {now:?}");
            before = now;
        }
        assert!(before.lost > 0.01 * scale && before.work < 1e-4 * before.lost, "{settings}: {before:?}");
    }
}

#[test]
fn auto_keeps_its_overlap_at_every_step_for_ten_minutes() {
    cases::CONTAINED.into_iter().for_each(|(settings, most)| holds(cases::containment(settings, 10, most)));
}

#[test]
fn a_crowd_keeps_its_restitution() {
    [0.05, 0.3, 0.6, 0.9, 1.0].into_iter().map(cases::crowd_restitution).for_each(holds);
}

#[test]
fn a_crowd_falls_freely_and_a_slow_ball_in_it_does_not_stall() {
    let mut session = open("balls=3000 rpm=0 drag=0");
    let height = session.ball(0).y;
    assert_near(height - session.seconds(0.3).ball(0).y, 9.81 * 0.09 / 2.0, 1e-4);

    let mut balls: Vec<String> =
        (0..300).map(|k| format!("x={} y={}", f64::from(k % 20) * 0.03, f64::from(k / 20) * 0.03)).collect();
    balls.push("x=-0.7 y=0 vx=0.0001".into());
    let mut session = with_balls("drumRadius=1 ballRadius=0.01 gravity=0 rpm=0 drag=0", &balls);
    assert_near(session.seconds(10.0).ball(300).x + 0.7, 0.001, 1e-3);
}

#[test]
fn crowds_of_any_material_stay_in_and_close_their_ledger() {
    for settings in [
        "restitution=0.05 friction=2 inertia=0.2",
        "restitution=1 friction=0",
        "sizeSpread=0.8 restitution=0.5",
        "rpm=200 sides=3",
    ] {
        let mut session = open(&format!("balls=1000 drag=0 spinDrag=0 {settings}"));
        let mut audit = Audit::new(&session);
        let imbalance = audit.watch(&mut session, 240).imbalance(&session);
        assert!(imbalance < 1.0 && audit.worst_overlap < 0.3, "{settings}: {imbalance}, {}", audit.worst_overlap);
    }
}

#[test]
fn a_crowd_comes_to_rest() {
    let mut session = open("balls=1500 sizeSpread=0.2 rpm=0 restitution=0.6 drag=0 spinDrag=2");
    let fastest = session.seconds(20.0).world().balls().iter().map(|ball| ball.speed()).fold(0.0, f64::max);
    assert!(fastest < 1e-3, "{fastest} m/s");
}

#[test]
fn a_boulder_among_grains_meets_every_one_of_them() {
    let grain = |k: u32| format!("x={} y={}", f64::from(k % 30) * 0.025 - 0.37, f64::from(k / 30) * 0.025 - 0.85);
    let balls: Vec<String> = (0..450).map(grain).chain(["x=0 y=0 radius=0.2 mass=100".into()]).collect();
    let mut session = with_balls("drumRadius=1 ballRadius=0.012 restitution=0.5", &balls);
    let mut audit = Audit::new(&session);
    assert!(audit.watch(&mut session, 90).worst_overlap < 0.2, "{}", audit.worst_overlap);
    assert!(audit.imbalance(&session) < 1.0);
}

#[test]
fn a_heavy_ball_cannot_crush_a_light_one_into_the_floor() {
    let floor = 0.05 - (PI / 7.0).cos();
    for mass in [100, 10_000] {
        let balls = [format!("x=0 y={floor}"), format!("x=0 y={} vy=-5 mass={mass}", floor + 0.11)];
        let mut session = with_balls("drumRadius=1 ballRadius=0.05 rpm=0 friction=0 restitution=0.9", &balls);
        let mut worst: f64 = 0.0;
        while !session.run_until(0.05, 0) {
            worst = worst.max(worst_overlap(session.world()));
        }
        assert!(worst > 0.0 && worst < 0.05, "{mass} kg: {worst}");
    }
}

#[test]
fn the_loss_in_a_hit_is_the_textbook_one() {
    let balls = ["x=-0.2 y=0 vx=1 mass=2".into(), "x=0 y=0 mass=3".into()];
    let mut session = with_balls("drumRadius=1 ballRadius=0.05 gravity=0 rpm=0 drag=0 restitution=0.6", &balls);
    let reduced_mass = 2.0 * 3.0 / 5.0;
    assert_near(session.seconds(0.3).world().energy().lost, (1.0 - 0.36) * reduced_mass / 2.0, 0.002);
}

#[test]
fn a_ball_that_grips_in_a_bounce_leaves_rolling() {
    let mut session = with_balls(
        "drumRadius=1 ballRadius=0.05 gravity=0 rpm=0 drag=0 spinDrag=0 friction=2",
        &["x=0 y=-0.8 vx=0.3 vy=-1".into()],
    );
    let ball = session.seconds(0.2).ball(0);
    assert_near(ball.vx, 0.3 / 1.5, 0.01);
    assert_near(-ball.spin * ball.radius, 0.3 / 1.5, 0.01);
}

#[test]
fn a_slight_overlap_at_the_start_flings_nothing() {
    let balls = ["x=0 y=0".into(), "x=0.098 y=0".into(), format!("x=0 y={}", 0.048 - (PI / 7.0).cos())];
    let mut session = with_balls("drumRadius=1 ballRadius=0.05 gravity=0 rpm=0", &balls);
    assert!(session.seconds(1.0).world().balls().iter().all(|ball| ball.speed() < 1e-9));
}

#[test]
fn the_drum_turns_once_in_five_seconds_and_never_jumps() {
    let mut session = open("");
    assert_near(session.seconds(5.0).world().drum_angle(), TAU, 1e-12);
    assert_near(session.set("rpm=-30").world().drum_angle(), TAU, 1e-12);
    assert_near(session.seconds(1.0).world().drum_angle(), PI, 1e-12);
}

#[test]
fn a_pulled_ball_follows_the_hand_but_not_through_a_wall() {
    let mut session = open("rpm=0");
    let mut audit = Audit::new(&session);
    session.hold(Some(Hand { ball: 3, target: [0.5, 1.5].into() }));
    audit.watch(&mut session, 120);
    assert_near(session.ball(3).y, 1.5 - 9.81 / 900.0, 1e-3);
    session.hold(Some(Hand { ball: 3, target: [0.0, -1e9].into() }));
    assert!(audit.watch(&mut session, 120).worst_overlap < 0.01);
    assert!(audit.imbalance(&session) < 1.0 && session.world().energy().work > 0.0);
}
