//! The hourglass, the mill and the Galton board at chosen settings: what is claimed for each.
#![cfg(not(target_arch = "wasm32"))]

mod support;
#[path = "support/tolerances.rs"]
mod tolerances;

use heptagon::experiments::Report;
use heptagon::session::Session;
use std::f64::consts::PI;
use support::{Driving, open};
use tolerances::{assert_agrees, is_measured, reading};

/// Runs until `is_over`, for up to a minute.
fn run_until(session: &mut Session, is_over: impl Fn(&Report) -> bool) -> Report {
    let end = session.world().frame() + 3600;
    while !is_over(&session.run().report()) && session.world().frame() < end {
        session.frames(15);
    }
    session.run().report()
}

fn has_result(report: &Report) -> bool {
    report.caveat.is_some() || is_measured(report)
}

fn is_jammed(report: &Report) -> bool {
    report.caveat.as_ref().is_some_and(|caveat| caveat.message().id() == "caveat-hourglass-jammed")
}

fn measured(report: &Report, id: &str) -> Option<f64> {
    reading(report, id).measured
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
    run_until(&mut session, has_result);
    assert_agrees(session.run());

    let turned_at = session.seconds(5.0).world().frame();
    session.set("turnedOver=true").seconds(2.6);
    assert!((session.world().drum_angle() - PI).abs() < 1e-12 && session.world().drum_spin() == 0.0);
    let (frame, hash) = (session.world().frame(), session.hash());
    assert_eq!(session.go_to(turned_at - 1).go_to(frame).hash(), hash);
    assert!(!has_result(&session.run().report()));
    run_until(&mut session, has_result);
    assert_agrees(session.run());
}

#[test]
fn the_flow_goes_as_the_clearance_to_the_power_three_halves() {
    let flow = |neck: f64| {
        let mut session = open(&format!("preset=hourglass neck={neck}"));
        let report = run_until(&mut session, |report| report.caveat.is_some() || measured(report, "flow").is_some());
        [neck, measured(&report, "flow").unwrap()]
    };
    let exponent = exponent(&[5.0, 6.5, 8.5, 11.0].map(flow));
    assert!((exponent - 1.5).abs() < 0.1, "{exponent}");
}

#[test]
fn a_narrow_neck_jams_on_an_arch_that_carries_a_load() {
    for seed in 1..=3 {
        let mut session = open(&format!("preset=hourglass neck=2 seed={seed}"));
        assert!(is_jammed(&run_until(&mut session, is_jammed)));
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
        let report = assert_agrees(open(&format!("preset=mill rpm={rpm}")).seconds(11.5).run());
        assert_eq!(reading(&report, "froude").note.as_ref().unwrap().id(), format!("regime-{regime}"));
        measured(&report, "power").unwrap()
    });
    assert!(brisk > 2.0 * slow && brisk > 2.0 * fast, "{slow} {brisk} {fast}");
}

#[test]
fn the_galton_board_fills_to_a_normal_curve_whose_variance_grows_with_the_rows() {
    let variance = |rows: f64| {
        let mut session = open(&format!("preset=galton pegRows={rows}"));
        let report = run_until(&mut session, |report| measured(report, "variance").is_some());
        if rows >= 10.0 {
            assert_agrees(session.run());
        }
        [rows, measured(&report, "variance").unwrap()]
    };
    let exponent = exponent(&[6.0, 16.0].map(variance));
    assert!((exponent - 1.0).abs() < 0.2, "{exponent}");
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
