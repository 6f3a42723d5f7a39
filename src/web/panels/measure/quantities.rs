//! The quantities at present: up to ten balls side by side, their momenta tip to tail, those of the whole
//! scene, and the distribution of speeds.

use super::markup::{self, add_cell, add_row};
use crate::quantities::{Group, OF_BALL, OF_SCENE};
use crate::render::{Marks, plots};
use crate::session::Snapshot;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events};
use crate::words::measuring;
use std::ops::Range;

/// As many as the table's head has cells for.
const MOST_SHOWN: usize = 10;

struct Quantities;

pub fn mount() {
    events::mount(|events| {
        // A part that is folded is not kept up to date.
        events.intercept("toggle", |_, page, _| page.refresh());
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
    let (marks, shown, mut table) = (Marks::of(snapshot), shown(snapshot), String::new());
    for place in 0..MOST_SHOWN {
        let (id, index) = (format!("ball-{place}"), shown.start + place);
        dom::show(&id, index < shown.end);
        if index < shown.end {
            dom::set_text(&id, &marks.label(index));
            dom::set_attribute(&id, "style", &format!("--colour:{}", marks.colour(index).css()));
        }
    }
    for quantity in OF_BALL {
        add_row(&mut table, quantity.label, quantity.unit);
        for ball in &snapshot.balls()[shown.clone()] {
            add_cell(&mut table, (quantity.of)(ball, snapshot.instant()), quantity.decimals);
        }
    }
    markup::replace("balls-rows", &table);
}

impl Panel for Quantities {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if markup::is_open(snapshot, "measure-balls") {
            show_balls(snapshot);
        }
        if markup::is_open(snapshot, "measure-momentum") {
            let (diagram, sum) = plots::tip_to_tail(snapshot, &Marks::of(snapshot), shown(snapshot));
            markup::replace("momentum-diagram", &diagram);
            dom::set_text("momentum-total", &measuring::total_momentum(sum, snapshot.world().count() > MOST_SHOWN));
        }
        if markup::is_open(snapshot, "measure-scene") {
            let (now, mut table) = (snapshot.run.instant().above_floor(), String::new());
            for quantity in OF_SCENE.iter().filter(|quantity| quantity.group != Group::Readout) {
                add_row(&mut table, quantity.label, quantity.unit);
                add_cell(&mut table, (quantity.of)(&now), quantity.decimals);
            }
            markup::replace("scene-rows", &table);
        }
        if markup::is_open(snapshot, "measure-speeds") {
            markup::replace("speeds-plot", &plots::histogram(&plots::recent_speeds(snapshot.run), false));
        }
    }
}
