//! What comes and goes around the drum: the badge, the progress bar and the notice.

use crate::session::Snapshot;
use crate::web::dom::{self, set_attribute, set_text};
use crate::web::events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::{notation, words};

struct Status;

pub fn mount() {
    events::mount(|events| {
        events.on("cancel", "click", |_, page, _| page.cancel());
        events.on("dismiss", "click", |_, page, _| page.notify(String::new()));
        Status
    });
}

impl Panel for Status {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        let paused = snapshot.view.paused.then(|| words::page::state(true).into());
        let badge = paused.or(snapshot.slowed_to.map(words::page::slowed));
        dom::show("badge", badge.is_some());
        set_text("badge", &badge.unwrap_or_default());

        dom::show("job", page.progress().is_some());
        if let Some((activity, share)) = page.progress() {
            set_text("job-label", activity);
            set_attribute("progress", "value", &notation::exact(share));
        }

        set_text("notice-text", page.notice());
        set_attribute("notice", "data-open", &(!page.notice().is_empty()).to_string());
    }
}
