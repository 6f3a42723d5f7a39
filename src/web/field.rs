//! The field: a label, a control and a place for a refusal. Every panel builds its inputs from this.
//!
//! `entry.rs` says what becomes of a value that is typed into one. A field for numbers holds them as the reader writes them,
//! and gives and takes them as a program does.

use super::entry::{Action, Entry};
use super::{dom, localise};
use crate::catalogue::{Argument, Message, Typing};
use crate::validation::{Allowed, Scalar, TextKind};
use crate::{msg, spelling};
use maud::{Markup, html};
use serde_json::Value;
use web_sys::Event;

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
    /// A line for a list or a range of values.
    Values,
    /// A line for a number.
    Number(Keys),
    /// The same, and a slider.
    Slider(Keys),
    /// A line for a colour, and a picker.
    Colour,
    /// A check box.
    Flag,
    /// A list to choose from.
    List(Vec<Choice>),
}

/// The keys that a phone brings up for a number. Its number keys have no minus and no letters.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Digits,
    DigitsAndMark,
    All,
}

impl Keys {
    /// The fewest that can type all that is `allowed`.
    pub fn for_typing(allowed: Allowed) -> Self {
        match allowed {
            Allowed::Number(range) if range.min >= 0.0 && range.whole => Self::Digits,
            Allowed::Number(range) if range.min >= 0.0 => Self::DigitsAndMark,
            _ => Self::All,
        }
    }
}

/// One line of a list.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: Argument,
    /// The heading that it stands under.
    pub group: Option<Message>,
    /// The language of its label, if that is not the page's.
    pub lang: Option<String>,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<Argument>) -> Self {
        Self { value: value.to_string(), label: label.into(), group: None, lang: None }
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
    /// The actions that wait while its value is refused. It has none if nothing in it can be refused.
    pub stops: &'static [Action],
    /// The kind of text that it holds, if it is to show how much room is left.
    pub long_text: Option<TextKind>,
    /// For the style sheet.
    pub class: &'static str,
}

/// The markup of some fields, one after another.
pub fn markup<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Markup {
    html! { @for field in fields { (field.markup()) } }
}

/// Fills the element with this `id` with some fields, for good.
pub fn mount(id: &str, fields: impl Into<Vec<Field>>) {
    let fields = fields.into();
    localise::fill(id, move || markup(&fields));
}

/// The options of a call: each field's text, by its name. Blank ones are left out.
pub fn options<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Value {
    let filled = fields.into_iter().filter_map(|field| Some((field.name?, field.text())));
    filled.filter(|(_, text)| !spelling::trim(text).is_empty()).collect()
}

