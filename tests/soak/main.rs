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

use heptagon::physics::Hand;
use heptagon::run::Stepper;
use support::Driving;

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
    let crushed_or_pressed = [2110, 3428, 3457, 3593, 4426, 4939, 5001, 6384, 7841, 8451];
    let (nearly_elastic, too_fine_for_single_precision, tiny_and_pulled) = ([4141], [4601, 5567], [9099]);
    for seed in [&crushed_or_pressed[..], &nearly_elastic, &too_fine_for_single_precision, &tiny_and_pulled].concat() {
        assert_eq!(trial::run(seed).fault, None, "setup {seed}");
    }
}

#[test]
fn random_setups_go_on_in_the_same_way_after_a_journey_to_a_worker_and_back() {
    for seed in 0..120 {
        let [(mut setups, _, mut here), (_, _, mut sent)] = [seed; 2].map(setups::Setups::open);
        let hand = Hand { ball: 0, target: setups.pull_from(here.ball(0).position()) };
        for leg in 0..12 {
            if leg == 6 {
                here.hold(Some(hand));
                sent.hold(Some(hand));
            }
            let mut stepper = Stepper::read(&sent.run().write_stepper().unwrap()).unwrap();
            stepper.work(f64::INFINITY, 30_000);
            sent.play_from(Stepper::read(&stepper.write()).unwrap());
            here.run_until(stepper.time(), usize::MAX);
            assert!(sent.run().write_stepper() == here.run().write_stepper(), "setup {seed}, leg {leg}");
        }
        assert_eq!((sent.hash(), sent.run().halt()), (here.hash(), here.run().halt()), "setup {seed}");
    }
}
