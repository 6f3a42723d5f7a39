//! How near each reading must come to its theory, as `docs/experiments.md` and `docs/obstacles.md` state it. The
//! tests judge by these figures and not by the product's, so that widening a tolerance there turns nothing green.
#![allow(dead_code)] // each test file uses a part

use heptagon::experiments::{Claim, Reading, Report};
use heptagon::run::Run;
use heptagon::scene::Setting;

/// How a measurement must stand to its prediction.
#[derive(Clone, Copy, Debug)]
pub enum Tolerance {
    /// No further from it than this, in the reading's unit.
    Margin(f64),
    /// Greater.
    Above,
}

/// The readings that have no theory.
const STAND_ALONE: &[&str] =
    &["area", "slope", "flow", "froude", "variance", "partingTime", "runOut", "columnHeight", "repose"];

/// The tolerance of a reading that has a theory. It panics for one that is not listed.
pub fn pinned(run: &Run, reading: &Reading) -> Tolerance {
    let (world, predicted) = (run.world(), reading.predicted.unwrap().abs());
    let share_or = |share: f64, least: f64| Tolerance::Margin((share * predicted).max(least));
    let setting = |name| run.scene().value(Setting::named(name).unwrap()).unwrap().number().unwrap();
    // 0.2 % of M g R, N m.
    let least_moment = || {
        let mass: f64 = world.balls().iter().map(|ball| ball.mass).sum();
        0.002 * mass * setting("gravity") * setting("drumRadius")
    };
    match reading.id {
        "firstPeak" | "secondPeak" | "thirdPeak" => share_or(0.01, 0.002 * world.balls()[0].radius),
        "range" | "greatestHeight" | "flightTime" => share_or(0.01, 1e-6),
        "velocity1" | "velocity2" | "speed1" | "speed2" => {
            share_or(0.01, 0.005 * (setting("velocity1") - setting("velocity2")))
        }
        "energyKept" => share_or(0.01, 0.1),
        "angleBetween" => share_or(0.01, 0.5),
        "lastSpeed" => share_or(0.01, 0.0),
        "rollingAcceleration" | "slidingAcceleration" => {
            share_or(0.01, (0.001 * setting("rollingFriction") * setting("gravity")).max(1e-6))
        }
        "speedRatio" | "slower" => share_or(0.02, 0.0),
        "hardDiscPressure" | "slipSpeed" => share_or(0.03, 0.0),
        "flowRatio" => share_or(0.15, 0.0),
        "torque" => Tolerance::Margin(0.02 * predicted + least_moment()),
        "power" => Tolerance::Margin(0.02 * predicted + least_moment() * world.drum_spin().abs()),
        "withinOneSigma" => Tolerance::Margin(6.0),
        "varianceRatio" => share_or(0.25, 0.0),
        "pendulumPeriod" | "springPeriod" | "meanStretch" => share_or(0.001, 0.0),
        "orbitPeriod" | "focalSum" | "sweptAreas" => share_or(0.001, 0.0),
        "greatestTension" | "stringTension" => share_or(0.005, 0.0),
        "atwoodAcceleration" => share_or(0.005, 1e-6),
        "amplitude" | "jointSpeed" => share_or(0.01, 0.0),
        "phaseLag" => Tolerance::Margin(0.5),
        "blockAcceleration" => share_or(0.01, 0.001 * setting("gravity")),
        "frictionForce" | "normalForce" => share_or(0.01, 0.001 * world.balls()[0].mass * setting("gravity")),
        "rise" => share_or(0.01, 1e-5 * world.connectors()[0].length.unwrap()),
        "energyLost" => share_or(0.01, 0.1),
        "energyDrift" => Tolerance::Margin(0.1),
        "idealPressure" | "segregation" | "flowRatioOfWater" => Tolerance::Above,
        id => panic!("the reading {id} has a theory, so it needs a tolerance here"),
    }
}

impl Tolerance {
    /// Whether a reading that has a theory is measured, and within this.
    pub fn is_met_by(self, reading: &Reading) -> bool {
        let predicted = reading.predicted.unwrap();
        reading.measured.is_some_and(|measured| match self {
            Self::Margin(margin) => (measured - predicted).abs() <= margin,
            Self::Above => measured > predicted,
        })
    }

    /// Whether the claim that readers are shown is at least as strict as this, but for rounding.
    pub fn covers_the_claim_of(self, reading: &Reading) -> bool {
        let is_within = |claimed: f64, margin: f64| claimed <= margin * (1.0 + 1e-9);
        match (self, reading.claim) {
            (Self::Margin(margin), Claim::Within(share)) => is_within(share * reading.predicted.unwrap().abs(), margin),
            (Self::Margin(margin), Claim::Near(claimed)) => is_within(claimed, margin),
            (Self::Above, Claim::Above) => true,
            _ => false,
        }
    }
}

/// A reading's numbers, for the message of a test that fails.
pub fn describe(reading: &Reading) -> String {
    let Reading { id, predicted, measured, uncertainty, claim, .. } = reading;
    format!("{id}: predicted {predicted:?}, measured {measured:?} ± {uncertainty:?}, claimed {claim:?}")
}

/// What keeps a run from agreeing with its theory. To agree it has no caveat, every reading is measured, and
/// every theory is met and claimed within its pinned tolerance.
pub fn objections(run: &Run) -> Vec<String> {
    let report = run.report();
    let mut found: Vec<_> = report.caveat.iter().map(|caveat| caveat.message().to_string()).collect();
    if report.readings.is_empty() {
        found.push("there are no readings".into());
    }
    for reading in &report.readings {
        let objection = match reading.predicted.map(|_| pinned(run, reading)) {
            _ if reading.measured.is_none() => "is not measured".into(),
            None if !STAND_ALONE.contains(&reading.id) => "has no theory".into(),
            Some(tolerance) if !tolerance.is_met_by(reading) => format!("misses {tolerance:?}"),
            Some(tolerance) if !tolerance.covers_the_claim_of(reading) => format!("claims less than {tolerance:?}"),
            _ => continue,
        };
        found.push(format!("{} {objection}", describe(reading)));
    }
    found
}

/// Checks that there are no [`objections`], and gives the report.
#[track_caller]
pub fn assert_agrees(run: &Run) -> Report {
    let objections = objections(run);
    assert!(objections.is_empty(), "{:?}\n{}", run.scene().settings, objections.join("\n"));
    run.report()
}

/// The reading with this id.
#[track_caller]
pub fn reading<'a>(report: &'a Report, id: &str) -> &'a Reading {
    report.readings.iter().find(|reading| reading.id == id).unwrap_or_else(|| panic!("no {id} in {report:?}"))
}

/// Whether every reading has its measurement.
pub fn is_measured(report: &Report) -> bool {
    report.readings.iter().all(|reading| reading.measured.is_some())
}
