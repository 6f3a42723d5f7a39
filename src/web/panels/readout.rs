//! The numbers under the drum, and the line that stands in for the lab.

use crate::experiments::Reading;
use crate::quantities::{Group, OF_SCENE, OfScene};
use crate::session::Snapshot;
use crate::web::dom::{self, set_text};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{events, host};
use crate::words;

/// Under this share of the asked speed, the caption names what makes the run so slow.
const CRAWLS_BELOW: f64 = 0.7;

struct Readout;

fn quantities() -> impl Iterator<Item = &'static OfScene> {
    OF_SCENE.iter().filter(|quantity| quantity.group == Group::Readout)
}

pub fn mount() {
    for OfScene { name, label, .. } in quantities() {
        let row = format!(r#"<div><dt>{label}</dt><dd id="{name}"></dd></div>"#);
        _ = dom::element("readout").insert_adjacent_html("beforeend", &row);
    }
    events::mount(|_| Readout);
}

impl Panel for Readout {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        set_text("state", words::page::state(snapshot.view.paused));
        for quantity in quantities() {
            let value = (quantity.of)(snapshot.instant());
            // More places than this are a blur while they change.
            let decimals = if snapshot.view.paused { quantity.decimals } else { quantity.decimals.min(2) };
            set_text(quantity.name, &words::page::amount(value, decimals, quantity.unit));
        }
        let caption = caption(snapshot);
        let can_throw = caption.is_empty()
            && snapshot.world().count() > 0
            && snapshot.view.can_grab()
            && !snapshot.view.paused
            && snapshot.slowed_to.is_none();
        let needs_a_hold = || host::window().is_some() && dom::media_matches("(pointer: coarse)");
        set_text("hint", if can_throw { words::page::drag_hint(needs_a_hold()) } else { "" });
        set_text("caption", &caption);
        // The room for the caption depends on the preset alone, so that nothing moves in mid-run.
        dom::set_flag("bar", "data-experiment", snapshot.run.origin().preset.probe.is_some());
    }
}

/// One line stands in for the lab: the chosen ball, a reason for a slow run, the scene's title or the experiment.
fn caption(snapshot: &Snapshot) -> String {
    if let Some((index, ball)) = snapshot.selected_ball().filter(|_| !snapshot.is_editing()) {
        return words::page::ball_caption(index, ball);
    }
    if snapshot.slowed_to.is_some_and(|pace| pace < CRAWLS_BELOW * snapshot.view.speed) {
        return words::page::crawl(snapshot.world().bottleneck()).into();
    }
    let scene = snapshot.run.origin();
    if snapshot.view.shows_lab() {
        return String::new();
    }
    if !scene.title.is_empty() {
        return scene.title.clone();
    }
    let report = snapshot.run.report();
    let summary = report.readings.into_iter().next().map(|reading| {
        words::experiments::summary(&Reading {
            predicted: reading.predicted.filter(|_| snapshot.view.theory),
            ..reading
        })
    });
    let parts: Vec<_> = summary.into_iter().chain(report.caveat.as_ref().map(words::experiments::caveat)).collect();
    parts.join(". ")
}
