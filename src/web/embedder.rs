//! The page that embeds this one, and what is posted to it.

use super::convert::set;
use super::dom;
use crate::session::Refusal;
use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Window};

/// The window that embeds this one, if any.
pub fn window() -> Option<Window> {
    dom::window().parent().ok().flatten().filter(|parent| *parent != dom::window())
}

/// Whether this is a frame with no origin of its own.
pub fn is_sandboxed() -> bool {
    window().is_some() && dom::window().origin() == "null"
}

/// What a `message` event brings, if it comes from the host.
pub fn message(event: &Event) -> Option<JsValue> {
    let event: &MessageEvent = event.unchecked_ref();
    window().zip(event.source()).filter(|(host, source)| Object::is(host, source)).map(|_| event.data())
}

pub fn tell_ready() {
    post("ready", &[]);
}

pub fn tell_halted(reason: &str) {
    post("halted", &[("message", &reason.into())]);
}

/// Calls a `method` of a reveal.js deck, by that library's own interface for messages.
pub fn call_the_deck(method: &str, args: &[u32]) {
    let call = serde_json::json!({ "method": method, "args": args });
    window().map(|host| host.post_message(&call.to_string().into(), "*"));
}

/// Answers the message with this `id`.
pub fn reply(id: &JsValue, answer: Result<JsValue, Refusal>) {
    match answer {
        Ok(value) => post("result", &[("id", id), ("value", &value)]),
        Err(refusal) => post("error", &[("id", id), ("message", &refusal.to_string().into())]),
    }
}

fn post(kind: &str, fields: &[(&str, &JsValue)]) {
    let message = Object::new().into();
    set(&message, "heptagon", &kind.into());
    fields.iter().for_each(|(name, value)| set(&message, name, value));
    // Any origin may embed the page, and a sandboxed host has none to name.
    window().map(|host| host.post_message(&message, "*"));
}
