//! The presets, each with a picture of its own run.

use crate::api::Preview;
use crate::experiments::PRESETS;
use crate::scene::Scene;
use crate::scene::link::Opened;
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Change, Tab};
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, screen};
use maud::html;
use web_sys::Event;

/// A picture shows its run at this time, s.
const PICTURED_AT: f64 = 1.3;

struct Gallery {
    events: Events<Self>,
    /// Each preset's latest preview, in the presets' order.
    previews: Vec<Preview>,
    /// How many have been made. Every card gets its frame 0 first, so that none stays empty while a crowd is simulated.
    made: usize,
    is_making: bool,
    unpainted: Vec<usize>,
    /// The page's colour and the cards' width when they were painted.
    look: Option<(u32, i32)>,
}

pub fn mount() {
    events::mount(|events| {
        events.on("gallery", "click", open);
        Gallery { events, previews: Vec::new(), made: 0, is_making: false, unpainted: Vec::new(), look: None }
    });
}

fn show_cards(scene: &Scene) {
    let cards = html! {
        @for (index, preset) in PRESETS.iter().enumerate() {
            button.card type="button" id={ "card-" (preset.name) } data-preset=(preset.name) title=(preset.question()) {
                canvas id={ "picture-" (index) } width="1" height="1" aria-hidden="true" {}
                (preset.title())
            }
        }
    };
    dom::fill("gallery", &cards);
    // A scene with parts of its own is no longer the preset that it began as.
    for &preset in PRESETS {
        let is_open = preset == scene.preset && !scene.has_own_parts();
        dom::set_attribute(&format!("card-{}", preset.name), "aria-pressed", is_open);
    }
}

fn open(_: &mut Gallery, page: &mut Page, event: &Event) {
    let name = dom::source_attribute(event, "data-preset");
    let Some(preset) = PRESETS.iter().find(|preset| Some(preset.name) == name.as_deref()) else { return };
    page.request(Command::open_preset(preset));
    page.request(Change::Tab(Tab::Experiment));
    // A class that is to predict first needs it to wait.
    let waits = !page.snapshot().view.theory || dom::media_matches("(prefers-reduced-motion: reduce)");
    page.request(if waits { Command::Pause } else { Command::Resume });
}

impl Gallery {
    fn begin_a_preview(&mut self, page: &mut Page) {
        let (preset, seconds) =
            (PRESETS[self.made % PRESETS.len()], if self.made < PRESETS.len() { 0.0 } else { PICTURED_AT });
        let opened = Opened { scene: Scene::of(preset), ..Opened::default() };
        page.api().begin_preview(opened, seconds, self.events.callback(Self::take_a_preview));
    }

    /// One that was given up, as the gallery closed, is begun again when that opens.
    fn take_a_preview(&mut self, page: &mut Page, outcome: Result<Preview, Refusal>) {
        self.is_making = false;
        if let Ok(preview) = outcome {
            let index = self.made % PRESETS.len();
            match self.previews.get_mut(index) {
                Some(earlier) => *earlier = preview,
                None => self.previews.push(preview),
            }
            self.unpainted.push(index);
            self.made += 1;
            page.refresh();
        }
    }
}

impl Panel for Gallery {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.view.shows(Tab::Gallery) {
            show_cards(snapshot.origin());
            if self.made < 2 * PRESETS.len() && !std::mem::replace(&mut self.is_making, true) {
                self.events.soon(Self::begin_a_preview);
            }
        }
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        if !snapshot.view.shows(Tab::Gallery) {
            return;
        }
        let (theme, width) = (screen::theme(snapshot), dom::element("picture-0").client_width());
        if self.look.replace((theme.page.0, width)) != self.look {
            self.unpainted = (0..self.previews.len()).collect();
        }
        let pixel_ratio = dom::window().device_pixel_ratio();
        for index in std::mem::take(&mut self.unpainted) {
            let (canvas, side) =
                (screen::canvas(&format!("picture-{index}")), (f64::from(width) * pixel_ratio).round());
            screen::paint(&canvas, side as u32, pixel_ratio, &self.previews[index].snapshot(snapshot.view.theme));
        }
    }
}
