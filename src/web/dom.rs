//! Small helpers over the DOM.

use std::cell::RefCell;
use std::collections::HashMap;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlInputElement, MediaQueryList, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the window has a document")
}

pub fn element(id: &str) -> Element {
    document().get_element_by_id(id).unwrap_or_else(|| panic!("the page has no #{id}"))
}

/// An input, a select or a text area: anything with a `value`.
pub fn field(id: &str) -> HtmlInputElement {
    element(id).unchecked_into()
}

thread_local! {
    /// What was last written to each part of each element. Most writes change nothing, and asking
    /// the page costs a tenth of a frame of a thousand balls.
    static WRITTEN: RefCell<HashMap<String, String>> = RefCell::default();
}

/// Notes a write, and returns the element unless it already holds `value`.
fn to_rewrite(id: &str, part: &str, value: &str) -> Option<Element> {
    let before = WRITTEN.with_borrow_mut(|written| written.insert([id, part].join(" "), value.into()));
    (before.as_deref() != Some(value)).then(|| element(id))
}

/// Sets an element's text. Text is never read as markup.
pub fn set_text(id: &str, text: &str) {
    to_rewrite(id, "", text).inspect(|element| element.set_text_content(Some(text)));
}

pub fn set_attribute(id: &str, name: &str, value: &str) {
    to_rewrite(id, name, value).map(|element| element.set_attribute(name, value));
}

/// Adds or removes an attribute that has no value, such as `disabled`.
pub fn set_flag(id: &str, name: &str, is_set: bool) {
    let element = to_rewrite(id, name, if is_set { name } else { "" });
    element.map(|element| element.toggle_attribute_with_force(name, is_set));
}

pub fn show(id: &str, is_shown: bool) {
    set_flag(id, "hidden", !is_shown);
}

/// Replaces what is in an element, unless it was last filled with the same. The `markup` must hold
/// only the program's own constants: other text goes in afterwards, by [`set_text`].
pub fn fill(id: &str, markup: &str) {
    if let Some(element) = to_rewrite(id, "<>", markup) {
        element.set_inner_html(markup);
        // The elements inside are new, and hold nothing of what was written to their ids.
        WRITTEN.with_borrow_mut(|written| {
            written.retain(|key, _| !markup.contains(&format!("id=\"{}\"", key.split(' ').next().unwrap_or(key))));
        });
    }
}

pub fn has_focus(id: &str) -> bool {
    document().active_element().is_some_and(|focused| focused.id() == id)
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn media_matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// A JavaScript function for `handler`. JavaScript owns it, and frees it with the last reference.
pub fn function(handler: Box<dyn FnMut(JsValue)>) -> js_sys::Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

/// The nearest element that matches `selector`, from where an event came outwards.
pub fn source(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// An attribute of the nearest element that has it, from where an event came outwards.
pub fn source_attribute(event: &Event, name: &str) -> Option<String> {
    source(event, &format!("[{name}]"))?.get_attribute(name)
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Sends a bubbling event from an element, as a person's action would.
pub fn fire(element: &Element, kind: &str) {
    let options = web_sys::EventInit::new();
    options.set_bubbles(true);
    _ = Event::new_with_event_init_dict(kind, &options).map(|event| element.dispatch_event(&event));
}
