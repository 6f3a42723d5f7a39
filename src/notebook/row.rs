//! One run in a notebook. It keeps the scene that it started from, so it stays true whatever is changed afterwards.

use super::column::Column;
use super::origin::{Origin, Swept};
use crate::catalogue::Message;
use crate::experiments::Softness;
use crate::export::{Findings, Measured, Procedure, Study};
use crate::msg;
use crate::notation::{ScreenUnit, fixed};
use crate::physics::FRAME_RATE;
use crate::quantities::{Missing, RunResult, Take, Taken};
use crate::run::frames_in;
use crate::scene::{Input, Scene, file};
use crate::validation::Scalar;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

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
        // JSON has no NaN, so one such value would make a whole notebook unreadable.
        let finite =
            |value: f64| if value.is_finite() { Self::Value(value) } else { Self::Missing(Missing::NoReading) };
        taken.map_or_else(Self::Missing, finite)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A run, and what it gave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Row {
    /// Rows are counted from 1 as they are made, and no number is used twice.
    pub number: u32,
    /// Its setup. `stored.rs` keeps that apart, and only the first version of its format has it here.
    #[serde(skip_serializing, deserialize_with = "read_scene")]
    pub scene: Scene,
    /// The study that it is of, if it was swept.
    #[serde(skip)]
    pub swept: Option<Swept>,
    /// Its length.
    pub frames: u64,
    /// How much of that was left out of its results.
    #[serde(skip_serializing_if = "is_default")]
    pub settling_frames: Option<u64>,
    /// Its results and readings, by their columns' ids.
    pub outcomes: BTreeMap<String, Outcome>,
    /// Its experiment's caveat.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "read_note")]
    pub caveat: Option<Message>,
    /// The regime that its experiment names.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "read_regime")]
    pub regime: Option<Message>,
    /// The warning that its balls are soft.
    #[serde(skip_serializing_if = "is_default")]
    pub softness: Option<Softness>,
    /// Why it could not start.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "read_note")]
    pub failure: Option<Message>,
    /// About how much longer it would have had to be for its experiment's result, s.
    #[serde(skip_serializing_if = "is_default")]
    pub wait: Option<f64>,
    /// Whether its experiment was over.
    #[serde(skip_serializing_if = "is_default")]
    pub has_ended: bool,
    /// Whether it stopped at the speed limit.
    #[serde(skip_serializing_if = "is_default")]
    pub has_halted: bool,
    /// Whether a setting was changed or a ball was pulled in mid-run.
    #[serde(skip_serializing_if = "is_default")]
    pub was_disturbed: bool,
}

fn read_scene<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Scene, D::Error> {
    file::read(&Deserialize::deserialize(deserializer)?).map_err(|cause| serde::de::Error::custom(cause.message()))
}

/// A message or, up to version 2 of the format, its English words.
#[derive(Deserialize)]
#[serde(untagged)]
enum StoredNote {
    Message(Message),
    English(String),
}

impl StoredNote {
    fn or_else(self, of_words: fn(String) -> Message) -> Message {
        match self {
            Self::Message(message) => message,
            Self::English(words) => of_words(words),
        }
    }
}

fn read_note<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Message>, D::Error> {
    let note: Option<StoredNote> = Deserialize::deserialize(deserializer)?;
    Ok(note.map(|note| note.or_else(|words| msg!("row-caveat", words = words))))
}

/// A regime's English name is the end of its id.
fn read_regime<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Message>, D::Error> {
    let note: Option<StoredNote> = Deserialize::deserialize(deserializer)?;
    Ok(note.map(|note| note.or_else(|name| Message::unchecked(format!("regime-{name}")))))
}

/// What some `findings` hold for the columns of these `results`.
fn of_results(results: &[RunResult], findings: &Findings) -> impl Iterator<Item = (Column, Outcome)> {
    let taken = |index: usize| findings.results.get(index).copied().unwrap_or(Err(Missing::NoReading));
    results.iter().enumerate().map(move |(index, &result)| (Column::Result(result), taken(index).into()))
}

/// Likewise for those of their readings, and of the predictions for them.
fn of_readings(findings: &Findings) -> impl Iterator<Item = (Column, Outcome)> {
    let missing = if findings.wait.is_some() { Missing::TooShort } else { Missing::NoReading };
    findings.readings.iter().flat_map(move |reading| {
        let column = |is_theory| Column::Reading { id: reading.id.clone(), unit: reading.unit.clone(), is_theory };
        let theory = reading.predicted.map(|value| (column(true), Ok(value).into()));
        [(column(false), reading.measured.ok_or(missing).into())].into_iter().chain(theory)
    })
}

/// A result is kept in the unit that programs have, and a reading in that of the screen.
fn screen_factor(column: &Column) -> f64 {
    if let Column::Result(result) = column { ScreenUnit::of(result.unit()).factor } else { 1.0 }
}

impl Row {
    /// The row with this `number`, for a trial.
    pub fn of(number: u32, measured @ Measured { procedure, .. }: &Measured) -> Self {
        let Procedure { frames, settling_frames, .. } = *procedure;
        let row = Self { number, scene: procedure.scene.setup_alone(), frames, settling_frames, ..Self::default() };
        row.with_findings(&procedure.results, &measured.into())
    }

