//! Calls of the public functions, with their answers as JavaScript's values.

use super::convert::to_js;
use super::page::Page;
use crate::api::{Answer, Callback, TextSink};
use crate::session::Refusal;
use js_sys::Array;
use serde_json::Value;
use wasm_bindgen::JsValue;

/// What came of a call.
pub type Outcome = Result<JsValue, Refusal>;

/// Calls a function, and blocks until it is done.
pub fn call(page: &mut Page, name: &str, argument: &Value) -> Outcome {
    let pieces = Array::new();
    page.api().call(name, argument, sink(&pieces)).map(|answer| value_of(&answer, &pieces))
}

/// Calls a function, and tells `callback` what came of it. A long one runs in slices.
pub fn begin(page: &mut Page, name: &str, argument: &Value, callback: Callback<JsValue>) {
    let pieces = Array::new();
    let sink = sink(&pieces);
    let answer = move |outcome: Result<Answer, _>| callback(outcome.map(|answer| value_of(&answer, &pieces)));
    page.api().begin_call(name, argument, sink, Box::new(answer));
}

/// A long text is handed to JavaScript as it is made, since WebAssembly's memory never shrinks.
fn sink(pieces: &Array) -> TextSink {
    let pieces = pieces.clone();
    Box::new(move |piece| _ = pieces.push(&piece.into()))
}

fn value_of(answer: &Answer, pieces: &Array) -> JsValue {
    match answer {
        Answer::Nothing => JsValue::UNDEFINED,
        Answer::Streamed => pieces.join("").into(),
        Answer::State(_) | Answer::Json(_) => to_js(answer),
    }
}
