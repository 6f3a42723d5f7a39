//! A worksheet as data. It is the same in a scene file and in a link.

use super::contents::{ANSWER, Expected, InputRange, List, NoisyResult, Question, SECONDS, TOLERANCE, Worksheet};
use super::error::BadWorksheet;
use crate::quantities::RunResult;
use crate::scene::input::Input;
use crate::scene::setting::Setting;
use crate::settings::Effect;
use crate::validation::{Given, Object, Range, Subject, TextKind};
use serde_json::{Value, json};

impl Worksheet {
    /// Checks each of its values. Whether a scene has its inputs and results is for that scene to say.
    pub fn read(given: &Value) -> Result<Self, BadWorksheet> {
        let given = Object::read(given, Subject::Worksheet, &[&["instructions", "seconds"], List::NAMES].concat())?;
        let worksheet = Self {
            instructions: TextKind::Instructions.read("instructions", given.get("instructions"))?,
            inputs: read_list(&given, List::Inputs, read_input)?,
            results: read_list(&given, List::Results, read_result)?,
            secrets: read_list(&given, List::Secrets, read_input)?,
            questions: read_list(&given, List::Questions, read_question)?,
            seconds: SECONDS.read_or("seconds", given.get("seconds"), Self::default().seconds)?,
        };
        worksheet.check().map(|()| worksheet)
    }

    /// Refuses one whose items do not go together.
    pub fn check(&self) -> Result<(), BadWorksheet> {
        let varied: Vec<_> = self.varied().collect();
        for (index, &&InputRange { input, range }) in varied.iter().enumerate() {
            match range {
                _ if varied[..index].iter().any(|earlier| earlier.input == input) => {
                    return Err(BadWorksheet::Twice(input));
                }
                Some(range) if range.min >= range.max => return Err(BadWorksheet::Backwards(input)),
                None if index >= self.inputs.len() => return Err(BadWorksheet::NoNumber(input)),
                _ => {}
            }
        }
        let results = self.run_results();
        if (0..results.len()).any(|index| results[..index].contains(&results[index])) {
            return Err(BadWorksheet::ResultTwice);
        }
        for (index, question) in self.questions.iter().enumerate() {
            if let Expected::Secret(input) = question.expected
                && !self.secrets.iter().any(|secret| secret.input == input)
            {
                let cause = BadWorksheet::NoAnswer((&Value::from(input.name())).into());
                return Err(BadWorksheet::Item(List::Questions, index, cause.into()));
            }
        }
        Ok(())
    }

    /// It as [`Worksheet::read`] takes it, with every default spelled out.
    pub fn write(&self) -> Value {
        json!({
            "instructions": self.instructions,
            "seconds": self.seconds,
            "inputs": Value::from_iter(self.inputs.iter().map(write_input)),
            "results": Value::from_iter(self.results.iter().map(write_result)),
            "secrets": Value::from_iter(self.secrets.iter().map(write_input)),
            "questions": Value::from_iter(self.questions.iter().map(write_question)),
        })
    }
}

fn read_list<T>(
    given: &Object,
    list: List,
    read: fn(&Value) -> Result<T, BadWorksheet>,
) -> Result<Vec<T>, BadWorksheet> {
    let item = |(index, item)| read(item).map_err(|cause| BadWorksheet::Item(list, index, cause.into()));
    match given.get(list.name()) {
        Value::Null => Ok(Vec::new()),
        Value::Array(items) if items.len() <= list.most() => items.iter().enumerate().map(item).collect(),
        other => Err(BadWorksheet::NoList(list, other.into())),
    }
}

fn read_input(given: &Value) -> Result<InputRange, BadWorksheet> {
    let given = Object::read(given, Subject::Item, &["name", "from", "to"])?;
    let input = Input::read_name(&Given::from(given.get("name")).as_text().unwrap_or_default())?;
    if input.effect() == Effect::View || input == Input::Setting(Setting::Preset) {
        return Err(BadWorksheet::NotOfTheRun(input));
    }
    let Some(allowed) = input.allowed().range() else { return Ok(InputRange { input, range: None }) };
    let (min, max) = (allowed.read("from", given.get("from"))?, allowed.read("to", given.get("to"))?);
    Ok(InputRange { input, range: Some(Range { min, max, ..allowed }) })
}

fn write_input(InputRange { input, range }: &InputRange) -> Value {
    match range {
        Some(range) => json!({ "name": input.name(), "from": range.min, "to": range.max }),
        None => json!({ "name": input.name() }),
    }
}

fn read_result(given: &Value) -> Result<NoisyResult, BadWorksheet> {
    let given = Object::read(given, Subject::Result, &[&RunResult::FIELDS[..], &["noise"]].concat())?;
    let result = RunResult::from_fields(&given)?;
    Ok(NoisyResult { result, noise: NoisyResult::noise_range(result).read_or("noise", given.get("noise"), 0.0)? })
}

fn write_result(&NoisyResult { result, noise }: &NoisyResult) -> Value {
    let mut fields = result.write();
    fields["noise"] = noise.into();
    fields
}

fn read_question(given: &Value) -> Result<Question, BadWorksheet> {
    let given = Object::read(given, Subject::Item, &["text", "answer", "tolerance", "unit"])?;
    let expected = match given.given("answer") {
        None => Expected::Words,
        Some(answer) => match answer.as_str().and_then(Input::named) {
            Some(input) => Expected::Secret(input),
            None => Expected::Number(ANSWER.read("answer", answer).map_err(|_| BadWorksheet::NoAnswer(answer.into()))?),
        },
    };
    Ok(Question {
        text: TextKind::Note.read("text", given.get("text"))?,
        expected,
        tolerance: TOLERANCE.read_or("tolerance", given.get("tolerance"), Question::default().tolerance)?,
        unit: TextKind::Label.read("unit", given.get("unit"))?,
    })
}

fn write_question(Question { text, expected, tolerance, unit }: &Question) -> Value {
    match expected {
        Expected::Words => json!({ "text": text }),
        Expected::Secret(input) => json!({ "text": text, "answer": input.name(), "tolerance": tolerance }),
        Expected::Number(number) => json!({ "text": text, "answer": number, "tolerance": tolerance, "unit": unit }),
    }
}
