//! Keeping time with a deck of slides. reveal.js tells a frame when its slide is shown and when it is left.

use crate::session::{Command, Snapshot};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, embedder, events};
use web_sys::Event;

#[derive(Default)]
struct Slides {
    /// The number of the run that the page opened on.
    first_run: Option<u64>,
    has_been_shown: bool,
    /// Whether the run is paused only because its slide was left.
    is_waiting: bool,
}

pub fn mount() {
    events::mount(|events| {
        events.listen(&dom::window(), "message", Slides::hear);
        Slides::default()
    });
}

impl Slides {
    fn hear(&mut self, page: &mut Page, event: &Event) {
        let (is_running, run_number) = (!page.snapshot().view.paused, page.snapshot().run_number);
        match embedder::message(event).and_then(|data| data.as_string()).as_deref() {
            Some("slide:start") if self.is_waiting => page.request(Command::Resume),
            // A slide that fades in is on the screen, unseen, from the first, and nothing tells its frame so.
            Some("slide:start") if is_running && !self.has_been_shown && self.first_run == Some(run_number) => {
                page.request(Command::Reset)
            }
            Some("slide:stop") if is_running => {
                page.request(Command::Pause);
                self.is_waiting = true;
            }
            _ => return,
        }
        self.has_been_shown = true;
    }
}

impl Panel for Slides {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.first_run.get_or_insert(snapshot.run_number);
        self.is_waiting &= snapshot.view.paused;
    }
}
