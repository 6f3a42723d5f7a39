//! The fields of one input of a sweep: which it is, and its values.

use crate::catalogue::Message;
use crate::export::values;
use crate::msg;
use crate::scene::{Input, Scene};
use crate::settings::Key;
use crate::web::entry::Action;
use crate::web::field::{self, Control, Field, Layout};
use crate::web::{dom, lists, localise};
use maud::{Markup, html};
use serde_json::Value;
use web_sys::Event;

#[derive(Clone)]
pub struct VariedFields {
    /// Among the sweep's inputs, from 0. The first is always in the page.
    place: usize,
    pub input: Field,
    pub values: Field,
}

impl VariedFields {
    pub fn at(place: usize) -> Self {
        let (ending, labels) = match place {
            0 => (String::new(), [msg!("sweep-setting"), msg!("sweep-values")]),
            _ => (
                format!("-{}", place + 1),
                [msg!("sweep-another", number = place + 1), msg!("sweep-its-values", number = place + 1)],
            ),
        };
        let [of_the_input, of_the_values] = labels;
        let values = Field::new(format!("sweep-values{ending}"), of_the_values, Control::Values, Layout::Stacked);
        Self {
            place,
            input: Field {
                class: "wide",
                ..lists::list(format!("sweep-setting{ending}"), of_the_input, Layout::Stacked)
            },
            values: Field { class: "wide", stops: &[Action::Sweep], ..values },
        }
    }

    fn id(&self, part: &str) -> String {
        format!("sweep-{part}-{}", self.place + 1)
    }

    /// Puts those of a further input into the page.
    pub fn mount(&self) {
        let fields = self.clone();
        localise::fill(&self.id("input"), move || fields.markup());
    }

    fn markup(&self) -> Markup {
        html! {
            div.row.labelled.varied {
                (field::markup([&self.input]))
                button.icon type="button" id=(self.id("remove")) aria-label=(msg!("sweep-remove", number = self.place + 1)) {
                    (dom::cross())
                }
            }
            div.row.labelled { (field::markup([&self.values])) }
        }
    }

    pub fn unmount(self) {
        localise::fill(&self.id("input"), Markup::default);
    }

    pub fn focus(&self) {
        _ = dom::input(&self.input.id).focus();
    }

    pub fn is_removed_by(&self, event: &Event) -> bool {
        dom::source(event, &format!("#{}", self.id("remove"))).is_some()
    }

    /// The input that is chosen.
    pub fn input(&self) -> Input {
        Input::named(&self.input.text()).unwrap_or(Key::Gravity.into())
    }

    /// Offers some `inputs` of a `scene`. It chooses `first` if that is given, and else keeps its choice while it can.
    pub fn offer(&self, scene: &Scene, inputs: &[Input], first: Option<Input>) {
        let before = Input::named(&self.input.text());
        let wanted = first.or(before).filter(|&input| scene.check_input(input).is_ok());
        let listed = inputs.iter().copied().chain(wanted.filter(|input| !inputs.contains(input)));
        self.input.set_choices(&Vec::from_iter(listed.map(lists::input)));
        self.input.set(wanted.unwrap_or(inputs[0]).name());
        if first.is_some() || Some(self.input()) != before {
            self.suggest(scene);
        }
    }

    fn suggest(&self, scene: &Scene) {
        self.values.set(values::suggestion(scene, self.input()));
    }

    /// Takes a change of either field.
    pub fn change(&self, scene: &Scene, event: &Event) {
        if self.input.is_source_of(event) {
            self.suggest(scene);
        } else if self.values.is_source_of(event) {
            self.take();
        }
    }

    /// The values that were typed.
    pub fn read(&self) -> Result<Value, Message> {
        values::from_screen(self.input(), &self.values.text()).map_err(|cause| cause.message())
    }

    /// Whether those are allowed. Otherwise their field says why not.
    pub fn take(&self) -> bool {
        self.values.conclude(self.read().map(drop))
    }
}
