//! The parts of a worksheet.

use crate::quantities::RunResult;
use crate::scene::input::Input;
use crate::scene::item::{Item, renumbered_measurand, renumbered_value};
use crate::validation::{Range, Scalar, choices};

/// How long each of a worksheet's runs may be. A class's rows are all run again when they are marked.
pub const SECONDS: Range = Range::real(0.02, 600.0, "s");
/// A right answer that is a number.
pub const ANSWER: Range = Range::either_way(1e15, "");
/// How far off an answer may be.
pub const TOLERANCE: Range = Range::real(0.0, 1.0, "");

choices! {
    /// One of a worksheet's lists.
    List { Inputs "inputs", Results "results", Secrets "secrets", Questions "questions" }
}

impl List {
    /// The most items that it may have.
    pub fn most(self) -> usize {
        if self == Self::Questions { 20 } else { 8 }
    }
}

/// An input, and the range that it is kept to. One that is no number has none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct InputRange {
    pub input: Input,
    pub range: Option<Range>,
}

impl InputRange {
    /// `value`, or else the nearest that is in its range.
    pub fn nearest(&self, value: Option<Scalar>) -> Option<Scalar> {
        let Some(Range { min, max, .. }) = self.range else { return value };
        Some(value?.number().map_or(min, |number| number.clamp(min, max)).into())
    }
}

/// A result that readers see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoisyResult {
    /// The result.
    pub result: RunResult,
    /// One standard deviation of the error that a pupil's values get, in the result's unit.
    pub noise: f64,
}

impl NoisyResult {
    /// The noise that a `result` may have.
    pub fn noise_range(result: RunResult) -> Range {
        Range::real(0.0, 1e6, result.unit())
    }
}

/// The right answer to a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    /// It is in words, and for the teacher to mark.
    Words,
    /// This number.
    Number(f64),
    /// The pupil's own value of this secret.
    Secret(Input),
}

/// Something that pupils are asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Its words.
    pub text: String,
    /// Its right answer.
    pub expected: Expected,
    /// How far off a number may be, as a share of the right one. If that is zero, it is the distance itself.
    pub tolerance: f64,
    /// The unit of an [`Expected::Number`], as its author has written it.
    pub unit: String,
}

impl Default for Question {
    fn default() -> Self {
        Self { text: String::new(), expected: Expected::Words, tolerance: 0.05, unit: String::new() }
    }
}

/// A worksheet. One that has only inputs and results gives a scene controls and results of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    /// What pupils are to do.
    pub instructions: String,
    /// What readers may change.
    pub inputs: Vec<InputRange>,
    /// What they see.
    pub results: Vec<NoisyResult>,
    /// The inputs that are drawn for each pupil. Each has a range.
    pub secrets: Vec<InputRange>,
    /// What they are asked.
    pub questions: Vec<Question>,
    /// The length of each run, s.
    pub seconds: f64,
}

impl Default for Worksheet {
    fn default() -> Self {
        let (instructions, inputs, results, secrets, questions) = Default::default();
        Self { instructions, inputs, results, secrets, questions, seconds: 10.0 }
    }
}

impl Worksheet {
    /// Whether it has anything that only a pupil's screen shows.
    pub fn is_for_a_class(&self) -> bool {
        !(self.instructions.is_empty() && self.secrets.is_empty() && self.questions.is_empty())
    }

    /// All that differs among its runs: its inputs, and then its secrets.
    pub fn varied(&self) -> impl Iterator<Item = &InputRange> {
        self.inputs.iter().chain(&self.secrets)
    }

    /// Its results, without their noise.
    pub fn run_results(&self) -> Vec<RunResult> {
        self.results.iter().map(|it| it.result).collect()
    }

    /// How many items one of its lists has.
    pub fn length(&self, list: List) -> usize {
        match list {
            List::Inputs => self.inputs.len(),
            List::Results => self.results.len(),
            List::Secrets => self.secrets.len(),
            List::Questions => self.questions.len(),
        }
    }

    /// How many they have together.
    pub fn item_count(&self) -> usize {
        List::ALL.iter().map(|&list| self.length(list)).sum()
    }

    /// Takes an item out of one of its lists.
    pub fn remove(&mut self, list: List, index: usize) {
        match list {
            List::Inputs => _ = self.inputs.remove(index),
            List::Results => _ = self.results.remove(index),
            List::Secrets => _ = self.secrets.remove(index),
            List::Questions => _ = self.questions.remove(index),
        }
        self.forget_lost_secrets();
    }

    /// Keeps it true of parts that have moved in their lists. `index_of` says where the one at an index is now, unless
    /// it has gone.
    pub fn renumber(&mut self, index_of: impl Fn(Item, usize) -> Option<usize>) {
        let moved = |input| match input {
            Input::Part(part) => renumbered_value(part, &index_of).map(Input::Part),
            Input::Setting(_) => Some(input),
        };
        for list in [&mut self.inputs, &mut self.secrets] {
            list.retain_mut(|it| moved(it.input).map(|input| it.input = input).is_some());
        }
        self.results.retain_mut(|NoisyResult { result, .. }| {
            renumbered_measurand(result.measurand, &index_of).map(|moved| result.measurand = moved).is_some()
        });
        for question in &mut self.questions {
            if let Expected::Secret(input) = question.expected {
                question.expected = moved(input).map_or(Expected::Words, Expected::Secret);
            }
        }
    }

    /// A question whose secret has gone is left for the teacher to mark.
    fn forget_lost_secrets(&mut self) {
        for question in &mut self.questions {
            if matches!(question.expected, Expected::Secret(input) if !self.secrets.iter().any(|it| it.input == input))
            {
                question.expected = Expected::Words;
            }
        }
    }
}
