//! The page. The `runner` owns the session, the listeners and the animation frame. Each of the `panels`
//! shows a snapshot and sends commands, and knows nothing of the others.

mod address;
mod calls;
mod camera;
mod convert;
mod dom;
mod embedder;
mod entry;
mod events;
pub mod exports;
mod field;
mod field_guard;
mod focus;
mod host;
mod keyboard;
mod language;
mod lists;
mod localise;
mod output;
mod page;
mod panels;
mod plot_picture;
mod region;
mod runner;
mod saved_page;
mod screen;
mod sections;
mod store;
mod worker;
mod worker_handle;
mod workers;

use crate::session::Refusal;
use wasm_bindgen::prelude::*;

/// Starts the simulation on the page that `index.html` lays out. The loader calls this once, with its
/// function that starts a worker.
#[wasm_bindgen]
pub fn start(start_worker: Option<js_sys::Function>) {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        report_failure();
    }));
    if let Some(start_worker) = start_worker {
        worker_handle::allow(start_worker, || runner::submit(Box::new(|_| {})));
    }
    saved_page::remember();
    runner::start(panels::mount);
}

fn report_failure() {
    runner::stop();
    // The missing element may be what panicked, and a second panic would abort the report.
    if let Some(failure) = dom::document().get_element_by_id("failure") {
        failure.set_text_content(Some(&Refusal::Stopped.message().to_string()));
        let _ = failure.remove_attribute("hidden");
    }
    embedder::tell_halted(&Refusal::Stopped.to_string());
}
