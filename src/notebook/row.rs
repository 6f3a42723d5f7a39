//! One run in a notebook. It keeps the scene that it started from, so it stays true whatever is changed afterwards.

use super::column::Column;
use crate::catalogue::Message;
use crate::export::{Measured, Procedure};
use crate::msg;
use crate::notation::{ScreenUnit, fixed};
use crate::physics::FRAME_RATE;
use crate::quantities::{Missing, RunResult, Take, Taken};
use crate::scene::{Scene, file};
use crate::validation::Scalar;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

/// A measured value, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Outcome {
    Value(f64),
    Missing(Missing),
}

impl From<Taken> for Outcome {
    fn from(taken: Taken) -> Self {
        taken.map_or_else(Self::Missing, Self::Value)
    }
}

/// A run, and what it gave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Row {
    /// Rows are counted from 1 as they are made, and no number is used twice.
    pub number: u32,
    /// Its setup.
    #[serde(serialize_with = "write_scene", deserialize_with = "read_scene")]
    pub scene: Scene,
    /// Its length.
    pub frames: u64,
    /// Its results and readings, by their columns' ids.
    pub outcomes: BTreeMap<String, Outcome>,
    /// Its experiment's caveat, in words.
    pub caveat: Option<String>,
    /// About how much longer it would have had to be for its experiment's result, s.
    pub wait: Option<f64>,
    /// Whether its experiment was over.
    pub has_ended: bool,
    /// Whether it stopped at the speed limit.
    pub has_halted: bool,
    /// Whether a setting was changed or a ball was pulled in mid-run.
    pub was_disturbed: bool,
}

fn write_scene<S: Serializer>(scene: &Scene, serializer: S) -> Result<S::Ok, S::Error> {
    file::write(scene).serialize(serializer)
}

fn read_scene<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Scene, D::Error> {
    file::read(&Deserialize::deserialize(deserializer)?).map_err(|cause| serde::de::Error::custom(cause.message()))
}

impl Row {
    /// The row with this `number`, for a trial.
    pub fn of(number: u32, measured: &Measured) -> Self {
        let Measured { procedure, report, .. } = measured;
        let mut row = Self {
            number,
            scene: procedure.scene.setup_alone(),
            frames: procedure.frames,
            outcomes: BTreeMap::new(),
            // One with no readings has nothing for a caveat to be about.
            caveat: (report
                .caveat
                .as_ref()
                .filter(|_| !report.readings.is_empty() || procedure.scene.own_balls.is_none()))
            .map(|caveat| caveat.message().to_string()),
            wait: report.wait,
            has_ended: measured.has_ended,
            has_halted: measured.halt.is_some(),
            was_disturbed: measured.was_disturbed,
        };
        let missing = if report.wait.is_some() { Missing::TooShort } else { Missing::NoReading };
        for reading in &report.readings {
            row.outcomes.insert(Column::of_reading(reading, false).id(), reading.measured.ok_or(missing).into());
            row.outcomes
                .extend(reading.predicted.map(|it| (Column::of_reading(reading, true).id(), Outcome::Value(it))));
        }
        row.add_results(measured);
        row
    }

    /// Takes the results of a trial of this row's own run.
    pub fn add_results(&mut self, measured: &Measured) {
        let results = measured.procedure.results.iter().zip(&measured.results);
        self.outcomes.extend(results.map(|(&result, &taken)| (Column::Result(result).id(), taken.into())));
    }

    /// The trial that would give those of some `results` that it lacks, if its run can be repeated.
    pub fn procedure_for(&self, results: &[RunResult]) -> Option<Procedure> {
        let is_lacking = |&result: &RunResult| !self.outcomes.contains_key(&Column::Result(result).id());
        let results: Vec<_> = results.iter().copied().filter(is_lacking).collect();
        (!results.is_empty() && !self.was_disturbed)
            .then(|| Procedure::for_results(self.scene.clone(), self.frames, results))
    }

    /// Its length, s.
    pub fn seconds(&self) -> f64 {
        self.frames as f64 / FRAME_RATE
    }

    /// Its value in a column, in that column's unit.
    pub fn value(&self, column: &Column) -> Option<Scalar> {
        match (column, self.outcomes.get(&column.id())) {
            (Column::Input(input), _) => Some(input.to_screen(self.scene.input_value(*input)?)),
            (Column::Length, _) => Some(self.seconds().into()),
            (Column::Result(result), Some(Outcome::Value(value))) => {
                Some((value * ScreenUnit::of(result.unit()).factor).into())
            }
            (_, Some(&Outcome::Value(value))) => Some(value.into()),
            _ => None,
        }
    }

    /// Whether a longer run could have given another value in a column.
    pub fn depends_on_length(&self, column: &Column) -> bool {
        match column {
            Column::Result(result) => result.take != Take::FirstCollision,
            Column::Reading { is_theory, .. } => !is_theory && !self.has_ended,
            Column::Input(_) | Column::Length => false,
        }
    }

    /// Why its values in some `columns` are missing, or are not to be taken at their word.
    pub fn notes(&self, columns: &[Column]) -> Vec<Message> {
        let has_readings = columns.iter().any(|column| matches!(column, Column::Reading { .. }));
        let wait = self.wait.filter(|&wait| has_readings && wait > 0.0 && !self.has_halted);
        let mut notes = Vec::from_iter(self.has_halted.then(|| Missing::Halted.message()));
        notes.extend(wait.map(|wait| msg!("row-too-short", seconds = fixed((self.seconds() + wait).ceil(), 0))));
        for column in columns {
            let note = match (column, self.outcomes.get(&column.id())) {
                (_, Some(Outcome::Missing(Missing::TooShort))) if wait.is_some() => None,
                (_, Some(Outcome::Missing(missing))) => Some(missing.message()),
                (Column::Result(_), None) => Some(msg!("row-not-measured")),
                (Column::Reading { is_theory: false, .. }, None) => Some(Missing::NoReading.message()),
                _ => None,
            };
            notes.extend(note.filter(|note| !notes.contains(note)));
        }
        let caveat = self.caveat.as_deref().filter(|_| has_readings && wait.is_none() && !self.was_disturbed);
        notes.extend(caveat.map(|words| msg!("row-caveat", words = words)));
        notes
    }
}
