//! The parts of the page. Each shows a snapshot and sends commands.

mod buttons;
mod editor;
mod input_guard;
mod keys;
mod lab;
mod measure;
mod messages;
mod opening;
mod pointer;
mod readout;
mod share;
mod stage;
mod status;
mod zoom;

use super::page::Page;

/// Adds every panel. The host is told that the page is ready last of all.
pub fn mount(page: &mut Page) {
    buttons::mount();
    readout::mount();
    status::mount();
    stage::mount();
    pointer::mount();
    keys::mount();
    zoom::mount();
    input_guard::mount();
    editor::mount();
    measure::mount();
    share::mount();
    // It fills in the fields that the others' markup asks for.
    lab::mount();
    opening::mount(page);
    messages::mount();
}
