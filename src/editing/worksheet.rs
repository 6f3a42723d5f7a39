//! The values of a worksheet that its author can type or choose, and the items that can be added to it.

use crate::catalogue::Message;
use crate::layout::{BallValue, PartValue};
use crate::msg;
use crate::notation::{ScreenUnit, tidy};
use crate::quantities::{Measurand, OF_BALL, OF_SCENE, RunResult, Take};
use crate::scene::worksheet::{ANSWER, Expected, InputRange, List, NoisyResult, Question, SECONDS, Worksheet};
use crate::scene::{Input, Scene};
use crate::settings::Key;
use crate::validation::{Allowed, BadInput, FieldName, Range, Scalar, TextKind};
use serde_json::Value;

/// A tolerance is in per cent on the screen.
const PER_CENT: Range = Range::real(0.0, 100.0, "%");
/// What the list of right answers has besides the secrets' names.
pub const IN_WORDS: &str = "words";
/// See [`IN_WORDS`].
pub const A_NUMBER: &str = "number";

/// A value of a worksheet, or of the item at an index in one of its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // each is named for what it holds
pub enum WorksheetField {
    Instructions,
    Seconds,
    From(List, usize),
    To(List, usize),
    Take(usize),
    Noise(usize),
    Text(usize),
    /// Which kind of right answer a question has.
    Expected(usize),
    Number(usize),
    Unit(usize),
    Tolerance(usize),
}

fn ranged(worksheet: &Worksheet, list: List, index: usize) -> InputRange {
    (if list == List::Secrets { &worksheet.secrets } else { &worksheet.inputs })[index]
}

impl WorksheetField {
    /// Those of the item at an `index` in a `list`.
    pub fn of_item(worksheet: &Worksheet, list: List, index: usize) -> Vec<Self> {
        match list {
            List::Inputs | List::Secrets if ranged(worksheet, list, index).range.is_none() => Vec::new(),
            List::Inputs | List::Secrets => vec![Self::From(list, index), Self::To(list, index)],
            List::Results => vec![Self::Take(index), Self::Noise(index)],
            List::Questions => {
                let more: &[fn(usize) -> Self] = match worksheet.questions[index].expected {
                    Expected::Words => &[],
                    Expected::Secret(_) => &[Self::Tolerance],
                    Expected::Number(_) => &[Self::Number, Self::Unit, Self::Tolerance],
                };
                [Self::Text(index), Self::Expected(index)]
                    .into_iter()
                    .chain(more.iter().map(|field| field(index)))
                    .collect()
            }
        }
    }

    /// A name that no other value of the same worksheet has.
    pub fn name(self) -> String {
        let (list, index, value) = match self {
            Self::Instructions => return "instructions-text".into(),
            Self::Seconds => return "length".into(),
            Self::From(list, index) => (list, index, "from"),
            Self::To(list, index) => (list, index, "to"),
            Self::Take(index) => (List::Results, index, "take"),
            Self::Noise(index) => (List::Results, index, "noise"),
            Self::Text(index) => (List::Questions, index, "text"),
            Self::Expected(index) => (List::Questions, index, "answer"),
            Self::Number(index) => (List::Questions, index, "number"),
            Self::Unit(index) => (List::Questions, index, "unit"),
            Self::Tolerance(index) => (List::Questions, index, "tolerance"),
        };
        format!("{}-{index}-{value}", list.name())
    }

    /// What it is called.
    pub fn label(self) -> Message {
        match self {
            Self::Instructions => msg!("author-instructions"),
            Self::Seconds => msg!("author-seconds"),
            Self::From(..) => msg!("author-from"),
            Self::To(..) => msg!("author-to"),
            Self::Take(_) => msg!("author-take"),
            Self::Noise(_) => msg!("author-noise"),
            Self::Text(_) => msg!("author-question"),
            Self::Expected(_) => msg!("author-expected"),
            Self::Number(_) => msg!("author-number"),
            Self::Unit(_) => msg!("author-unit"),
            Self::Tolerance(_) => msg!("author-tolerance"),
        }
    }

    /// What can be typed into it, in the unit that programs have. One that is chosen from a list has nothing.
    pub fn allowed(self, worksheet: &Worksheet) -> Option<Allowed> {
        Some(match self {
            Self::Instructions => Allowed::Text(TextKind::Instructions),
            Self::Text(_) => Allowed::Text(TextKind::Note),
            Self::Unit(_) => Allowed::Text(TextKind::Label),
            Self::Seconds => Allowed::Number(SECONDS),
            Self::From(list, index) | Self::To(list, index) => {
                Allowed::Number(ranged(worksheet, list, index).input.allowed().range()?)
            }
            Self::Noise(index) => Allowed::Number(NoisyResult::noise_range(worksheet.results[index].result)),
            Self::Number(_) => Allowed::Number(ANSWER),
            Self::Tolerance(_) => Allowed::Number(PER_CENT),
            Self::Take(_) | Self::Expected(_) => return None,
        })
    }

    /// Its value, as the screen has it.
    pub fn value(self, worksheet: &Worksheet) -> Scalar {
        let unit = ScreenUnit::of(self.allowed(worksheet).and_then(|it| it.range()).map_or("", |range| range.unit));
        let end = |list, index, end: fn(Range) -> f64| ranged(worksheet, list, index).range.map_or(0.0, end);
        match self {
            Self::Instructions => worksheet.instructions.as_str().into(),
            Self::Seconds => worksheet.seconds.into(),
            Self::From(list, index) => unit.for_a_field(end(list, index, |range| range.min)).into(),
            Self::To(list, index) => unit.for_a_field(end(list, index, |range| range.max)).into(),
            Self::Take(index) => worksheet.results[index].result.take.name().into(),
            Self::Noise(index) => unit.for_a_field(worksheet.results[index].noise).into(),
            Self::Text(index) => worksheet.questions[index].text.as_str().into(),
            Self::Unit(index) => worksheet.questions[index].unit.as_str().into(),
            Self::Tolerance(index) => tidy(100.0 * worksheet.questions[index].tolerance).into(),
            Self::Expected(index) | Self::Number(index) => match worksheet.questions[index].expected {
                Expected::Number(number) if self == Self::Number(index) => number.into(),
                Expected::Number(_) => A_NUMBER.into(),
                Expected::Secret(input) => Scalar::Text(input.name()),
                Expected::Words => IN_WORDS.into(),
            },
        }
    }

