//! Editing with a mouse or a finger. The scene is changed only when the pointer is lifted.

use super::actions::Build;
use super::form;
use super::view::{FINGER_REACH, MOUSE_REACH, editable, viewport};
use crate::editing::Kind;
use crate::web::entry::{Action, Entry};
use crate::web::page::Page;
use crate::web::screen::PointerPosition;
use crate::web::{dom, field_guard};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

pub fn press(build: &mut Build, page: &mut Page, event: &Event) {
    let pointer = event.unchecked_ref::<PointerEvent>();
    // A second finger makes it a pinch.
    if build.abandon(page) || !pointer.is_primary() || pointer.button() != 0 || !page.snapshot().is_editing() {
        return;
    }
    // A region stays the same part wherever it is dragged to, and that may be what makes room for its balls.
    if build.editor.tool() != Some(Kind::Region) && field_guard::stops(page, Action::Build) {
        return event.prevent_default();
    }
    // A touch that is cancelled would leave the focus, and a phone's keyboard, with a field.
    if let Some(field) = dom::document().active_element().filter(|focused| focused.matches(form::CONTROLS) == Ok(true))
    {
        _ = field.unchecked_ref::<HtmlElement>().blur();
    }
    let snapshot = page.snapshot();
    let place = PointerPosition::of(pointer, &snapshot).place;
    if build.editor.press(&editable(&snapshot), &viewport(&snapshot, reach(pointer)), place) {
        build.pointer = Some(pointer.pointer_id());
        _ = dom::element("drum").set_pointer_capture(pointer.pointer_id());
    }
    build.conclude(page, Ok(None));
}

pub fn drag(build: &mut Build, page: &mut Page, event: &Event) {
    let (event, snapshot) = (event.unchecked_ref::<PointerEvent>(), page.snapshot());
    if build.pointer == Some(event.pointer_id()) {
        let place = PointerPosition::of(event, &snapshot).place;
        build.editor.drag_to(&editable(&snapshot), &viewport(&snapshot, reach(event)), place);
        page.refresh();
    }
}

pub fn lift(build: &mut Build, page: &mut Page, event: &Event) {
    if build.pointer.take_if(|&mut id| id == event.unchecked_ref::<PointerEvent>().pointer_id()).is_some() {
        let outcome = build.editor.release(&editable(&page.snapshot()));
        build.conclude(page, outcome);
        Entry::drafts_in("edit-part").iter().for_each(Entry::enter);
    }
}

fn reach(event: &PointerEvent) -> f64 {
    if event.pointer_type() == "touch" { FINGER_REACH } else { MOUSE_REACH }
}
