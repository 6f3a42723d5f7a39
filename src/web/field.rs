//! The field: a label, a control and a place for a refusal. Every panel builds its inputs from this.
//!
//! What has been typed and not yet entered is the field's *draft*. Showing a value never overwrites a draft.

use super::{dom, runner};
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::spelling;
use crate::validation::Scalar;
use gloo_events::EventListenerPhase;
use maud::{Markup, html};
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

/// The attribute that holds a draft. The page holds it, so that a field is a plain value that any panel can make.
const DRAFT: &str = "data-draft";

/// The colour that a picker shows while its field is empty.
const NO_COLOUR: &str = "#888888";

/// What a value is given with.
#[derive(Clone, PartialEq)]
pub enum Control {
    /// A line for words, which a phone may capitalise and correct.
    Words,
    /// Several such lines.
    Paragraph,
    /// A line that is taken letter for letter.
    Code,
    /// A line for a number that is never negative, since a phone's number keys have no minus.
    Decimal,
    /// Likewise, for a whole number.
    Count,
    /// A line for any number, and a slider.
    Slider,
    /// A line for a colour, and a picker.
    Colour,
    /// A check box.
    Flag,
    /// A list to choose from.
    List(Vec<Choice>),
}

/// One line of a list.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: Argument,
    /// The heading that it stands under.
    pub group: Option<Message>,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<Argument>) -> Self {
        Self { value: value.to_string(), label: label.into(), group: None }
    }
}

/// Where the label stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Beside the control, with the unit after that.
    Inline,
    /// Above the control, with the unit in it.
    Stacked,
    /// Nowhere. Only a screen reader is told it.
    Bare,
}

/// A field at one place in the page.
#[derive(Clone, PartialEq)]
pub struct Field {
    /// The id of its control, and what the ids of its other parts begin with.
    pub id: String,
    pub label: Message,
    pub control: Control,
    pub layout: Layout,
    /// Its unit's symbol, or nothing.
    pub unit: &'static str,
    /// The public name of what it sets.
    pub name: Option<&'static str>,
    /// What a pointer over its label is told, and what a screen reader is told after its label.
    pub tooltip: Option<Message>,
    pub description: Option<Message>,
    /// What it stands for while it is empty.
    pub placeholder: Option<Argument>,
    /// For the style sheet.
    pub class: &'static str,
}

/// Begins to keep drafts.
pub fn watch_typing() {
    let keep = |event: &Event| {
        let typed_in = dom::source(event, "[type=text], [type=color], textarea");
        if let Some((field, input)) = dom::source(event, "[data-field]").zip(typed_in) {
            _ = field.set_attribute(DRAFT, &input.unchecked_into::<HtmlInputElement>().value());
        }
    };
    // The draft is there before any panel hears of the event.
    runner::listen_in(EventListenerPhase::Capture, &dom::document(), "input", Box::new(keep));
}

/// Drops the drafts of all the fields in the element with this `id`.
pub fn discard_drafts(id: &str) {
    dom::all(&dom::element(id), &format!("[{DRAFT}]")).iter().for_each(|field| _ = field.remove_attribute(DRAFT));
}

/// The markup of some fields, one after another.
pub fn markup<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Markup {
    html! { @for field in fields { (field.markup()) } }
}

/// The options of a call: each field's text, by its name. Blank ones are left out.
pub fn options<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Value {
    let filled = fields.into_iter().filter_map(|field| Some((field.name?, field.text())));
    filled.filter(|(_, text)| !spelling::trim(text).is_empty()).collect()
}

fn list_markup(choices: &[Choice]) -> Markup {
    let options = |choices: &[Choice]| html! { @for it in choices { option value=(it.value) { (it.label) } } };
    html! {
        @for choices in choices.chunk_by(|a, b| a.group == b.group) {
            @match &choices[0].group {
                Some(heading) => optgroup label=(heading) { (options(choices)) },
                None => (options(choices)),
            }
        }
    }
}

impl Field {
    /// A field with no unit and no help.
    pub fn new(id: impl Into<String>, label: Message, control: Control, layout: Layout) -> Self {
        let (name, tooltip, description, placeholder) = Default::default();
        Self { id: id.into(), label, control, layout, unit: "", name, tooltip, description, placeholder, class: "" }
    }

    fn part(&self, part: &str) -> String {
        format!("{}-{part}", self.id)
    }

