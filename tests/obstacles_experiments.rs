//! The hourglass, the mill and the Galton board: what is claimed for each, and that for any settings
//! it agrees with its theory or says why it cannot.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::experiments::{Caveat, Report};
use heptagon::session::Session;
use proptest::prelude::*;
use std::f64::consts::PI;
use support::random_runs::seeded;
use support::{Driving, open};

/// Runs until `is_over`, for up to a minute.
fn run_until(session: &mut Session, is_over: impl Fn(&Report) -> bool) -> Report {
    let end = session.world().frame() + 3600;
    while !is_over(&session.run().report()) && session.world().frame() < end {
        session.frames(15);
    }
    session.run().report()
}

fn has_result(report: &Report) -> bool {
    report.caveat.is_some() || report.readings.iter().all(|reading| reading.measured.is_some())
}

fn agrees(report: &Report) -> bool {
    let mut claims = report.readings.iter().filter(|reading| reading.predicted.is_some());
    report.caveat.is_none() && claims.all(|reading| reading.agrees() == Some(true))
}

fn says(report: &Report, words: &str) -> bool {
    matches!(report.caveat, Some(Caveat::Because(reason)) if reason.contains(words))
}

fn measured(report: &Report, label: &str) -> Option<f64> {
    report.readings.iter().find(|reading| reading.label == label).unwrap().measured
}

/// The least-squares slope of log y against log x.
fn exponent(points: &[[f64; 2]]) -> f64 {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|[x, y]| of(x.ln(), y.ln())).sum::<f64>() / points.len() as f64
    };
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    mean(&|x, y| (x - mean_x) * (y - mean_y)) / mean(&|x, _| (x - mean_x).powi(2))
}

#[test]
fn the_hourglass_runs_steadily_and_again_when_turned_over_and_rewinds() {
    let mut session = open("preset=hourglass");
    let first = run_until(&mut session, has_result);
    assert!(agrees(&first), "{first:?}");

    let turned_at = session.seconds(5.0).world().frame();
    session.set("turnedOver=true").seconds(2.6);
    assert!((session.world().drum_angle() - PI).abs() < 1e-12 && session.world().drum_spin() == 0.0);
    let (frame, hash) = (session.world().frame(), session.hash());
    assert_eq!(session.go_to(turned_at - 1).go_to(frame).hash(), hash);
    assert!(!has_result(&session.run().report()));
    let second = run_until(&mut session, has_result);
    assert!(agrees(&second), "{second:?}");
}

#[test]
fn the_flow_goes_as_the_clearance_to_the_power_three_halves() {
    let flow = |neck: f64| {
        let mut session = open(&format!("preset=hourglass neck={neck}"));
        let report = run_until(&mut session, |report| report.caveat.is_some() || measured(report, "Flow").is_some());
        [neck, measured(&report, "Flow").unwrap()]
    };
    let exponent = exponent(&[5.0, 6.5, 8.5, 11.0].map(flow));
    assert!((exponent - 1.5).abs() < 0.1, "{exponent}");
}

#[test]
fn a_narrow_neck_jams_on_an_arch_that_carries_a_load() {
    for seed in 1..=3 {
        let mut session = open(&format!("preset=hourglass neck=2 seed={seed}"));
        assert!(says(&run_until(&mut session, |report| says(report, "jammed")), "jammed"));
        let (world, mut strongest) = (session.world(), 0.0_f64);
        world.contacts(&mut |contact| {
            if contact.point.length() < 8.0 * world.balls()[0].radius {
                strongest = strongest.max(contact.normal_force);
            }
        });
        // A ball has a mass of about 1 kg.
        assert!(strongest > 5.0 * 9.81, "{strongest}");
    }
}

#[test]
fn the_mill_draws_most_power_below_the_critical_speed() {
    // In a drum of 2 m the Froude number is 1 at 21.1 rpm.
    let [slow, brisk, fast] = [(4, "cascading"), (15, "cataracting"), (40, "centrifuging")].map(|(rpm, regime)| {
        let report = run_until(&mut open(&format!("preset=mill rpm={rpm}")), agrees);
        assert!(agrees(&report) && report.readings[2].note == Some(regime), "{report:?}");
        measured(&report, "Mean power").unwrap()
    });
    assert!(brisk > 2.0 * slow && brisk > 2.0 * fast, "{slow} {brisk} {fast}");
}

