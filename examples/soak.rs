//! The long check that stays out of CI: `cargo run --example soak`, or with `presets` or `random`
//! for one half. It runs every preset for an hour of simulated time, and a thousand random setups.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use heptagon::settings::Preset;
    use proptest::strategy::{Strategy, ValueTree};
    use support::random_runs::{check, plans, seeded};
    use support::{Audit, Driving, open};

    let wanted = |part: &str| std::env::args().nth(1).is_none_or(|chosen| chosen == part);
    let mut failures = 0;
    for preset in Preset::ALL.into_iter().filter(|preset| wanted("presets") || wanted(preset.name())) {
        let mut session = open(&format!("preset={}", preset.name()));
        let mut audit = Audit::new(&session);
        let imbalance = audit.watch(&mut session, 216_000).imbalance(&session);
        let (seconds, overlap) = (session.world().time(), audit.worst_overlap);
        println!(
            "{}: {seconds} s, worst overlap {:.2} %, ledger gap {imbalance:.3} of its allowance",
            preset.name(),
            100.0 * overlap
        );
        let allowed = if session.world().count() <= 100 { 0.01 } else { 0.3 };
        failures += u32::from(overlap > allowed || imbalance > 1.0 || session.run.halted().is_some());
    }
    if wanted("random") {
        let (mut runner, mut worst) = (proptest::test_runner::TestRunner::new(seeded(0)), [0.0_f64; 2]);
        for _ in 0..1000 {
            let plan = plans(100).new_tree(&mut runner).unwrap().current();
            match check(&plan, 30) {
                Ok([overlap, imbalance]) => worst = [worst[0].max(overlap), worst[1].max(imbalance)],
                Err(why) => {
                    println!("{why}\n  {plan:?}");
                    failures += 1;
                }
            }
        }
        println!(
            "1,000 random setups: worst overlap {:.2} %, worst ledger gap {:.3} of its allowance",
            100.0 * worst[0],
            worst[1]
        );
    }
    println!("{failures} failed");
    u8::from(failures > 0).into()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
