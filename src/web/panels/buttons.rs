//! Pause, Reset and Lab, and the attributes by which the style sheets lay the page out.

use crate::session::Snapshot;
use crate::settings::{Change, Controls};
use crate::web::dom::{self, set_attribute};
use crate::web::page::Page;
use crate::web::runner::{self, Panel};
use crate::web::{exports, wire};
use crate::words;

struct Buttons;

pub fn mount() {
    // These two go by the exported functions, as a host's own buttons would. Only a halt can refuse
    // them, and that has its own notice.
    let pause_or_resume = |_: &_| {
        let is_paused = runner::call(|page| Ok(page.snapshot().view.paused));
        _ = if is_paused == Ok(true) { exports::resume() } else { exports::pause() };
    };
    runner::listen(&dom::element("pause"), "click", Box::new(pause_or_resume));
    runner::listen(&dom::element("reset"), "click", Box::new(|_| _ = exports::reset()));
    wire::mount(|wire| {
        wire.on("lab-toggle", "click", |_, page, _| page.request(Change::Lab(!page.snapshot().view.shows_lab())));
        Buttons
    });
}

impl Panel for Buttons {
    fn show(&mut self, Snapshot { view, .. }: &Snapshot, _: &Page) {
        set_attribute("root", "data-theme", view.theme.name());
        set_attribute("root", "data-controls", view.controls.name());
        dom::set_text("pause-label", words::page::pause_button(view.paused));
        set_attribute("page", "data-paused", &view.paused.to_string());
        set_attribute("page", "data-lab", &view.shows_lab().to_string());
        set_attribute("lab-toggle", "aria-expanded", &view.shows_lab().to_string());
        let has_readout = view.readout.is_on_or(view.controls != Controls::None);
        dom::show("readout", has_readout);
        dom::set_flag("page", "data-bare", !has_readout && view.controls == Controls::None);
        dom::show("lab", view.shows_lab());
    }
}
