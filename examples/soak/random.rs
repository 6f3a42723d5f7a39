//! Many random setups.

use crate::setups::is_ordinary;
use crate::trial::{self, Outcome};
use crate::watch::Frame;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// So many of the slowest frames are listed.
const SLOWEST: usize = 8;

/// A frame of more steps of one ball than this takes longer than it lasts, at 14 ns for each.
const SLOW_EFFORT: u64 = 1_200_000;

/// Runs the setups of some `seeds`, and prints tables. Returns how many failed.
pub fn soak(seeds: Range<u32>) -> usize {
    let run = |seed: u32| {
        let outcome = std::panic::catch_unwind(|| Outcome { story: Vec::new(), ..trial::run(seed) }).ok();
        let fault = outcome.as_ref().map_or(Some("it panicked"), |outcome| outcome.fault.as_deref());
        fault.inspect(|fault| eprintln!("Setup {seed}: {fault}"));
        Some((seed, outcome?))
    };
    let mut outcomes: Vec<_> = seeds.clone().par_bridge().filter_map(run).collect();
    outcomes.sort_by_key(|(_, outcome)| Reverse(outcome.watch.slowest.effort));

    println!("\n| Setups | Count | Simulated, s | Halted | Overlap | Ledger |\n| --- | --- | --- | --- | --- | --- |");
    for (name, are_ordinary) in [("Ordinary", true), ("Extreme", false)] {
        let those =
            || outcomes.iter().filter(|&&(seed, _)| is_ordinary(seed) == are_ordinary).map(|(_, outcome)| outcome);
        let (seconds, halted) =
            (those().map(|it| it.watch.seconds).sum::<f64>(), those().filter(|it| it.has_halted).count());
        let overlap = those().map(|it| it.watch.overlap).fold(0.0, f64::max);
        let imbalance = those().map(|it| it.watch.imbalance).fold(0.0, f64::max);
        println!("| {name} | {} | {seconds:.0} | {halted} | {overlap:.2} | {imbalance:.3} |", those().count());
    }
    let ordinary: Vec<_> = outcomes.iter().filter(|(seed, _)| is_ordinary(*seed)).collect();
    println!("\n| Ordinary setups with a slower frame, % | Steps of one ball | ms |\n| --- | --- | --- |");
    for per_cent in [50, 10, 1] {
        if let Some((_, outcome)) = ordinary.get(ordinary.len() * per_cent / 100) {
            println!("| {per_cent} | {} | {:.1} |", outcome.watch.slowest.effort, outcome.watch.slowest.milliseconds);
        }
    }
    tell_causes(ordinary.iter().map(|(_, outcome)| outcome.watch.slowest));
    println!("\n| Ordinary setup | Slowest frame | Steps | ms | Cause |\n| --- | --- | --- | --- | --- |");
    for (seed, outcome) in ordinary.iter().take(SLOWEST) {
        let Frame { number, steps, milliseconds, cause, .. } = outcome.watch.slowest;
        println!(
            "| {seed} | {number} | {steps} | {milliseconds:.0} | {} |",
            cause.map_or(String::new(), |cause| format!("{cause:?}"))
        );
    }
    seeds.len() - outcomes.iter().filter(|(_, outcome)| outcome.fault.is_none()).count()
}

/// Counts the slow ones of some `frames` by their cause.
fn tell_causes(frames: impl Iterator<Item = Frame>) {
    let mut causes: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for (cause, frame) in frames.filter(|frame| frame.effort > SLOW_EFFORT).filter_map(|it| Some((it.cause?, it))) {
        let without_its_index = format!("{cause:?}").replace(|it: char| !it.is_alphabetic(), "");
        causes.entry(without_its_index).or_default().push(frame.milliseconds);
    }
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|(_, times)| Reverse(times.len()));
    println!("\n| Cause of a slow frame | Ordinary setups | Slowest, ms |\n| --- | --- | --- |");
    for (cause, times) in causes {
        println!("| {cause} | {} | {:.0} |", times.len(), times.iter().copied().fold(0.0, f64::max));
    }
}

/// Runs one setup, and prints its scene file and all that was done to it. Returns 1 if it failed.
pub fn tell(seed: u32) -> usize {
    let Outcome { story, fault, watch, .. } = trial::run(seed);
    println!("{}\nIts slowest frame: {:?}", story.join("\n"), watch.slowest);
    fault.inspect(|fault| println!("It failed: {fault}")).iter().count()
}
