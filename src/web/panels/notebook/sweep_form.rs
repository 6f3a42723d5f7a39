//! What is to be swept, over which values, and for how long.

use crate::export::{study, values};
use crate::msg;
use crate::notation::exact;
use crate::scene::{Input, Scene};
use crate::settings::Key;
use crate::validation::FieldName;
use crate::web::entry::Action;
use crate::web::field::{self, Control, Field, Keys, Layout};
use crate::web::{dom, lists};
use serde_json::{Value, json};
use web_sys::Event;

pub struct SweepForm {
    input: Field,
    values: Field,
    seconds: Field,
    /// The seconds that were last suggested. They follow the scene until others are typed.
    suggested_seconds: String,
}

impl SweepForm {
    pub fn mount() -> Self {
        let typed =
            |id, label, control| Field { stops: &[Action::Sweep], ..Field::new(id, label, control, Layout::Stacked) };
        let form = Self {
            input: Field { class: "wide", ..lists::list("sweep-setting", msg!("sweep-setting"), Layout::Stacked) },
            values: Field { class: "wide", ..typed("sweep-values", msg!("sweep-values"), Control::Code) },
            seconds: Field {
                stops: &[Action::Sweep, Action::Record],
                ..typed("sweep-seconds", msg!("sweep-seconds"), Control::Number(Keys::DigitsAndMark))
            },
            suggested_seconds: String::new(),
        };
        dom::fill("sweep-what", &field::markup([&form.input, &form.seconds]));
        dom::fill("sweep-how", &field::markup([&form.values]));
        form
    }

    /// The input that is chosen.
    pub fn input(&self) -> Input {
        Input::named(&self.input.text()).unwrap_or(Key::Gravity.into())
    }

    /// Offers the inputs of a `scene`. If it is another's than before, `first` is chosen.
    pub fn offer(&mut self, scene: &Scene, chosen_ball: Option<usize>, first: Option<Input>) {
        let (mut inputs, before) = (scene.offered_inputs(chosen_ball), Input::named(&self.input.text()));
        let wanted = first.or(before).filter(|&input| scene.check_input(input).is_ok());
        inputs.extend(wanted.filter(|input| !inputs.contains(input)));
        self.input.set_choices(&Vec::from_iter(inputs.iter().copied().map(lists::input)));
        self.input.set(wanted.unwrap_or(inputs[0]).name());
        if first.is_some() || Some(self.input()) != before {
            self.suggest(scene);
        }
        let seconds = exact(study::usual_seconds(scene)).to_string();
        if first.is_some() || self.seconds.text() == self.suggested_seconds && seconds != self.suggested_seconds {
            self.seconds.set(&seconds);
            self.suggested_seconds = seconds;
        }
    }

    fn suggest(&self, scene: &Scene) {
        self.values.set(values::suggestion(scene, self.input()));
    }

    /// Takes a change of one of its fields.
    pub fn change(&self, scene: &Scene, event: &Event) {
        if self.input.is_source_of(event) {
            self.suggest(scene);
        } else if self.values.is_source_of(event) {
            self.values();
        } else if self.seconds.is_source_of(event) {
            self.seconds(scene);
        }
    }

    /// The values that were typed. Otherwise their field says why not.
    fn values(&self) -> Option<Value> {
        let values = values::from_screen(self.input(), &self.values.text());
        self.values.conclude(values.as_ref().map(drop).map_err(|cause| cause.message()));
        values.ok()
    }

    /// Likewise for the seconds, which may be left to the `scene`.
    pub fn seconds(&self, scene: &Scene) -> Option<f64> {
        let seconds = match self.seconds.text().trim() {
            "" => Ok(study::usual_seconds(scene)),
            typed => study::SECONDS.read(FieldName::Labelled(self.seconds.label.clone()), &typed.into()),
        };
        self.seconds.conclude(seconds.as_ref().map(drop).map_err(|cause| cause.message()));
        seconds.ok()
    }

    /// The options of the sweep, but for its results, unless a field is refused.
    pub fn options(&self, scene: &Scene) -> Option<Value> {
        let (values, seconds) = (self.values(), self.seconds(scene));
        Some(json!({ "setting": self.input().name(), "values": values?, "seconds": seconds? }))
    }
}
