//! What the page opens on: what it was saved with, altered by its address, or else what was kept through a reload.

use crate::catalogue::Message;
use crate::msg;
use crate::scene::link::{self, Opened};
use crate::scene::{Changes, Scene};
use crate::session::{Command, Snapshot};
use crate::settings::{Change, Controls};
use crate::web::page::Page;
use crate::web::runner::{self, Panel};
use crate::web::{address, dom, events, kept, saved_page};
use web_sys::Event;

#[derive(Default)]
struct Opening {
    /// The scene that the address gives. Any other is an edited one.
    scene: Scene,
    had_a_fragment: bool,
    /// What was said on opening, and the number of the run that it was about.
    notice: Option<(Message, u64)>,
}

pub fn mount(page: &mut Page) {
    if dom::media_matches("(prefers-reduced-motion: reduce)") {
        page.request(Command::Pause);
    }
    let mut opening = Opening::default();
    let (opened, notice) = opening.read_the_address();
    // The first scene is no step to undo. An edited one is, which leaves a way back to the address's.
    page.request(Command::Continuing(Box::new(opened.scene.into())));
    match kept::recall() {
        Some(edited) => {
            page.request(edited.scene);
            opening.finish(page, edited.view, Some(msg!("changes-kept")));
        }
        None => opening.finish(page, opened.view, notice),
    }
    events::mount(|events| {
        // Unlike `hashchange`, this comes too when the very same link is followed again.
        events.listen(&dom::window(), "popstate", Opening::navigated);
        // A phone may drop a hidden tab without any later event.
        events.listen(&dom::document(), "visibilitychange", Opening::keep);
        events.listen(&dom::window(), "pagehide", Opening::keep);
        opening
    });
}

impl Opening {
    /// What the address opens, and a notice of what was wrong with it.
    fn read_the_address(&mut self) -> (Opened, Option<Message>) {
        let (_, request) = address::parts();
        let opened = link::open(&request, saved_page::contents());
        (self.scene, self.had_a_fragment) = (opened.scene.clone(), link::has_fragment(&request));
        let notice = opened.notice();
        (opened, notice)
    }

    fn finish(&mut self, page: &mut Page, view: Vec<Change>, notice: Option<Message>) {
        page.notify(notice.clone());
        page.request(Command::Configure(Changes { common: view, ..Changes::default() }));
        self.notice = notice.map(|notice| (notice, page.snapshot().run_number));
    }

    /// Only the fragment can have changed. A move between fragments that are not ours leaves the run alone.
    fn navigated(&mut self, page: &mut Page, _: &Event) {
        if self.had_a_fragment || link::has_fragment(&address::parts().1) {
            let (opened, notice) = self.read_the_address();
            page.request(opened.scene);
            self.finish(page, opened.view, notice);
        }
    }

    fn keep(&mut self, page: &mut Page, _: &Event) {
        let (scene, view) = (page.snapshot().scene(), page.snapshot().view);
        // With no lab, the change was the host's, which expects the address's scene after a reload.
        let is_edited = scene != self.scene && view.controls == Controls::Full;
        kept::keep(is_edited.then_some((&scene, view)));
    }
}

impl Panel for Opening {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        let outdated = self.notice.take_if(|(_, run_number)| *run_number != snapshot.run_number);
        if outdated.is_some_and(|(notice, _)| Some(&notice) == page.notice()) {
            runner::submit(Box::new(|page| page.notify(None)));
        }
    }
}
