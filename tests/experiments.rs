//! The experiments at chosen settings: their theories against the textbook, and their measurements against both.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::experiments::{Caveat, PRESETS, Report};
use heptagon::physics::{DVec2, Obstacle};
use heptagon::scene::{Scene, Setting, file, link};
use heptagon::words;
use std::f64::consts::{E, PI};
use support::{Driving, open, open_link};

#[track_caller]
fn assert_near(found: f64, right: f64, tolerance: f64) {
    assert!((found - right).abs() <= tolerance * right.abs(), "{found} is not within {tolerance} of {right}");
}

fn report(settings: &str, seconds: f64) -> Report {
    open(&format!("preset={settings}")).seconds(seconds).run().report()
}

fn predicted(settings: &str) -> Vec<f64> {
    report(settings, 0.0).readings.iter().filter_map(|reading| reading.predicted).collect()
}

fn caveat(report: &Report) -> String {
    report.caveat.as_ref().map(words::experiments::caveat).unwrap_or_default()
}

/// Checks that every reading is measured and agrees, with no caveat. Gives the first measurement.
#[track_caller]
fn assert_agrees(settings: &str, seconds: f64) -> f64 {
    let report = report(settings, seconds);
    let lines: Vec<_> = report.readings.iter().map(words::experiments::summary).collect();
    assert!(report.caveat.is_none(), "{settings}: {} {lines:?}", caveat(&report));
    assert!(
        report.readings.iter().all(|it| it.measured.is_some() && it.agrees() != Some(false)),
        "{settings}: {lines:?}"
    );
    report.readings[0].measured.unwrap()
}

#[test]
fn the_theories_are_the_textbook_ones() {
    let same = |settings: &str, right: &[f64], tolerance: f64| {
        predicted(settings).iter().zip(right).for_each(|(&found, &right)| assert_near(found, right, tolerance));
        assert!(predicted(settings).len() >= right.len());
    };
    same("drop", &[0.64, 0.4096, 0.262144], 1e-9);
    same("cradle restitution=0.8", &[0.4 * 0.9_f64.powi(4)], 1e-9);
    same("roll", &[2.0 / 3.0 * 9.81 * 10.0_f64.to_radians().sin()], 1e-3);
    let distance = 1.0 - 0.09 / (PI / 7.0).cos();
    same("centrifuge", &[(9.81 / (PI / 7.0).sin() / distance).sqrt() * 30.0 / PI], 1e-9);
    same("collide", &[1.0 / 3.0, 4.0 / 3.0, 100.0], 1e-9);
    same("collide restitution=0", &[2.0 / 3.0, 2.0 / 3.0, 200.0 / 3.0], 1e-9);
    same("collide mass1=1 offset=0.6", &[0.6, 0.8, 100.0, 90.0], 1e-9);
    same("projectile launchSpeed=10 launchAngle=45 gravity=10", &[10.0, 2.5, 2.0_f64.sqrt()], 1e-9);
    same("gas balls=5000 ballRadius=auto", &[PI.sqrt() / 2.0, 100.0 * (1.0 - 1.0 / E)], 1e-4);
    // Two balls share their energy evenly: each has any part of it with the same chance.
    same("gas balls=2", &[2.0 * 2.0_f64.sqrt() / 3.0, 50.0], 1e-9);
}

/// Kolafa and Rottner, Molecular Physics 104, 3435 (2006). So large a drum leaves its wall little share.
#[test]
fn the_hard_disc_pressure_tends_to_the_published_one() {
    for (covered, z) in [(0.1_f64, 1.2361), (0.2, 1.5704), (0.3, 2.0633), (0.4, 2.8293), (0.5, 4.1064)] {
        let both = predicted(&format!("pressure shape=round balls=50000 ballRadius={}", (covered / 50_000.0).sqrt()));
        assert_near(both[1], 50_000.0 * 0.5 / PI, 1e-9);
        assert_near(both[0] / both[1], z, 0.015);
    }
}

