//! The graph, with its legend and its cursor.
//!
//! The cursor stands at the present, and moving it moves the timeline. A mouse that only hovers reads
//! the values under it, and leaves the run alone.

use crate::captions::{quantities::amount, run};
use crate::catalogue::Message;
use crate::msg;
use crate::quantities::Measurand;
use crate::render::Marks;
use crate::render::plots::{self, Graph};
use crate::run::Sample;
use crate::session::{Command, Snapshot};
use crate::settings::Tab;
use crate::web::dom::{self, set_text};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{events, keyboard};
use glam::{DVec2, dvec2};
use maud::html;
use wasm_bindgen::prelude::*;
use web_sys::{Event, PointerEvent};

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
    pointer: Pointer,
}

pub fn mount() {
    events::mount(|events| {
        for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
            events.on("graph-plot", kind, GraphPanel::point);
        }
        events.on("graph-plot", "keydown", |_, page, event| press_key(page, event));
        GraphPanel { pointer: Pointer::Away }
    });
}

fn go_to(page: &mut Page, frame: u64) {
    let snapshot = page.snapshot();
    page.request(Command::Seek(frame.min(snapshot.latest_frame()).max(snapshot.earliest_frame())));
}

fn press_key(page: &mut Page, event: &Event) {
    let snapshot = page.snapshot();
    let frame = snapshot.destination();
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

/// The graph's sample that is nearest to a place on the screen.
fn sample_at<'a>(graph: &'a Graph, place: DVec2) -> &'a Sample {
    let Some(strip) = dom::element("graph-plot").first_element_child() else { return &graph.present };
    let strip = strip.get_bounding_client_rect();
    graph.sample_near(dvec2((place.x - strip.left()) / strip.width(), (strip.bottom() - place.y) / strip.height()))
}

/// Names each series, with its value in the `marked` sample. Gives the same as sentences.
fn show_legend(graph: &Graph, marked: &Sample, snapshot: &Snapshot) -> Message {
    let legend = html! {
        @for column in 1..graph.measurands.len() {
            div class=(plots::series_class(column)) {
                dt id={ "graph-name-" (column) } {}
                dd id={ "graph-value-" (column) } {}
            }
        }
    };
    dom::fill("graph-legend", &legend);
    let (marks, mut spoken) = (Marks::of(snapshot), Vec::new());
    for (column, (&measurand, &value)) in graph.measurands.iter().zip(&marked.values).enumerate() {
        let name = match measurand {
            Measurand::OfBall(_, Some(index)) if index > 0 || snapshot.world().count() > 1 => {
                msg!("quantity-of-a-ball", ball = marks.label(index), quantity = measurand.label())
            }
            _ => measurand.label(),
        };
        let most_decimals = if value.is_some_and(|value| value.abs() < 1000.0) { 3 } else { 1 };
        let value = amount(value, measurand.decimals().min(most_decimals), measurand.unit());
        set_text(&format!("graph-name-{column}"), &name);
        set_text(&format!("graph-value-{column}"), &value);
        spoken.push(msg!("graph-spoken-value", name = name, value = value));
    }
    Message::sentences(spoken)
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
        if seeks { go_to(page, sample_at(&Graph::of(&snapshot), place).frame) } else { self.plot(&snapshot) }
    }

    fn plot(&self, snapshot: &Snapshot) {
        let graph = Graph::of(snapshot);
        let marked =
            if let Pointer::Hovering(place) = self.pointer { sample_at(&graph, place) } else { &graph.present };
        dom::refill("graph-plot", &graph.markup(marked));
        let spoken = show_legend(&graph, marked, snapshot);
        dom::set_attribute("graph-plot", "aria-valuemax", snapshot.latest_frame());
        dom::set_attribute("graph-plot", "aria-valuenow", snapshot.world().frame());
        // A screen reader would never be done with values that change ten times a second.
        dom::set_attribute(
            "graph-plot",
            "aria-valuetext",
            if snapshot.view.paused { spoken } else { run::state(false) },
        );
        dom::show("graph-filling", snapshot.graph_has_gaps() && snapshot.latest_frame() > 0);
    }
}

impl Panel for GraphPanel {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let distribution = snapshot.distribution();
        if !snapshot.shows_graph() && distribution.is_none() {
            return;
        }
        dom::set_flag("lab-graph", "data-compact", snapshot.view.shows(Tab::Experiment));
        dom::show("graph", distribution.is_none());
        dom::show("distribution", distribution.is_some());
        let Some(distribution) = distribution else { return self.plot(snapshot) };
        let shows_curve = snapshot.view.theory && !distribution.curve.is_empty();
        dom::refill("distribution-plot", &plots::histogram(distribution, shows_curve));
        let description =
            msg!("histogram-description", up = distribution.up.clone(), across = distribution.across.clone());
        dom::set_attribute("distribution-plot", "aria-label", description);
        dom::set_text_if_any("distribution-curve", distribution.curve_label.as_ref().filter(|_| shows_curve));
    }
}
