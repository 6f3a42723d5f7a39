//! Small helpers over the DOM. The elements that they name are in `index.html`.

use std::cell::RefCell;
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Document, Element, Event, EventTarget, HtmlInputElement, MediaQueryList, Window,
};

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
    static WRITTEN: RefCell<Vec<[String; 3]>> = const { RefCell::new(Vec::new()) };
}

/// Notes a write, and returns the element unless it already holds `value`.
fn to_rewrite(id: &str, part: &str, value: &str) -> Option<Element> {
    let is_new = WRITTEN.with_borrow_mut(|written| {
        match written.iter_mut().find(|[known_id, known_part, _]| known_id == id && known_part == part) {
            Some([.., old]) if old == value => return false,
            Some([.., old]) => value.clone_into(old),
            None => written.push([id.into(), part.into(), value.into()]),
        }
        true
    });
    is_new.then(|| element(id))
}

/// Sets an element's text. Text is never read as markup.
pub fn set_text(id: &str, text: &str) {
    to_rewrite(id, "", text).inspect(|element| element.set_text_content(Some(text)));
}

pub fn set_attribute(id: &str, name: &str, value: &str) {
    to_rewrite(id, name, value).map(|element| element.set_attribute(name, value));
}

pub fn show(id: &str, is_shown: bool) {
    let element = to_rewrite(id, "hidden", if is_shown { "" } else { "hidden" });
    element.map(|element| element.toggle_attribute_with_force("hidden", !is_shown));
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn media_matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// The window that embeds this one, if any.
pub fn host() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

/// A JavaScript function for `handler`. It lives as long as JavaScript holds it.
pub fn callback<T: FromWasmAbi + 'static>(handler: Box<dyn FnMut(T)>) -> js_sys::Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

/// Listens for events of a `kind`, with the right to cancel them.
pub fn listen(target: &EventTarget, kind: &str, handler: fn(Event)) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        kind,
        &callback(Box::new(handler)),
        &options,
    );
}

/// Listens for events of a `kind` on the element with this `id`.
pub fn on(id: &str, kind: &str, handler: fn(Event)) {
    listen(&element(id), kind, handler);
}

/// The element that an event came from.
pub fn source(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
