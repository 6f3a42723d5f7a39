//! Feeds one parser its cases, and shrinks the first that fails.

use crate::mutation::{Mutation, mutations};
use heptagon::catalogue::{Message, Naming};
use proptest::prelude::any;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use std::cell::Cell;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

const SEED: u64 = 7;

/// The environment variable that multiplies every parser's number of cases.
const FACTOR: &str = "HEPTAGON_FUZZ";

/// A case takes milliseconds. One that takes this long has hung.
const HANG: Duration = Duration::from_secs(120);

/// Gives `check` so many `cases`, each one of the `samples` after some mutations. `check` panics at a fault, and
/// otherwise says whether the parser accepted the text.
pub fn fuzz(parser: &str, cases: u32, samples: &[impl AsRef<str>], check: impl Fn(&str) -> bool) {
    let samples = Vec::from_iter(samples.iter().map(AsRef::as_ref));
    samples.iter().for_each(|sample| assert!(check(sample), "this sample should be valid: {sample}"));
    let mutated = |sample: Index, mutations: &[Mutation]| {
        let start = sample.get(&samples).to_string();
        mutations.iter().fold(start, |text, mutation| mutation.apply(&text, &samples))
    };
    let cases = cases * std::env::var(FACTOR).map_or(1, |factor| factor.parse().expect("it is a whole number"));
    let config = Config { cases, rng_seed: RngSeed::Fixed(SEED), failure_persistence: None, ..Config::default() };
    let (accepted, watchdog) = (Cell::new(0), watchdog());
    let outcome = TestRunner::new(config).run(&(any::<Index>(), mutations()), |(sample, mutations)| {
        let text = mutated(sample, &mutations);
        watchdog.send(text.clone()).unwrap();
        accepted.set(accepted.get() + u32::from(check(&text)));
        Ok(())
    });
    if let Err(TestError::Fail(reason, (sample, mutations))) = &outcome {
        panic!("{parser}: {reason}\nfor {:?}", mutated(*sample, mutations));
    }
    outcome.unwrap();
    println!("{parser}: {cases} cases, {} accepted", accepted.get());
    // Mutations that are too rough never get past a parser's first check, and those that are too mild find nothing.
    assert!((cases / 50..cases - cases / 50).contains(&accepted.get()));
}

/// Is sent each case as it begins, and ends the process with that case if no other follows.
fn watchdog() -> Sender<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut latest = String::new();
        loop {
            match receiver.recv_timeout(HANG) {
                Ok(text) => latest = text,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // The test harness would keep back what `eprintln!` writes.
                    _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("It hangs on {latest:?}\n"));
                    std::process::exit(1);
                }
            }
        }
    });
    sender
}

/// Checks that a refusal can be put into words, which stay short however long the input is.
#[track_caller]
pub fn assert_worded(refusal: &Message) {
    for naming in [Naming::Labels, Naming::PublicNames] {
        let words = refusal.try_words(naming);
        assert!(words.is_some_and(|words| (1..2000).contains(&words.len())), "{refusal:?}");
    }
}
