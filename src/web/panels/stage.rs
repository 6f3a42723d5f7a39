//! The drum's canvas: its picture, its description, and whatever calls for them anew.

use crate::experiments::Bounds;
use crate::render::picture::Painter;
use crate::session::Snapshot;
use crate::settings::Controls;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, screen};
use crate::{captions, msg};
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, MediaQueryList, ResizeObserver};

/// The description is no live region, but some screen readers repeat a label that changes under them.
const DESCRIBE_EVERY_MS: f64 = 5000.0;

struct Stage {
    events: Events<Self>,
    painter: Painter,
    described_at_ms: f64,
    run_number: u64,
    is_intersecting: bool,
    pixel_ratio_query: Option<MediaQueryList>,
}

pub fn mount() {
    events::mount(|events: Events<Stage>| {
        // Drawing within the observer's call keeps a resize from showing a stretched picture.
        let resized = events.function(|stage, page, _| {
            stage.draw(&page.snapshot());
            page.refresh();
        });
        if let Ok(observer) = ResizeObserver::new(&resized) {
            ["drum", "lab"].into_iter().for_each(|id| observer.observe(&dom::element(id)));
        }
        if let Ok(observer) = IntersectionObserver::new(&events.function(Stage::intersected)) {
            observer.observe(&dom::element("page"));
        }
        events.listen(&dom::document(), "visibilitychange", |stage, page, _| page.set_on_screen(stage.is_intersecting));
        events.on("drum", "contextrestored", |_, page, _| page.refresh());
        dom::media(screen::DARK_SCHEME).inspect(|scheme| events.listen(scheme, "change", |_, page, _| page.refresh()));

        let mut stage = Stage {
            events,
            painter: Painter::default(),
            described_at_ms: f64::MIN,
            run_number: 0,
            is_intersecting: false,
            pixel_ratio_query: None,
        };
        stage.watch_the_pixel_ratio();
        stage
    });
}

impl Stage {
    fn intersected(&mut self, page: &mut Page, entries: &JsValue) {
        let latest = entries.unchecked_ref::<js_sys::Array>().at(-1);
        self.is_intersecting = latest.unchecked_into::<IntersectionObserverEntry>().is_intersecting();
        page.set_on_screen(self.is_intersecting);
    }

    /// A media query can only say that the ratio is no longer what it was, so each change needs a new one.
    fn watch_the_pixel_ratio(&mut self) {
        self.pixel_ratio_query.take().inspect(|old| old.set_onchange(None));
        self.pixel_ratio_query = dom::media(&format!("(resolution: {}dppx)", dom::window().device_pixel_ratio()));
        let changed = self.events.function(|stage, page, _| {
            stage.watch_the_pixel_ratio();
            page.refresh();
        });
        self.pixel_ratio_query.as_ref().inspect(|query| query.set_onchange(Some(&changed)));
    }
}

impl Panel for Stage {
    fn translate(&mut self) {
        self.described_at_ms = f64::MIN;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        // A screen reader passes keys on to an application, and keeps them from an image.
        let takes_keys = snapshot.view.controls != Controls::None || snapshot.view.can_grab();
        dom::set_attribute("drum", "role", if takes_keys { "application" } else { "img" });
        dom::set_attribute("drum", "aria-roledescription", msg!("drum-role"));
        if std::mem::replace(&mut self.run_number, snapshot.run_number) != snapshot.run_number || snapshot.view.paused {
            self.described_at_ms = f64::MIN;
        }
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        let camera = screen::camera(snapshot);
        self.painter.draw(&screen::canvas("drum"), &camera, screen::theme(snapshot), snapshot);
        dom::set_flag("drum", "data-cropped", !camera.holds(Bounds::of_the_drum(snapshot.world())));
        if dom::now_ms() - self.described_at_ms >= DESCRIBE_EVERY_MS {
            self.described_at_ms = if snapshot.view.paused { f64::MIN } else { dom::now_ms() };
            dom::set_attribute("drum", "aria-label", captions::run::description(snapshot));
        }
    }
}