fn list_markup(choices: &[Choice]) -> Markup {
    let options =
        |choices: &[Choice]| html! { @for it in choices { option value=(it.value) lang=[&it.lang] { (it.label) } } };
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
        let (unit, name, tooltip, description, placeholder, stops, long_text, class) = Default::default();
        Self {
            id: id.into(),
            label,
            control,
            layout,
            unit,
            name,
            tooltip,
            description,
            placeholder,
            stops,
            long_text,
            class,
        }
    }

    fn part(&self, part: &str) -> String {
        format!("{}-{part}", self.id)
    }

    fn typing(&self) -> Option<Typing> {
        match self.control {
            Control::Number(_) | Control::Slider(_) => Some(Typing::Number),
            Control::Values => Some(Typing::Values),
            _ => None,
        }
    }

    /// A `text` of the program's, as the reader would type it.
    fn as_typed(&self, text: &str) -> String {
        self.typing().map_or_else(|| text.into(), |typing| typing.for_the_reader(text))
    }

    /// A `reason` that repeats what was typed in the way that the reader would type it.
    fn echoing(&self, reason: Message) -> Message {
        reason.with_typed(&|text| self.as_typed(text))
    }

    fn markup(&self) -> Markup {
        let layout = match self.layout {
            Layout::Inline => "inline",
            Layout::Stacked => "stacked",
            Layout::Bare => "bare",
        };
        let (is_flag, has_slider) = (self.control == Control::Flag, matches!(self.control, Control::Slider(_)));
        let (has_picker, unit) = (self.control == Control::Colour, Argument::Unit(self.unit.into()));
        html! {
            div.field.(layout).(self.class).flag[is_flag].sliding[has_slider].picking[has_picker] data-field=(self.id)
                id=(self.part("field")) {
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
                @if has_slider || self.layout == Layout::Inline && !self.unit.is_empty() { span.unit { (unit) } }
                @if has_picker { input type="color" id=(self.part("picker")) aria-label=(msg!("field-colour-picker")); }
                @if self.long_text.is_some() { span.room id=(self.part("room")) {} }
                p id=(self.part("help")) hidden { @if let Some(description) = &self.description { (description) } }
            }
            // It stands after the field, so that it can take a whole row of a grid.
            @if !self.stops.is_empty() {
                div.refusal id=(self.part("refusal")) data-focus-goes-to=(self.id) hidden {
                    p.problem id=(self.part("problem")) role="alert" {}
                    button type="button" data-reverts=(self.id) { (msg!("field-revert")) }
                }
            }
        }
    }

    fn control_markup(&self) -> Markup {
        let Self { id, name, placeholder, .. } = self;
        let label = (self.layout == Layout::Bare).then_some(&self.label);
        let stops = (!self.stops.is_empty()).then(|| Vec::from_iter(self.stops.iter().map(|it| it.name())).join(" "));
        let notes = [Some("help"), self.long_text.and(Some("room")), stops.as_ref().and(Some("problem"))];
        let notes = Vec::from_iter(notes.into_iter().flatten().map(|note| self.part(note))).join(" ");
        let keys = match self.control {
            Control::Number(Keys::Digits) | Control::Slider(Keys::Digits) => Some("numeric"),
            Control::Number(Keys::DigitsAndMark) | Control::Slider(Keys::DigitsAndMark) => Some("decimal"),
            _ => None,
        };
        let (is_literal, most) = (self.control != Control::Words, self.long_text.map(TextKind::most));
        let typing = self.typing().map(|typing| format!("{typing:?}"));
        let dir = if self.typing() == Some(Typing::Number) { "ltr" } else { "auto" };
        html! {
            @match &self.control {
                Control::Flag => input type="checkbox" id=(id) name=[name] aria-label=[label] aria-describedby=(notes)
                    data-stops=[stops];,
                Control::List(choices) => select id=(id) name=[name] aria-label=[label] aria-describedby=(notes)
                    data-stops=[stops] { (list_markup(choices)) },
                Control::Paragraph => textarea id=(id) name=[name] aria-label=[label] aria-describedby=(notes)
                    data-stops=[stops] data-most=[most] rows="4" dir=(dir) autocomplete="off" {},
                _ => input type="text" id=(id) name=[name] aria-label=[label] aria-describedby=(notes)
                    data-stops=[stops] data-most=[most] data-typing=[typing] dir=(dir) inputmode=[keys] placeholder=[placeholder]
                    autocomplete="off" autocapitalize=[is_literal.then_some("off")] spellcheck=[is_literal.then_some("false")];,
            }
        }
    }

    /// What is in it, if it is in the page and its value can be refused.
    pub fn entry(&self) -> Option<Entry> {
        Entry::with_id(&self.id)
    }

    /// Whether an event came from it.
    pub fn is_source_of(&self, event: &Event) -> bool {
        dom::source_attribute(event, "data-field").is_some_and(|id| id == self.id)
    }

    /// The text in its box, or the value that is chosen from its list.
    pub fn text(&self) -> String {
        let typed = dom::input(&self.id).value();
        self.typing().map(|typing| typing.in_english(&typed)).unwrap_or(typed)
    }

    /// Puts a text into its box, as a person would.
    pub fn write(&self, text: &str) {
        self.entry().inspect(|entry| entry.write(&self.as_typed(text)));
    }

    /// Whether its box is checked.
    pub fn is_checked(&self) -> bool {
        dom::input(&self.id).checked()
    }

    /// What it holds, still to be checked.
    pub fn given(&self) -> Value {
        if self.control == Control::Flag { self.is_checked().into() } else { self.text().into() }
    }

    /// Whether it holds something else than the program put there.
    pub fn has_draft(&self) -> bool {
        self.entry().is_some_and(|entry| entry.has_draft())
    }

    /// Notes that its draft was taken, or shows why it was not. Returns whether it was.
    pub fn conclude(&self, outcome: Result<(), Message>) -> bool {
        let is_taken = outcome.is_ok();
        let reason = outcome.err().map(|reason| self.echoing(reason));
        self.entry().inspect(|entry| if is_taken { entry.accept() } else { entry.set_reason(reason) });
        is_taken
    }

    /// While a refused value is being corrected, keeps its reason true to what `check` makes of the text.
    pub fn check_again(&self, check: impl FnOnce(&str) -> Option<Message>) {
        if let Some(entry) = self.entry().filter(Entry::is_refused) {
            entry.set_reason(check(&self.text()).map(|reason| self.echoing(reason)));
        }
    }

    /// Shows a value, unless it has a draft.
    pub fn show(&self, value: &Scalar) {
        let text = self.as_typed(&value.to_string());
        match (self.entry(), value) {
            (Some(entry), _) => entry.show(&text),
            (None, Scalar::Flag(is_on)) => dom::input(&self.id).set_checked(*is_on),
            (None, _) => dom::input(&self.id).set_value(&text),
        }
        match self.control {
            Control::Colour if !self.has_draft() => {
                dom::input(&self.part("picker")).set_value(if text.is_empty() { NO_COLOUR } else { &text })
            }
            Control::Slider(_) => {
                dom::set_attribute(&self.id, "style", format!("--length:{}", text.chars().count().max(6)));
                let spoken = Argument::from(text).in_unit(self.unit);
                dom::set_attribute(&self.part("slider"), "aria-valuetext", spoken);
            }
            _ => {}
        }
    }

    /// Hides the whole of it, or brings it back.
    pub fn set_hidden(&self, is_hidden: bool) {
        dom::show(&self.part("field"), !is_hidden);
    }

    /// Shows a text, in place of any draft.
    pub fn set(&self, text: impl ToString) {
        self.entry().inspect(Entry::revert);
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
}
