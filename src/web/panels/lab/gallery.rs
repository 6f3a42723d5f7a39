//! The presets by topic and then the worksheets, each with its question and a picture of its telling moment.

use crate::api::Preview;
use crate::classroom::{SHIPPED, Shipped};
use crate::experiments::{PRESETS, Preset, Topic};
use crate::msg;
use crate::scene::link::Opened;
use crate::scene::{Changes, Scene};
use crate::session::{Command, Refusal, Snapshot};
use crate::settings::{Change, Tab};
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, localise, screen};
use maud::{Markup, html};
use web_sys::Event;

/// What a card opens.
#[derive(Clone, Copy)]
enum Card {
    Preset(&'static Preset),
    Worksheet(&'static Shipped),
}

struct Gallery {
    events: Events<Self>,
    /// What the cards open, in their order, and the previews that have been made, in the same order.
    cards: Vec<Card>,
    previews: Vec<Preview>,
    is_making: bool,
    /// How many of those have been painted, and the page's colour and the pictures' width when they were.
    painted: usize,
    look: Option<(u32, i32)>,
}

pub fn mount() {
    let of_worksheets = SHIPPED.iter().map(Card::Worksheet);
    let cards = Topic::ALL.into_iter().flat_map(cards_on).chain(of_worksheets.clone()).collect();
    let markup = move || {
        html! {
            @for topic in Topic::ALL {
                h2 { (topic.heading()) }
                div.cards { @for card in cards_on(topic) { (card.markup()) } }
            }
            h2 { (msg!("topic-worksheets")) }
            div.cards { @for card in of_worksheets.clone() { (card.markup()) } }
            button #gallery-mark type="button" data-worksheet="mark" { (msg!("author-mark")) }
        }
    };
    localise::fill("gallery", markup);
    events::mount(|events| {
        events.on("gallery", "click", Gallery::open);
        Gallery { events, cards, previews: Vec::new(), is_making: false, painted: 0, look: None }
    });
}

fn cards_on(topic: Topic) -> impl Iterator<Item = Card> {
    PRESETS.iter().copied().filter(move |preset| preset.topic == topic).map(Card::Preset)
}

impl Card {
    /// What the ids of its button and its picture end with.
    fn name(self) -> String {
        match self {
            Self::Preset(preset) => preset.name.into(),
            Self::Worksheet(shipped) => format!("worksheet-{}", shipped.name),
        }
    }

    fn markup(self) -> Markup {
        let (title, question, preset) = match self {
            Self::Preset(preset) => (preset.title().to_string(), preset.question(), Some(preset.name)),
            Self::Worksheet(shipped) => (shipped.scene().page_title(), (shipped.question)(), None),
        };
        html! {
            button.card type="button" id={ "card-" (self.name()) } data-card=(self.name()) data-preset=[preset] {
                canvas id={ "picture-" (self.name()) } width="1" height="1" aria-hidden="true" {}
                span { (title) } " " small { (question) }
            }
        }
    }

    /// The scene that its picture is of, and the time, s.
    fn pictured(self) -> (Opened, f64) {
        match self {
            Self::Preset(preset) => {
                let changes = Changes { common: preset.look.pictured_with.into(), ..Changes::default() };
                let (scene, view) = (Scene::of(preset).changed(&changes), changes.of_the_view());
                (Opened { scene, view, ..Opened::default() }, preset.look.pictured_at)
            }
            Self::Worksheet(shipped) => (Opened { scene: shipped.scene(), ..Opened::default() }, shipped.pictured_at),
        }
    }
}

impl Gallery {
    fn open(&mut self, page: &mut Page, event: &Event) {
        let name = dom::source_attribute(event, "data-card");
        let Some(&card) = self.cards.iter().find(|card| Some(card.name()) == name) else { return };
        page.request(match card {
            Card::Preset(preset) => Command::open_preset(preset),
            Card::Worksheet(shipped) => Command::open_afresh(shipped.scene(), &[]),
        });
        page.request(Change::Tab(Tab::Experiment));
        // A class that is to predict first needs it to wait.
        let waits = !page.snapshot().view.theory || dom::media_matches("(prefers-reduced-motion: reduce)");
        page.request(if waits { Command::Pause } else { Command::Resume });
    }

    fn begin_a_preview(&mut self, page: &mut Page) {
        let (opened, seconds) = self.cards[self.previews.len()].pictured();
        page.api().begin_preview(opened, seconds, self.events.callback(Self::take_a_preview));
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
    fn translate(&mut self) {
        self.painted = 0;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows(Tab::Gallery) {
            return;
        }
        // A scene with parts of its own is no longer the preset that it began as.
        let scene = snapshot.origin();
        for &preset in PRESETS {
            let is_open = preset == scene.preset && !scene.has_own_parts() && scene.worksheet.is_none();
            dom::set_attribute(&format!("card-{}", preset.name), "aria-pressed", is_open);
        }
        if self.previews.len() < self.cards.len() && !std::mem::replace(&mut self.is_making, true) {
            self.events.soon(Self::begin_a_preview);
        }
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        if !snapshot.view.shows(Tab::Gallery) {
            return;
        }
        let canvas = |card: Card| screen::canvas(&format!("picture-{}", card.name()));
        let (theme, width) = (screen::theme(snapshot), canvas(self.cards[0]).client_width());
        if self.look.replace((theme.page.0, width)) != self.look {
            self.painted = 0;
        }
        let pixel_ratio = dom::window().device_pixel_ratio();
        let side = (f64::from(width) * pixel_ratio).round() as u32;
        for (preview, &card) in self.previews.iter_mut().zip(&self.cards).skip(self.painted) {
            screen::paint(&canvas(card), side, pixel_ratio, &preview.snapshot(snapshot.view.theme));
        }
        self.painted = self.previews.len();
    }
}
