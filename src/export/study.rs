//! A study: a fresh run for every combination of some inputs' values, at each of some seeds.

use super::error::BadExport;
use super::findings::Findings;
use super::limits::{MOST_COLUMNS, MOST_INPUTS, MOST_SECONDS};
use super::study_row::StudyRow;
use super::trial::{Procedure, Trial};
use super::values;
use crate::physics::FRAME_RATE;
use crate::quantities::RunResult;
use crate::run::{Run, frames_in};
use crate::scene::{BadScene, Input, InputValues, Scene, Setting};
use crate::settings::{Effect, Key};
use crate::validation::{self, Given, Object, Range, Scalar, Subject};
use serde_json::{Value, json};

/// The length of each run, s.
pub const SECONDS: Range = Range::real(0.02, MOST_SECONDS, "s");

/// A value is tried beside at most this many combinations of the other inputs' values, to see whether it can be used.
const MOST_TRIED: usize = 32;

/// The input by which repeated runs differ.
pub const SEED: Input = Input::Setting(Setting::Common(Key::Seed));
const PRESET: Input = Input::Setting(Setting::Preset);

/// The length of a run of `scene`, unless another is asked for, s.
pub fn usual_seconds(scene: &Scene) -> f64 {
    scene.worksheet.as_ref().map_or(scene.preset.sweep.seconds, |worksheet| worksheet.seconds)
}

/// The settling times that leave at least one frame of a run of so many `seconds`, s.
pub fn settling_times(seconds: f64) -> Range {
    let most = (frames_in(seconds) - 1) as f64 / FRAME_RATE;
    Range::real(0.0, (most * 100.0).floor() / 100.0, "s")
}

/// The numbers of seeds that a study of up to `most_runs` may have.
pub fn seed_counts(most_runs: usize) -> Range {
    Range::whole(1.0, most_runs.min(u32::MAX as usize) as f64)
}

/// The `scene` of a study with the `inputs` of one of its runs.
pub fn scene_with(scene: &Scene, inputs: &[(Input, Scalar)]) -> Result<Scene, BadScene> {
    // A preset resets the other settings, and one setting may change another. What was asked for has the last word.
    let mut inputs = inputs.to_vec();
    inputs.sort_by_key(|&(input, _)| input != PRESET);
    let scene = scene.with_inputs(&inputs)?;
    inputs.retain(|(input, value)| matches!(input, Input::Setting(it) if scene.value(*it).as_ref() != Some(value)));
    scene.with_inputs(&inputs)
}

/// Which runs there are, and what is taken from each. A run is made only when it is asked for, by its index.
///
/// From one run to the next the last input changes fastest. After every combination has had its turn, the seed goes up by one.
#[derive(Clone, Debug)]
pub struct Study {
    scene: Scene,
    /// A pupil's, which go into every run and into no row.
    secrets: InputValues,
    varied: Vec<(Input, Vec<Scalar>)>,
    seeds: usize,
    seconds: f64,
    settle: Option<f64>,
    results: Vec<RunResult>,
    /// Whether it was asked for by `setting` and `values`, so that each row has a `value`.
    is_of_one_setting: bool,
    /// Whether potential energy counts as on the screen, and not as in a call.
    pub counts_from_the_floor: bool,
}

impl Study {
    /// Checks the `options` of a study of a `scene`, which may have up to `most_runs`. They are `vary`, or else `setting`
    /// and `values`, and then `seeds`, `seconds`, `settle` and `results`. Nothing is laid out: see [`Study::check`].
    pub fn read(scene: &Scene, options: &Value, most_runs: usize) -> Result<Self, BadExport> {
        Self::with_secrets(scene.clone(), Vec::new(), options, most_runs)
    }

    /// Likewise for the present setup of a `run`, which may be a pupil's.
    pub fn of_a_run(run: &Run, options: &Value, most_runs: usize) -> Result<Self, BadExport> {
        Self::with_secrets(run.scene(), run.secrets().cloned().unwrap_or_default(), options, most_runs)
    }

