//! The long check that stays out of CI: `cargo run --example soak`, or with `presets`, `random`
//! or a preset's name for a part. It runs every preset for an hour of simulated time, and a thousand random setups.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use heptagon::experiments::PRESETS;
    use proptest::strategy::{Strategy, ValueTree};
    use support::random_runs::{check, plans, seeded};
    use support::{Audit, Driving, open};

    let wanted = |part: &str| std::env::args().nth(1).is_none_or(|chosen| chosen == part);
    let mut failures = 0;
    for preset in PRESETS.iter().copied().filter(|preset| wanted("presets") || wanted(preset.name)) {
        let mut session = open(&format!("preset={}", preset.name));
        // The ledger's allowance is for a minute, so each minute is held to it.
        let (mut audit, mut imbalance) = (Audit::new(&session), 0.0_f64);
        let start = session.world().energy();
        for _ in 0..60 {
            imbalance = imbalance.max(audit.watch(&mut session, 3600).imbalance(&session));
            audit = audit.anew(&session);
        }
        let (end, overlap) = (session.world().energy(), audit.worst_overlap);
        let gap = (end.total() - start.total() - end.work + end.lost).abs() / (end.lost + start.kinetic);
        println!(
            "{}: worst overlap {:.2} %; worst minute's ledger gap {imbalance:.3} of its allowance; \
             the hour's {:.4} % of the loss and the first kinetic energy",
            preset.name,
            100.0 * overlap,
            100.0 * gap,
        );
        let allowed = if session.world().count() <= 100 { 0.01 } else { 0.3 };
        failures += u32::from(overlap > allowed || imbalance > 1.0 || session.run().halt().is_some());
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
