//! Keeping time with a deck of slides. reveal.js tells a frame when its slide is shown and when it is left, and takes
//! the presenter's keys back from it.

use crate::session::{Command, Snapshot};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{convert, dom, embedder, keyboard};
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, IntersectionObserver, KeyboardEvent};

/// The keys that clickers send, with the codes by which reveal.js knows them. Most have the first two, and the last
/// two blank the screen.
const CLICKER_KEYS: [(&str, u32); 8] = [
    ("PageUp", 33),
    ("PageDown", 34),
    ("ArrowLeft", 37),
    ("ArrowUp", 38),
    ("ArrowRight", 39),
    ("ArrowDown", 40),
    ("b", 66),
    (".", 190),
];

/// A frame that is still obscured after this long, ms, may be in a deck.
const OBSCURED_MS: i32 = 500;

struct Slides {
    events: Events<Self>,
    /// The number of the run that the page opened on.
    first_run: u64,
    /// Whether the host has spoken as a deck does.
    is_in_a_deck: bool,
    has_been_seen: bool,
    /// Whether it is on the screen, but faded, covered or distorted by its host.
    is_obscured: bool,
    /// Whether the run is paused only because its slide was left.
    is_waiting: bool,
}

pub fn mount(page: &mut Page) {
    if embedder::window().is_none() {
        return;
    }
    events::mount(|events: Events<Slides>| {
        // Only Chromium tracks visibility, and it does so no more often than every 100 ms.
        let options = convert::to_js(&json!({ "trackVisibility": true, "delay": 100 }));
        if let Ok(observer) =
            IntersectionObserver::new_with_options(&events.function(Slides::observe), options.unchecked_ref())
        {
            observer.observe(&dom::element("root"));
        }
        events.listen(&dom::window(), "message", |slides, page, event| {
            slides.hear(page, embedder::message(event).and_then(|data| data.as_string()));
        });
        for kind in ["pointerover", "keydown"] {
            events.intercept(kind, |slides, _, _| slides.has_been_seen = true);
        }
        // In a deck these two turn the slide, even where they would move a slider.
        events.intercept("keydown", |slides, _, event| {
            if slides.is_in_a_deck && pass_on(event, &CLICKER_KEYS[..2]) {
                event.prevent_default();
                event.stop_propagation();
            }
        });
        events.listen(&dom::document(), "keydown", |_, _, event| {
            if !event.default_prevented() && dom::source(event, "input, select, textarea").is_none() {
                pass_on(event, &CLICKER_KEYS);
            }
        });
        let first_run = page.snapshot().run_number;
        let mut slides = Slides {
            events,
            first_run,
            is_in_a_deck: false,
            has_been_seen: false,
            is_obscured: false,
            is_waiting: false,
        };
        // A deck tells its opening slide's frame before the program has started. `www/loading.js` has kept that.
        slides.hear(page, dom::element("root").get_attribute("data-told"));
        slides
    });
}

/// Gives a key to the deck, if it is one of these `keys`. Returns whether it is.
fn pass_on(event: &Event, keys: &[(&str, u32)]) -> bool {
    let key = event.dyn_ref::<KeyboardEvent>().filter(|key| !keyboard::has_a_modifier(key)).map(keyboard::name);
    keys.iter()
        .find(|(name, _)| Some(*name) == key.as_deref())
        .inspect(|&&(_, code)| embedder::call_the_deck("triggerKey", &[code]))
        .is_some()
}

impl Slides {
    /// The deck may have spoken before even the file came, so it is asked to speak again to whichever slide is showing.
    /// Other hosts should be spared that. The browser tells them apart: under a deck's transforms no frame counts as visible.
    fn observe(&mut self, _: &mut Page, entries: &JsValue) {
        let entry = entries.unchecked_ref::<js_sys::Array>().at(-1);
        self.is_obscured = ["isIntersecting", "isVisible"].map(|name| convert::get(&entry, name).as_bool())
            == [Some(true), Some(false)];
        self.events.after(OBSCURED_MS, |slides, page, _| {
            if slides.is_obscured && slides.would_restart(page) {
                embedder::call_the_deck("startEmbeddedContent", &[]);
            }
        });
    }

    /// Whether the run has been going on by itself, with no sign that anyone saw it.
    fn would_restart(&self, page: &Page) -> bool {
        !page.snapshot().was_paused_on_purpose() && !self.has_been_seen && self.first_run == page.snapshot().run_number
    }

    fn hear(&mut self, page: &mut Page, told: Option<String>) {
        let is_running = !page.snapshot().view.paused;
        match told.as_deref() {
            Some("slide:start") if self.is_waiting => page.request(Command::Resume),
            // A slide that fades in is on the screen, unseen, from the first, and nothing tells its frame so.
            Some("slide:start") if self.would_restart(page) => page.request(Command::Reset),
            Some("slide:stop") if is_running => {
                page.request(Command::Pause);
                self.is_waiting = true;
            }
            Some("slide:start" | "slide:stop") => {}
            _ => return,
        }
        (self.is_in_a_deck, self.has_been_seen) = (true, true);
    }
}

impl Panel for Slides {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.is_waiting &= snapshot.view.paused;
    }
}
