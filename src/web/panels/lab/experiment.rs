//! The experiment: its question, its verdict, and the theory beside the measurement.

use crate::captions::{readings, verdict};
use crate::catalogue::{Argument, authored};
use crate::experiments::Outcome;
use crate::msg;
use crate::render::palette::Colouring;
use crate::session::{Command, Snapshot};
use crate::web::dom::{self, set_text, set_text_if_any};
use crate::web::events;
use crate::web::page::Page;
use crate::web::runner::Panel;
use maud::html;

/// A wait of this many seconds or more can be skipped.
const WORTH_SKIPPING: f64 = 3.0;

struct Experiment;

pub fn mount() {
    events::mount(|events| {
        events.on("skip", "click", |_, page, _| page.request(Command::SkipTheWait));
        Experiment
    });
}

impl Panel for Experiment {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !snapshot.view.shows_lab() {
            return;
        }
        let (report, scene, shows_theory) = (snapshot.report(), snapshot.origin(), snapshot.view.theory);
        let is_the_presets = !scene.has_texts() && scene.own_balls.is_none();
        let title: Argument = match scene.title.as_str() {
            _ if is_the_presets => scene.preset.title().into(),
            "" => msg!("untitled-scene").into(),
            title => authored(title),
        };
        set_text("title", title);
        dom::show("question", is_the_presets);
        set_text("question", scene.preset.question());
        set_text("note", &scene.note);
        // What to watch gives the answer away.
        set_text_if_any("about", (is_the_presets && shows_theory).then(|| scene.preset.about()));
        set_text_if_any("colour-legend", Colouring::of(snapshot).legend());
        dom::show("predict", !report.readings.is_empty());
        show_verdict(snapshot);
        show_readings(snapshot);
    }
}

fn show_verdict(snapshot: &Snapshot) {
    let (verdict, shows_theory) = (snapshot.verdict(), snapshot.view.theory);
    set_text_if_any("caveat", verdict::reason(snapshot));
    dom::show("verdict", verdict.is_some());
    let Some(verdict) = verdict else { return };
    let tone = match verdict.outcome {
        Outcome::Agrees if shows_theory => "good",
        Outcome::Misses if shows_theory => "bad",
        _ => "plain",
    };
    dom::set_attribute("verdict", "data-tone", tone);
    // A screen reader is told the verdict, and not every second of the wait for it.
    let is_settled = snapshot.view.paused && !matches!(verdict.outcome, Outcome::Waiting(_));
    dom::set_attribute("verdict-headline", "aria-live", if is_settled { "polite" } else { "off" });
    set_text("verdict-headline", verdict::headline(verdict, shows_theory));
    set_text("verdict-reading", verdict.reading.label());
    set_text("verdict-result", readings::comparison(verdict.reading, shows_theory));
    dom::show("skip", matches!(verdict.outcome, Outcome::Waiting(WORTH_SKIPPING..)));
}

fn show_readings(snapshot: &Snapshot) {
    let (readings, shows_theory) = (&snapshot.report().readings, snapshot.view.theory);
    // No row is judged before the whole is.
    let is_judged =
        snapshot.verdict().is_some_and(|it| !matches!(it.outcome, Outcome::Waiting(_) | Outcome::Undecided));
    dom::show("readings", !readings.is_empty());
    let rows = html! {
        @for (row, reading) in readings.iter().enumerate() {
            tr {
                th scope="row" {
                    (reading.label()) " "
                    span.formula { @if let Some(formula) = reading.formula.as_ref().filter(|_| shows_theory) { (formula) } }
                }
                td id={ "theory-" (row) } {}
                td { span id={ "measured-" (row) } {} " " small id={ "agreement-" (row) } {} }
            }
        }
    };
    dom::fill("reading-rows", &rows);
    for (row, reading) in readings.iter().enumerate() {
        let theory = if shows_theory { readings::predicted(reading) } else { Some(msg!("result-hidden").into()) };
        set_text_if_any(&format!("theory-{row}"), theory);
        set_text(&format!("measured-{row}"), readings::measured(reading));
        set_text_if_any(
            &format!("agreement-{row}"),
            verdict::of_a_reading(reading).filter(|_| shows_theory && is_judged),
        );
    }
}
