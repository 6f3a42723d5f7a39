//! The timeline with its step buttons, and Undo and Redo.

use crate::session::{Command, Snapshot};
use crate::web::dom::{self, field};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire;
use crate::words;

struct Timeline;

pub fn mount() {
    wire::mount(|wire| {
        wire.on("timeline", "input", |_, page, _| go_to(page, field("timeline").value_as_number() as u64));
        wire.on("step-forward", "click", |_, page, _| page.request(Command::Advance(1)));
        wire.on("step-back", "click", |_, page, _| {
            let world = page.snapshot().world();
            go_to(page, world.frame().saturating_sub(world.is_between_frames().into()));
        });
        wire.on("undo", "click", |_, page, _| page.request(Command::Undo));
        wire.on("redo", "click", |_, page, _| page.request(Command::Redo));
        Timeline
    });
}

fn go_to(page: &mut Page, frame: u64) {
    page.request(Command::Seek(frame.max(page.snapshot().run.earliest_frame())));
}

impl Panel for Timeline {
    fn show(&mut self, Snapshot { run, view, journey, can_undo, can_redo, .. }: &Snapshot, _: &Page) {
        if !view.shows_lab() {
            return;
        }
        // A disabled button would drop the focus at the last step.
        dom::set_attribute("undo", "aria-disabled", &(!can_undo).to_string());
        dom::set_attribute("redo", "aria-disabled", &(!can_redo).to_string());
        // During a long seek the thumb stays where it was put.
        let frame = journey.map_or(run.world().frame(), |journey| journey.to);
        dom::set_attribute("timeline", "min", &run.earliest_frame().to_string());
        dom::set_attribute("timeline", "max", &run.latest_frame().to_string());
        field("timeline").set_value_as_number(frame as f64);
        dom::set_text("position", &words::lab::position(frame, run.latest_frame().max(frame)));
    }
}
