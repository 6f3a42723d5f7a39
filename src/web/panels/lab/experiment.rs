//! The experiment: what to watch, and the theory beside the measurement.

use crate::render::palette::Colouring;
use crate::scene::Scene;
use crate::session::{Command, Snapshot};
use crate::settings::RPM;
use crate::web::dom::{self, set_text};
use crate::web::events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::words;

struct Results;

pub fn mount() {
    events::mount(|events| {
        events.on("again", "click", |_, page, _| {
            [Command::Reset, Command::Resume].into_iter().for_each(|step| page.request(step))
        });
        events.on("restore", "click", |_, page, _| page.request(Scene::of(page.snapshot().run.origin().preset)));
        Results
    });
}

impl Panel for Results {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        let (report, world) = (snapshot.run.report(), snapshot.world());
        let (scene, shows_theory) = (snapshot.run.origin(), snapshot.view.theory);
        let is_the_presets = scene.title.is_empty() && scene.note.is_empty() && scene.own_balls.is_none();
        let untitled = if is_the_presets { scene.preset.title } else { words::lab::UNTITLED };
        set_text("title", if scene.title.is_empty() { untitled } else { &scene.title });
        set_text("question", if is_the_presets { scene.preset.question } else { &scene.note });
        // What to watch gives the answer away.
        set_text("about", if is_the_presets && shows_theory { scene.preset.about } else { "" });
        set_text("colour-legend", &Colouring::of(snapshot).legend());
        dom::show("predict", !report.readings.is_empty());
        set_text("caveat", &report.caveat.as_ref().map(words::experiments::caveat).unwrap_or_default());
        let braking = (world.conditions().brake > 0.0).then(|| words::lab::braking(world.drum_spin() / RPM));
        set_text("braking", &braking.unwrap_or_default());

        set_text("accuracy", &words::lab::accuracy(&world.accuracy()));

        dom::show("readings", !report.readings.is_empty());
        let rows = report.readings.iter().enumerate().map(|(row, reading)| {
            let (label, formula) = (reading.label, if shows_theory { reading.formula } else { "" });
            format!(
                r#"<tr><th scope="row">{label} <span class="formula">{formula}</span></th><td id="theory-{row}"></td><td id="measured-{row}"></td></tr>"#
            )
        });
        dom::fill("reading-rows", &rows.collect::<String>());
        for (row, reading) in report.readings.iter().enumerate() {
            let [theory, measured] = words::experiments::theory_and_measured(reading);
            set_text(&format!("theory-{row}"), if shows_theory { &theory } else { words::lab::HIDDEN });
            set_text(&format!("measured-{row}"), &measured);
        }
    }
}
