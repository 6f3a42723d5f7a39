//! What is to be swept, over which values, at how many seeds, and for how long.

use super::varied_fields::VariedFields;
use crate::catalogue::{Argument, Message};
use crate::export::{MOST_RUNS, RegimeMap, Study, study};
use crate::msg;
use crate::notation::{brief, exact};
use crate::scene::{Input, Scene};
use crate::validation::{BadInput, FieldName, Range, Scalar};
use crate::web::dom;
use crate::web::entry::Action;
use crate::web::field::{self, Control, Field, Keys, Layout};
use serde_json::{Map, Value, json};
use web_sys::Event;

/// The form has room for so many inputs.
const MOST_VARIED: usize = 4;

pub struct SweepForm {
    /// There is at least one.
    varied: Vec<VariedFields>,
    seconds: Field,
    seeds: Field,
    settle: Field,
    /// The inputs that its lists offer.
    offered: Vec<Input>,
    /// The seconds that were last suggested. They follow the scene until others are typed.
    suggested_seconds: String,
}

/// The number that was typed into a `field`, if any was.
fn read(field: &Field, range: Range) -> Result<Option<f64>, BadInput> {
    let typed = Some(field.text()).filter(|text| !text.trim().is_empty());
    typed.map(|text| range.read(FieldName::Labelled(field.label.clone()), &text.into())).transpose()
}

/// The same. Otherwise the field says why not.
fn take(field: &Field, range: Range) -> Option<Option<f64>> {
    let number = read(field, range);
    field.conclude(number.as_ref().map(drop).map_err(BadInput::message));
    number.ok()
}

impl SweepForm {
    pub fn mount() -> Self {
        let number =
            |id, label, keys, stops| Field { stops, ..Field::new(id, label, Control::Number(keys), Layout::Stacked) };
        let both: &[_] = &[Action::Sweep, Action::Record];
        let form = Self {
            varied: vec![VariedFields::at(0)],
            seconds: number("sweep-seconds", msg!("sweep-seconds"), Keys::DigitsAndMark, both),
            seeds: Field {
                placeholder: Some(1.into()),
                description: Some(msg!("sweep-seeds.help")),
                tooltip: Some(msg!("sweep-seeds.help")),
                ..number("sweep-seeds", msg!("sweep-seeds"), Keys::Digits, &[Action::Sweep])
            },
            settle: Field {
                unit: "s",
                placeholder: Some(0.into()),
                description: Some(msg!("sweep-settle.help")),
                tooltip: Some(msg!("sweep-settle.help")),
                ..number("sweep-settle", msg!("sweep-settle"), Keys::DigitsAndMark, both)
            },
            offered: Vec::new(),
            suggested_seconds: String::new(),
        };
        field::mount("sweep-what", [form.varied[0].input.clone(), form.seconds.clone()]);
        field::mount("sweep-how", [form.varied[0].values.clone()]);
        field::mount("sweep-repeats", [form.seeds.clone(), form.settle.clone()]);
        [&form.seeds, &form.settle].iter().for_each(|field| field.set(""));
        form
    }

    /// Offers the inputs of a `scene`. If it is another's than before, the form begins afresh with `first`.
    pub fn offer(&mut self, scene: &Scene, chosen_ball: Option<usize>, first: Option<Input>) {
        self.offered = scene.offered_inputs(chosen_ball);
        if first.is_some() && !self.suggested_seconds.is_empty() {
            self.keep_inputs(1);
            [&self.seeds, &self.settle].iter().for_each(|field| field.set(""));
        }
        for (place, fields) in self.varied.iter().enumerate() {
            fields.offer(scene, &self.offered, first.filter(|_| place == 0));
        }
        let seconds = exact(study::usual_seconds(scene)).to_string();
        if first.is_some() || self.seconds.text() == self.suggested_seconds && seconds != self.suggested_seconds {
            self.seconds.set(&seconds);
            self.suggested_seconds = seconds;
        }
        dom::show("sweep-regimes", RegimeMap::suits(scene));
        self.show_size(scene);
    }

    /// Says how many runs there would be, where that takes some working out. That stands under the buttons, which
    /// must not move as a press takes the focus from a field.
    pub fn show_size(&self, scene: &Scene) {
        dom::show("sweep-add", self.varied.len() < MOST_VARIED);
        let count = |options: Value| {
            let lists = options["vary"].as_object()?.values().filter_map(Value::as_array);
            Some(
                lists
                    .fold(options["seeds"].as_f64()? as u64, |count, values| count.saturating_mul(values.len() as u64)),
            )
        };
        let is_plain = self.varied.len() == 1 && self.seeds.text().trim().is_empty();
        let size = self.options(scene).ok().filter(|_| !is_plain).and_then(count).map(|count| {
            let (count, is_allowed) = (Argument::Count(count), count <= MOST_RUNS as u64);
            let most = Argument::count(MOST_RUNS);
            if is_allowed {
                msg!("sweep-size", count = count)
            } else {
                msg!("sweep-oversize", count = count, most = most)
            }
        });
        dom::set_text_if_any("sweep-size", size);
    }

    /// Takes away the fields of all but the first `count` inputs.
    fn keep_inputs(&mut self, count: usize) {
        self.varied.drain(count.min(self.varied.len())..).for_each(VariedFields::unmount);
    }