    /// A `worksheet` with what was `typed` or chosen. Whether its items then go together is still to be checked.
    pub fn enter(self, worksheet: &Worksheet, typed: &str) -> Result<Worksheet, BadInput> {
        let (mut new, name, given) = (worksheet.clone(), FieldName::Labelled(self.label()), &Value::from(typed));
        let (number, text) = match self.allowed(worksheet) {
            // An emptied box stands for no noise.
            _ if matches!(self, Self::Noise(_)) && typed.trim().is_empty() => (0.0, String::new()),
            Some(Allowed::Number(range)) => (range.read_from_screen(name, given)?, String::new()),
            Some(allowed) => (0.0, allowed.read(name, given)?.to_string()),
            None => (0.0, typed.into()),
        };
        match self {
            Self::Instructions => new.instructions = text,
            Self::Seconds => new.seconds = number,
            Self::From(list, index) | Self::To(list, index) => {
                let items = if list == List::Secrets { &mut new.secrets } else { &mut new.inputs };
                if let Some(Range { min, max, .. }) = &mut items[index].range {
                    *(if matches!(self, Self::From(..)) { min } else { max }) = number;
                }
            }
            Self::Take(index) => new.results[index].result.take = Take::read("take", given)?,
            Self::Noise(index) => new.results[index].noise = number,
            Self::Text(index) => new.questions[index].text = text,
            Self::Unit(index) => new.questions[index].unit = text,
            Self::Tolerance(index) => new.questions[index].tolerance = tidy(number / 100.0),
            Self::Number(index) => new.questions[index].expected = Expected::Number(number),
            Self::Expected(index) => {
                let otherwise = if text == A_NUMBER { Expected::Number(0.0) } else { Expected::Words };
                let (text, expected) =
                    (new.questions[index].text.clone(), Input::named(&text).map_or(otherwise, Expected::Secret));
                new.questions[index] = Question { text, expected, ..Question::default() };
            }
        }
        Ok(new)
    }
}

/// The inputs that can be added to a `list` of a scene's worksheet, with the likeliest of them.
pub fn inputs_to_add(
    scene: &Scene,
    worksheet: &Worksheet,
    list: List,
    chosen: Option<usize>,
) -> (Vec<Input>, Option<Input>) {
    let mut inputs = scene.offered_inputs(chosen);
    inputs.retain(|&input| !worksheet.varied().any(|taken| taken.input == input));
    inputs.retain(|input| list == List::Inputs || input.allowed().range().is_some());
    let (falls, of_ball) =
        (scene.settings.live.gravity > 0.0, |index, value| Input::Part(PartValue::Ball(index, value)));
    let likeliest = match list {
        List::Secrets if falls => Key::Gravity.into(),
        List::Secrets => of_ball(1, BallValue::Mass),
        _ => {
            scene.oscillation().map_or(of_ball(0, if falls { BallValue::Height } else { BallValue::Speed }), |it| it.0)
        }
    };
    let first = Some(likeliest).filter(|input| inputs.contains(input)).or(inputs.first().copied());
    (inputs, first)
}

/// The quantities that results can be of: the scene's, and those of its first few parts and of the `chosen` ball.
pub fn measurands_to_offer(scene: &Scene, chosen: Option<usize>) -> Vec<Measurand> {
    let of_ball = |index| (0..OF_BALL.len()).map(move |row| Measurand::OfBall(row, Some(index)));
    let of_balls = scene.offered_balls(chosen).flat_map(of_ball);
    let of_parts = of_balls.chain(scene.offered_connectors(chosen).into_iter().flat_map(Measurand::of_connector));
    [Measurand::TIME].into_iter().chain(of_parts).chain((1..OF_SCENE.len()).map(Measurand::OfScene)).collect()
}

/// A `worksheet` of a `scene`, with one more item in a `list`: for the input or the quantity with this `name`, or a
/// question. An input gets its suggested range, and a question is about the first secret that none is about yet.
pub fn add_item(scene: &Scene, worksheet: &Worksheet, list: List, name: &str) -> Result<Worksheet, BadInput> {
    let mut new = worksheet.clone();
    let ranged = || Input::read_name(name).map(|input| InputRange { input, range: scene.suggested_range(input) });
    match list {
        List::Inputs => new.inputs.push(ranged()?),
        List::Secrets => new.secrets.push(ranged()?),
        List::Results => {
            let usual = RunResult::usual(Measurand::named(name, false)?);
            let mut results = [usual].into_iter().chain(Take::ALL.iter().map(|&take| RunResult { take, ..usual }));
            let result = results.find(|result| !worksheet.run_results().contains(result)).unwrap_or(usual);
            new.results.push(NoisyResult { result, noise: 0.0 });
        }
        List::Questions => {
            let mut secrets = worksheet.secrets.iter().map(|secret| Expected::Secret(secret.input));
            let unasked =
                secrets.find(|&secret| worksheet.questions.iter().all(|question| question.expected != secret));
            new.questions.push(Question { expected: unasked.unwrap_or(Expected::Words), ..Question::default() });
        }
    }
    Ok(new)
}
