//! Random valid setups and live changes, and what must hold for all of them.

use super::{Audit, Driving, open};
use heptagon::physics::Hand;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 20, ..Config::default() }
}

/// A value in a range; each end comes up one time in six.
fn within(min: f64, max: f64) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(min), 1 => Just(max), 4 => min..max]
}

/// `auto` as a rule, and otherwise a value in a range.
fn auto_or(min: f64, max: f64) -> impl Strategy<Value = String> {
    prop_oneof![3 => Just("auto".into()), 1 => within(min, max).prop_map(|value| value.to_string())]
}

pub fn live_settings() -> impl Strategy<Value = String> {
    let rpm = prop_oneof![within(-240.0, 240.0), -30.0..30.0];
    let drag = || prop_oneof![2 => Just(0.0), 1 => within(0.0, 10.0)];
    // No restitution at all is several times as costly, so it comes up seldom.
    let restitution = || prop_oneof![1 => Just(0.0), 15 => within(0.05, 1.0)];
    let contact = (restitution(), restitution(), within(0.0, 2.0), auto_or(0.0, 2.0), auto_or(0.1, 1.0));
    let rolling = prop_oneof![2 => Just(0.0), 1 => within(0.0, 1.0)];
    (rpm, within(0.0, 100.0), drag(), drag(), contact, rolling).prop_map(
        |(rpm, gravity, drag, spin_drag, contact, rolling)| {
            let (e, wall, friction, wall_friction, shear) = contact;
            format!(
                "rpm={rpm} gravity={gravity} drag={drag} spinDrag={spin_drag} restitution={e} wallRestitution={wall} \
             friction={friction} wallFriction={wall_friction} shearStiffness={shear} rollingFriction={rolling}"
            )
        },
    )
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub settings: String,
    pub change: String,
    /// Where ball 1 is pulled to after the change, in drum radii.
    pub pull: Option<[f64; 2]>,
}

pub fn plans(most_balls: u32) -> impl Strategy<Value = Plan> {
    let sides = prop_oneof![3..9_u32, 3..=64_u32];
    let shape = (1..=most_balls, sides, within(-1.0, 2.0), within(0.0, 0.8), within(0.2, 1.0), -4.0..4.0, any::<u32>());
    let pull = proptest::option::weighted(0.3, [-1.5..1.5, -1.5..1.5]);
    let steps = prop_oneof![3 => Just("auto".into()), 1 => (5..60_u32).prop_map(|steps| steps.to_string())];
    let accuracy =
        (auto_or(1.0, 30.0), steps).prop_map(|(overlap, steps)| format!("overlap={overlap} collisionSteps={steps}"));
    (shape, accuracy, live_settings(), live_settings(), pull).prop_map(|(shape, accuracy, live, change, pull)| {
        let (balls, sides, size, spread, inertia, angle, seed) = shape;
        let radius = 10.0_f64.powf(size);
        let settings = format!(
            "balls={balls} sides={sides} drumRadius={radius} sizeSpread={spread} inertia={inertia} \
             drumAngle={angle} seed={seed} {accuracy} {live}"
        );
        Plan { settings, change, pull }
    })
}

/// Runs a plan for `frames` on either side of its change, which comes in mid-frame, and rewinds
/// through it.
pub fn check(plan: &Plan, frames: u64) -> Result<(), TestCaseError> {
    let mut session = open(&plan.settings);
    let mut audit = Audit::new(&session);
    audit.watch(&mut session, frames);
    session.run_until(session.world().time() + 0.005, usize::MAX);
    let (hash, radius) = (session.hash(), session.world().shape().radius());
    prop_assert_eq!(session.set(&plan.change).hash(), hash, "a live change moved something");
    session.hold(plan.pull.map(|target| Hand { ball: 0, target: target.map(|c| c * radius).into() }));
    audit.watch(&mut session, frames);

    let imbalance = audit.imbalance(&session);
    let allowed = session.world().conditions().accuracy.overlap.unwrap_or(0.05).min(session.world().accuracy().overlap);
    prop_assert!(audit.worst_overlap <= allowed, "overlap {}", audit.worst_overlap);
    prop_assert!(imbalance <= 1.0, "the ledger is out by {imbalance} allowances: {:?}", session.world().energy());
    if session.run().halt().is_none() {
        let (end, hash) = (session.world().frame(), session.hash());
        session.go_to(frames);
        while !session.run_until(end as f64 / 60.0, 9973) {}
        prop_assert_eq!(session.hash(), hash, "the replay differs");
    }
    Ok(())
}
