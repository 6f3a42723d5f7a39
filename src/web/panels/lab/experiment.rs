//! The experiment: what to watch, and the theory beside the measurement.

use crate::captions::{readings, run};
use crate::catalogue::Argument;
use crate::experiments::{Caveat, Reading};
use crate::msg;
use crate::notation::fixed;
use crate::render::palette::Colouring;
use crate::session::{Command, Snapshot};
use crate::settings::RPM;
use crate::web::dom::{self, set_text, set_text_if_any};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{entry, events};
use maud::html;

struct Experiment;

pub fn mount() {
    events::mount(|events| {
        events.on("again", "click", |_, page, _| {
            [Command::Reset, Command::Resume].into_iter().for_each(|step| page.request(step))
        });
        events.on("restore", "click", |_, page, _| {
            entry::revert_all("lab-settings");
            let scene = page.snapshot().scene();
            page.request(Command::restore_defaults(scene.preset, page.snapshot().view));
            if scene.has_own_parts() || scene.has_texts() {
                page.notify(Some(msg!("scene-replaced")));
            }
        });
        Experiment
    });
}

impl Panel for Experiment {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        let (report, world) = (snapshot.report(), snapshot.world());
        let (scene, shows_theory) = (snapshot.origin(), snapshot.view.theory);
        let is_the_presets = !scene.has_texts() && scene.own_balls.is_none();
        let (title, question): (Argument, Argument) = match scene.title.as_str() {
            _ if is_the_presets => (scene.preset.title().into(), scene.preset.question().into()),
            "" => (msg!("untitled-scene").into(), scene.note.as_str().into()),
            title => (title.into(), scene.note.as_str().into()),
        };
        set_text("title", title);
        dom::set_flag("title", "data-own", !snapshot.origin().title.is_empty());
        set_text("question", question);
        // What to watch gives the answer away.
        set_text_if_any("about", (is_the_presets && shows_theory).then(|| scene.preset.about()));
        set_text_if_any("colour-legend", Colouring::of(snapshot).legend());
        dom::show("predict", !report.readings.is_empty());
        set_text_if_any("caveat", report.caveat.as_ref().map(Caveat::message));
        let braking =
            (world.conditions().brake > 0.0).then(|| msg!("braking", rpm = fixed(world.drum_spin() / RPM, 1)));
        set_text_if_any("braking", braking);
        set_text("accuracy", run::accuracy(&world.accuracy()));
        show_readings(&report.readings, shows_theory);
    }
}

fn show_readings(readings: &[Reading], shows_theory: bool) {
    dom::show("readings", !readings.is_empty());
    let rows = html! {
        @for (row, reading) in readings.iter().enumerate() {
            tr {
                th scope="row" {
                    (reading.label()) " "
                    span.formula { @if let Some(formula) = reading.formula.as_ref().filter(|_| shows_theory) { (formula) } }
                }
                td id={ "theory-" (row) } {}
                td id={ "measured-" (row) } {}
            }
        }
    };
    dom::fill("reading-rows", &rows);
    for (row, reading) in readings.iter().enumerate() {
        let theory = if shows_theory { readings::predicted(reading) } else { Some(msg!("result-hidden")) };
        set_text_if_any(&format!("theory-{row}"), theory);
        set_text(&format!("measured-{row}"), readings::measured(reading));
    }
}
