//! A study's runs, one after another.

use super::error::BadExport;
use super::limits::MOST_RUNS;
use super::study::Study;
use super::trial::{Measured, Trial};
use crate::run::{Run, step_effort};
use crate::scene::BadScene;
use serde_json::Value;

/// Trials in progress.
pub struct Sweep {
    /// What they are.
    pub study: Study,
    /// How many of its values are known to start, and how many of its runs are over.
    checked: usize,
    finished: usize,
    trial: Option<Box<Trial>>,
}

impl Sweep {
    /// Checks the `options` of a study in the page.
    pub fn new(run: &Run, options: &Value, counts_from_the_floor: bool) -> Result<Self, BadExport> {
        let mut study = Study::of_a_run(run, options, MOST_RUNS)?;
        study.counts_from_the_floor = counts_from_the_floor;
        Ok(Self { study, checked: 0, finished: 0, trial: None })
    }

    /// The work of all the trials, in frames of a scene of `count` balls.
    pub fn frames_of(&self, count: usize) -> u64 {
        let procedures = (0..self.study.run_count()).flat_map(|index| self.study.procedure(index));
        procedures.map(|it| it.frames * step_effort(it.scene.settings.setup.balls) as u64).sum::<u64>()
            / step_effort(count) as u64
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.finished as f64 + self.trial.as_ref().map_or(0.0, |trial| trial.progress()))
            / self.study.run_count() as f64
    }

    /// Does at most about as much work as `effort` steps of one ball, and adds a row to `rows` if one is
    /// complete. Returns whether the last is. No trial begins before every value is known to start.
    pub fn work(&mut self, effort: usize, rows: &mut Vec<Result<Measured, BadScene>>) -> Result<bool, BadExport> {
        if self.checked < self.study.value_count() {
            self.study.check_value(self.checked)?;
            self.checked += 1;
            return Ok(false);
        }
        let row = match &mut self.trial {
            Some(trial) => trial.work(effort).map(Ok),
            None => self.study.trial(self.finished).map(|trial| self.trial = Some(trial)).err().map(Err),
        };
        if let Some(row) = row {
            rows.push(row);
            (self.trial, self.finished) = (None, self.finished + 1);
        }
        Ok(self.finished == self.study.run_count())
    }
}
