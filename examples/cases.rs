//! Prints the table of textbook cases in `docs/physics.md`: `cargo run --example cases`.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use heptagon::experiments::PRESETS;
    use support::cases::{self, LAWS, Right, STANDARD};

    let rows = (LAWS.into_iter().flat_map(|case| case(STANDARD)))
        .chain([0.3, 0.6, 0.9].into_iter().map(cases::crowd_restitution))
        .chain(PRESETS.iter().copied().map(cases::ledger))
        .chain([12.0, -12.0, 120.0, -120.0].into_iter().map(cases::containment));
    let show = |value: f64| {
        if value != 0.0 && value.abs() < 1e-4 { format!("{value:.1e}") } else { heptagon::text::significant(value, 5) }
    };

    println!("| Case | Formula | Right value | Measured |\n| --- | --- | --- | --- |");
    let mut all_pass = true;
    for row in rows {
        let right = match row.right {
            Right::Near(value, tolerance) => format!("{} ± {} %", show(value), 100.0 * tolerance),
            Right::AtMost(most) => format!("≤ {most}"),
            Right::AtLeast(least) => format!("≥ {least}"),
        };
        all_pass &= row.passes();
        println!(
            "| {} | {} | {right} | {}{} |",
            row.case,
            row.formula,
            show(row.measured),
            if row.passes() { "" } else { " **fails**" }
        );
    }
    u8::from(!all_pass).into()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
