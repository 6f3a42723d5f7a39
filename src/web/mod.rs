//! The page: the exported functions, and the listeners that lead to them.

mod app;
mod convert;
mod dom;
pub mod exports;
mod failure;
mod fields;
mod jobs;
mod lab;
mod messages;
mod readout;
mod share;
mod touch;

use wasm_bindgen::prelude::*;

/// Starts the simulation on the page that `index.html` lays out. The loader calls this once.
#[wasm_bindgen]
pub fn start() {
    failure::report_panics();
    fields::build();
    app::start();
    lab::listen();
    touch::listen();
    messages::listen();
}
