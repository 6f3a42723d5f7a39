//! Small helpers over the DOM.

use super::focus;
use glam::{DVec2, dvec2};
use maud::{Markup, html};
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Display;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, File, HtmlInputElement, MediaQueryList, MouseEvent, Storage, Window};

/// What is scrolled into sight gets this much room under it, in CSS pixels.
const REVEAL_MARGIN: f64 = 8.0;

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
pub fn input(id: &str) -> HtmlInputElement {
    element(id).unchecked_into()
}

/// The files that were chosen in the input with this `id`. It forgets them, so that choosing the same again is a change too.
pub fn take_files(id: &str) -> Vec<File> {
    let input = input(id);
    let files = input.files().iter().flat_map(|files| (0..files.length()).filter_map(|it| files.get(it))).collect();
    input.set_value("");
    files
}

thread_local! {
    /// What was last written to each part of each element. Most writes change nothing, and asking
    /// the page costs a tenth of a frame of a thousand balls.
    static WRITTEN: RefCell<HashMap<(String, String), String>> = RefCell::default();
}

/// Notes a write, and returns the element unless it already holds `value`.
fn to_rewrite(id: &str, part: &str, value: &str) -> Option<Element> {
    let before = WRITTEN.with_borrow_mut(|written| written.insert((id.into(), part.into()), value.into()));
    (before.as_deref() != Some(value)).then(|| element(id))
}

/// Sets an element's text. Text is never read as markup.
pub fn set_text(id: &str, text: impl Display) {
    let text = text.to_string();
    to_rewrite(id, "", &text).inspect(|element| element.set_text_content(Some(&text)));
}

/// Sets an element's text, or empties it.
pub fn set_text_if_any(id: &str, text: Option<impl Display>) {
    set_text(id, text.map(|text| text.to_string()).unwrap_or_default());
}

/// Sets an element's text to some `lines`.
pub fn set_lines(id: &str, lines: &[impl Display]) {
    set_text(id, Vec::from_iter(lines.iter().map(ToString::to_string)).join("\n"));
}

/// The icon of a button that removes something.
pub fn cross() -> Markup {
    html! { svg viewBox="0 0 16 16" aria-hidden="true" { path d="m4 4 8 8m0-8-8 8" {} } }
}

pub fn set_attribute(id: &str, name: &str, value: impl Display) {
    let value = value.to_string();
    to_rewrite(id, name, &value).map(|element| element.set_attribute(name, &value));
}

/// Adds or removes an attribute that has no value, such as `disabled`.
pub fn set_flag(id: &str, name: &str, is_set: bool) {
    let element = to_rewrite(id, name, if is_set { name } else { "" });
    element.inspect(|element| focus::keep_through(element, || _ = element.toggle_attribute_with_force(name, is_set)));
}

pub fn show(id: &str, is_shown: bool) {
    set_flag(id, "hidden", !is_shown);
}

/// Replaces what is in an element. Markup comes only from templates, which escape any text that is put into them.
#[expect(clippy::disallowed_methods, reason = "this is the one way in for markup")]
pub fn replace(element: &Element, markup: &Markup) {
    focus::keep_through(element, || element.set_inner_html(&markup.0));
}

/// As [`replace`], for markup that has no ids, and changes too often to be worth remembering.
pub fn refill(id: &str, markup: &Markup) {
    replace(&element(id), markup);
}

/// As [`replace`], unless the element was last filled with the same.
pub fn fill(id: &str, markup: &Markup) {
    if let Some(element) = to_rewrite(id, "<>", &markup.0) {
        replace(&element, markup);
        // The elements inside are new, and hold nothing of what was written to their ids.
        let new: Vec<_> = all(&element, "[id]").iter().map(Element::id).collect();
        WRITTEN.with_borrow_mut(|written| written.retain(|(id, _), _| !new.contains(id)));
    }
}

/// The elements within `root` that match `selector`.
pub fn all(root: &Element, selector: &str) -> Vec<Element> {
    let found = root.query_selector_all(selector).map(|list| js_sys::Array::from(&list)).unwrap_or_default();
    found.iter().map(JsCast::unchecked_into).collect()
}

/// Scrolls an element so that the one with the id `part` is at its top. Unlike `scrollIntoView`, this never scrolls a
/// host's page.
pub fn scroll_to(id: &str, part: &str) {
    let top = |id| element(id).get_bounding_client_rect().top();
    element(id).scroll_by_with_x_and_y(0.0, top(part) - top(id));
}

/// Likewise, but only as far as shows a `part` that lies a little past its bottom.
pub fn reveal(id: &str, part: &str) {
    let [outer, inner] = [id, part].map(|id| element(id).get_bounding_client_rect());
    let hidden = inner.bottom() + REVEAL_MARGIN - outer.bottom();
    if (0.0..outer.height() / 2.0).contains(&hidden) {
        element(id).scroll_by_with_x_and_y(0.0, hidden);
    }
}

/// The store that outlasts the tab, unless the browser bars it.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Likewise, this tab's own.
pub fn session_storage() -> Option<Storage> {
    window().session_storage().ok()?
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

#[wasm_bindgen]
extern "C" {
    /// A promise, whose `then` takes functions that JavaScript owns.
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &js_sys::Function, rejected: &js_sys::Function);
}

/// Has one of two functions called when a `promise` is settled.
pub fn when(promise: &js_sys::Promise, fulfilled: &js_sys::Function, rejected: &js_sys::Function) {
    promise.unchecked_ref::<Thenable>().then(fulfilled, rejected);
}

/// The nearest element that matches `selector`, from where an event came outwards.
pub fn source(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// An attribute of the nearest element that has it, from where an event came outwards.
pub fn source_attribute(event: &Event, name: &str) -> Option<String> {
    source(event, &format!("[{name}]"))?.get_attribute(name)
}

/// Where a pointer is on the screen, in CSS pixels. Scrolling does not move it.
pub fn screen_position(event: &Event) -> DVec2 {
    let event: &MouseEvent = event.unchecked_ref();
    dvec2(event.screen_x().into(), event.screen_y().into())
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Calls a JavaScript function after a delay.
pub fn set_timeout(callback: &js_sys::Function, delay_ms: i32) {
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback, delay_ms);
}

/// Likewise, for a `handler` of ours.
pub fn after(delay_ms: i32, handler: impl Fn() + 'static) {
    set_timeout(&function(Box::new(move |_| handler())), delay_ms);
}

/// Sends a bubbling event from an element, as a person's action would.
pub fn fire(element: &Element, kind: &str) {
    let options = web_sys::EventInit::new();
    options.set_bubbles(true);
    _ = Event::new_with_event_init_dict(kind, &options).map(|event| element.dispatch_event(&event));
}
