//! The long check that stays out of CI: `cargo run --example soak -- [minutes] [part]`.
//!
//! It runs every preset for so many minutes of simulated time, 60 unless given. For each minute it also runs
//! 16 random setups and 4 random drums with obstacles. A part is `presets`, `random`, `obstacles` or a preset's name.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/containers.rs"]
mod containers;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_arch = "wasm32"))]
mod parts {
    use crate::support::random_runs::seeded;
    use crate::support::{Audit, Driving, open};
    use proptest::strategy::{Strategy, ValueTree};
    use proptest::test_runner::{TestCaseError, TestRunner};

    /// Returns whether the preset kept its overlap at every step, and closed its ledger in every minute.
    pub fn preset(name: &str, minutes: u32) -> bool {
        let mut session = open(&format!("preset={name}"));
        let (mut audit, mut imbalance, mut overlap) = (Audit::new(&session), 0.0_f64, 0.0_f64);
        for _ in 0..minutes {
            for _ in 0..3600 {
                overlap = overlap.max(audit.watch(&mut session, 1).worst_overlap);
                overlap = overlap.max(session.world().last_frame().overlap);
            }
            imbalance = imbalance.max(audit.imbalance(&session));
            audit = audit.anew(&session);
        }
        let allowed = session.world().accuracy().overlap;
        println!("| `{name}` | {:.2} | {:.2} | {imbalance:.3} |", 100.0 * allowed, 100.0 * overlap);
        overlap <= allowed && imbalance <= 1.0 && session.run().halt().is_none()
    }

    /// Checks so many `plans`, and returns how many failed. A check gives the overlap and the ledger's gap.
    pub fn random<S: Strategy>(
        name: &str,
        count: u32,
        plans: S,
        check: impl Fn(&S::Value) -> Result<[f64; 2], TestCaseError>,
    ) -> u32 {
        let (mut runner, mut worst, mut failures) = (TestRunner::new(seeded(0)), [0.0_f64; 2], 0);
        for _ in 0..count {
            let plan = plans.new_tree(&mut runner).unwrap().current();
            match check(&plan) {
                Ok([overlap, imbalance]) => worst = [worst[0].max(overlap), worst[1].max(imbalance)],
                Err(why) => {
                    eprintln!("{why}\n  {plan:?}");
                    failures += 1;
                }
            }
        }
        println!("| {count} {name} | | {:.2} | {:.3} |", 100.0 * worst[0], worst[1]);
        failures
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use heptagon::experiments::PRESETS;
    use support::random_runs;

    let (lengths, chosen): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.parse::<std::num::NonZeroU16>().is_ok());
    let minutes: u32 = lengths.first().map_or(60, |word| word.parse().unwrap());
    let names = || PRESETS.iter().map(|preset| preset.name);
    let parts = || names().chain(["presets", "random", "obstacles"]);
    if let Some(unknown) = chosen.iter().find(|word| parts().all(|part| part != *word)) {
        eprintln!("{unknown} is neither whole minutes nor a part: {}.", parts().collect::<Vec<_>>().join(", "));
        return 2.into();
    }
    let wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);

    println!("| Run | Allowed overlap, % | Worst overlap, % | Worst ledger gap, over its allowance |");
    println!("| --- | --- | --- | --- |");
    let presets = names().filter(|name| wanted("presets") || wanted(name));
    let mut failures = presets.filter(|name| !parts::preset(name, minutes)).count() as u32;
    if wanted("random") {
        let check = |plan: &random_runs::Plan| random_runs::check(plan, 30);
        failures += parts::random("random setups", 16 * minutes, random_runs::plans(100), check);
    }
    if wanted("obstacles") {
        let check = |plan: &containers::Plan| plan.check(30);
        failures += parts::random("random drums with obstacles", 4 * minutes, containers::plans(1..=100), check);
    }
    println!("{failures} failed");
    u8::from(failures > 0).into()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
