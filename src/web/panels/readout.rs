//! The numbers under the drum, and the line that stands in for the lab.

use crate::captions::quantities::{ALL_DIGITS, amount};
use crate::captions::run;
use crate::msg;
use crate::quantities::{Group, OF_SCENE, OfScene};
use crate::session::Snapshot;
use crate::web::dom::{self, set_text, set_text_if_any};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{embedder, events, localise, screen};
use maud::html;

/// More places than this are a blur while they change, and these tell one frame's time from the next.
const MOST_DECIMALS: usize = 2;

struct Readout;

fn quantities() -> impl Iterator<Item = &'static OfScene> {
    OF_SCENE.iter().filter(|quantity| quantity.group == Group::Readout)
}

pub fn mount() {
    let rows = || {
        html! {
            div { dt { (msg!("state")) } dd #state {} }
            @for quantity in quantities() { div id={ "readout-" (quantity.name) } { dt { (quantity.label()) } dd id=(quantity.name) {} } }
        }
    };
    localise::fill("readout", rows);
    events::mount(|_| Readout);
}

impl Panel for Readout {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        set_text("state", run::state(snapshot.view.paused));
        for quantity in quantities() {
            let value = (!snapshot.has_secrets()).then(|| (quantity.of)(snapshot.instant()));
            set_text(quantity.name, amount(value, ALL_DIGITS, quantity.decimals.min(MOST_DECIMALS), quantity.unit));
        }
        dom::show("readout-angle", !snapshot.is_drum_still());
        dom::set_attribute("contacts", "data-label", msg!("readout-contacts"));
        // The transport has it.
        dom::show("readout-time", !snapshot.view.shows_lab());
        let caption = run::caption(snapshot);
        let can_throw = caption.is_none()
            && snapshot.world().count() > 0
            && snapshot.view.can_pull()
            && snapshot.slowed_to.is_none();
        let needs_a_hold = || embedder::window().is_some() && dom::media_matches("(pointer: coarse)");
        let hint = || match snapshot.world().count() {
            _ if needs_a_hold() => msg!("hint-hold"),
            count if count > screen::MOST_WITH_ROOM && snapshot.view.can_pan() => msg!("hint-choose-first"),
            _ => msg!("hint-drag"),
        };
        set_text_if_any("hint", can_throw.then(hint));
        set_text_if_any("caption", caption);
        // The room for the caption depends on the preset alone, so that nothing moves in mid-run.
        dom::set_flag("bar", "data-experiment", snapshot.origin().preset.probe.is_some());
    }
}
