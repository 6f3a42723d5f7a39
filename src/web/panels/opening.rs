//! What the page opens on: what it was saved with, altered by its address, or else what was kept through a reload.

use crate::catalogue::Message;
use crate::msg;
use crate::scene::Changes;
use crate::scene::link::{self, Opened};
use crate::session::{Command, Snapshot};
use crate::web::page::Page;
use crate::web::runner::{self, Panel};
use crate::web::store::{recent, tab};
use crate::web::{address, dom, entry, events, saved_page};
use web_sys::Event;

#[derive(Default)]
struct Opening {
    had_a_fragment: bool,
    /// What was said on opening, and the run's number and the revision that it was about.
    notice: Option<(Message, u64, u64)>,
    /// Whether that is about changes that were kept, and so offers to discard them.
    offers_the_original: bool,
}

pub fn mount(page: &mut Page) {
    if dom::media_matches("(prefers-reduced-motion: reduce)") {
        page.request(Command::Pause);
    }
    let mut opening = Opening::default();
    opening.read_the_address(page);
    match tab::recall() {
        Some((Some(kept), notes)) => {
            let notice = if notes.is_outdated { msg!("changes-partly-kept") } else { msg!("changes-kept") };
            opening.open(page, kept, Some(notice));
            opening.offers_the_original = true;
            (page.kept_drafts, page.readers_get) = (notes.drafts, notes.readers_get);
            // An outdated scene must not take the place of a later copy that the other store may have.
            if let Some(original) = recent::find(&notes.id).filter(|_| !notes.is_outdated) {
                page.continue_work(original);
            }
        }
        kept => {
            let was_lost = kept.is_some_and(|(_, notes)| notes.is_outdated);
            opening.open(
                page,
                page.opened.clone(),
                page.opened.notice().or(was_lost.then(|| msg!("changes-not-kept"))),
            );
        }
    }
    page.request(Command::ClearUndo);
    events::mount(|events| {
        // Unlike `hashchange`, this comes too when the very same link is followed again.
        events.listen(&dom::window(), "popstate", Opening::navigated);
        events.on("open-original", "click", |_, page, _| {
            entry::revert_all("lab");
            let view = page.snapshot().view.changes_in_place_to(&page.opened.whole_view());
            page.request(Command::Open(page.opened.scene.clone().into(), view));
        });
        opening
    });
}

impl Opening {
    fn read_the_address(&mut self, page: &mut Page) {
        let request = address::request();
        (page.opened, self.had_a_fragment) =
            (link::open(&request, saved_page::contents()), link::has_fragment(&request));
    }

    fn open(&mut self, page: &mut Page, opened: Opened, notice: Option<Message>) {
        page.request(opened.scene);
        page.notify(notice.clone());
        page.request(Command::Configure(Changes { common: opened.view, ..Changes::default() }).continuing_if(true));
        self.notice = notice.map(|notice| (notice, page.snapshot().run_number, page.snapshot().revision));
        self.offers_the_original = false;
    }

    /// Only the fragment can have changed. A move between fragments that are not ours leaves the run alone.
    fn navigated(&mut self, page: &mut Page, _: &Event) {
        if self.had_a_fragment || link::has_fragment(&address::request()) {
            self.read_the_address(page);
            self.open(page, page.opened.clone(), page.opened.notice());
        }
    }
}

impl Panel for Opening {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        let is_ours = self.notice.as_ref().is_some_and(|(notice, ..)| Some(notice) == page.notice());
        dom::show("open-original", is_ours && self.offers_the_original);
        let is_outdated = |&mut (_, run_number, revision): &mut (Message, u64, u64)| {
            run_number != snapshot.run_number || self.offers_the_original && revision != snapshot.revision
        };
        if self.notice.take_if(is_outdated).is_some() && is_ours {
            runner::submit(Box::new(|page| page.notify(None)));
        }
    }
}
