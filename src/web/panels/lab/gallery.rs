//! The presets, each with a picture of its own run.

use crate::experiments::PRESETS;
use crate::scene::Scene;
use crate::session::{Command, Session, Snapshot};
use crate::settings::{Change, Tab};
use crate::web::events::Events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, screen};
use web_sys::Event;

/// A picture shows its run at this time, s.
const PICTURED_AT: f64 = 1.3;

/// The runs are simulated for this long in each animation frame, ms.
const SLICE_MS: f64 = 12.0;

struct Gallery {
    events: Events<Self>,
    /// The runs, in the presets' order. They are made while the gallery is open.
    runs: Vec<Session>,
    /// How many have reached their picture, and which are still to be painted.
    finished: usize,
    unpainted: Vec<usize>,
    /// The page's colour and the cards' width when they were painted.
    look: Option<(u32, i32)>,
}

pub fn mount() {
    let card = |(index, preset): (usize, &&crate::experiments::Preset)| {
        let (name, title, question) = (preset.name, preset.title, preset.question);
        format!(
            r#"<button type="button" id="card-{name}" data-preset="{name}" title="{question}"><canvas id="picture-{index}" width="1" height="1" aria-hidden="true"></canvas>{title}</button>"#
        )
    };
    dom::fill("gallery", &PRESETS.iter().enumerate().map(card).collect::<String>());
    events::mount(|events| {
        events.on("gallery", "click", open);
        Gallery { events, runs: Vec::new(), finished: 0, unpainted: Vec::new(), look: None }
    });
}

fn open(_: &mut Gallery, page: &mut Page, event: &Event) {
    let name = dom::source_attribute(event, "data-preset");
    let Some(preset) = PRESETS.iter().find(|preset| Some(preset.name) == name.as_deref()) else { return };
    page.request(Scene::of(preset));
    // The graph and the zoom were chosen for another scene.
    let fresh_view = [Change::Graph(String::new()), Change::GraphAgainst(String::new()), Change::Zoom(1.0)];
    fresh_view.into_iter().chain([Change::Tab(Tab::Experiment)]).for_each(|change| page.request(change));
    // A class that is to predict first needs it to wait.
    let waits = !page.snapshot().view.theory || dom::media_matches("(prefers-reduced-motion: reduce)");
    page.request(if waits { Command::Pause } else { Command::Resume });
}

impl Gallery {
    fn simulate(&mut self) {
        let deadline_ms = dom::now_ms() + SLICE_MS;
        while self.finished < PRESETS.len() && dom::now_ms() < deadline_ms {
            // Every card gets its frame 0 first, so that none stays empty while a crowd is simulated.
            if let Some(preset) = PRESETS.get(self.runs.len()) {
                let mut session = Session::default();
                _ = session.apply(Scene::of(preset).into());
                _ = session.apply(Change::Trails(session.snapshot().world().count() <= 5).into());
                self.unpainted.push(self.runs.len());
                self.runs.push(session);
            } else if self.runs[self.finished].run_until(PICTURED_AT, 20_000) {
                self.unpainted.push(self.finished);
                self.finished += 1;
            }
        }
    }
}

impl Panel for Gallery {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.view.shows(Tab::Gallery) {
            for preset in PRESETS {
                let is_open = *preset == snapshot.run.origin().preset;
                dom::set_attribute(&format!("card-{}", preset.name), "aria-pressed", &is_open.to_string());
            }
        }
    }

    fn draw(&mut self, snapshot: &Snapshot) {
        if !snapshot.view.shows(Tab::Gallery) {
            return;
        }
        let (theme, width) = (screen::theme(snapshot), dom::element("picture-0").client_width());
        if self.look.replace((theme.page.0, width)) != self.look {
            self.unpainted = (0..self.runs.len()).collect();
        }
        self.simulate();
        let pixel_ratio = dom::window().device_pixel_ratio();
        for index in std::mem::take(&mut self.unpainted) {
            let (canvas, side) =
                (screen::canvas(&format!("picture-{index}")), (f64::from(width) * pixel_ratio).round());
            _ = self.runs[index].apply(Change::Theme(snapshot.view.theme).into());
            screen::paint(&canvas, side as u32, pixel_ratio, &self.runs[index].snapshot());
        }
        if self.finished < PRESETS.len() {
            self.events.after(0, |_, page, _| page.refresh());
        }
    }
}
