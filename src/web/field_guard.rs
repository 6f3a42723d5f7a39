//! When drafts are entered and reverted, and how a refused one stops an action.
//!
//! The listeners here run before any panel's and outside any turn, so a draft has been taken or refused by the time that
//! the press which ended it is acted on.

use super::entry::{self, Action, Entry};
use super::page::Page;
use super::{dom, runner, sections};
use crate::session::Command;
use crate::settings::{Change, Controls};
use gloo_events::EventListenerPhase;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, KeyboardEvent};

/// Begins to watch the lab's fields.
pub fn start() {
    let intercept = |kind, handler: fn(&Event)| {
        runner::listen_in(EventListenerPhase::Capture, &dom::document(), kind, Box::new(handler));
    };
    intercept("input", typed);
    intercept("keydown", key);
    intercept("click", click);
    intercept("pointerdown", |event| _ = dom::source(event, "#drum").inspect(|_| enter_drafts(|it| !it.is_refused())));
    // A browser sends no `change` for a text that was typed back to what it was when the focus came.
    intercept("focusout", |event| _ = Entry::at(event).filter(is_pending).inspect(Entry::enter));
    // A finger's tap sends these too, around the moment at which a field loses the focus. A list sends no `mouseup`.
    intercept("mousedown", |event| entry::set_pressing(dom::source(event, "select").is_none()));
    intercept("mouseup", |_| dom::after(0, || entry::set_pressing(false)));
    runner::listen(&dom::document(), "change", Box::new(retry_the_others));
    // What is being written goes into the scene before the browser keeps that.
    for kind in ["visibilitychange", "beforeunload", "pagehide"] {
        let enter_texts = |_: &Event| enter_drafts(|entry| entry.is_for_a_long_text() && !entry.is_refused());
        runner::listen_in(EventListenerPhase::Capture, &dom::window(), kind, Box::new(enter_texts));
    }
}

fn is_pending(entry: &Entry) -> bool {
    entry.has_draft() && !entry.is_refused()
}

fn enter_drafts(is_chosen: impl Fn(&Entry) -> bool) {
    Entry::drafts_in("lab").iter().filter(|entry| is_chosen(entry)).for_each(Entry::enter);
}

fn typed(event: &Event) {
    let Some(entry) = Entry::at(event) else { return };
    match dom::source(event, "[type=color]") {
        Some(picker) => entry.write(&picker.unchecked_ref::<HtmlInputElement>().value()),
        None => entry.show_room(),
    }
}

/// A change in one field may have made room for what another was refused.
fn retry_the_others(event: &Event) {
    if let Some(changed) = Entry::at(event).filter(|changed| event.is_trusted() && !changed.is_refused()) {
        // Entering them fires this very event, and a listener cannot be called from within itself.
        dom::after(0, move || enter_drafts(|entry| entry.is_refused() && *entry != changed));
    }
}

fn key(event: &Event) {
    entry::set_pressing(false);
    let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.is_composing()) else { return };
    match (key.key().as_str(), Entry::at(event).filter(Entry::has_draft)) {
        ("Enter", Some(entry)) if dom::source(event, "[type=text]").is_some() => entry.enter(),
        ("Escape", Some(entry)) => revert(event, &[entry]),
        ("Escape", None) => {
            revert(event, &Vec::from_iter(Entry::drafts_in("lab").into_iter().filter(Entry::is_in_sight)))
        }
        _ => {}
    }
}

fn revert(event: &Event, entries: &[Entry]) {
    if !entries.is_empty() {
        event.prevent_default();
        event.stop_propagation();
        entries.iter().for_each(Entry::revert);
        runner::submit(Box::new(Page::refresh));
    }
}

fn click(event: &Event) {
    if let Some(entry) = dom::source_attribute(event, "data-reverts").and_then(|id| Entry::with_id(&id)) {
        return revert(event, &[entry]);
    }
    // On a phone, pressing a button does not take the focus from a field.
    let action = dom::source_attribute(event, "data-action");
    if dom::source(event, "button, summary").is_some() {
        enter_drafts(|entry| !entry.is_refused() || action.as_ref().is_some_and(|action| entry.stops(action)));
    }
    if action.is_some_and(|action| runner::call(|page| Ok(stops_named(page, &action))) == Ok(true)) {
        event.prevent_default();
        event.stop_propagation();
    }
}

/// Takes back the last thing that was done: a refused value or a deletion of rows that is in sight, or else the session's
/// last step. A long text is left alone, since Redo could not bring it back.
pub fn undo(page: &mut Page) {
    let is_last = |entry: &Entry| entry.is_refused() && entry.is_in_sight() && !entry.is_for_a_long_text();
    match Entry::drafts_in("lab").into_iter().find(is_last) {
        Some(entry) => entry.revert(),
        None if was_a_deletion_last(page) => dom::input("notebook-undo").click(),
        None => page.request(Command::Undo),
    }
    page.refresh();
}

/// Whether nothing has been changed since rows were deleted from the notebook, and those can be brought back.
pub fn was_a_deletion_last(page: &Page) -> bool {
    page.rows_deleted_at == Some(page.snapshot().revision) && dom::element("notebook-undo").client_height() > 0
}

/// Whether a refused value stops an `action`. If one does, the reader is taken to it.
pub fn stops(page: &mut Page, action: Action) -> bool {
    stops_named(page, action.name())
}

fn stops_named(page: &mut Page, action: &str) -> bool {
    let mut refused = Entry::drafts_in("lab").into_iter().filter(|entry| entry.is_refused() && entry.stops(action));
    // A host can take the lab away, and nobody could then correct the value.
    let is_a_pupils = |entry: &Entry| dom::element("lab-worksheet").contains(Some(entry.control()));
    let Some(entry) = refused.find(|entry| match page.snapshot().worksheet_on_screen() {
        Some(_) => is_a_pupils(entry),
        None => !is_a_pupils(entry) && page.snapshot().view.controls == Controls::Full,
    }) else {
        return false;
    };
    if !is_a_pupils(&entry) {
        page.request(Change::Lab(true));
        sections::tab_of(entry.control()).inspect(|&tab| page.request(Change::Tab(tab)));
    }
    dom::after(0, move || point_at(&entry));
    true
}

fn point_at(entry: &Entry) {
    entry.unfold();
    _ = entry.control().unchecked_ref::<HtmlElement>().focus();
    entry.scroll_to_reason();
}