#[test]
fn experiments_with_few_balls_agree() {
    #[rustfmt::skip]
    let runs = [
        ("drop", 4.0), ("drop restitution=0.5 gravity=1.62", 8.0), ("drop restitution=0.3", 2.0), ("drop restitution=0", 1.0),
        ("drop shape=round", 4.0), ("cradle", 2.0), ("cradle restitution=0.7 balls=7", 2.0), ("cradle sizeSpread=0.3", 2.0),
        ("roll", 3.0), ("roll inertia=1", 3.0), ("roll inertia=0.4 friction=0.01", 3.0), ("roll wallFriction=0.02", 3.0),
        ("centrifuge", 15.0), ("centrifuge sides=5 rpm=45", 15.0), ("centrifuge sides=12", 15.0),
        ("centrifuge gravity=15", 15.0), ("centrifuge drumRadius=0.5", 15.0), ("centrifuge gravity=1.62", 20.0),
        ("collide", 2.0), ("collide restitution=0", 2.0), ("collide mass1=1 offset=0.5", 2.0),
        ("collide mass1=100 mass2=0.01 velocity2=-1", 2.0), ("collide mass1=0.1 mass2=5 offset=-0.95 restitution=0.5", 2.0),
        ("projectile", 3.0), ("projectile launchAngle=45", 3.0), ("projectile launchAngle=90", 3.0),
        ("projectile launchAngle=5", 1.0), ("projectile gravity=1.62 launchSpeed=4", 5.0),
    ];
    for (settings, seconds) in runs {
        assert_agrees(settings, seconds);
    }
}

#[test]
fn a_gas_agrees_however_few_its_balls() {
    let usual = report("gas", 20.0);
    assert_eq!(usual.caveat, None);
    for reading in usual.readings {
        assert_near(reading.measured.unwrap(), reading.predicted.unwrap(), 0.02);
    }
    assert_agrees("gas balls=10", 180.0);
    // Three balls stand 4 % from the curve for many.
    assert_near(assert_agrees("gas balls=3 ballRadius=0.25", 300.0), 8.0 * 3.0_f64.sqrt() / 15.0, 0.01);
    let speeds = usual.distribution.unwrap();
    for (bin, height) in speeds.bins.iter().enumerate() {
        assert!((height - speeds.curve[2 * bin + 1]).abs() < 1.0, "{speeds:?}");
    }
}

#[test]
fn the_pressure_agrees_from_thin_to_dense() {
    assert_agrees("pressure", 15.0);
    for settings in ["balls=20 temperature=4", "balls=400", "drumRadius=0.4 temperature=0.1", "sides=3", "shape=round"]
    {
        assert_agrees(&format!("pressure {settings}"), 8.0);
    }
}

#[test]
fn an_uncertainty_is_about_the_scatter_between_seeds() {
    let runs =
        (1..=12).map(|seed| report(&format!("gas balls=40 ballRadius=0.06 seed={seed}"), 30.0).readings.remove(0));
    let in_errors = runs.map(|it| (it.measured.unwrap() - it.predicted.unwrap()) / it.uncertainty.unwrap());
    let rms = (in_errors.map(|miss| miss * miss).sum::<f64>() / 12.0).sqrt();
    assert!((0.5..1.7).contains(&rms), "{rms}");
}

#[test]
fn sand_stands_in_a_heap_and_sizes_part() {
    let slope = assert_agrees("sand", 10.0);
    assert!((15.0..42.0).contains(&slope) && assert_agrees("sand friction=0.2", 10.0) < slope);
    assert_eq!(predicted("sand friction=0.2"), []);
    assert!(assert_agrees("sort", 30.0) > 1.15);
}

/// Haff, J. Fluid Mech. 134, 401 (1983): T = T₀ / (1 + t/t₀)², with t₀ = 4 / ((1 − e²) ν) for discs.
#[test]
fn a_gas_of_dull_balls_cools_by_haffs_law() {
    let (count, radius, e) = (1500.0, 0.008, 0.96_f64);
    let mut session =
        open(&format!("preset=pressure shape=round balls={count} ballRadius={radius} temperature=0.1 overlap=1.5"));
    session.seconds(1.5).set(&format!("restitution={e} wallRestitution=1"));
    let start = session.world().energy().kinetic;
    let density = count / (PI * (1.0 - radius) * (1.0 - radius));
    let covered = density * PI * radius * radius;
    let contact = (1.0 - 7.0 * covered / 16.0) / (1.0 - covered).powi(2);
    let rate = 4.0 * density * radius * contact * (PI * start / count).sqrt();
    for seconds in [3.0, 6.0] {
        let now = session.seconds(3.0).world().energy().kinetic;
        let found = seconds / ((start / now).sqrt() - 1.0);
        assert_near(found, 4.0 / ((1.0 - e * e) * rate), 0.05);
    }
}

