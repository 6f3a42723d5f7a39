//! The experiments at chosen settings: their theories against the textbook, and their measurements against both.
#![cfg(not(target_arch = "wasm32"))]

mod support;
#[path = "support/tolerances.rs"]
mod tolerances;

use heptagon::experiments::{Caveat, PRESETS, Preset, Report};
use heptagon::physics::{DVec2, Obstacle};
use heptagon::scene::{Scene, file, link};
use heptagon::settings::{Effect, Key};
use heptagon::validation::{Allowed, Scalar};
use std::f64::consts::{E, PI};
use support::{Driving, open, open_link};
use tolerances::{describe, pinned, reading};

#[track_caller]
fn assert_near(found: f64, right: f64, tolerance: f64) {
    assert!((found - right).abs() <= tolerance * right.abs(), "{found} is not within {tolerance} of {right}");
}

fn report(settings: &str, seconds: f64) -> Report {
    open(&format!("preset={settings}")).seconds(seconds).run().report()
}

fn predicted(settings: &str, id: &str) -> Option<f64> {
    reading(&report(settings, 0.0), id).predicted
}

fn measured(report: &Report, id: &str) -> f64 {
    reading(report, id).measured.unwrap()
}

#[track_caller]
fn assert_agrees(settings: &str, seconds: f64) -> Report {
    tolerances::assert_agrees(open(&format!("preset={settings}")).seconds(seconds).run())
}

fn experiments() -> impl Iterator<Item = &'static Preset> {
    PRESETS.iter().copied().filter(|preset| preset.probe.is_some())
}

#[test]
fn the_theories_are_the_textbook_ones() {
    let same = |settings: &str, right: &[(&str, f64)], tolerance: f64| {
        right.iter().for_each(|&(id, right)| assert_near(predicted(settings, id).unwrap(), right, tolerance));
    };
    same("drop", &[("firstPeak", 0.64), ("secondPeak", 0.4096), ("thirdPeak", 0.262144)], 1e-9);
    same("cradle restitution=0.8", &[("lastSpeed", 0.4 * 0.9_f64.powi(4))], 1e-9);
    let (sin, cos) = 10.0_f64.to_radians().sin_cos();
    same("roll", &[("rollingAcceleration", 2.0 / 3.0 * 9.81 * sin)], 1e-3);
    same("roll rollingFriction=0.1", &[("rollingAcceleration", 2.0 / 3.0 * 9.81 * (sin - 0.1 * cos))], 1e-3);
    same("roll friction=0.01", &[("slidingAcceleration", 9.81 * (sin - 0.01 * cos))], 1e-3);
    let distance = 1.0 - 0.09 / (PI / 7.0).cos();
    same("centrifuge", &[("slipSpeed", (9.81 / (PI / 7.0).sin() / distance).sqrt() * 30.0 / PI)], 1e-9);
    same("collide", &[("velocity1", 1.0 / 3.0), ("velocity2", 4.0 / 3.0), ("energyKept", 100.0)], 1e-9);
    let together = [("velocity1", 2.0 / 3.0), ("velocity2", 2.0 / 3.0), ("energyKept", 200.0 / 3.0)];
    same("collide restitution=0", &together, 1e-9);
    let glancing = [("speed1", 0.6), ("speed2", 0.8), ("energyKept", 100.0), ("angleBetween", 90.0)];
    same("collide mass1=1 offset=0.6", &glancing, 1e-9);
    let throw = [("range", 10.0), ("greatestHeight", 2.5), ("flightTime", 2.0_f64.sqrt())];
    same("projectile launchSpeed=10 launchAngle=45 gravity=10", &throw, 1e-9);
    let many = [("speedRatio", PI.sqrt() / 2.0), ("slower", 100.0 * (1.0 - 1.0 / E))];
    same("gas balls=5000 ballRadius=auto", &many, 1e-4);
    // Two balls share their energy evenly: each has any part of it with the same chance.
    same("gas balls=2", &[("speedRatio", 2.0 * 2.0_f64.sqrt() / 3.0), ("slower", 50.0)], 1e-9);
    same("sort", &[("segregation", 1.0)], 0.0);
    same("hourglass", &[("flowRatio", 1.0)], 0.0);
    same("galton", &[("withinOneSigma", 100.0 * libm::erf(0.5_f64.sqrt())), ("varianceRatio", 2.0)], 1e-4);
}

