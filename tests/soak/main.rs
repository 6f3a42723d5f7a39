//! The first few of the soak's random setups. `examples/soak` runs them all.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/containers.rs"]
mod containers;
#[path = "../support/dice.rs"]
mod dice;
#[path = "../support/rigs.rs"]
mod rigs;
#[path = "../support/mod.rs"]
mod support;

mod setups;
mod trial;
mod watch;

#[test]
fn random_setups_stay_whole_and_their_ledgers_close() {
    let outcomes: Vec<_> = (0..60).map(trial::run).collect();
    for (seed, trial::Outcome { fault, story, .. }) in outcomes.iter().enumerate() {
        assert_eq!(*fault, None, "setup {seed}: {story:#?}");
    }
    assert!(outcomes.iter().filter(|outcome| outcome.has_halted).count() < 6);
    assert!(outcomes.iter().map(|outcome| outcome.watch.seconds).sum::<f64>() > 60.0);
}

#[test]
fn setups_that_once_failed_stay_whole() {
    let crushed_or_pressed = [2110, 3428, 3457, 3593, 4426, 5001, 6384, 7841];
    let (nearly_elastic, too_fine_for_single_precision, tiny_and_pulled) = ([4141], [4601, 5567], [9099]);
    for seed in [&crushed_or_pressed[..], &nearly_elastic, &too_fine_for_single_precision, &tiny_and_pulled].concat() {
        assert_eq!(trial::run(seed).fault, None, "setup {seed}");
    }
}
