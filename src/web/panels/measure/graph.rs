//! The graph with its cursor, or the experiment's own plot in its place.
//!
//! The cursor stands at the present, and moving it moves the timeline. A mouse that only hovers reads
//! the values under it, and leaves the run alone.

use crate::captions::run;
use crate::catalogue::Message;
use crate::experiments::Plot;
use crate::msg;
use crate::render::plots::{self, Cursor, Graph};
use crate::run::Sample;
use crate::session::{Command, Snapshot};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, keyboard, screen};
use glam::{DVec2, dvec2};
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
    /// The frame that the cursor was moved to, for as long as the run stays there.
    placed_at: Option<u64>,
}

pub fn mount() {
    events::mount(|events| {
        for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
            events.on("graph-plot", kind, GraphPanel::point);
        }
        events.on("graph-plot", "keydown", GraphPanel::press_key);
        GraphPanel { pointer: Pointer::Away, placed_at: None }
    });
}

/// The graph's sample that is nearest to a place on the screen.
fn sample_at<'a>(graph: &'a Graph, place: DVec2) -> &'a Sample {
    let Some(strip) = dom::all(&dom::element("graph-plot"), ".strip > svg").into_iter().next() else {
        return &graph.present;
    };
    let strip = strip.get_bounding_client_rect();
    graph.sample_near(dvec2((place.x - strip.left()) / strip.width(), (strip.bottom() - place.y) / strip.height()))
}

/// A column's name and its value at the `cursor`.
fn reading(graph: &Graph, column: usize, cursor: Cursor) -> Message {
    msg!("graph-value", name = graph.name(column, false), value = graph.amount(column, cursor))
}

fn show_own_plot(snapshot: &Snapshot) {
    let Some((plot, description)) = plots::of_the_experiment(snapshot) else { return };
    dom::refill("own-plot-picture", &plot);
    dom::set_attribute("own-plot-picture", "aria-label", description);
    let is_the_first_trial =
        snapshot.origin().preset.look.plot == Plot::Trials && snapshot.earlier_trials().next().is_none();
    dom::set_text_if_any("own-plot-hint", is_the_first_trial.then(|| msg!("plot-hint-trials")));
}

impl GraphPanel {
    fn go_to(&mut self, page: &mut Page, frame: u64) {
        let snapshot = page.snapshot();
        page.request(Command::Seek(frame.min(snapshot.latest_frame()).max(snapshot.earliest_frame())));
        self.placed_at = Some(page.snapshot().destination());
    }

    fn press_key(&mut self, page: &mut Page, event: &Event) {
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
        self.go_to(page, frame.saturating_add_signed(frames));
    }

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
        if seeks {
            let frame = sample_at(&Graph::of(&snapshot), place).frame;
            self.go_to(page, frame);
        } else {
            self.plot(&snapshot);
        }
    }

    fn plot(&self, snapshot: &Snapshot) {
        let graph = Graph::of(snapshot);
        let cursor = match self.pointer {
            Pointer::Hovering(place) => Cursor { sample: sample_at(&graph, place), is_placed: true },
            _ => Cursor { sample: &graph.present, is_placed: self.placed_at.is_some() },
        };
        dom::refill("graph-plot", &graph.markup(cursor, screen::theme(snapshot)));
        dom::set_flag("graph", "data-read", cursor.is_placed);
        dom::set_text_if_any("graph-across", cursor.is_placed.then(|| reading(&graph, 0, cursor)));
        let sentence = |column| msg!("graph-spoken-value", value = reading(&graph, column, cursor));
        let spoken = || Message::sentences((0..graph.measurands.len()).map(sentence));
        dom::set_attribute("graph-plot", "aria-valuemax", snapshot.latest_frame());
        dom::set_attribute("graph-plot", "aria-valuenow", snapshot.world().frame());
        // A screen reader would never be done with values that change ten times a second.
        dom::set_attribute(
            "graph-plot",
            "aria-valuetext",
            if snapshot.view.paused { spoken() } else { run::state(false) },
        );
        dom::show("graph-filling", snapshot.graph_has_gaps() && snapshot.latest_frame() > 0);
    }
}

impl Panel for GraphPanel {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.placed_at.take_if(|&mut frame| !snapshot.view.paused || frame != snapshot.destination());
        let (shows_graph, shows_own_plot) = (snapshot.shows_graph(), snapshot.shows_own_plot());
        dom::show("graph", shows_graph);
        dom::show("own-plot", shows_own_plot);
        if shows_graph {
            self.plot(snapshot);
        } else if shows_own_plot {
            show_own_plot(snapshot);
        }
    }
}
