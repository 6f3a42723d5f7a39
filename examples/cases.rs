//! Prints the tables of `docs/physics.md`: `cargo run --example cases`. Name some to print only those:
//! `textbook`, `ledger`, `overlap`, `outside`, `heap`, `silo`, `column`, `convergence`.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/outside.rs"]
mod outside;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/outside_grains.rs"]
mod outside_grains;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/mod.rs"]
mod support;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../tests/support/worlds.rs"]
mod worlds;

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use crate::outside::{KHARAZ, LAMMPS, slanting_bounce};
    use crate::outside_grains::{heap_height, run_out_over_height, silo_factor};
    use crate::support::cases::{self, CONTAINED, LAWS, Rig, Right, Row, STANDARD};
    use crate::worlds::{filling, frames, material, seconds, turning, world};
    use heptagon::experiments::PRESETS;
    use heptagon::physics::{Accuracy, Conditions};

    /// Each prints itself, and returns whether it met its tolerances.
    pub type Table = fn() -> bool;

    pub const ALL: [(&str, Table); 8] = [
        ("textbook", textbook),
        ("ledger", ledger),
        ("overlap", overlap),
        ("outside", outside),
        ("heap", heap),
        ("silo", silo),
        ("column", column),
        ("convergence", convergence),
    ];

    fn head(titles: &[&str]) {
        println!("\n| {} |\n|{}", titles.join(" | "), " --- |".repeat(titles.len()));
    }

    fn show(value: f64) -> String {
        if value != 0.0 && value.abs() < 1e-4 {
            format!("{value:.1e}")
        } else {
            heptagon::notation::significant(value, 5).to_string()
        }
    }

    fn result(row: &Row) -> String {
        show(row.measured) + if row.passes() { "" } else { " **misses**" }
    }

    fn textbook() -> bool {
        head(&["Case", "Formula", "Right value", "Tolerance", "On `auto`", "At a crowd's accuracy"]);
        let crowd = Rig { accuracy: "overlap=28 collisionSteps=5", ..STANDARD };
        let mut all_pass = true;
        for (row, coarse) in LAWS.into_iter().flat_map(|case| case(STANDARD).into_iter().zip(case(crowd))) {
            let right = match row.right {
                Right::Near(value, tolerance) => format!("{} | {} %", show(value), 100.0 * tolerance),
                Right::AtMost(most) => format!("≤ {most} |"),
                Right::AtLeast(least) => format!("≥ {least} |"),
            };
            println!("| {} | {} | {right} | {} | {} |", row.case, row.formula, result(&row), result(&coarse));
            all_pass &= row.passes();
        }
        all_pass & plain([0.3, 0.6, 0.9].into_iter().map(cases::crowd_restitution))
    }

    fn plain(rows: impl Iterator<Item = Row>) -> bool {
        head(&["Case", "Measured"]);
        rows.inspect(|row| println!("| {} | {} |", row.case, result(row))).filter(|row| !row.passes()).count() == 0
    }

    fn ledger() -> bool {
        plain(PRESETS.iter().map(|preset| cases::ledger(preset, 60)))
    }

    fn overlap() -> bool {
        plain(CONTAINED.into_iter().map(|(settings, most)| cases::containment(settings, 10, most)))
    }

    fn outside() -> bool {
        head(&["Angle from the normal, °", "Measured", "`shearStiffness` 0.8", "`auto`"]);
        for (degrees, measured) in KHARAZ {
            let [elastic, auto] = [Some(0.8), None].map(|shear| slanting_bounce(degrees, shear, 0));
            println!("| {degrees} | {measured} | {elastic:.3} | {auto:.3} |");
        }
        head(&["Drum", "Mean", "LAMMPS", "The same law", "All on `auto`"]);
        for (drum, name) in LAMMPS.iter().zip(["A", "B", "C"]) {
            let (ours, auto) = (drum.ours(), drum.ours_with(None, Accuracy::default()));
            let means = ["Centre of mass x, m", "Centre of mass y, m", "Kinetic energy, J", "Rotational energy, J"];
            for (k, mean) in means.into_iter().enumerate() {
                println!("| {name} | {mean} | {} | {:.4} | {:.4} |", drum.means[k], ours[k], auto[k]);
            }
        }
        true
    }

    /// Cells for the mean of some result over five seeds, its least and its greatest, and how many seeds gave none.
    fn over_seeds(result: impl Fn(u32) -> Option<f64>, decimals: usize) -> String {
        let values: Vec<_> = (1..=5).filter_map(result).collect();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let [least, most] = [f64::min, f64::max].map(|pick| values.iter().copied().fold(f64::NAN, pick));
        format!("{mean:.decimals$} | {least:.decimals$} | {most:.decimals$} | {}", 5 - values.len())
    }

    const OVERLAPS: [(&str, Option<f64>); 2] = [("`auto`", None), ("5 %", Some(0.05))];

    fn heap() -> bool {
        head(&["`overlap`", "Mean height, cm", "Least", "Greatest", "Jams"]);
        for (name, overlap) in OVERLAPS {
            println!("| {name} | {} |", over_seeds(|seed| Some(100.0 * heap_height(seed, overlap)?), 1));
        }
        true
    }

    fn silo() -> bool {
        head(&["Opening, σ", "`overlap`", "Mean C", "Least", "Greatest", "Jams"]);
        for diameters in [8.0, 12.0, 16.0] {
            for (name, overlap) in OVERLAPS {
                println!("| {diameters} | {name} | {} |", over_seeds(|seed| silo_factor(seed, diameters, overlap), 2));
            }
        }
        true
    }

    fn column() -> bool {
        head(&["Grains", "`aspect`", "Mean run-out over height", "Least", "Greatest", "Never at rest"]);
        for (name, is_bare) in [("The preset's", false), ("Free to roll, on pegs", true)] {
            for aspect in [0.5, 1.0, 1.75] {
                println!(
                    "| {name} | {aspect} | {} |",
                    over_seeds(|seed| run_out_over_height(seed, aspect, is_bare), 2)
                );
            }
        }
        true
    }

    /// The benchmark's drum of 5,000 balls, from 5 s to 25 s. The error is over the drum's four turns.
    fn convergence() -> bool {
        head(&["`overlap`, %", "Steps a frame", "Mean torque, N m", "Standard error", "Kinetic energy of a ball, J"]);
        for overlap in [None, Some(0.14), Some(0.07), Some(0.035)] {
            let accuracy = Accuracy { overlap, ..Accuracy::default() };
            let mut world = world(filling(5000, 7), Conditions { accuracy, ..turning(12.0, material(0.6, 0.3)) });
            let (steps, mut kinetic) = (seconds(&mut world, 5.0).steps(), 0.0);
            let turns = [(); 4].map(|()| {
                let torque = |_| {
                    kinetic += frames(&mut world, 1).energy().kinetic / 5000.0 / 1200.0;
                    world.last_frame().torque
                };
                (0..300).map(torque).sum::<f64>() / 300.0
            });
            let mean = turns.iter().sum::<f64>() / 4.0;
            let error = (turns.iter().map(|torque| (torque - mean).powi(2)).sum::<f64>() / 12.0).sqrt();
            let (chosen, steps) = (100.0 * world.accuracy().overlap, (world.steps() - steps) / 1200);
            let auto = if overlap.is_none() { " (`auto`)" } else { "" };
            println!("| {chosen:.1}{auto} | {steps} | {mean:.0} | {error:.0} | {kinetic:.3} |");
        }
        true
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|word| tables::ALL.iter().all(|(name, _)| name != word)) {
        eprintln!("There is no table {unknown}. The tables are {}.", tables::ALL.map(|(name, _)| name).join(", "));
        return 2.into();
    }
    let wanted =
        tables::ALL.into_iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|word| word == name));
    u8::from(wanted.filter(|(_, table)| !table()).count() > 0).into()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
