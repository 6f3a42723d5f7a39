//! The numbers under the drum, and the line that stands in for the lab.

use crate::quantities::{Group, OF_SCENE, OfScene};
use crate::session::Snapshot;
use crate::settings::Tab;
use crate::web::dom::{self, set_text};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{host, wire};
use crate::words;

struct Readout;

fn quantities() -> impl Iterator<Item = &'static OfScene> {
    OF_SCENE.iter().filter(|quantity| quantity.group == Group::Readout)
}

pub fn mount() {
    for OfScene { name, label, .. } in quantities() {
        let row = format!(r#"<div><dt>{label}</dt><dd id="{name}"></dd></div>"#);
        _ = dom::element("readout").insert_adjacent_html("beforeend", &row);
    }
    wire::mount(|_| Readout);
}

impl Panel for Readout {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        set_text("state", words::page::state(snapshot.view.paused));
        for quantity in quantities() {
            let value = (quantity.of)(snapshot.instant());
            set_text(quantity.name, &words::page::amount(value, quantity.decimals, quantity.unit));
        }
        let caption = caption(snapshot);
        let can_throw =
            caption.is_empty() && snapshot.view.can_grab() && !snapshot.view.paused && snapshot.slowed_to.is_none();
        let needs_a_hold = || host::window().is_some() && dom::media_matches("(pointer: coarse)");
        set_text("hint", if can_throw { words::page::drag_hint(needs_a_hold()) } else { "" });
        set_text("caption", &caption);
        // The room for the caption depends on the preset alone, so that nothing moves in mid-run.
        dom::set_flag("bar", "data-experiment", snapshot.run.origin().preset.probe.is_some());
    }
}

/// One line stands in for the lab: the chosen ball, or else the experiment, or else the scene's title.
fn caption(snapshot: &Snapshot) -> String {
    if let Some((index, ball)) = snapshot.selected_ball() {
        return words::page::ball_caption(index, ball);
    }
    let scene = snapshot.run.origin();
    if snapshot.view.shows(Tab::Experiment) || snapshot.is_editing() {
        return String::new();
    }
    if !scene.title.is_empty() {
        return scene.title.clone();
    }
    let report = snapshot.run.report();
    let summary = report.readings.first().map(words::experiments::summary);
    let parts: Vec<_> = summary.into_iter().chain(report.caveat.as_ref().map(words::experiments::caveat)).collect();
    parts.join(". ")
}
