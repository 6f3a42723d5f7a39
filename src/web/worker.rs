//! The program in a worker. It has no page: it is sent procedures, does each, and sends back what came of it.

use super::{convert, dom};
use crate::export::{Findings, News, Procedure, Trial};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

/// The page is told how far a trial has got this often, ms.
const PROGRESS_EVERY_MS: f64 = 400.0;

/// The clock is read after about this many steps of one ball.
const EFFORT: usize = 200_000;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Makes this worker take trials, and tells the page that it is ready. The loader calls this in place of `start`.
#[wasm_bindgen]
pub fn serve() {
    let take = |event: JsValue| {
        let procedure = convert::get(&event, "data").as_string().and_then(|text| Procedure::read(&text));
        tell(&procedure.map_or(News::Returned, |procedure| News::Done(run(procedure).into())));
    };
    scope().set_onmessage(Some(&dom::function(Box::new(take))));
    _ = scope().post_message(&JsValue::NULL);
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