#[test]
fn an_experiment_says_why_it_cannot_agree_and_what_to_change() {
    for (settings, advice) in [
        ("drop rpm=5", "Drum speed to be 0"),
        ("drop balls=3", "Set Balls to 1"),
        ("drop gravity=0", "Set Gravity above 0"),
        ("cradle restitution=0.2", "Raise Restitution"),
        ("collide offset=0.9 overlap=30", "Lower Overlap"),
        ("roll shape=round", "Shape to be polygon"),
        ("centrifuge sides=12 rpm=52", "Raise Drum speed"),
        ("centrifuge brake=5", "Lower Brake"),
        ("collide velocity2=2", "Set Velocity 1 above Velocity 2"),
        ("projectile launchSpeed=20", "Lower Launch speed"),
        ("projectile drag=0.3", "Drag to be 0"),
        ("gas balls=1", "Use more Balls"),
        ("pressure wallFriction=1", "Wall friction"),
        ("sort balls=50 sizeSpread=0", "Raise Size spread"),
    ] {
        let found = caveat(&report(settings, 1.0));
        assert!(found.contains(advice), "{settings}: {found:?}");
    }
    assert!(report("drop balls=3", 0.0).readings.is_empty());
    assert_eq!(report("gas wallRestitution=1 wallFriction=0", 0.0).caveat, None);
}

#[test]
fn a_change_in_mid_run_or_an_obstacle_is_a_reason_too() {
    let after = |preset: &str, change: &str| open(preset).frames(5).set(change).frames(1).run().report().caveat;
    assert_eq!(after("preset=drop", "restitution=0.5"), Some(Caveat::Disturbed));
    assert_eq!(after("preset=drop", "turnedOver=true"), Some(Caveat::Disturbed));
    assert_eq!(after("preset=sand balls=100", "turnedOver=true"), None);
    let mut session = open("preset=gas");
    let scene = Scene { own_obstacles: Some([Obstacle::peg(DVec2::ZERO, 0.1)].into()), ..session.run().scene() };
    assert_eq!(session.must(scene).run().report().caveat, Some(Caveat::OwnObstacles));
}

#[test]
fn the_centrifuge_starts_above_its_slip_unless_its_drive_is_given() {
    let drive = |scene: &Scene| (scene.settings.live.rpm, scene.settings.live.brake);
    let mut session = open("preset=centrifuge");
    assert!(drive(&session.set("sides=12").run().scene()).0 > 61.7);
    assert_eq!(drive(&session.set("sides=7").run().scene()), (52.0, 0.5));
    assert_eq!(drive(&session.set("rpm=90").set("sides=12").run().scene()), (90.0, 0.5));

    // A saved link or file names both, and keeps them.
    let saved = open_link("?v=1&preset=centrifuge&sides=12&rpm=52&brake=0.5&gravity=15").scene;
    assert_eq!(drive(&saved), (52.0, 0.5));
    assert_eq!(open_link(&link::write(&saved).unwrap()).scene, saved);
    assert_eq!(file::read(&file::write(&saved)).unwrap(), saved);
}

#[test]
fn every_preset_offers_controls_and_a_sweep_that_exist() {
    for preset in PRESETS {
        let (mut session, sweep) = (open(&format!("preset={}", preset.name)), preset.sweep);
        let scene = session.run().scene();
        assert!((2..=4).contains(&preset.controls.len()), "{}", preset.name);
        for name in preset.controls {
            assert!(Setting::named(name).and_then(|setting| scene.value(setting)).is_some(), "{name}");
        }
        session.set(&format!("graph={}", preset.look.graph));
        for value in sweep.values {
            let report = session.set(&format!("{}={value}", sweep.setting)).run().report();
            assert_eq!(report.readings.is_empty(), preset.probe.is_none(), "{} {value}", preset.name);
        }
    }
}

#[test]
fn a_throw_that_hits_the_roof_is_not_given_the_height_that_it_would_have_reached() {
    for settings in ["gravity=1.62", "launchSpeed=30"] {
        let report = open(&format!("preset=projectile {settings}")).seconds(15.0).run().report();
        assert!(
            report.caveat.is_some() && report.readings.iter().all(|reading| reading.measured.is_none()),
            "{report:?}"
        );
    }
}
