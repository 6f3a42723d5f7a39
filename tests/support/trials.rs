//! Sweeps and trials, run to their ends.

use super::worded;
use heptagon::export::{MOST_RUNS, Measured, Study, Trial};
use heptagon::session::Session;
use serde_json::{Value, json};

pub fn finish(mut trial: Box<Trial>) -> Measured {
    std::iter::repeat_with(|| trial.work(50_000)).flatten().next().unwrap()
}

pub fn rows(study: Study) -> Result<Vec<Measured>, String> {
    worded(study.check())?;
    Ok((0..study.run_count()).map(|index| finish(study.trial(index).unwrap())).collect())
}

/// A sweep that takes `results`, each named as in `1.speed:max`.
pub fn plan(session: &Session, input: &str, values: &str, seconds: f64, results: &[&str]) -> Result<Study, String> {
    let result =
        |name: &&str| name.split_once(':').map(|(quantity, take)| json!({ "quantity": quantity, "take": take }));
    let options = json!({ "setting": input, "values": values, "seconds": seconds, "results": Value::from_iter(results.iter().map(result)) });
    let mut study = worded(Study::of_a_run(session.run(), &options, MOST_RUNS))?;
    study.counts_from_the_floor = true;
    Ok(study)
}
