//! The long check that stays out of CI. `docs/soak.md` says how to run it, and what it found.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/support/containers.rs"]
mod containers;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/support/dice.rs"]
mod dice;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/support/rigs.rs"]
mod rigs;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/soak/setups.rs"]
mod setups;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/support/mod.rs"]
mod support;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/soak/trial.rs"]
mod trial;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../../tests/soak/watch.rs"]
mod watch;

#[cfg(not(target_arch = "wasm32"))]
mod presets;
#[cfg(not(target_arch = "wasm32"))]
mod random;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let failures = match words[..] {
        [] => presets::soak(60, &[]).map(|failures| failures + random::soak(0..10_000)),
        ["presets", minutes, ref names @ ..] => minutes.parse().ok().and_then(|minutes| presets::soak(minutes, names)),
        ["setups", first, end] => first.parse().ok().zip(end.parse().ok()).map(|(first, end)| random::soak(first..end)),
        ["setup", seed] => seed.parse().ok().map(random::tell),
        _ => None,
    };
    match failures {
        Some(failures) => println!("\n{failures} failed"),
        None => eprintln!("Give nothing, or `presets MINUTES [NAME…]`, or `setups FIRST END`, or `setup SEED`."),
    }
    failures.map_or(2, |failures| u8::from(failures > 0)).into()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
