//! `heptagon sweep`: the runs of a study that are not done yet, on every core.

use super::arguments::{SweepArguments, given};
use super::columns::Columns;
use super::failure::Failure;
use super::output::{Output, STANDARD};
use super::scene;
use super::shard::Shard;
use super::study_file::{Identity, StudyFile};
use super::terminal::{self, Progress};
use super::workers::Workers;
use heptagon::api::batch::{self, MOST_RUNS};
use heptagon::export::{BadExport, Study, values};
use heptagon::scene::{Input, Scene};
use heptagon::validation::Range;
use serde_json::{Map, Value, json};
use std::collections::HashSet;
use std::path::Path;
use std::thread;

const JOBS: Range = Range::whole(1.0, 1024.0);

pub fn sweep(arguments: &SweepArguments, is_quiet: bool) -> Result<(), Failure> {
    let tell = |sentence: String| (!is_quiet).then(|| terminal::say(&sentence));
    let source = scene::read(&arguments.scene)?;
    let study = read_study(arguments, &source.scene)?;
    let shard = Shard::read(arguments.shard.as_deref())?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let jobs = JOBS.read_or("jobs", &given(&arguments.jobs), cores as f64)? as usize;
    study.check()?;
    let workers = Workers::new(&study, jobs.min(study.run_count()))?;

    // Every shard looks at the whole study, so that all have the same columns.
    let reading_ids = workers.reading_ids(batch::runs_with_own_readings(&study));
    let columns = Columns { study: &study, given: &source.given, reading_ids, study_id: batch::study_id(&study) };
    let identity = Identity { titles: &columns.titles(), study_id: &columns.study_id, run_count: study.run_count() };
    let output = Output::open(arguments.out.as_deref().unwrap_or(Path::new(STANDARD)), source.file.iter())?;
    let mut file = StudyFile::open(output, &identity)?;

    let own = (0..study.run_count()).filter(|&index| shard.has(index));
    let (done, left): (Vec<_>, Vec<_>) = own.partition(|&index| file.has(index));
    let count = left.len();
    tell(format!("Runs to make: {count}. Done before: {}. Jobs: {}.", done.len(), jobs.min(count)));
    let (progress, mut failed, mut soft) = (Progress::new(count as u64, "runs", is_quiet), 0, 0);
    for (index, findings) in workers.run(left) {
        file.add(columns.cells(index, &findings))?;
        failed += usize::from(findings.halt.is_some() || findings.failure.is_some());
        soft += usize::from(findings.softness.is_some());
        progress.count_one();
    }
    drop(progress);

    tell(format!("Runs made: {count}."));
    if failed > 0 {
        terminal::say(&format!("{failed} of {count} halted or could not start: see the columns halted and failed."));
    }
    if soft > 0 {
        terminal::say(&format!("{soft} of {count} had balls soft enough to bend a result: see the column softness."));
    }
    Ok(())
}

fn read_study(arguments: &SweepArguments, scene: &Scene) -> Result<Study, Failure> {
    let mut vary = Map::new();
    for (name, typed) in &arguments.vary {
        let input = Input::read_name(name)?;
        if vary.insert(input.name(), read_values(input, typed)?.into()).is_some() {
            return Err(BadExport::VariedTwice(input).into());
        }
    }
    let SweepArguments { seeds, seconds, settle, result, .. } = arguments;
    let options = json!({ "vary": vary, "seeds": seeds, "seconds": seconds, "settle": settle, "results": result });
    Ok(Study::read(scene, &options, MOST_RUNS)?)
}

/// Values as the page reads them, but for `5,10`. The page asks whether that is one value or two, and here it is two.
fn read_values(input: Input, typed: &str) -> Result<Vec<Value>, Failure> {
    let name = input.name();
    let advice = format!("For decimal commas, end each value with a semicolon: '{name}=0,1;0,2;'.");
    let values = match values::read(input.field_name(), input.allowed(), &typed.into(), MOST_RUNS) {
        Err(BadExport::AmbiguousValues(_)) => {
            if typed.starts_with("0,") {
                terminal::say(&format!("{name}={typed} is read as two values. {advice}"));
            }
            typed.split(',').map(Value::from).collect()
        }
        values => values?,
    };
    let mut seen = HashSet::new();
    match values.iter().find(|&value| !seen.insert(value)).and_then(Value::as_str) {
        Some(value) => Err(Failure::Refused(format!("{name} has the value “{value}” twice. {advice}"))),
        None => Ok(values),
    }
}
