//! A sweep: one trial for each value of an input.

use super::error::BadExport;
use super::limits::{MOST_COLUMNS, MOST_SECONDS};
use super::trial::{Measured, Procedure, Trial};
use super::values;
use crate::quantities::RunResult;
use crate::run::{Run, frames_in, step_effort};
use crate::scene::{BadScene, Input, Scene};
use crate::settings::Effect;
use crate::validation::{Given, Object, Range, Scalar};
use serde_json::Value;

/// The length of each run of a sweep, s.
pub const SECONDS: Range = Range::real(0.02, MOST_SECONDS, "s");

/// The length of a run of `scene`, unless another is asked for, s.
pub fn usual_seconds(scene: &Scene) -> f64 {
    scene.worksheet.as_ref().map_or(scene.preset.sweep.seconds, |worksheet| worksheet.seconds)
}

/// Trials in progress.
pub struct Sweep {
    /// The input that differs from one to the next.
    pub input: Input,
    /// Its value in each.
    pub values: Vec<Scalar>,
    procedures: Vec<Procedure>,
    /// How many of them are known to start, and how many have been run.
    checked: usize,
    finished: usize,
    trial: Option<Box<Trial>>,
}

impl Sweep {
    /// Checks `options`, which hold the input as `setting`, its `values`, the `seconds` of each run and the `results` to take.
    pub fn new(run: &Run, options: &Value, counts_from_the_floor: bool) -> Result<Self, BadExport> {
        let options = Object::options(options, &["setting", "values", "seconds", "results"])?;
        let (name, scene, secrets) =
            (options.get("setting"), run.scene(), run.secrets().map_or(&[][..], Vec::as_slice));
        let input = name.as_str().and_then(Input::named).filter(|input| input.effect() != Effect::View);
        let Some(input) = input else { return Err(BadExport::NotSweepable(name.into())) };
        if secrets.iter().any(|&(secret, _)| secret == input) {
            return Err(BadExport::Secret);
        }
        let seconds = SECONDS.read_or("seconds", options.get("seconds"), usual_seconds(&scene))?;
        let values = values::read(input.field_name(), input.allowed(), options.get("values"))?;
        if values.len() as f64 * seconds > MOST_SECONDS {
            return Err(BadExport::TooLargeASweep);
        }
        let (results, frames) = (read_results(options.get("results"), &scene)?, frames_in(seconds));
        let mut sweep =
            Self { input, values: Vec::new(), procedures: Vec::new(), checked: 0, finished: 0, trial: None };
        for value in &values {
            let scene = scene.with_input(input, value)?.with_inputs(secrets)?;
            sweep.values.push(input.read(value)?);
            sweep.procedures.push(Procedure {
                scene,
                frames,
                results: results.clone(),
                counts_from_the_floor,
                is_for_results_alone: false,
            });
        }
        Ok(sweep)
    }

    /// The work of all the trials, in frames of a scene of `count` balls.
    pub fn frames_of(&self, count: usize) -> u64 {
        let effort = |it: &Procedure| it.frames * step_effort(it.scene.settings.setup.balls) as u64;
        self.procedures.iter().map(effort).sum::<u64>() / step_effort(count) as u64
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.finished as f64 + self.trial.as_ref().map_or(0.0, |trial| trial.progress()))
            / self.procedures.len() as f64
    }

    /// Does at most about as much work as `effort` steps of one ball, and adds a row to `rows` if one is
    /// complete. Returns whether the last is. No trial begins before every scene is known to start.
    pub fn work(&mut self, effort: usize, rows: &mut Vec<Measured>) -> Result<bool, BadExport> {
        let Some(trial) = &mut self.trial else {
            let is_checking = self.checked < self.procedures.len();
            let index = if is_checking { self.checked } else { self.finished };
            let refuse = |cause| BadExport::Layout(Given::Scalar(self.values[index].clone()), cause);
            let trial = Trial::new(self.procedures[index].clone()).map_err(refuse)?;
            if is_checking {
                self.checked += 1
            } else {
                self.trial = Some(trial)
            }
            return Ok(false);
        };
        if let Some(measured) = trial.work(effort) {
            rows.push(measured);
            (self.trial, self.finished) = (None, self.finished + 1);
        }
        Ok(self.finished == self.procedures.len())
    }
}

fn read_results(given: &Value, scene: &Scene) -> Result<Vec<RunResult>, BadExport> {
    let read = |given| {
        let result = RunResult::read(given).map_err(BadScene::from)?;
        scene.check_measurand(result.measurand).map(|()| result)
    };
    match given {
        Value::Null => Ok(Vec::new()),
        Value::Array(list) if list.len() <= MOST_COLUMNS => Ok(list.iter().map(read).collect::<Result<_, _>>()?),
        _ => Err(BadExport::NoResults(given.into())),
    }
}
