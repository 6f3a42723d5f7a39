//! The page. The `runner` owns the session, the listeners and the animation frame. Each of the `panels`
//! shows a snapshot and sends commands, and knows nothing of the others.

mod address;
mod answers;
mod camera;
mod convert;
mod dom;
mod events;
pub mod exports;
mod functions;
mod host;
mod kept;
mod keyboard;
mod output;
mod page;
mod panels;
mod runner;
mod saved_page;
mod screen;
mod task;

use crate::session::Refusal;
use crate::words;
use wasm_bindgen::prelude::*;

/// Starts the simulation on the page that `index.html` lays out. The loader calls this once.
#[wasm_bindgen]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        report_failure();
    }));
    saved_page::remember();
    runner::start(panels::mount);
}

fn report_failure() {
    runner::stop();
    let message = words::refusals::refusal(&Refusal::Stopped);
    // The missing element may be what panicked, and a second panic would abort the report.
    if let Some(failure) = dom::document().get_element_by_id("failure") {
        failure.set_text_content(Some(&message));
        let _ = failure.remove_attribute("hidden");
    }
    host::tell_halted(&message);
}
