//! The scenes that were built in this browser, as cards in the gallery.

use crate::api::Preview;
use crate::catalogue::{Argument, authored};
use crate::msg;
use crate::scene::link;
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Change, Tab};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::store::recent::{self, Recent};
use crate::web::{dom, region, screen};
use maud::html;
use serde_json::json;
use web_sys::Event;

/// The side of a card's picture, in CSS pixels.
const PICTURE_SIDE: f64 = 110.0;

struct Cards {
    events: Events<Self>,
    /// What the cards show, and the revision at which that was read. They are read again whenever the gallery opens.
    listed: Vec<Recent>,
    read_at: Option<u64>,
    /// The last one that was removed, which can be put back.
    removed: Option<Recent>,
}

pub fn mount() {
    events::mount(|events: Events<Cards>| {
        events.on("recent", "click", Cards::click);
        Cards { events, listed: Vec::new(), read_at: None, removed: None }
    });
}

fn title(recent: &Recent) -> Argument {
    if recent.title.is_empty() { msg!("untitled-scene").into() } else { authored(&recent.title) }
}

/// When it was last changed, as the reader's region writes that.
fn time(recent: &Recent) -> String {
    region::time(recent.time, &json!({ "day": "numeric", "month": "short", "hour": "numeric", "minute": "numeric" }))
}

fn open(page: &mut Page, recent: &Recent) {
    let opened = link::open_kept(&recent.opens);
    if let Some(problem) = opened.notice() {
        return page.notify(Some(problem));
    }
    let view = page.snapshot().view.changes_in_place_to(&opened.whole_view());
    page.request(Command::Pause);
    page.request(Command::Open(opened.scene.into(), view));
    page.continue_work(recent.clone());
    let has_a_worksheet = page.snapshot().origin().worksheet.is_some();
    page.request(Change::Tab(if has_a_worksheet { Tab::Experiment } else { Tab::Build }));
}

impl Cards {
    fn click(&mut self, page: &mut Page, event: &Event) {
        let named = |attribute| {
            let id = dom::source_attribute(event, attribute)?;
            self.listed.iter().find(|recent| recent.id == id).cloned()
        };
        if let Some(recent) = named("data-opens-recent") {
            open(page, &recent);
        } else if let Some(recent) = named("data-removes-recent") {
            recent::remove(&recent);
            self.removed = Some(recent);
        } else if dom::source(event, "#recent-restore").is_some() {
            self.removed.take_if(|removed| recent::keep(removed, None));
        }
        self.read_at = None;
        page.refresh();
    }

    fn show_cards(&self) {
        let cards = html! {
            @for (index, recent) in self.listed.iter().enumerate() {
                div {
                    button.card type="button" data-opens-recent=(recent.id) {
                        canvas id={ "recent-picture-" (index) } width="1" height="1" aria-hidden="true" {}
                        span { (title(recent)) }
                        small { (time(recent)) }
                    }
                    button.icon type="button" data-removes-recent=(recent.id) aria-label=(msg!("recent-remove", title = title(recent))) {
                        (dom::cross())
                    }
                }
            }
        };
        dom::fill("recent-cards", &cards);
        dom::show("recent-removed", self.removed.is_some());
        dom::set_text_if_any(
            "recent-removed-title",
            self.removed.as_ref().map(|it| msg!("recent-removed", title = title(it))),
        );
        dom::show("recent", !self.listed.is_empty() || self.removed.is_some());
    }

    fn begin_pictures(&mut self, page: &mut Page) {
        for recent in &self.listed {
            let (paint, id) = (self.events.sender(Self::paint), recent.id.clone());
            page.api().begin_preview(
                link::open_kept(&recent.opens),
                0.0,
                Box::new(move |preview| paint((id, preview))),
            );
        }
    }

    fn paint(&mut self, page: &mut Page, (id, preview): (String, Result<Preview, Refusal>)) {
        if let Some((index, mut preview)) = self.listed.iter().position(|recent| recent.id == id).zip(preview.ok()) {
            let (canvas, pixel_ratio) =
                (screen::canvas(&format!("recent-picture-{index}")), dom::window().device_pixel_ratio());
            let snapshot = preview.snapshot(page.snapshot().view.theme);
            screen::paint(&canvas, (PICTURE_SIDE * pixel_ratio) as u32, pixel_ratio, &snapshot);
        }
    }
}

impl Panel for Cards {
    fn translate(&mut self) {
        self.read_at = None;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let now = snapshot.view.shows(Tab::Gallery).then_some(snapshot.revision);
        if std::mem::replace(&mut self.read_at, now) != now && now.is_some() {
            self.listed = recent::all();
            self.show_cards();
            self.events.soon(Self::begin_pictures);
        }
    }
}