    /// The row with this `number`, for the run at an `index` of a `study`, which has this `origin`.
    pub fn of_a_study(number: u32, study: &Study, origin: &Rc<Origin>, index: usize, findings: &Findings) -> Self {
        let swept = Swept { origin: origin.clone(), values: study.inputs(index).into_iter().map(|it| it.1).collect() };
        let (frames, settling_frames) = (frames_in(study.seconds()), study.settle().map(frames_in));
        let row = Self { number, scene: swept.scene(), swept: Some(swept), frames, settling_frames, ..Self::default() };
        row.with_findings(study.results(), findings)
    }

    fn with_findings(self, results: &[RunResult], findings: &Findings) -> Self {
        // One with no readings has nothing for a caveat to be about.
        let needs_its_caveat = !findings.readings.is_empty() || self.scene.own_balls.is_none();
        Self {
            outcomes: of_readings(findings)
                .chain(of_results(results, findings))
                .map(|(it, outcome)| (it.id(), outcome))
                .collect(),
            caveat: findings.caveat.clone().filter(|_| needs_its_caveat),
            regime: findings.regime.clone(),
            softness: findings.softness,
            failure: findings.failure.clone(),
            wait: findings.wait,
            has_ended: findings.has_ended,
            has_halted: findings.halt.is_some(),
            was_disturbed: findings.was_disturbed,
            ..self
        }
    }

    /// Takes some `results` from the `findings` of this row's own run.
    pub fn add_results(&mut self, results: &[RunResult], findings: &Findings) {
        self.outcomes.extend(of_results(results, findings).map(|(column, outcome)| (column.id(), outcome)));
    }

    /// Takes the `findings` of its stiffer rerun, from which these `results` were taken.
    pub fn add_stiffer(&mut self, results: &[RunResult], findings: &Findings) {
        let outcomes = of_readings(findings).chain(of_results(results, findings));
        self.outcomes.extend(outcomes.filter_map(|(column, outcome)| Some((column.stiffer()?.id(), outcome))));
    }

    /// The trial that takes some `results` from its run.
    pub fn procedure(&self, results: Vec<RunResult>) -> Procedure {
        Procedure {
            settling_frames: self.settling_frames,
            ..Procedure::for_results(self.scene.clone(), self.frames, results)
        }
    }

    /// The trial that would give those of some `results` that it lacks, if its run can be repeated.
    pub fn procedure_for(&self, results: &[RunResult]) -> Option<Procedure> {
        let is_lacking = |&result: &RunResult| !self.outcomes.contains_key(&Column::Result(result).id());
        let results: Vec<_> = results.iter().copied().filter(is_lacking).collect();
        (!results.is_empty() && !self.was_disturbed && self.failure.is_none()).then(|| self.procedure(results))
    }

    /// Its value of an `input`, in the unit that programs have.
    pub fn input(&self, input: Input) -> Option<Scalar> {
        let swept = self.swept.iter().flat_map(Swept::inputs).find(|&(other, _)| other == input);
        swept.map(|(_, value)| value.clone()).or_else(|| self.scene.input_value(input))
    }

    /// Its length, s.
    pub fn seconds(&self) -> f64 {
        self.frames as f64 / FRAME_RATE
    }

    /// Its value in a column, in that column's unit.
    pub fn value(&self, column: &Column) -> Option<Scalar> {
        let factor = match column {
            Column::Input(input) => return Some(input.to_screen(self.input(*input)?)),
            Column::Length => return Some(self.seconds().into()),
            Column::Settling => return Some((self.settling_frames.unwrap_or(0) as f64 / FRAME_RATE).into()),
            Column::Stiffer(of) => screen_factor(of),
            _ => screen_factor(column),
        };
        let &Outcome::Value(value) = self.outcomes.get(&column.id())? else { return None };
        Some((value * factor).into())
    }

    /// Whether a longer run could have given another value in a column.
    pub fn depends_on_length(&self, column: &Column) -> bool {
        match column {
            Column::Result(result) => result.take != Take::FirstCollision,
            Column::Reading { is_theory, .. } => !is_theory && !self.has_ended,
            Column::Stiffer(column) => self.depends_on_length(column),
            Column::Input(_) | Column::Length | Column::Settling => false,
        }
    }

    /// Why its values in some `columns` are missing, or are not to be taken at their word.
    pub fn notes(&self, columns: &[Column]) -> Vec<Message> {
        if let Some(reason) = &self.failure {
            return vec![msg!("row-failed", words = reason.clone())];
        }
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
        let caveat = self.caveat_of_its_readings().filter(|_| has_readings);
        notes.extend(caveat.cloned());
        notes
    }

    /// Its experiment's caveat, unless all that it says is that the run was too short or was changed.
    pub fn caveat_of_its_readings(&self) -> Option<&Message> {
        let is_too_short = self.wait.is_some_and(|wait| wait > 0.0) && !self.has_halted;
        self.caveat.as_ref().filter(|_| !is_too_short && !self.was_disturbed)
    }
}
