//! The parts of the page. Each shows a snapshot and sends commands.

mod brief;
mod buttons;
mod editor;
mod input_guard;
mod keeping;
mod keys;
mod lab;
mod language;
mod measure;
mod messages;
mod notebook;
mod opening;
mod pointer;
mod readout;
mod share;
mod slides;
mod stage;
mod status;
mod worksheet;
mod zoom;

use super::events::{self, Events};
use super::page::Page;
use super::runner::Panel;
use super::{dom, entry, field_guard};
use crate::session::Snapshot;

/// Adds the panels of the plain page. The host is told that the page is ready last of all.
pub fn mount(page: &mut Page) {
    opening::mount(page);
    language::open(page);
    buttons::mount();
    brief::mount();
    readout::mount();
    status::mount();
    stage::mount();
    pointer::mount();
    keys::mount();
    zoom::mount();
    input_guard::mount();
    events::mount(|events| UnopenedLab(Some(events)));
    keeping::mount(page);
    slides::mount(page);
    messages::mount();
}

/// Adds the lab's panels when the lab or a worksheet is first opened. Most readers never open it.
struct UnopenedLab(Option<Events<Self>>);

impl Panel for UnopenedLab {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if let Some(events) = self.0.take_if(|_| snapshot.shows_a_panel()) {
            events.soon(|_, page| {
                field_guard::start();
                // Its form has a place for the title that is the editor's.
                worksheet::mount();
                editor::mount();
                share::mount();
                measure::mount();
                notebook::mount();
                language::mount();
                // It fills in the settings' fields that the others' markup asks for.
                lab::mount();
                page.refresh();
                let drafts = std::mem::take(&mut page.kept_drafts);
                dom::after(0, move || entry::restore(&drafts));
            });
        }
    }
}
