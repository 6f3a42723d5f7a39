//! The events that the Build tab listens for, and what it shows.
//!
//! An event is cancelled only when it is used, so a host page keeps its scrolling and its keys.

use super::actions::{Build, TOOLS};
use super::view::editable;
use super::{form, marks, pointer, texts};
use crate::captions::parts;
use crate::editing::Field;
use crate::msg;
use crate::session::Snapshot;
use crate::settings::Key;
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, entry, events, field, localise};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

pub fn mount() {
    localise::mount("lab-editor", include_str!("../../../../www/editor.html"));
    field::mount("edit-snapping", [form::snap()]);
    form::snap().show(&true.into());
    texts::mount();
    events::mount(|events: Events<Build>| {
        events.on("lab-editor", "click", Build::click);
        for fields in ["edit-part", "edit-size"] {
            events.on(fields, "change", Build::enter);
            events.on(fields, "input", Build::typed);
        }
        // A number is far more often replaced than changed.
        events.on("edit-part", "focusin", |_, _, event| {
            dom::source(event, "input").inspect(|input| input.unchecked_ref::<HtmlInputElement>().select());
        });
        events.on("drum", "pointerdown", pointer::press);
        events.on("drum", "pointermove", pointer::drag);
        events.on("drum", "pointerup", pointer::lift);
        events.on("drum", "lostpointercapture", |build, page, _| _ = build.abandon(page));
        // `pointerdown` has come first. A swipe that took nothing still scrolls.
        events.on("drum", "touchstart", |build, _, event| _ = build.pointer.inspect(|_| event.prevent_default()));
        events.on("drum", "keydown", Build::key);
        events.on("drum", "keyup", |build, _, _| build.held_key_made = None);
        events.on("drum", "blur", |build, _, _| build.held_key_made = None);
        Build::default()
    });
}

fn show_what_a_ramp_lacks(snapshot: &Snapshot) {
    let lack = parts::what_a_ramp_lacks(&snapshot.scene());
    dom::show("edit-ramp", lack.is_some());
    if let Some((key, reason)) = lack {
        dom::set_text("edit-ramp-reason", reason);
        dom::set_text(
            "edit-ramp-add",
            if key == Key::Gravity { msg!("ramp-add-gravity") } else { msg!("ramp-add-friction") },
        );
    }
}

impl Panel for Build {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let (is_editing, tool) = (snapshot.is_editing(), self.editor.tool());
        // An undo, an opened file or a call has taken the scene from under whatever was being done.
        if std::mem::replace(&mut self.run_number, snapshot.run_number) != snapshot.run_number || !is_editing {
            (self.pointer, self.problem, self.news) = (None, None, None);
            self.editor.abandon();
        }
        let position = |(item, index)| editable(snapshot).position_of(item, index);
        self.editor.note_choice(snapshot.selected.or_else(|| snapshot.selected_part.map(position)));
        // What was typed for one part must not stay in the fields of another.
        let part = is_editing.then(|| self.chosen(snapshot)).flatten().map(|part| (part.kind, part.index));
        if std::mem::replace(&mut self.shown_part, part) != part {
            entry::revert_all("edit-part");
        }
        if !is_editing {
            entry::revert_all("edit-size");
        }
        dom::set_flag("drum", "data-edit", is_editing);
        dom::set_attribute("drum", "aria-describedby", if is_editing { "edit-keys" } else { "keys" });
        if !snapshot.view.shows_tools() {
            return;
        }
        dom::show("edit-moment", !is_editing);
        dom::show("edit-parts", is_editing);
        // The editor's own field for the drum's radius keeps the parts, where the setting's would lay them out afresh.
        let keeps_parts = is_editing && snapshot.origin().own_balls.is_some();
        dom::show("edit-size", keeps_parts);
        dom::show("drum-size", !keeps_parts);
        dom::set_flag("edit-snap", "disabled", !snapshot.view.grid);
        for (index, &other) in TOOLS.iter().enumerate() {
            dom::set_attribute(&format!("tool-{index}"), "aria-pressed", is_editing && other == tool);
        }
        show_what_a_ramp_lacks(snapshot);
        let (mut problem, mut hint) = (self.problem.clone(), msg!("hint-not-editing"));
        if is_editing {
            let editable = editable(snapshot);
            let part = self.editor.part(&editable);
            if let Some(Err(cause)) = self.editor.dragged().map(|part| editable.check(part)) {
                problem = Some(cause.message());
            }
            hint = self.news.clone().unwrap_or_else(|| parts::hint(tool, part.as_ref()));
            dom::set_text("edit-name", parts::name(&editable, part.as_ref()));
            dom::set_text("edit-add", parts::add_button(tool));
            for button in ["edit-copy", "edit-delete"] {
                dom::set_attribute(button, "aria-disabled", part.as_ref().is_none_or(|part| part.index.is_none()));
            }
            let fields = part.as_ref().map(|part| Field::of_a_kind(part.kind)).unwrap_or_default();
            let part = part.unwrap_or_default();
            form::show("edit-part", &fields, &editable, &part);
            form::show("edit-size", &[Field::DrumRadius], &editable, &part);
        }
        dom::set_flag("edit-status", "data-problem", problem.is_some());
        dom::set_text("edit-says", problem.unwrap_or(hint));
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        if snapshot.is_editing() {
            marks::draw(&self.editor, snapshot);
        }
    }
}
