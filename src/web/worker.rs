//! The program in a worker. It has no page: it does the trials that it is sent, or takes the steps of one run.

use super::{convert, dom};
use crate::api::Stepping;
use crate::export::{Findings, News, Procedure, Trial};
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

/// The page is told how far a trial has got this often, ms.
const PROGRESS_EVERY_MS: f64 = 400.0;

/// The clock is read after about this many steps of one ball.
const EFFORT: usize = 200_000;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Makes this worker take work, and tells the page that it is ready. The loader calls this in place of `start`.
#[wasm_bindgen]
pub fn serve() {
    let mut stepping: Option<Stepping> = None;
    let take = move |event: JsValue| {
        let data = convert::get(&event, "data");
        if let Some(text) = data.as_string() {
            tell(&Procedure::read(&text).map_or(News::Returned, |procedure| News::Done(run(procedure).into())));
        } else if let Some(seconds) = data.as_f64() {
            match &mut stepping {
                Some(stepping) => stepping.send_next_state(seconds, Date::now, send),
                // The page cannot read this, and goes on by itself.
                None => send(&[]),
            }
        } else {
            stepping = Stepping::read(&Uint8Array::from(data).to_vec());
        }
    };
    scope().set_onmessage(Some(&dom::function(Box::new(take))));
    _ = scope().post_message(&JsValue::NULL);
}

fn send(state: &[u8]) {
    let state = Uint8Array::from(state);
    _ = scope().post_message_with_transfer(&state, &Array::of1(&state.buffer()));
}

fn run(procedure: Procedure) -> Findings {
    let (mut trial, mut told_at_ms) = match Trial::new(procedure) {
        Ok(trial) => (trial, Date::now()),
        Err(cause) => return Findings::failed(&cause.into()),
    };
    loop {
        if let Some(measured) = trial.work(EFFORT) {
            return (&measured).into();
        }
        if (Date::now() - told_at_ms).abs() >= PROGRESS_EVERY_MS {
            told_at_ms = Date::now();
            tell(&News::Progress(trial.progress()));
        }
    }
}

/// JavaScript's own values carry every number exactly, which JSON would not.
fn tell(news: &News) {
    _ = scope().post_message(&serde_wasm_bindgen::to_value(news).unwrap_or_default());
}
