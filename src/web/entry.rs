//! What is in a field, beside what the program last put there.
//!
//! Anything else than that is a *draft*. The panel that owns the field is told of it by a `change` event, and takes it or
//! refuses it. A draft is never overwritten. One that is refused stays, with its reason, until it is corrected or reverted.
//!
//! The page holds all this, so that a field is a plain value that any panel can make.

use super::dom;
use crate::catalogue::{Argument, Locale, Message, Typing};
use crate::{msg, spelling};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The control's attributes for what the program last put there, and for why its draft was refused.
const SHOWN: &str = "data-shown";
const REASON: &str = "data-reason";

thread_local! {
    /// Whether a press is under way. A reason that came or went now would move its button from under it.
    static IS_PRESSING: Cell<bool> = const { Cell::new(false) };
}

/// What a button does that a refused value must stop. Markup gives it as `data-action`.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Lets time pass, or starts again.
    Run,
    /// Goes on from the chosen part to another, or makes more like it.
    Build,
    /// Passes on the scene or its picture.
    Share,
    /// Adds a row for the run on the screen.
    Record,
    /// Adds to a worksheet.
    Author,
    HandIn,
    /// Measures the graph. No button does that, so a field that stops only this can be refused without stopping anything.
    Measure,
    Sweep,
    Export,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Build => "build",
            Self::Share => "share",
            Self::Record => "record",
            Self::Author => "author",
            Self::HandIn => "hand-in",
            Self::Measure => "measure",
            Self::Sweep => "sweep",
            Self::Export => "export",
        }
    }
}

/// The control of a field whose value can be refused.
#[derive(Clone, PartialEq)]
pub struct Entry(HtmlInputElement);

impl Entry {
    /// That of the field with this `id`, if it is in the page.
    pub fn with_id(id: &str) -> Option<Self> {
        let control = dom::document().get_element_by_id(id).filter(|control| control.has_attribute("data-stops"));
        control.map(|control| Self(control.unchecked_into()))
    }

    /// That of the field from which an event came.
    pub fn at(event: &Event) -> Option<Self> {
        Self::with_id(&dom::source_attribute(event, "data-field")?)
    }

    /// Those that have a draft, within the element with this `id`.
    pub fn drafts_in(id: &str) -> Vec<Self> {
        let all = dom::all(&dom::element(id), "[data-stops]").into_iter();
        all.map(|control| Self(control.unchecked_into())).filter(Self::has_draft).collect()
    }

    /// The id and the text of each field of the lab that has a draft.
    pub fn texts_of_the_drafts() -> Vec<(String, String)> {
        Self::drafts_in("lab").into_iter().map(|entry| (entry.0.id(), entry.text())).collect()
    }

    pub fn control(&self) -> &Element {
        &self.0
    }

    /// Whether the action with this name waits while its value is refused.
    pub fn stops(&self, action: &str) -> bool {
        self.0.get_attribute("data-stops").is_some_and(|actions| actions.split(' ').any(|name| name == action))
    }

    /// What it holds. A check box holds `true` or `false`.
    pub fn text(&self) -> String {
        if self.0.type_() == "checkbox" { self.0.checked().to_string() } else { self.0.value() }
    }

    /// Puts a text in, as a person would.
    pub fn write(&self, text: &str) {
        match self.0.type_().as_str() {
            "checkbox" => self.0.set_checked(text == "true"),
            _ => self.0.set_value(text),
        }
        self.show_room();
    }

    pub fn has_draft(&self) -> bool {
        self.is_refused() || self.0.get_attribute(SHOWN).is_some_and(|shown| shown != self.text())
    }

    pub fn is_refused(&self) -> bool {
        self.0.has_attribute(REASON)
    }

    /// Whether it is for words, which may have taken long to write.
    pub fn is_for_a_long_text(&self) -> bool {
        self.0.has_attribute("data-most")
    }

    pub fn is_in_sight(&self) -> bool {
        self.0.client_height() > 0
    }

