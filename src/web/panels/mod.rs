//! The parts of the page. Each shows a snapshot and sends commands.

mod buttons;
mod keys;
mod lab;
mod messages;
mod opening;
mod pointer;
mod readout;
mod share;
mod stage;
mod status;

use super::page::Page;

/// Adds every panel. The host is told that the page is ready last of all.
pub fn mount(page: &mut Page) {
    buttons::mount();
    readout::mount();
    status::mount();
    stage::mount();
    pointer::mount();
    keys::mount();
    lab::mount();
    share::mount();
    opening::mount(page);
    messages::mount();
}