    fn markup(&self) -> Markup {
        let layout = match self.layout {
            Layout::Inline => "inline",
            Layout::Stacked => "stacked",
            Layout::Bare => "bare",
        };
        let (is_flag, has_slider) = (self.control == Control::Flag, self.control == Control::Slider);
        let (has_picker, unit) = (self.control == Control::Colour, Argument::Unit(self.unit));
        html! {
            div.field.(layout).(self.class).flag[is_flag].sliding[has_slider].picking[has_picker] data-field=(self.id) {
                @if self.layout != Layout::Bare {
                    label for=(self.id) title=[&self.tooltip] {
                        (self.label)
                        @if self.layout == Layout::Stacked && !self.unit.is_empty() { " " i { (unit) } }
                    }
                }
                @if has_slider {
                    input type="range" id=(self.part("slider")) aria-label=(msg!("field-slider", label = self.label.clone()));
                }
                (self.control_markup())
                @if has_slider { span.unit { (unit) } }
                @if has_picker { input type="color" id=(self.part("picker")) aria-label=(msg!("field-colour-picker")); }
                p id=(self.part("help")) hidden { @if let Some(description) = &self.description { (description) } }
                p.problem id=(self.part("problem")) role="alert" {}
            }
        }
    }

    fn control_markup(&self) -> Markup {
        let Self { id, name, placeholder, .. } = self;
        let label = (self.layout == Layout::Bare).then_some(&self.label);
        let notes = format!("{} {}", self.part("help"), self.part("problem"));
        let keys = match self.control {
            Control::Decimal => Some("decimal"),
            Control::Count => Some("numeric"),
            _ => None,
        };
        let is_literal = self.control != Control::Words;
        html! {
            @match &self.control {
                Control::Flag => input type="checkbox" id=(id) name=[name] aria-label=[label] aria-describedby=(notes);,
                Control::List(choices) => select id=(id) name=[name] aria-label=[label] aria-describedby=(notes) {
                    (list_markup(choices))
                },
                Control::Paragraph => textarea id=(id) name=[name] aria-label=[label] aria-describedby=(notes)
                    rows="3" autocomplete="off" {},
                _ => input type="text" id=(id) name=[name] aria-label=[label] aria-describedby=(notes)
                    inputmode=[keys] placeholder=[placeholder] autocomplete="off"
                    autocapitalize=[is_literal.then_some("off")] spellcheck=[is_literal.then_some("false")];,
            }
        }
    }

    /// The element that holds all its parts, if it is in the page.
    fn element(&self) -> Option<Element> {
        dom::document().get_element_by_id(&self.id)?.closest("[data-field]").ok()?
    }

    /// Whether an event came from it.
    pub fn is_source_of(&self, event: &Event) -> bool {
        dom::source_attribute(event, "data-field").is_some_and(|id| id == self.id)
    }

    /// The text in its box, or the value that is chosen from its list.
    pub fn text(&self) -> String {
        dom::input(&self.id).value()
    }

    /// Whether its box is checked.
    pub fn is_checked(&self) -> bool {
        dom::input(&self.id).checked()
    }

    /// What it holds, still to be checked.
    pub fn given(&self) -> Value {
        if self.control == Control::Flag { self.is_checked().into() } else { self.text().into() }
    }

    /// Ends its draft, and gives that if there was one.
    pub fn take_draft(&self) -> Option<String> {
        let element = self.element()?;
        element.get_attribute(DRAFT).inspect(|_| _ = element.remove_attribute(DRAFT))
    }

    /// Shows a value, unless it has a draft.
    pub fn show(&self, value: &Scalar) {
        if self.element().is_none_or(|element| element.has_attribute(DRAFT)) {
            return;
        }
        let (input, text) = (dom::input(&self.id), value.to_string());
        match value {
            Scalar::Flag(is_on) => input.set_checked(*is_on),
            _ => input.set_value(&text),
        }
        match self.control {
            Control::Colour => {
                dom::input(&self.part("picker")).set_value(if text.is_empty() { NO_COLOUR } else { &text })
            }
            Control::Slider => {
                dom::set_attribute(&self.id, "style", format!("--length:{}", text.len().max(6)));
                let spoken = format!("{text} {}", Argument::Unit(self.unit));
                dom::set_attribute(&self.part("slider"), "aria-valuetext", spoken);
            }
            _ => {}
        }
    }

    /// Shows a text, in place of any draft.
    pub fn set(&self, text: impl ToString) {
        self.take_draft();
        self.show(&Scalar::Text(text.to_string()));
    }

    /// Gives its list other choices.
    pub fn set_choices(&self, choices: &[Choice]) {
        dom::fill(&self.id, &list_markup(choices));
    }

    /// Gives its slider so many `stops`, and puts it at the one with this `index`.
    pub fn set_slider(&self, index: usize, stops: usize) {
        dom::set_attribute(&self.part("slider"), "max", stops.saturating_sub(1));
        dom::input(&self.part("slider")).set_value_as_number(index as f64);
    }

    /// The index of the stop at which its slider stands.
    pub fn slider_index(&self) -> usize {
        dom::input(&self.part("slider")).value_as_number() as usize
    }

    /// Shows why its value was refused, or takes that away.
    pub fn set_problem(&self, problem: Option<Message>) {
        dom::set_text_if_any(&self.part("problem"), problem);
    }
}
