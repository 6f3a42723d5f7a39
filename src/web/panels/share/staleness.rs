//! Emptying the output: when the reader closes it, or when it no longer matches the screen.

use crate::session::Snapshot;
use crate::settings::{Live, Tab, View};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, output};

/// The run's number, the revision, the live settings and the view, as they were last shown.
struct Staleness(Option<(u64, u64, Live, View)>);

pub fn mount() {
    events::mount(|events| {
        events.on("share-close", "click", |_, _, _| output::clear());
        events.on("share-text", "click", |_, _, _| dom::input("share-text").select());
        Staleness(None)
    });
}

impl Panel for Staleness {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let view = View { tab: Tab::Share, ..snapshot.view.clone() };
        let present = Some((snapshot.run_number, snapshot.revision, snapshot.live().clone(), view));
        if self.0 != present {
            self.0 = present;
            output::clear_if_perishable();
        }
    }
}
