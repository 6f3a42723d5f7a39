//! Has the browser keep the reader's work as it changes, and says so where it cannot.

use crate::classroom::SHIPPED;
use crate::scene::Scene;
use crate::scene::link::{self, Form};
use crate::session::Snapshot;
use crate::settings::{Controls, Tab, View};
use crate::web::entry::Entry;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::store::recent::{self, Recent};
use crate::web::store::tab::{self, Notes};
use crate::web::{dom, embedder};
use wasm_bindgen::JsValue;
use web_sys::Event;

/// Work is kept once it has stayed as it is for this long, ms. Writing a crowd takes too long for every step of a drag.
const QUIET_MS: f64 = 400.0;

/// A scene that someone has built, as it was last shown.
struct Built {
    id: String,
    scene: Scene,
    view: View,
    original: Option<Recent>,
}

struct Keeping {
    events: Events<Self>,
    revision: u64,
    /// When the revision last changed, ms, until that has been kept.
    changed_at_ms: Option<f64>,
    /// What is yet to be put among the recent scenes.
    waiting: Option<Built>,
    /// The id of a scene that could not be.
    refused_id: Option<String>,
    /// Whether changes are a person's. Those in a frame whose lab was never opened are the host's, which expects the
    /// address's scene after a reload.
    is_a_persons: bool,
}

pub fn mount(page: &Page) {
    events::mount(|events: Events<Keeping>| {
        // A phone may drop a hidden tab without any later event.
        events.listen(&dom::document(), "visibilitychange", |keeping, page, _| keeping.keep(page));
        events.listen(&dom::window(), "pagehide", |keeping, page, _| keeping.keep(page));
        if embedder::window().is_none() {
            events.listen(&dom::window(), "beforeunload", Keeping::ask_before_leaving);
        }
        // What was kept through a reload is a person's too.
        let is_a_persons = embedder::window().is_none() || is_changed(page);
        Keeping {
            events,
            revision: page.snapshot().revision,
            changed_at_ms: None,
            waiting: None,
            refused_id: None,
            is_a_persons,
        }
    });
}

/// Whether the scene or its looks are not the address's.
fn is_changed(page: &Page) -> bool {
    let snapshot = page.snapshot();
    snapshot.scene() != page.opened.scene || !snapshot.view.looks_like(&page.opened.whole_view())
}

/// The scene, if it is more than a preset or the address's scene with other settings.
fn built(page: &Page) -> Option<Built> {
    let (scene, view) = (page.snapshot().scene(), page.snapshot().view);
    let has_parts = scene.own_balls.as_ref().is_some_and(|balls| !balls.is_empty())
        || scene.own_obstacles.as_ref().is_some_and(|obstacles| !obstacles.is_empty())
        || scene.own_connectors.is_some();
    let given = &page.opened.scene;
    let is_as_given = scene.has_the_parts_of(given)
        && (&scene.title, &scene.note, &scene.markings) == (&given.title, &given.note, &given.markings)
        && scene.worksheet == given.worksheet;
    let is_shipped = || scene.worksheet.is_some() && SHIPPED.iter().any(|shipped| shipped.scene() == scene);
    let is_built = (has_parts || scene.has_texts() || scene.worksheet.is_some()) && !is_as_given && !is_shipped();
    // The reader's language, and where they were in the page, are no part of it.
    let View { paused, lab, tab, lang, .. } = View::default();
    let view = View { paused, lab, tab, lang, ..view.shared(tab) };
    is_built.then(|| Built { id: page.work_id(), scene, view, original: page.original().cloned() })
}

impl Keeping {
    fn is_active(&self, view: &View) -> bool {
        self.is_a_persons && view.controls == Controls::Full
    }

    fn keep_when_quiet(&mut self, page: &mut Page, _: &JsValue) {
        match self.changed_at_ms.map(|changed_at_ms| changed_at_ms + QUIET_MS - dom::now_ms()) {
            Some(wait_ms @ 1.0..) => self.events.after(wait_ms as i32, Self::keep_when_quiet),
            Some(_) => self.keep(page),
            None => {}
        }
    }

    fn keep(&mut self, page: &mut Page) {
        self.changed_at_ms = None;
        self.keep_among_the_recent();
        self.show_whether_kept(page);
        let snapshot = page.snapshot();
        // A reload ends a preview, and brings back what its author was working on.
        let present = || (snapshot.scene(), View { paused: snapshot.was_paused_on_purpose(), ..snapshot.view.clone() });
        let (scene, view) = page.previewed.clone().unwrap_or_else(present);
        let drafts = [Entry::texts_of_the_drafts(), page.kept_drafts.clone()].concat();
        if !self.is_active(&view) || !is_changed(page) && drafts.is_empty() {
            tab::forget();
        } else if let Ok(opens) = link::write_with(&scene, &view, Form::Kept) {
            let id = recent::find(&page.work_id()).or(page.original().cloned()).map(|it| it.id).unwrap_or_default();
            tab::keep(&opens, Notes { id, drafts, readers_get: page.readers_get.clone(), is_outdated: false });
        }
    }

    fn keep_among_the_recent(&mut self) {
        if let Some(Built { id, scene, view, original }) = self.waiting.take()
            && let Ok(opens) = link::write_with(&scene, &view, Form::Kept)
        {
            let recent = Recent { id, time: js_sys::Date::now(), title: scene.title, opens };
            self.refused_id = (!recent::keep(&recent, original.as_ref())).then_some(recent.id);
        }
    }

    fn is_at_risk(&self, page: &Page) -> bool {
        self.refused_id.as_ref().is_some_and(|id| *id == page.work_id() && !page.is_saved() && built(page).is_some())
    }

    fn show_whether_kept(&self, page: &Page) {
        dom::show("unkept", self.is_at_risk(page));
    }

    fn ask_before_leaving(&mut self, page: &mut Page, event: &Event) {
        self.keep_among_the_recent();
        self.show_whether_kept(page);
        let has_unkept_words = Entry::drafts_in("lab").iter().any(Entry::is_for_a_long_text);
        if self.is_at_risk(page) || page.has_unkept_rows || has_unkept_words {
            event.prevent_default();
        }
    }
}

impl Panel for Keeping {
    fn show(&mut self, snapshot: &Snapshot, page: &Page) {
        self.is_a_persons |= snapshot.view.shows_lab();
        if std::mem::replace(&mut self.revision, snapshot.revision) != snapshot.revision
            && self.is_active(snapshot.view)
        {
            if self.waiting.as_ref().is_some_and(|waiting| waiting.id != page.work_id()) {
                self.keep_among_the_recent();
            }
            // A scene that has been emptied leaves its last copy as it is.
            self.waiting = built(page).or(self.waiting.take());
            if self.changed_at_ms.replace(dom::now_ms()).is_none() {
                self.events.after(QUIET_MS as i32, Self::keep_when_quiet);
            }
        }
        if snapshot.view.shows(Tab::Gallery) {
            self.keep_among_the_recent();
        }
        self.show_whether_kept(page);
    }
}
