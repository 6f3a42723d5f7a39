//! What the page opens on: what it was saved with, altered by its address, or else what was kept through a reload.

use crate::scene::link::{self, Opened};
use crate::scene::{Changes, Scene};
use crate::session::{Command, Snapshot};
use crate::web::page::Page;
use crate::web::runner::{self, Panel};
use crate::web::{address, dom, kept, saved_page, wire};
use crate::words;
use web_sys::Event;

#[derive(Default)]
struct Opening {
    /// The scene that the address gives. Any other is an edited one.
    scene: Scene,
    had_a_fragment: bool,
    /// What was said on opening, and the number of the run that it was about.
    notice: Option<(String, u64)>,
}

pub fn mount(page: &mut Page) {
    if dom::media_matches("(prefers-reduced-motion: reduce)") {
        page.request(Command::Pause);
    }
    let mut opening = Opening::default();
    opening.open_the_address(page);
    if let Some(edited) = kept::recall() {
        opening.open(page, edited, words::sharing::KEPT.into());
    }
    wire::mount(|wire| {
        // Unlike `hashchange`, this comes too when the very same link is followed again.
        wire.listen(&dom::window(), "popstate", Opening::navigated);
        // A phone may drop a hidden tab without any later event.
        wire.listen(&dom::document(), "visibilitychange", Opening::keep);
        wire.listen(&dom::window(), "pagehide", Opening::keep);
        opening
    });
}

impl Opening {
    /// What is wrong with the address is named, and left out.
    fn open_the_address(&mut self, page: &mut Page) {
        let (_, request) = address::parts();
        let opened = link::open(&request, saved_page::contents());
        (self.scene, self.had_a_fragment) = (opened.scene.clone(), link::has_fragment(&request));
        let notice = words::scenes::address_notice(&opened.problems);
        self.open(page, opened, notice);
    }

    fn open(&mut self, page: &mut Page, opened: Opened, notice: String) {
        page.notify(notice.clone());
        page.request(opened.scene);
        page.request(Command::Configure(Changes { common: opened.view, ..Changes::default() }));
        self.notice = Some((notice, page.snapshot().run_number));
    }

    /// Only the fragment can have changed. A move between fragments that are not ours leaves the run alone.
    fn navigated(&mut self, page: &mut Page, _: &Event) {
        if self.had_a_fragment || link::has_fragment(&address::parts().1) {
            self.open_the_address(page);
        }
    }

    fn keep(&mut self, page: &mut Page, _: &Event) {
        let (scene, view) = (page.snapshot().scene(), page.snapshot().view);
        kept::keep((scene != self.scene).then_some((&scene, view)));
    }
}

impl Panel for Opening {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        let outdated = self.notice.take_if(|(_, run_number)| *run_number != snapshot.run_number);
        if outdated.is_some_and(|(notice, _)| notice == page.notice()) {
            runner::submit(Box::new(|page| page.notify(String::new())));
        }
    }
}
