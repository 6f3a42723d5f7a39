//! Every preset, for a long time.

use crate::support::{Driving, open};
use crate::watch::Watch;
use heptagon::experiments::PRESETS;
use rayon::prelude::*;

/// The most that a run may come to hold, bytes.
const MOST_HELD: i64 = 64_000_000;

/// A history is full well within this many minutes. From then on, the memory may vary by this much, bytes.
const FULL_AFTER: u32 = 30;
const MOST_GROWTH: i64 = 2_000_000;

/// Runs the presets with these `names`, or else all, and prints a table. Returns how many failed, unless a name is unknown.
pub fn soak(minutes: u32, names: &[&str]) -> Option<usize> {
    let all = || PRESETS.iter().map(|preset| preset.name);
    let mut names = if names.is_empty() { all().collect() } else { names.to_vec() };
    names.iter().all(|&name| all().any(|known| known == name)).then_some(())?;
    // The largest go first, so that no core is left idle at the end.
    names.sort_by_cached_key(|name| std::cmp::Reverse(open(&format!("preset={name}")).world().count()));
    println!(
        "| Preset | Overlap | Ledger | Memory at half time, MB | At the end, MB | Slowest frame, steps | That frame, ms |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let faults = names
        .into_iter()
        .par_bridge()
        .filter_map(|name| run(name, minutes).err().map(|fault| eprintln!("{name}: {fault}")));
    Some(faults.count())
}

/// The ledger has to close in each minute.
fn run(name: &str, minutes: u32) -> Result<(), String> {
    let mut session = open(&format!("preset={name}"));
    let (mut watch, mut held) = (Watch::new(&session), vec![0]);
    for minute in 1..=minutes {
        let mut outcome = Ok(());
        let more =
            allocation_counter::measure(|| outcome = watch.until(&mut session, 60.0 * f64::from(minute), usize::MAX));
        held.push(held[held.len() - 1] + more.bytes_current);
        outcome.and_then(|()| watch.check_the_ledger(&session))?;
        session.run().halt().map_or(Ok(()), |halt| Err(format!("it halted: {halt:?}")))?;
        watch.anew(&session);
    }
    let ([half, end], Watch { overlap, imbalance, slowest, .. }) =
        ([held[held.len() / 2], held[held.len() - 1]], watch);
    let (steps, milliseconds) = (slowest.steps, slowest.milliseconds);
    println!(
        "| `{name}` | {overlap:.2} | {imbalance:.3} | {} | {} | {steps} | {milliseconds:.1} |",
        half / 1_000_000,
        end / 1_000_000
    );
    let once_full = held.get(FULL_AFTER as usize).map_or(MOST_HELD, |held| held + MOST_GROWTH);
    if end <= once_full.min(MOST_HELD) { Ok(()) } else { Err(format!("by the minute, it held {held:?} bytes")) }
}
