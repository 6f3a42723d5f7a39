//! Keeps the keyboard's focus in the page when the control that has it goes away.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

/// Makes a `change` that may hide, disable or empty an `element`. If that takes away what had the focus, the focus goes to
/// a new element with the same id, or to the one that the nearest `data-focus-goes-to` names, or to what was around it.
pub fn keep_through(element: &Element, change: impl FnOnce()) {
    let Some(document) = element.owner_document() else { return change() };
    // The host's focus is none of our business.
    let focused = document.active_element().filter(|it| element.contains(Some(it)) && document.has_focus() == Ok(true));
    change();
    let Some(lost) = focused.filter(|focused| !can_take_it(focused)) else { return };
    let named =
        element.closest("[data-focus-goes-to]").ok().flatten().and_then(|it| it.get_attribute("data-focus-goes-to"));
    let by_id = [Some(lost.id()), named].into_iter().filter_map(|id| document.get_element_by_id(&id?));
    let around = std::iter::successors(Some(element.clone()), |it| it.parent_element());
    if let Some(next) = by_id.chain(around).find(can_take_it) {
        give_to(next.unchecked_ref());
    }
}

fn can_take_it(element: &Element) -> bool {
    element.get_bounding_client_rect().height() > 0.0 && element.matches(":disabled") == Ok(false)
}

fn give_to(element: &HtmlElement) {
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
