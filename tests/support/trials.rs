//! Sweeps and trials, run to their ends.

use super::worded;
use heptagon::export::sweep::Sweep;
use heptagon::export::{Measured, Trial};
use heptagon::session::Session;
use serde_json::{Value, json};

pub fn finish(mut trial: Box<Trial>) -> Measured {
    std::iter::repeat_with(|| trial.work(50_000)).flatten().next().unwrap()
}

pub fn rows(mut sweep: Sweep) -> Result<Vec<Measured>, String> {
    let mut rows = Vec::new();
    while !worded(sweep.work(50_000, &mut rows))? {
        assert!((0.0..1.0).contains(&sweep.progress()));
    }
    Ok(rows.into_iter().map(Result::unwrap).collect())
}

/// A sweep that takes `results`, each named as in `1.speed:max`.
pub fn plan(session: &Session, input: &str, values: &str, seconds: f64, results: &[&str]) -> Result<Sweep, String> {
    let result =
        |name: &&str| name.split_once(':').map(|(quantity, take)| json!({ "quantity": quantity, "take": take }));
    let options = json!({ "setting": input, "values": values, "seconds": seconds, "results": Value::from_iter(results.iter().map(result)) });
    worded(Sweep::new(session.run(), &options, true))
}
