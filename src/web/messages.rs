//! The interface for a host page: every public function, by `postMessage`, answered in order.

use super::app::{self, App};
use super::convert::{from_js, get, set, to_js};
use super::dom;
use super::exports::{self, Thrown};
use super::jobs::{self, Client};
use crate::Checked;
use crate::text;
use crate::value::Value;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

type Function = fn(&JsValue) -> Thrown<JsValue>;

/// The functions that answer at once.
const CALLS: [(&str, Function); 11] = [
    ("pause", |_| exports::pause().map(nothing)),
    ("resume", |_| exports::resume().map(nothing)),
    ("reset", |_| exports::reset().map(nothing)),
    ("cancel", |_| exports::cancel().map(nothing)),
    ("state", |_| exports::state()),
    ("experiment", |_| exports::experiment()),
    ("settings", |_| exports::settings()),
    ("configure", |changes| exports::configure(changes).map(nothing)),
    ("load", |scene| exports::load(scene).map(nothing)),
    ("save", |_| exports::save()),
    ("link", |_| exports::link().map(JsValue::from)),
];

fn nothing((): ()) -> JsValue {
    JsValue::UNDEFINED
}

pub fn listen() {
    dom::listen(&dom::window(), "message", receive);
    post(&envelope("ready"));
}

fn receive(event: Event) {
    let event: MessageEvent = event.unchecked_into();
    let is_from_host = dom::host().zip(event.source()).is_some_and(|(host, source)| js_sys::Object::is(&host, &source));
    let message = event.data();
    let Some(name) = get(&message, "heptagon").as_string().filter(|_| is_from_host) else { return };
    match name.as_str() {
        // Our own kinds, which a host that forwards messages could send back for ever.
        "ready" | "halted" | "result" | "error" => return,
        // The job must stop now; the answer still waits its turn.
        "cancel" => _ = exports::cancel(),
        _ => {}
    }
    match app::with(|app| app.inbox.push_back(message.clone())) {
        Some(()) => answer_waiting(),
        None => reply(&get(&message, "id"), Err("Heptagon has stopped after an internal error.".into())),
    }
}

/// Answers messages until there are none, or one starts a job.
pub fn answer_waiting() {
    while let Some(Some(message)) = app::with(|app| if app.job.is_none() { app.inbox.pop_front() } else { None }) {
        let id = get(&message, "id");
        if let Some(answer) = call(&message, &id).transpose() {
            reply(&id, answer);
        }
    }
}

/// The answer to a message, or nothing if a job will give it.
fn call(message: &JsValue, id: &JsValue) -> Checked<Option<JsValue>> {
    let (name, args) = (get(message, "heptagon").as_string().unwrap_or_default(), get(message, "args"));
    let argument = match args.dyn_ref::<Array>() {
        Some(args) => args.get(0),
        None if args.is_undefined() || args.is_null() => JsValue::UNDEFINED,
        None => return Err(format!("args must be a list, not {}.", from_js(&args).describe())),
    };
    if let Some((_, function)) = CALLS.iter().find(|(known, _)| *known == name) {
        return function(&argument).map(Some).map_err(|error| get(&error, "message").as_string().unwrap_or_default());
    }
    let argument = from_js(&argument);
    app::change(|app| start_job(app, &name, &argument, id)).unwrap_or(Ok(None))
}

fn start_job(app: &mut App, name: &str, argument: &Value, id: &JsValue) -> Checked<Option<JsValue>> {
    let client = Client::Host(id.clone());
    match name {
        "advance" => match app.session.frame_after(argument)? {
            frame if frame == app.session.run.world().frame() => {
                app.session.pause();
                return Ok(Some(JsValue::UNDEFINED));
            }
            frame => jobs::travel(app, frame, client),
        },
        "seek" => jobs::travel(app, app.session.frame_at(argument)?, client),
        "csv" => jobs::export(app, app.session.export(argument, false)?, client),
        _ => {
            let names = CALLS.map(|(name, _)| name).join(", ");
            return Err(format!(
                "There is no function {}. The functions are {names}, advance, seek, csv.",
                text::quote(name)
            ));
        }
    }
    Ok(None)
}

pub fn reply(id: &JsValue, answer: Checked<JsValue>) {
    let (kind, field, content) =
        answer.map_or_else(|why| ("error", "message", why.into()), |value| ("result", "value", value));
    let message = envelope(kind);
    set(&message, "id", id);
    set(&message, field, &content);
    post(&message);
}

pub fn tell_halted(reason: &str) {
    let message = envelope("halted");
    set(&message, "message", &reason.into());
    post(&message);
}

fn envelope(kind: &str) -> JsValue {
    to_js(&Value::object([("heptagon", kind.into())]))
}

/// Any origin may embed the page, and a sandboxed host has none to name.
fn post(message: &JsValue) {
    dom::host().map(|host| host.post_message(message, "*"));
}
