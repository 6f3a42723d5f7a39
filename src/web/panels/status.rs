//! What comes and goes around the drum: the badge, the progress bar and the notice.

use crate::catalogue::{Argument, Message, Naming};
use crate::msg;
use crate::notation::significant;
use crate::session::Snapshot;
use crate::web::dom::{self, set_attribute, set_text_if_any};
use crate::web::events;
use crate::web::page::Page;
use crate::web::runner::Panel;

struct Status;

pub fn mount() {
    events::mount(|events| {
        events.on("cancel", "click", |_, page, _| page.api().cancel());
        events.on("dismiss", "click", |_, page, _| page.notify(None));
        Status
    });
}

/// So many `seconds`, no more finely than they can be known.
fn time_left(seconds: f64) -> Message {
    let count = |unit: f64| Argument::Count((seconds / unit).round().max(1.0) as u64);
    match seconds {
        ..20.0 => msg!("progress-seconds-left", count = count(1.0)),
        ..90.0 => msg!("progress-seconds-left", count = Argument::Count(5 * (seconds / 5.0).round() as u64)),
        ..7200.0 => msg!("progress-minutes-left", count = count(60.0)),
        _ => msg!("progress-hours-left", count = count(3600.0)),
    }
}

impl Panel for Status {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        let slowed = snapshot.slowed_to.map(|pace| msg!("state-slowed", pace = significant(pace, 2)));
        let view = snapshot.view;
        // A readout or a transport says so already.
        let paused = (view.paused && !view.shows_readout() && !snapshot.shows_a_panel()).then(|| msg!("state-paused"));
        let badge = snapshot.is_finished.then(|| msg!("state-finished")).or(paused).or(slowed);
        dom::show("badge", badge.is_some());
        set_text_if_any("badge", badge);

        dom::show("job", page.progress().is_some());
        if let Some(progress) = page.progress() {
            set_text_if_any("job-label", page.seconds_left().map(time_left).or(progress.activity.label()));
            set_attribute("progress", "value", progress.share);
        }

        // A notice is mostly about an address, in which settings have their public names.
        set_text_if_any("notice-text", page.notice().map(|notice| notice.words(Naming::PublicNames)));
        dom::show("dismiss", page.notice().is_some());
        set_attribute("notice", "data-open", page.notice().is_some());
    }
}