#[test]
fn every_theory_has_a_pinned_tolerance_and_claims_no_wider_one() {
    let other_readings = ["collide offset=0.5", "roll friction=0.01"];
    for settings in experiments().map(|preset| preset.name).chain(other_readings) {
        let session = open(&format!("preset={settings}"));
        for reading in session.run().report().readings.iter().filter(|reading| reading.predicted.is_some()) {
            let tolerance = pinned(session.run(), reading);
            assert!(tolerance.covers_the_claim_of(reading), "{} against {tolerance:?}", describe(reading));
        }
    }
}

/// Kolafa and Rottner, Molecular Physics 104, 3435 (2006). So large a drum leaves its wall little share.
#[test]
fn the_hard_disc_pressure_tends_to_the_published_one() {
    for (covered, z) in [(0.1_f64, 1.2361), (0.2, 1.5704), (0.3, 2.0633), (0.4, 2.8293), (0.5, 4.1064)] {
        let settings = format!("pressure shape=round balls=50000 ballRadius={}", (covered / 50_000.0).sqrt());
        let report = report(&settings, 0.0);
        let [discs, ideal] = ["hardDiscPressure", "idealPressure"].map(|id| reading(&report, id).predicted.unwrap());
        assert_near(ideal, 50_000.0 * 0.5 / PI, 1e-9);
        assert_near(discs / ideal, z, 0.015);
    }
}

