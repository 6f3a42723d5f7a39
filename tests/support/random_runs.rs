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

pub fn live_settings() -> impl Strategy<Value = String> {
    let rpm = prop_oneof![within(-240.0, 240.0), -30.0..30.0];
    let drag = || prop_oneof![2 => Just(0.0), 1 => within(0.0, 10.0)];
    (rpm, within(0.0, 100.0), within(0.05, 1.0), within(0.05, 1.0), within(0.0, 2.0), drag(), drag()).prop_map(
        |(rpm, gravity, e, wall, friction, drag, spin_drag)| {
            format!("rpm={rpm} gravity={gravity} restitution={e} wallRestitution={wall} friction={friction} drag={drag} spinDrag={spin_drag}")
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
    (shape, live_settings(), live_settings(), pull).prop_map(|((balls, sides, size, spread, inertia, angle, seed), live, change, pull)| {
        let radius = 10.0_f64.powf(size);
        let settings = format!("balls={balls} sides={sides} drumRadius={radius} sizeSpread={spread} inertia={inertia} drumAngle={angle} seed={seed} {live}");
        Plan { settings, change, pull }
    })
}

/// Runs a plan for `frames` on either side of its change, which comes in mid-frame, and rewinds
/// through it. Returns the worst overlap in radii, and the ledger's gap over its allowance.
pub fn check(plan: &Plan, frames: u64) -> Result<[f64; 2], TestCaseError> {
    let mut session = open(&plan.settings);
    let mut audit = Audit::new(&session);
    audit.watch(&mut session, frames);
    session.run_until(session.world().time() + 0.005, usize::MAX);
    let (hash, radius) = (session.hash(), session.world().shape().radius());
    prop_assert_eq!(session.set(&plan.change).hash(), hash, "a live change moved something");
    session.hold(plan.pull.map(|target| Hand { ball: 0, target: target.map(|c| c * radius).into() }));
    audit.watch(&mut session, frames);

    let imbalance = audit.imbalance(&session);
    prop_assert!(audit.worst_overlap <= 0.05, "overlap {}", audit.worst_overlap);
    prop_assert!(imbalance <= 1.0, "the ledger is out by {imbalance} allowances: {:?}", session.world().energy());
    if session.run().halt().is_none() {
        let (end, hash) = (session.world().frame(), session.hash());
        session.go_to(frames);
        while !session.run_until(end as f64 / 60.0, 9973) {}
        prop_assert_eq!(session.hash(), hash, "the replay differs");
    }
    Ok([audit.worst_overlap, imbalance])
}