    fn with_secrets(scene: Scene, secrets: InputValues, options: &Value, most_runs: usize) -> Result<Self, BadExport> {
        let options =
            Object::options(options, &["setting", "values", "vary", "seeds", "seconds", "settle", "results"])?;
        let (named, seeds) =
            (read_inputs(&options)?, seed_counts(most_runs).read_or("seeds", options.get("seeds"), 1.0)?);
        let mut inputs = Vec::new();
        for input in named.iter().map(|&(input, _)| input).chain((seeds > 1.0).then_some(SEED)) {
            if secrets.iter().any(|&(secret, _)| secret == input) {
                return Err(BadExport::Secret);
            } else if inputs.contains(&input) {
                return Err(BadExport::VariedTwice(input));
            }
            inputs.push(input);
        }
        let seconds = SECONDS.read_or("seconds", options.get("seconds"), usual_seconds(&scene))?;
        let settle = options.given("settle").map(|given| settling_times(seconds).read("settle", given)).transpose()?;
        let (mut varied, mut runs) = (Vec::new(), seeds as usize);
        for &(input, given) in &named {
            let given = values::read(input.field_name(), input.allowed(), given, most_runs)?;
            runs = (runs.checked_mul(given.len()).filter(|&runs| runs <= most_runs))
                .ok_or(BadExport::TooManyRuns(most_runs))?;
            // A part's range goes with the scene, whose refusal names the range that holds there.
            let read =
                |value| input.read(value).map_err(|cause| scene.with_input(input, value).err().unwrap_or(cause.into()));
            varied.push((input, given.iter().map(read).collect::<Result<_, _>>()?));
        }
        let study = Self {
            results: read_results(options.get("results"), &scene)?,
            is_of_one_setting: options.given("setting").is_some(),
            counts_from_the_floor: false,
            seeds: seeds as usize,
            scene,
            secrets,
            varied,
            seconds,
            settle,
        };
        for place in 0..study.value_count() {
            study.try_value(place, |_| Ok(())).map_err(|(_, cause)| cause)?;
        }
        Ok(study)
    }

    /// The scene that its runs vary.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Whether its runs hold values that must not be shown.
    pub fn has_secrets(&self) -> bool {
        !self.secrets.is_empty()
    }

    /// The inputs that it varies, each with its values.
    pub fn varied(&self) -> &[(Input, Vec<Scalar>)] {
        &self.varied
    }

    /// How many seeds each combination is run at.
    pub fn seeds(&self) -> usize {
        self.seeds
    }

    /// The length of each run, s.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The time at the start of each run that is left out of means and results, s.
    pub fn settle(&self) -> Option<f64> {
        self.settle
    }

    /// What is taken from each run.
    pub fn results(&self) -> &[RunResult] {
        &self.results
    }

    /// Its options with nothing left to a default. With its scene, they tell it from any other study.
    pub fn options(&self) -> Value {
        let vary = Value::from_iter(self.varied.iter().map(|(input, values)| (input.name(), values.clone())));
        let results = Value::from_iter(self.results.iter().map(|result| result.write()));
        json!({ "vary": vary, "seeds": self.seeds, "seconds": self.seconds, "settle": self.settle, "results": results })
    }

    /// How many runs it has.
    pub fn run_count(&self) -> usize {
        self.combination_count() * self.seeds
    }

    fn combination_count(&self) -> usize {
        self.varied.iter().map(|(_, values)| values.len()).product()
    }

    /// The values that the run at `index` gives to the varied inputs.
    fn combination(&self, index: usize) -> InputValues {
        let mut stride = self.combination_count();
        let value = |(input, values): &(Input, Vec<Scalar>)| {
            stride /= values.len();
            (*input, values[index / stride % values.len()].clone())
        };
        self.varied.iter().map(value).collect()
    }

    /// The inputs of the run at `index`: those that are varied, and then the seed unless it is one of them.
    pub fn inputs(&self, index: usize) -> InputValues {
        let mut inputs = self.combination(index);
        if inputs.iter().all(|&(input, _)| input != SEED) {
            // Another preset brings its own seed.
            let preset = inputs.iter().find(|&&(input, _)| input == PRESET);
            let other = preset.and_then(|preset| self.scene.with_inputs(std::slice::from_ref(preset)).ok());
            let first = other.as_ref().unwrap_or(&self.scene).settings.setup.seed;
            inputs.push((SEED, f64::from(first.wrapping_add((index / self.combination_count()) as u32)).into()));
        }
        inputs
    }

    /// About how many balls the run at `index` has.
    pub fn ball_count(&self, index: usize) -> usize {
        let varied = self.combination(index).into_iter().find(|&(input, _)| input == Key::Balls.into());
        varied.and_then(|(_, count)| count.number()).map_or(self.scene.ball_count(), |count| count as usize)
    }

    /// What is asked of the run at `index`, or why its values do not go together.
    pub fn procedure(&self, index: usize) -> Result<Procedure, BadScene> {
        Ok(Procedure {
            scene: scene_with(&self.scene, &self.inputs(index))?.with_inputs(&self.secrets)?,
            frames: frames_in(self.seconds),
            settling_frames: self.settle.map(frames_in),
            results: self.results.clone(),
            counts_from_the_floor: self.counts_from_the_floor,
            is_for_results_alone: false,
        })
    }

    /// How many values its inputs have together.
    pub fn value_count(&self) -> usize {
        self.varied.iter().map(|(_, values)| values.len()).sum()
    }

    /// Refuses it if it has a value at which no run can start. A value that fails only beside some values of the other
    /// inputs, or only at some seeds, is let through, and those runs are rows with their reason.
    pub fn check(&self) -> Result<(), BadExport> {
        (0..self.value_count()).try_for_each(|place| self.check_value(place))
    }