    /// Adds the fields of one more `input`.
    fn add_input(&mut self, scene: &Scene, input: Input) -> &VariedFields {
        let fields = VariedFields::at(self.varied.len());
        fields.mount();
        fields.offer(scene, &self.offered, Some(input));
        self.varied.push(fields);
        &self.varied[self.varied.len() - 1]
    }

    /// Puts in some `inputs`, each with the text of its values, in place of those from `place` on.
    fn replace_inputs(&mut self, scene: &Scene, place: usize, inputs: Vec<(Input, String)>) {
        self.keep_inputs(place.max(1));
        for (place, (input, values)) in (place..).zip(inputs) {
            if place == 0 {
                self.varied[0].offer(scene, &self.offered, Some(input))
            } else {
                _ = self.add_input(scene, input)
            }
            self.varied[place].values.set(values);
        }
    }

    /// Takes a press that adds or removes an input.
    pub fn press(&mut self, scene: &Scene, event: &Event) {
        if dom::source(event, "#sweep-add").is_some() && self.varied.len() < MOST_VARIED {
            // A preset's own controls are what is most worth varying.
            let controls = scene.preset.controls.iter().filter_map(|name| Input::named(name));
            let is_free =
                |input: &Input| self.offered.contains(input) && self.varied.iter().all(|it| it.input() != *input);
            if let Some(input) = controls.chain(self.offered.iter().copied()).find(is_free) {
                self.add_input(scene, input).focus();
            }
        } else if let Some(place) = self.varied.iter().position(|fields| fields.is_removed_by(event)) {
            let later = self.varied[place + 1..].iter().map(|fields| (fields.input(), fields.values.text())).collect();
            self.replace_inputs(scene, place, later);
        }
        self.show_size(scene);
    }

    /// Fills in the inputs that are `varied`, each with its values, and the times.
    fn fill_in(&mut self, scene: &Scene, varied: &[(Input, Vec<Scalar>)], seconds: f64, settle: Option<f64>) {
        let typed = |(input, values): &(Input, Vec<Scalar>)| {
            (*input, Vec::from_iter(values.iter().map(|value| input.to_screen(value.clone()).to_string())).join("; "))
        };
        self.replace_inputs(scene, 0, varied.iter().take(MOST_VARIED).map(typed).collect());
        self.seconds.set(exact(seconds));
        self.settle.set(settle.map(|seconds| exact(seconds).to_string()).unwrap_or_default());
        self.show_size(scene);
    }

    /// Fills it in as it was for a `study`.
    pub fn restore(&mut self, study: &Study) {
        self.seeds.set(study.seeds());
        self.fill_in(study.scene(), study.varied(), study.seconds(), study.settle());
    }

    /// Fills it in for a `map` of a `scene`'s regimes, and says what that is.
    pub fn offer_a_map(&mut self, scene: &Scene, map: &RegimeMap) -> Message {
        let scalars =
            |(input, values): &(Input, Vec<f64>)| (*input, values.iter().map(|&value| value.into()).collect());
        self.fill_in(scene, &Vec::from_iter(map.varied.iter().map(scalars)), map.seconds, Some(map.settle));
        let [least, most] = map.fillings.map(|share| brief(100.0 * share, 2));
        msg!("sweep-regimes-ready", least = least, most = most, critical = brief(map.critical_rpm, 3))
    }

    /// Takes a change of one of its fields.
    pub fn change(&self, scene: &Scene, event: &Event) {
        self.varied.iter().for_each(|fields| fields.change(scene, event));
        if self.seconds.is_source_of(event) || self.settle.is_source_of(event) {
            self.take_times(scene);
        } else if self.seeds.is_source_of(event) {
            take(&self.seeds, study::seed_counts(MOST_RUNS));
        }
        self.show_size(scene);
    }

    /// The length of a run, which may be left to the `scene`, and its settling time. Otherwise a field says why not.
    pub fn take_times(&self, scene: &Scene) -> Option<(f64, Option<f64>)> {
        let seconds = take(&self.seconds, study::SECONDS)?.unwrap_or(study::usual_seconds(scene));
        Some((seconds, take(&self.settle, study::settling_times(seconds))?))
    }

    /// Whether every field holds what it may. Each of the others says why not.
    pub fn take_all(&self, scene: &Scene) -> bool {
        let others = [self.take_times(scene).is_some(), take(&self.seeds, study::seed_counts(MOST_RUNS)).is_some()];
        self.varied.iter().map(VariedFields::take).chain(others).fold(true, |all, is_taken| all & is_taken)
    }

    /// The options of the sweep, but for its results, or what is wrong with them.
    pub fn options(&self, scene: &Scene) -> Result<Value, Message> {
        let read = |field, range| read(field, range).map_err(|cause| cause.message());
        let mut vary = Map::new();
        for fields in &self.varied {
            if vary.insert(fields.input().name(), fields.read()?).is_some() {
                return Err(msg!("sweep-varied-twice", input = fields.input()));
            }
        }
        let seconds = read(&self.seconds, study::SECONDS)?.unwrap_or(study::usual_seconds(scene));
        let (seeds, settle) =
            (read(&self.seeds, study::seed_counts(MOST_RUNS))?, read(&self.settle, study::settling_times(seconds))?);
        Ok(json!({ "vary": vary, "seeds": seeds.unwrap_or(1.0), "seconds": seconds, "settle": settle }))
    }
}
