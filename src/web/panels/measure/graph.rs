//! The graph, with its legend and its cursor.
//!
//! The cursor stands at the present, and moving it moves the timeline. A mouse that only hovers reads
//! the values under it, and leaves the run alone.

use super::markup;
use crate::experiments::Distribution;
use crate::quantities::Measurand;
use crate::render::Marks;
use crate::render::plots::{self, Graph};
use crate::session::{Command, Snapshot};
use crate::settings::Tab;
use crate::web::dom::{self, set_text};
use crate::web::events::{self, Events};
use crate::web::keyboard;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::words::{self, measuring};
use glam::{DVec2, dvec2};
use std::fmt::Write;
use wasm_bindgen::prelude::*;
use web_sys::{Event, PointerEvent};

/// The past is filled in this much at a time, in steps of one ball, for this long, ms.
const EFFORT: usize = 20_000;
const SLICE_MS: f64 = 20.0;

/// Meanwhile the graph is drawn again this often, ms.
const REDRAW_MS: f64 = 250.0;

/// While time passes, filling in leaves this long between its slices, ms.
const GIVE_WAY_MS: i32 = 20;

/// A finger has shown that it is not scrolling once it has moved this far sideways, in CSS pixels.
const DECIDED_AT: f64 = 8.0;

#[derive(Clone, Copy)]
enum Pointer {
    Away,
    Hovering(DVec2),
    /// A finger has come down here, and may yet scroll.
    Undecided(DVec2),
    Dragging,
}

struct GraphPanel {
    events: Events<Self>,
    pointer: Pointer,
    is_filling: bool,
    drawn_at_ms: f64,
}

pub fn mount() {
    events::mount(|events| {
        for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
            events.on("graph-plot", kind, GraphPanel::point);
        }
        events.on("graph-plot", "keydown", |_, page, event| press_key(page, event));
        GraphPanel { events, pointer: Pointer::Away, is_filling: false, drawn_at_ms: 0.0 }
    });
}

fn go_to(page: &mut Page, frame: u64) {
    let run = page.snapshot().run;
    page.request(Command::Seek(frame.min(run.latest_frame()).max(run.earliest_frame())));
}

fn press_key(page: &mut Page, event: &Event) {
    let snapshot = page.snapshot();
    let frame = snapshot.seek.map_or(snapshot.world().frame(), |seek| seek.to);
    let frames = match keyboard::key(event, &snapshot).unwrap_or_default().as_str() {
        "ArrowLeft" | "ArrowDown" => -1,
        "ArrowRight" | "ArrowUp" => 1,
        "PageDown" => -60,
        "PageUp" => 60,
        "Home" => i64::MIN,
        "End" => i64::MAX,
        _ => return,
    };
    event.prevent_default();
    go_to(page, frame.saturating_add_signed(frames));
}

/// The graph's row that is nearest to a place on the screen.
fn row_at(graph: &Graph, place: DVec2) -> &[f64] {
    let Some(strip) = dom::element("graph-plot").first_element_child() else { return &graph.present };
    let strip = strip.get_bounding_client_rect();
    graph.row_near(dvec2((place.x - strip.left()) / strip.width(), (strip.bottom() - place.y) / strip.height()))
}

/// The distribution that stands in for the graph, in the experiment tab.
fn distribution(snapshot: &Snapshot) -> Option<Distribution> {
    (snapshot.view.shows(Tab::Experiment) && snapshot.view.graph.is_empty())
        .then(|| snapshot.run.report().distribution)?
}

fn is_shown(snapshot: &Snapshot) -> bool {
    snapshot.view.shows(Tab::Experiment) || snapshot.view.shows(Tab::Measure)
}

