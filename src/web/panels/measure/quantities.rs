//! The quantities at present: up to ten balls side by side, their connectors, their momenta tip to tail, those of the
//! whole scene, and the distribution of speeds.

use super::table;
use crate::captions::collisions::vector;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::quantities::{Group, OF_BALL, OF_CONNECTOR, OF_SCENE};
use crate::render::{Marks, plots};
use crate::session::Snapshot;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, plot_picture};
use maud::html;
use std::ops::Range;

/// The most balls that stand side by side.
const MOST_SHOWN: usize = 10;

struct Quantities;

pub fn mount() {
    events::mount(|events| {
        // A part that is folded is not kept up to date.
        events.intercept("toggle", |_, page, _| page.refresh());
        events.on("speeds-save", "click", |_, page, _| {
            let snapshot = page.snapshot();
            let notes = Vec::from_iter(snapshot.report().softness.map(|softness| softness.brief()));
            plot_picture::save(&speeds(&snapshot), &notes, snapshot.origin())
        });
        Quantities
    });
}

/// The indices of the balls to show. Of more than will fit, the chosen ball comes first.
fn shown(snapshot: &Snapshot) -> Range<usize> {
    let count = snapshot.world().count();
    let first = snapshot.selected.filter(|_| count > MOST_SHOWN).unwrap_or(0);
    first..count.min(first + MOST_SHOWN)
}

fn show_balls(snapshot: &Snapshot) {
    let (marks, balls) = (Marks::of(snapshot), snapshot.balls());
    let head = html! {
        td {}
        @for index in shown(snapshot) {
            th scope="col" style={ "--colour:" (marks.colour(index).css()) } { (marks.label(index)) }
        }
    };
    dom::fill("balls-head", &head);
    let rows = html! {
        @for quantity in OF_BALL {
            @let values = shown(snapshot).map(|index| Some((quantity.of)(&balls[index], index, snapshot.instant())));
            (table::row(quantity.label(), quantity.unit, values, quantity.decimals))
        }
    };
    dom::refill("balls-rows", &rows);
}

fn show_connectors(snapshot: &Snapshot) {
    let shown = snapshot.offered_connectors();
    dom::show("connectors-table", !shown.is_empty());
    let rows = html! {
        tr { td {} @for index in &shown { th scope="col" { (Argument::from(index + 1)) } } }
        @for quantity in OF_CONNECTOR {
            @let values = shown.iter().map(|&index| Some((quantity.of)(index, snapshot.instant())));
            (table::row(quantity.label(), quantity.unit, values, quantity.decimals))
        }
    };
    dom::refill("connectors-rows", &rows);
}

fn show_momenta(snapshot: &Snapshot) {
    let (diagram, sum) = plots::tip_to_tail(snapshot, &Marks::of(snapshot), shown(snapshot));
    dom::refill("momentum-diagram", &diagram);
    let others = (snapshot.world().count() > MOST_SHOWN).then(|| msg!("momentum-others"));
    let sentences = [msg!("momentum-total", total = vector(sum))].into_iter().chain(others);
    dom::set_text("momentum-total", Message::sentences(sentences));
}

fn speeds(snapshot: &Snapshot) -> plots::Chart {
    plots::histogram(&plots::recent_speeds(snapshot.traces()), false)
}

fn show_scene(snapshot: &Snapshot) {
    let now = snapshot.instant_above_floor();
    let rows = html! {
        @for quantity in OF_SCENE.iter().filter(|quantity| quantity.group != Group::Readout) {
            (table::row(quantity.label(), quantity.unit, [Some((quantity.of)(&now))], quantity.decimals))
        }
    };
    dom::refill("scene-rows", &rows);
}

impl Panel for Quantities {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if table::is_open(snapshot, "measure-balls") {
            show_balls(snapshot);
            show_connectors(snapshot);
            show_momenta(snapshot);
        }
        if table::is_open(snapshot, "measure-scene") {
            show_scene(snapshot);
            dom::refill("speeds-plot", &speeds(snapshot).markup());
        }
    }
}
