//! The timeline with its step buttons, and Undo and Redo.

use crate::msg;
use crate::notation::fixed;
use crate::physics::FRAME_RATE;
use crate::session::{Command, Snapshot};
use crate::web::dom::{self, input};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{events, field_guard};

struct Timeline;

pub fn mount() {
    events::mount(|events| {
        events.on("timeline", "input", |_, page, _| go_to(page, input("timeline").value_as_number() as u64));
        events.on("step-forward", "click", |_, page, _| page.request(Command::Advance(1)));
        events.on("step-back", "click", |_, page, _| {
            let world = page.snapshot().world();
            go_to(page, world.frame().saturating_sub(world.is_between_frames().into()));
        });
        events.on("undo", "click", |_, page, _| field_guard::undo(page));
        events.on("redo", "click", |_, page, _| page.request(Command::Redo));
        Timeline
    });
}

fn go_to(page: &mut Page, frame: u64) {
    page.request(Command::Seek(frame.max(page.snapshot().earliest_frame())));
}

impl Panel for Timeline {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        // A disabled button would drop the focus at the last step.
        dom::set_attribute("undo", "aria-disabled", !snapshot.can_undo && !field_guard::was_a_deletion_last(page));
        dom::set_attribute("redo", "aria-disabled", !snapshot.can_redo);
        // During a long seek the thumb stays where it was put.
        let (frame, latest) = (snapshot.destination(), snapshot.latest_frame());
        dom::set_attribute("timeline", "min", snapshot.earliest_frame());
        dom::set_attribute("timeline", "max", latest);
        input("timeline").set_value_as_number(frame as f64);
        let [time, latest] = [frame, latest.max(frame)].map(|frame| fixed(frame as f64 / FRAME_RATE, 2));
        dom::set_attribute("timeline", "aria-valuetext", msg!("timeline-spoken", time = time, latest = latest));
        dom::set_text("position", msg!("timeline-position", time = time));
    }
}