    /// That check for the value at one `place` among all of them.
    pub fn check_value(&self, place: usize) -> Result<(), BadExport> {
        self.try_value(place, |scene| Ok(scene.start().map(drop)?)).map_err(|(index, cause)| {
            match (self.combination(index), cause) {
                (values, BadScene::Layout(cause)) if values.len() == 1 => {
                    BadExport::Layout(Given::Scalar(values[0].1.clone()), cause)
                }
                (values, cause) => BadScene::CannotStartAt(values, cause.into()).into(),
            }
        })
    }

    /// Puts the runs that have the value at `place` to a `test`. If all fail, gives the index and the fault of the first.
    fn try_value(
        &self,
        mut place: usize,
        test: impl Fn(&Scene) -> Result<(), BadScene>,
    ) -> Result<(), (usize, BadScene)> {
        let (mut stride, mut length) = (self.combination_count(), 1);
        for (_, values) in &self.varied {
            (stride, length) = (stride / values.len(), values.len());
            match place.checked_sub(length) {
                Some(rest) => place = rest,
                None => break,
            }
        }
        let (others, mut first_fault) = (self.combination_count() / length, None);
        for other in 0..others.min(MOST_TRIED) {
            let index = (other / stride * length + place) * stride + other % stride;
            match self.procedure(index).and_then(|procedure| test(&procedure.scene)) {
                Ok(()) => return Ok(()),
                Err(cause) => _ = first_fault.get_or_insert((index, cause)),
            }
        }
        // An input that the scene lacks is at fault whatever the others are, unless they can bring it about.
        let can_add_inputs = self.varied.iter().any(|&(input, _)| input == PRESET || input.lays_out_afresh());
        let is_certain = |(_, cause): &(usize, BadScene)| match cause {
            BadScene::WouldReplaceBalls(_) | BadScene::NoSpring(_) => true,
            BadScene::NoSuchPart(..) | BadScene::Input(validation::BadInput::OtherPreset { .. }) => !can_add_inputs,
            _ => false,
        };
        first_fault.filter(|fault| others <= MOST_TRIED || is_certain(fault)).map_or(Ok(()), Err)
    }

    /// Begins the run at `index`, or says why it cannot start.
    pub fn trial(&self, index: usize) -> Result<Box<Trial>, BadScene> {
        Ok(Trial::new(self.procedure(index)?)?)
    }

    /// The row of the run at `index`, which came to these `findings`.
    pub fn row(&self, index: usize, findings: &Findings) -> StudyRow {
        let row = StudyRow::new(self.inputs(index), self.is_of_one_setting, self.results.len(), findings);
        // As in the pupil's own run, no experiment is measured, since its theory would give the secrets away.
        if self.has_secrets() { StudyRow { readings: Vec::new(), caveat: None, ..row } } else { row }
    }

    /// Does the whole of the run at `index`.
    pub fn run(&self, index: usize) -> StudyRow {
        self.row(index, &self.trial(index).map_or_else(|cause| Findings::failed(&cause), |it| (&it.finish()).into()))
    }
}

/// The inputs that are to be varied, each with what was given as its values.
fn read_inputs<'a>(options: &Object<'a>) -> Result<Vec<(Input, &'a Value)>, BadExport> {
    let is_of_a_run = |input: &Input| input.effect() != Effect::View;
    let names_a_setting = options.given("setting").or(options.given("values")).is_some();
    match options.given("vary") {
        Some(_) if names_a_setting => Err(BadExport::BothWaysToVary),
        Some(vary) if !matches!(Given::from(vary), Given::Object) => Err(BadExport::NothingToVary(vary.into())),
        Some(vary) => {
            let read = |(name, values): (&String, &'a Value)| {
                let input = Input::read_name(name)?;
                if is_of_a_run(&input) { Ok((input, values)) } else { Err(BadExport::OfTheView(input)) }
            };
            match validation::fields(vary, Subject::Settings)? {
                fields if fields.len() > MOST_INPUTS => Err(BadExport::TooManyInputs(fields.len())),
                fields => fields.iter().map(read).collect(),
            }
        }
        None if !names_a_setting && options.given("seeds").is_some() => Ok(Vec::new()),
        None => {
            let name = options.get("setting");
            let input = name.as_str().and_then(Input::named).filter(is_of_a_run);
            Ok(vec![(input.ok_or_else(|| BadExport::NotSweepable(name.into()))?, options.get("values"))])
        }
    }
}

/// Each result is `{ quantity, take }`, or a name such as `kinetic:mean`.
fn read_results(given: &Value, scene: &Scene) -> Result<Vec<RunResult>, BadExport> {
    let read = |given: &Value| {
        let named = given.as_str().map(|name| match name.split_once(':') {
            Some((quantity, take)) => json!({ "quantity": quantity, "take": take }),
            None => json!({ "quantity": name }),
        });
        let result = RunResult::read(named.as_ref().unwrap_or(given)).map_err(BadScene::from)?;
        scene.check_measurand(result.measurand).map(|()| result)
    };
    match given {
        Value::Null => Ok(Vec::new()),
        Value::Array(list) if list.len() <= MOST_COLUMNS => Ok(list.iter().map(read).collect::<Result<_, _>>()?),
        _ => Err(BadExport::NoResults(given.into())),
    }
}