    /// Shows a text of the program's or, if there is a draft, keeps that for when the draft is reverted.
    pub fn show(&self, text: &str) {
        if !self.has_draft() {
            self.write(text);
        }
        _ = self.0.set_attribute(SHOWN, text);
    }

    /// Opens the fold and the menu that it is in, if it is in any.
    pub fn unfold(&self) {
        if let Ok(Some(fold)) = self.0.closest("details") {
            _ = fold.set_attribute("open", "");
        }
        if let Ok(Some(menu)) = self.0.closest("[popover]") {
            _ = menu.unchecked_ref::<HtmlElement>().show_popover();
        }
    }

    /// Tells its panel of its draft.
    pub fn enter(&self) {
        dom::fire(&self.0, "change");
    }

    /// Notes that its draft was taken.
    pub fn accept(&self) {
        _ = self.0.set_attribute(SHOWN, &self.text());
        self.set_reason(None);
    }

    /// Drops its draft.
    pub fn revert(&self) {
        self.write(&self.0.get_attribute(SHOWN).unwrap_or_default());
        self.set_reason(None);
    }

    /// Says why its draft is refused, or that it no longer is.
    pub fn set_reason(&self, reason: Option<Message>) {
        _ = match reason {
            Some(reason) => self.0.set_attribute(REASON, &reason.to_string()),
            None => self.0.remove_attribute(REASON),
        };
        if !IS_PRESSING.get() {
            self.show_reason();
        }
    }

    fn show_reason(&self) {
        let (id, reason) = (self.0.id(), self.0.get_attribute(REASON));
        _ = match reason {
            Some(_) => self.0.set_attribute("aria-invalid", "true"),
            None => self.0.remove_attribute("aria-invalid"),
        };
        dom::show(&format!("{id}-refusal"), reason.is_some());
        dom::set_text_if_any(&format!("{id}-problem"), reason);
        if dom::has_focus(&id) {
            self.scroll_to_reason();
        }
    }

    /// Brings its reason into sight, if it has one.
    pub fn scroll_to_reason(&self) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(reason) = dom::document().get_element_by_id(&format!("{}-refusal", self.0.id())) {
            reason.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    /// Says how many more characters it may have, if it is a long text.
    pub fn show_room(&self) {
        let Some(most) = self.0.get_attribute("data-most").and_then(|most| most.parse::<usize>().ok()) else { return };
        let length = spelling::trim(&self.0.value()).chars().count();
        let count = Argument::count(most.abs_diff(length));
        let room =
            if length > most { msg!("field-too-many", count = count) } else { msg!("field-room", count = count) };
        dom::set_text(&format!("{}-room", self.0.id()), room);
    }
}

/// Notes that a press has begun or is over. The reasons that came or went in the meantime are then shown so.
pub fn set_pressing(is_pressing: bool) {
    if IS_PRESSING.replace(is_pressing) && !is_pressing {
        let changed = dom::all(&dom::element("lab"), &format!("[{REASON}], [aria-invalid]"));
        changed.into_iter().for_each(|control| Entry(control.unchecked_into()).show_reason());
    }
}

/// Drops the drafts of all the fields in the element with this `id`.
pub fn revert_all(id: &str) {
    Entry::drafts_in(id).iter().for_each(Entry::revert);
}

/// Puts back some `drafts`, each a field's id and its text, and has them judged again.
pub fn restore(drafts: &[(String, String)]) {
    for (id, text) in drafts {
        if let Some(entry) = Entry::with_id(id) {
            entry.write(text);
            entry.enter();
            entry.unfold();
        }
    }
}

/// Writes the numbers in all fields as the reader now does. They are as in the locale that there was `before`.
pub fn retype_all(before: &Locale) {
    for typing in [Typing::Number, Typing::Values] {
        let retyped = |text: String| typing.retype(&text, Some(before), Some(&Locale::of_the_reader()));
        for control in dom::all(&dom::element("lab"), &format!("[data-typing={typing:?}]")) {
            let control: HtmlInputElement = control.unchecked_into();
            control.set_value(&retyped(control.value()));
            control.get_attribute(SHOWN).map(|shown| control.set_attribute(SHOWN, &retyped(shown)));
        }
    }
}
