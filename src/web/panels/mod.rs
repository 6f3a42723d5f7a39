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
mod slides;
mod stage;
mod status;
mod zoom;

use super::events::{self, Events};
use super::field;
use super::page::Page;
use super::runner::Panel;
use crate::session::Snapshot;

/// Adds the panels of the plain page. The host is told that the page is ready last of all.
pub fn mount(page: &mut Page) {
    buttons::mount();
    readout::mount();
    status::mount();
    stage::mount();
    pointer::mount();
    keys::mount();
    zoom::mount();
    input_guard::mount();
    slides::mount();
    events::mount(|events| UnopenedLab(Some(events)));
    opening::mount(page);
    messages::mount();
}

/// Adds the lab's panels when the lab is first opened. Most readers never open it.
struct UnopenedLab(Option<Events<Self>>);

impl Panel for UnopenedLab {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if let Some(events) = self.0.take_if(|_| snapshot.view.shows_lab()) {
            events.soon(|_, page| {
                field::watch_typing();
                editor::mount();
                measure::mount();
                share::mount();
                // It fills in the settings' fields that the others' markup asks for.
                lab::mount();
                page.refresh();
            });
        }
    }
}