#[test]
fn the_galton_board_fills_to_a_normal_curve_whose_variance_grows_with_the_rows() {
    let variance = |rows: f64| {
        let mut session = open(&format!("preset=galton pegRows={rows}"));
        let report = run_until(&mut session, |report| measured(report, "Variance").is_some());
        assert!(rows < 10.0 || agrees(&report), "{report:?}");
        [rows, measured(&report, "Variance").unwrap()]
    };
    let exponent = exponent(&[6.0, 16.0].map(variance));
    assert!((exponent - 1.0).abs() < 0.2, "{exponent}");
}

/// A preset with a random seed, in which each of `ranges` is changed one time in four, often to an end.
/// Values are whole numbers if both ends are written so.
fn variations(preset: &'static str, ranges: &'static [(&str, &str, &str)]) -> impl Strategy<Value = String> {
    let change = |&(name, low, high): &'static (&str, &str, &str)| {
        let (is_whole, [low, high]) = (!low.contains('.'), [low, high].map(|end| end.parse::<f64>().unwrap()));
        let value = prop_oneof![1 => Just(low), 1 => Just(high), 4 => low..high];
        let word = value.prop_map(move |value| format!(" {name}={}", if is_whole { value.round() } else { value }));
        prop_oneof![3 => Just(String::new()), 1 => word]
    };
    let changes: Vec<_> = ranges.iter().chain(SHARED).map(change).collect();
    (any::<u32>(), changes).prop_map(move |(seed, changes)| format!("preset={preset} seed={seed}{}", changes.concat()))
}

const SHARED: &[(&str, &str, &str)] = &[
    ("drumRadius", "1.0", "100.0"),
    ("gravity", "0.0", "30.0"),
    ("restitution", "0.1", "0.95"),
    ("wallRestitution", "0.1", "0.95"),
    ("sizeSpread", "0.0", "0.4"),
    ("inertia", "0.2", "1.0"),
    ("shearStiffness", "0.1", "1.0"),
];

fn agrees_or_says_why(settings: &str) -> Result<(), TestCaseError> {
    let report = run_until(&mut open(settings), has_result);
    let has_reason = report.caveat.as_ref().is_some_and(|caveat| *caveat != Caveat::Rough);
    prop_assert!(has_reason || agrees(&report), "{:?}", report.readings);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_hourglass_agrees_or_says_why(settings in variations("hourglass", &[
        ("balls", "1", "3000"), ("neck", "0.5", "20.0"), ("friction", "0.0", "2.0"), ("spinDrag", "0.0", "10.0"),
        ("wallFriction", "0.0", "2.0"),
    ])) {
        agrees_or_says_why(&settings)?;
    }

    #[test]
    fn any_mill_agrees_or_says_why(settings in variations("mill", &[
        ("balls", "1", "900"), ("rpm", "-60.0", "60.0"), ("friction", "0.0", "2.0"), ("lifters", "0", "64"),
        ("lifterHeight", "0.01", "0.5"),
    ])) {
        agrees_or_says_why(&settings)?;
    }

    #[test]
    fn any_galton_board_agrees_or_says_why(settings in variations("galton", &[
        ("balls", "1", "2000"), ("pegRows", "1", "30"), ("spout", "0.5", "8.0"), ("friction", "0.0", "0.5"),
    ])) {
        agrees_or_says_why(&settings)?;
    }
}

#[test]
fn the_experiments_start_and_report_at_the_ends_of_their_ranges() {
    for preset in ["hourglass neck=20", "hourglass neck=0.5", "mill", "galton pegRows=30 spout=8", "galton pegRows=1"] {
        for change in ["balls=1", "balls=30 sizeSpread=0.8", "balls=20000", "shape=polygon sides=3", "drumAngle=2"] {
            let report = open(&format!("preset={preset} {change}")).frames(1).run().report();
            let mut numbers =
                report.readings.iter().flat_map(|reading| [reading.predicted, reading.measured]).flatten();
            assert!(numbers.all(f64::is_finite), "{preset} {change}: {report:?}");
        }
    }
}
