//! The presets by topic, each with its question and a picture of its telling moment.

use crate::api::Preview;
use crate::experiments::{PRESETS, Preset, Topic};
use crate::scene::link::Opened;
use crate::scene::{Changes, Scene};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Change, Tab};
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, screen};
use maud::{Markup, html};
use web_sys::Event;

struct Gallery {
    events: Events<Self>,
    /// The presets in the order of their cards, and the previews that have been made, in the same order.
    presets: Vec<&'static Preset>,
    previews: Vec<Preview>,
    is_making: bool,
    /// How many of those have been painted, and the page's colour and the pictures' width when they were.
    painted: usize,
    look: Option<(u32, i32)>,
}

pub fn mount() {
    let presets = Topic::ALL.into_iter().flat_map(presets_on).collect();
    let cards = html! {
        @for topic in Topic::ALL {
            h2 { (topic.heading()) }
            div.cards { @for preset in presets_on(topic) { (card(preset)) } }
        }
    };
    dom::fill("gallery", &cards);
    events::mount(|events| {
        events.on("gallery", "click", open);
        Gallery { events, presets, previews: Vec::new(), is_making: false, painted: 0, look: None }
    });
}

fn presets_on(topic: Topic) -> impl Iterator<Item = &'static Preset> {
    PRESETS.iter().copied().filter(move |preset| preset.topic == topic)
}

fn card(preset: &Preset) -> Markup {
    html! {
        button.card type="button" id={ "card-" (preset.name) } data-preset=(preset.name) {
            canvas id={ "picture-" (preset.name) } width="1" height="1" aria-hidden="true" {}
            span { (preset.title()) } " " small { (preset.question()) }
        }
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
        let preset = self.presets[self.previews.len()];
        let changes = Changes { common: preset.look.pictured_with.into(), ..Changes::default() };
        let opened =
            Opened { scene: Scene::of(preset).changed(&changes), view: changes.of_the_view(), ..Opened::default() };
        page.api().begin_preview(opened, preset.look.pictured_at, self.events.callback(Self::take_a_preview));
    }

    /// One that was given up, as the gallery closed, is begun again when that opens.
    fn take_a_preview(&mut self, page: &mut Page, outcome: Result<Preview, Refusal>) {
        self.is_making = false;
        if let Ok(preview) = outcome {
            self.previews.push(preview);
            page.refresh();
        }
    }
}

impl Panel for Gallery {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows(Tab::Gallery) {
            return;
        }
        // A scene with parts of its own is no longer the preset that it began as.
        let scene = snapshot.origin();
        for &preset in PRESETS {
            let is_open = preset == scene.preset && !scene.has_own_parts();
            dom::set_attribute(&format!("card-{}", preset.name), "aria-pressed", is_open);
        }
        if self.previews.len() < self.presets.len() && !std::mem::replace(&mut self.is_making, true) {
            self.events.soon(Self::begin_a_preview);
        }
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        if !snapshot.view.shows(Tab::Gallery) {
            return;
        }
        let canvas = |preset: &Preset| screen::canvas(&format!("picture-{}", preset.name));
        let (theme, width) = (screen::theme(snapshot), canvas(self.presets[0]).client_width());
        if self.look.replace((theme.page.0, width)) != self.look {
            self.painted = 0;
        }
        let pixel_ratio = dom::window().device_pixel_ratio();
        let side = (f64::from(width) * pixel_ratio).round() as u32;
        for (preview, preset) in self.previews.iter_mut().zip(&self.presets).skip(self.painted) {
            screen::paint(&canvas(preset), side, pixel_ratio, &preview.snapshot(snapshot.view.theme));
        }
        self.painted = self.previews.len();
    }
}
