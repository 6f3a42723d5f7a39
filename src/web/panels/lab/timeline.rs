//! The timeline with its step buttons, and Undo and Redo.

use crate::session::{Command, Snapshot};
use crate::web::dom::{self, field};
use crate::web::events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::words;

struct Timeline;

pub fn mount() {
    events::mount(|events| {
        events.on("timeline", "input", |_, page, _| go_to(page, field("timeline").value_as_number() as u64));
        events.on("step-forward", "click", |_, page, _| page.request(Command::Advance(1)));
        events.on("step-back", "click", |_, page, _| {
            let world = page.snapshot().world();
            go_to(page, world.frame().saturating_sub(world.is_between_frames().into()));
        });
        events.on("undo", "click", |_, page, _| page.request(Command::Undo));
        events.on("redo", "click", |_, page, _| page.request(Command::Redo));
        Timeline
    });
}

fn go_to(page: &mut Page, frame: u64) {
    page.request(Command::Seek(frame.max(page.snapshot().run.earliest_frame())));
}

impl Panel for Timeline {
    fn show(&mut self, Snapshot { run, view, seek, can_undo, can_redo, .. }: &Snapshot, _: &Page) {
        if !view.shows_lab() {
            return;
        }
        // A disabled button would drop the focus at the last step.
        dom::set_attribute("undo", "aria-disabled", &(!can_undo).to_string());
        dom::set_attribute("redo", "aria-disabled", &(!can_redo).to_string());
        // During a long seek the thumb stays where it was put.
        let frame = seek.map_or(run.world().frame(), |seek| seek.to);
        dom::set_attribute("timeline", "min", &run.earliest_frame().to_string());
        dom::set_attribute("timeline", "max", &run.latest_frame().to_string());
        field("timeline").set_value_as_number(frame as f64);
        dom::set_text("position", &words::lab::position(frame, run.latest_frame().max(frame)));
    }
}