impl GraphPanel {
    fn point(&mut self, page: &mut Page, event: &Event) {
        let event: &PointerEvent = event.unchecked_ref();
        let (place, is_mouse) =
            (dvec2(event.client_x().into(), event.client_y().into()), event.pointer_type() == "mouse");
        let (pointer, seeks) = match (event.type_().as_str(), self.pointer) {
            ("pointerdown", _) if event.button() != 0 => return,
            ("pointerdown", _) if is_mouse => {
                _ = dom::element("graph-plot").set_pointer_capture(event.pointer_id());
                (Pointer::Dragging, true)
            }
            ("pointerdown", _) => (Pointer::Undecided(place), false),
            ("pointermove", Pointer::Undecided(start)) => {
                let moved = (place - start).abs();
                if moved.x > DECIDED_AT.max(moved.y) { (Pointer::Dragging, true) } else { return }
            }
            ("pointermove", Pointer::Dragging) => (Pointer::Dragging, true),
            ("pointermove", _) => (Pointer::Hovering(place), false),
            ("pointerup", Pointer::Undecided(start)) => (Pointer::Away, place.distance(start) <= DECIDED_AT),
            _ => (Pointer::Away, false),
        };
        self.pointer = pointer;
        let snapshot = page.snapshot();
        if seeks { go_to(page, row_at(&Graph::of(&snapshot), place)[0] as u64) } else { self.plot(&snapshot) }
    }

    fn fill(&mut self, page: &mut Page, _: &JsValue) {
        let (snapshot, deadline_ms) = (page.snapshot(), dom::now_ms() + SLICE_MS);
        self.is_filling = false;
        if is_shown(&snapshot) {
            while !snapshot.run.fill_samples(EFFORT) && dom::now_ms() < deadline_ms {}
            self.go_on_filling(&snapshot);
            if !self.is_filling || deadline_ms > self.drawn_at_ms + REDRAW_MS {
                self.show(&snapshot, page);
            }
        }
    }

    /// Sets the timer for the next slice, if any of the past is missing.
    fn go_on_filling(&mut self, snapshot: &Snapshot) {
        if !snapshot.run.fill_samples(0) && !std::mem::replace(&mut self.is_filling, true) {
            self.events.after(if snapshot.view.paused { 0 } else { GIVE_WAY_MS }, Self::fill);
        }
    }

    fn plot(&mut self, snapshot: &Snapshot) {
        let (graph, run) = (Graph::of(snapshot), snapshot.run);
        self.drawn_at_ms = dom::now_ms();
        self.go_on_filling(snapshot);
        let row = if let Pointer::Hovering(place) = self.pointer { row_at(&graph, place) } else { &graph.present };
        markup::replace("graph-plot", &graph.markup(row));

        let mut legend = String::new();
        for column in 1..graph.measurands.len() {
            let class = plots::series_class(column);
            _ = write!(
                legend,
                r#"<div class="{class}"><dt id="graph-name-{column}"><dd id="graph-value-{column}"></div>"#
            );
        }
        dom::fill("graph-legend", &legend);
        let (marks, mut spoken) = (Marks::of(snapshot), String::new());
        for (column, &measurand) in graph.measurands.iter().enumerate() {
            let (label, unit, decimals) = measurand.look();
            let name = match measurand {
                Measurand::OfBall(_, Some(index)) if index > 0 || snapshot.world().count() > 1 => {
                    measuring::of_ball(&marks.label(index), label)
                }
                _ => label.into(),
            };
            let value = row[column + 1];
            let amount = measuring::amount(value, decimals.min(if value.abs() < 1000.0 { 3 } else { 1 }), unit);
            set_text(&format!("graph-name-{column}"), &name);
            set_text(&format!("graph-value-{column}"), &amount);
            _ = write!(spoken, "{name} {amount}. ");
        }
        dom::set_attribute("graph-plot", "aria-valuemax", &run.latest_frame().to_string());
        dom::set_attribute("graph-plot", "aria-valuenow", &run.world().frame().to_string());
        // A screen reader would never be done with values that change ten times a second.
        let spoken = if snapshot.view.paused { &spoken } else { words::page::state(false) };
        dom::set_attribute("graph-plot", "aria-valuetext", spoken);
        dom::show("graph-filling", self.is_filling && run.latest_frame() > 0);
    }
}

impl Panel for GraphPanel {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if !is_shown(snapshot) {
            return;
        }
        let distribution = distribution(snapshot);
        dom::set_flag("lab-graph", "data-compact", snapshot.view.shows(Tab::Experiment));
        dom::show("graph", distribution.is_none());
        dom::show("distribution", distribution.is_some());
        let Some(distribution) = distribution else { return self.plot(snapshot) };
        let shows_curve = snapshot.view.theory && !distribution.curve.is_empty();
        markup::replace("distribution-plot", &plots::histogram(&distribution, shows_curve));
        dom::set_attribute("distribution-plot", "aria-label", &measuring::histogram(&distribution));
        set_text("distribution-curve", if shows_curve { distribution.curve_label } else { "" });
    }
}