#[test]
fn experiments_with_few_balls_agree() {
    #[rustfmt::skip]
    let runs = [
        ("drop", 4.0), ("drop restitution=0.5 gravity=1.62", 8.0), ("drop restitution=0.3", 2.0), ("drop restitution=0", 1.0),
        ("drop shape=round", 4.0), ("cradle", 2.0), ("cradle restitution=0.7 balls=7", 2.0), ("cradle sizeSpread=0.3", 2.0),
        ("roll rollingFriction=0.1", 3.0), ("roll rollingFriction=0.3", 1.0), ("roll rollingFriction=1 friction=0.1", 3.0),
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
    let usual = assert_agrees("gas", 30.0);
    // A few balls need minutes to average to 2 %. Large, soft ones get there in the fewest steps.
    assert_agrees("gas balls=10 ballRadius=0.17 overlap=20", 1200.0);
    // Three balls stand 4 % from the curve for many.
    let mut three = open("preset=gas balls=3 ballRadius=0.3 overlap=20");
    let three = tolerances::assert_agrees(three.seconds(3000.0).seconds(3000.0).seconds(3000.0).run());
    assert_near(measured(&three, "speedRatio"), 8.0 * 3.0_f64.sqrt() / 15.0, 0.01);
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
    let in_errors = (1..=48).map(|seed| {
        let report = report(&format!("gas balls=40 ballRadius=0.06 seed={seed}"), 30.0);
        let ratio = reading(&report, "speedRatio");
        (ratio.measured.unwrap() - ratio.predicted.unwrap()) / ratio.uncertainty.unwrap()
    });
    let rms = (in_errors.map(|miss| miss * miss).sum::<f64>() / 48.0).sqrt();
    assert!((0.5..1.7).contains(&rms), "{rms}");
}

#[test]
fn sand_stands_in_a_heap_and_sizes_part() {
    let [rough, smooth] = ["sand", "sand friction=0.2"].map(|it| measured(&assert_agrees(it, 10.0), "slope"));
    assert!((15.0..42.0).contains(&rough) && smooth < rough, "{rough} {smooth}");
    assert_eq!(predicted("sand friction=0.2", "slope"), None);
    assert!(measured(&assert_agrees("sort", 30.0), "segregation") > 1.15);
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
    for (settings, id, to_change) in [
        ("drop balls=3", "caveat-needs-one-ball", "balls"),
        ("drop gravity=0", "caveat-drop-no-gravity", "gravity"),
        ("cradle restitution=0.2", "caveat-cradle-catch-up", "restitution"),
        ("collide offset=0.9 overlap=30", "caveat-coarse", "overlap"),
        ("centrifuge sides=12 rpm=52", "caveat-centrifuge-too-slow", "rpm"),
        ("centrifuge brake=5", "caveat-centrifuge-hard-brake", "brake"),
        ("collide velocity2=2", "caveat-collide-no-meeting", "velocity1"),
        ("projectile launchSpeed=20", "caveat-projectile-blocked", "launchSpeed"),
        ("pendulum pendulumLength=2", "caveat-pendulum-needs", "pendulumLength"),
        ("pendulum pendulumLength=0.05 gravity=50", "caveat-pendulum-quick", "pendulumLength"),
        (
            "pendulum sides=3 shape=polygon releaseAngle=60 pendulumLength=0.7",
            "caveat-pendulum-blocked",
            "pendulumLength",
        ),
        ("spring hungMass=5", "caveat-spring-blocked", "hungMass"),
        ("spring springConstant=5000", "caveat-spring-quick", "springConstant"),
        ("resonance drag=0", "caveat-resonance-undamped", "drag"),
        ("resonance drag=0.5", "caveat-resonance-blocked", "drag"),
        ("resonance drag=10 connector1.stiffness=0.1", "caveat-resonance-weak", "drivenStiffness"),
        ("atwood drumRadius=0.1 leftMass=10 gravity=50", "caveat-atwood-brief", "gravity"),
        ("block drumAngle=1.5", "caveat-block-steep", "drumAngle"),
        ("block push=500", "caveat-block-short", "sides"),
        ("ballistic bulletSpeed=30", "caveat-ballistic-high", "bulletSpeed"),
        ("ballistic bulletSpeed=1", "caveat-ballistic-needs", "bulletSpeed"),
        ("orbit eccentricity=0.9", "caveat-orbit-crash", "eccentricity"),
        ("orbit attraction=0", "caveat-orbit-no-attraction", "attraction"),
        ("orbit attraction=10", "caveat-orbit-quick", "attraction"),
        ("gas balls=1", "caveat-gas-seldom", "balls"),
        ("sort balls=50 sizeSpread=0", "caveat-sort-one-size", "sizeSpread"),
    ] {
        let found = report(settings, 1.0).caveat.expect(settings).message();
        assert!(found.id() == id && found.settings().contains(&to_change), "{settings}: {found:?}");
    }
    assert!(report("drop balls=3", 0.0).readings.is_empty());
    assert_eq!(report("gas wallRestitution=1 wallFriction=0", 0.0).caveat, None);
}

#[test]
fn a_caveat_words_a_setting_as_its_control_is_labelled() {
    for (settings, advice) in [
        ("drop rpm=5", "Drum speed to be 0"),
        ("roll shape=round", "Shape to be polygon"),
        ("drop balls=3", "Set Balls to 1"),
        ("collide velocity2=2", "Set Velocity 1 above Velocity 2"),
    ] {
        let found = report(settings, 0.0).caveat.expect(settings).message().to_string();
        assert!(found.contains(advice), "{settings}: {found:?}");
    }
}

/// The settings of a run that an experiment's theory does not allow for. A new setting joins every list here,
/// unless its author shows that the theory holds with it.
fn not_tolerated(experiment: &str) -> Vec<Key> {
    use Key::*;
    // No experiment tolerates a setting that is not among these, but for the two below.
    #[rustfmt::skip]
    let considered = [
        Balls, Sides, DrumRadius, BallRadius, SizeSpread, DrumAngle, Inertia, Seed, Shape, Lifters, LifterHeight, Rpm, Brake,
        Gravity, Restitution, WallRestitution, Friction, Drag, SpinDrag, WallFriction, ShearStiffness, Overlap, CollisionSteps,
        TurnedOver,
    ];
    let is_considered = |key: &Key| match key {
        Attraction => experiment == "orbit",
        RollingFriction => ["roll", "sand", "hourglass", "collapse", "mill"].contains(&experiment),
        _ => considered.contains(key),
    };
    let ruled_out: &[Key] = match experiment {
        "drop" | "pendulum" | "spring" | "atwood" | "chaos" => &[DrumAngle, Lifters, Rpm, Drag, TurnedOver],
        "ballistic" => &[DrumAngle, Lifters, Rpm, Drag, SpinDrag, TurnedOver],
        "resonance" => &[Lifters, Brake, Gravity, TurnedOver],
        "block" => &[Shape, Lifters, Rpm, Restitution, WallRestitution, Drag, TurnedOver],
        "projectile" | "galton" => &[DrumAngle, Shape, Lifters, Rpm, Drag, TurnedOver],
        "collide" | "cradle" | "orbit" => &[Lifters, Rpm, Gravity, Drag, TurnedOver],
        "roll" => &[Shape, Lifters, Rpm, Drag, SpinDrag, TurnedOver],
        "gas" | "pressure" => {
            &[SizeSpread, Lifters, Rpm, Gravity, Restitution, WallRestitution, Friction, Drag, WallFriction, TurnedOver]
        }
        "centrifuge" => &[Shape, Lifters, Friction, Drag, WallFriction, TurnedOver],
        "sand" | "sort" => &[],
        "hourglass" => &[DrumAngle, Shape, Lifters, Rpm, Drag],
        "collapse" => &[DrumAngle, Shape, Lifters, Rpm, TurnedOver],
        "mill" => &[Brake, Drag, SpinDrag, TurnedOver],
        _ => panic!("list the settings that {experiment} does not tolerate"),
    };
    of_the_run().filter(|key| ruled_out.contains(key) || !is_considered(key)).collect()
}

fn of_the_run() -> impl Iterator<Item = Key> {
    Key::ALL.iter().copied().filter(|key| key.spec().effect != Effect::View)
}

/// Values of a setting other than the `usual` one. Of numbers, they are one near each end of the range.
fn other_values(key: Key, usual: &Scalar) -> Vec<Scalar> {
    let values = match key.spec().allowed {
        Allowed::Number(range) | Allowed::NumberOrAuto(range) => {
            let near_an_end = [0.05, 0.75].map(|share| range.min + share * (range.max - range.min));
            near_an_end.map(|value| if range.whole { value.round() } else { value }.into()).to_vec()
        }
        Allowed::Choice(names) => names.iter().map(|&name| name.into()).collect(),
        Allowed::Flag => vec![false.into(), true.into()],
        Allowed::Text(_) => panic!("give {key:?} some values to try"),
    };
    values.into_iter().filter(|value| value != usual).collect()
}

#[test]
fn an_experiment_tolerates_every_setting_but_those_listed() {
    for preset in experiments() {
        let found: Vec<_> = of_the_run().filter(|&key| !preset.tolerates(key)).collect();
        assert_eq!(found, not_tolerated(preset.name), "{}", preset.name);
    }
}

#[test]
fn a_setting_that_is_not_tolerated_brings_a_caveat_that_names_it() {
    for preset in experiments() {
        let own = report(preset.name, 0.0).caveat;
        assert!(matches!(own, None | Some(Caveat::Rough)), "{}: {own:?}", preset.name);
        // At frame 0 nothing has been turned over, so that setting has a test of its own.
        for key in not_tolerated(preset.name).into_iter().filter(|&key| key != Key::TurnedOver) {
            let (name, usual) = (key.spec().name, preset.settings().value(key).unwrap());
            let values = other_values(key, &usual);
            assert!(!values.is_empty(), "{name}");
            for value in values {
                // Attraction is refused among more balls.
                let fewer =
                    if key == Key::Attraction && preset.settings().setup.balls > 500 { "balls=500" } else { "" };
                let settings = format!("{} {fewer} {name}={value}", preset.name);
                let Report { caveat, readings, .. } = report(&settings, 0.0);
                let caveat = caveat.expect(&settings);
                if readings.is_empty() && caveat == Caveat::Because((preset.needs)()) {
                    assert!(matches!(key.spec().effect, Effect::Restarts), "{settings} cannot spoil a layout");
                } else {
                    assert_eq!(caveat, Caveat::Needs(key, usual.clone()), "{settings}");
                    assert_eq!(caveat.message().settings(), [name]);
                }
            }
        }
    }
}

#[test]
fn turning_the_drum_over_disturbs_only_an_experiment_that_does_not_tolerate_it() {
    for name in experiments().map(|preset| preset.name) {
        let caveat = open(&format!("preset={name}")).frames(1).set("turnedOver=true").frames(1).run().report().caveat;
        assert_eq!(caveat == Some(Caveat::Disturbed), not_tolerated(name).contains(&Key::TurnedOver), "{name}");
    }
}

#[test]
fn a_change_in_mid_run_or_an_obstacle_is_a_reason_too() {
    let changed = open("preset=drop").frames(5).set("restitution=0.5").frames(1).run().report();
    assert_eq!(changed.caveat, Some(Caveat::Disturbed));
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
        assert!((2..=6).contains(&preset.controls.len()), "{}", preset.name);
        assert!(preset.parameters.iter().all(|it| preset.controls.contains(&it.name)), "{}", preset.name);
        for name in preset.controls {
            assert!(heptagon::scene::Input::named(name).and_then(|input| scene.input_value(input)).is_some(), "{name}");
        }
        session.set(&format!("graph={}", scene.usual_graph()));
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
