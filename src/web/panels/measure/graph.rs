//! The graph with its cursor, or the experiment's own plot in its place.
//!
//! The cursor stands at the present, and moving it moves the timeline. A mouse that only hovers reads the values under
//! it, and leaves the run alone. In Measure the graph can be zoomed, and a stretch of it chosen.

use super::gesture::{Gesture, Intent};
use super::stretch::StretchForm;
use super::table;
use crate::captions::run;
use crate::catalogue::Message;
use crate::experiments::Plot;
use crate::msg;
use crate::render::palette::LIGHT;
use crate::render::plots::{self, Cursor, Framing, Graph, TimeWindow};
use crate::run::Sample;
use crate::session::{Command, Snapshot};
use crate::settings::Tab;
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, keyboard, plot_picture, screen};
use glam::{DVec2, dvec2};
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, Event, WheelEvent};

/// A button zooms by this factor, and pans by this share of what is shown.
const ZOOM: f64 = 2.0;
const PAN: f64 = 0.5;
/// A wheel zooms by that factor in this many pixels. Two fingers are taken to be at least this far apart.
const WHEEL_PIXELS: f64 = 150.0;
const LEAST_PINCH: f64 = 20.0;

#[derive(Default)]
struct GraphPanel {
    gesture: Gesture,
    /// The frame that the cursor was moved to, for as long as the run stays there.
    placed_at: Option<u64>,
    window: TimeWindow,
    stretch: StretchForm,
    /// The run's number and the frame that it was at or going to, when they were last shown.
    position: (u64, u64),
}

pub fn mount() {
    events::mount(|events| {
        for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
            events.on("graph-plot", kind, GraphPanel::point);
        }
        events.on("graph-plot", "keydown", GraphPanel::press_key);
        events.on("graph-plot", "wheel", GraphPanel::turn_the_wheel);
        events.on("graph-tools", "click", |graph, page, event| {
            dom::source_attribute(event, "data-key").map(|key| graph.move_the_window(page, &key));
        });
        events.on("graph-stretch", "change", |graph, page, event| {
            graph.stretch.enter(&page.snapshot(), event);
            dom::source(event, "#stretch-fit").inspect(|_| dom::after(0, || dom::reveal("lab-body", "stretch-fitted")));
            page.refresh();
        });
        ["graph-save", "explore-save"].into_iter().for_each(|id| events.on(id, "click", GraphPanel::save));
        GraphPanel { stretch: StretchForm::mount(), ..GraphPanel::default() }
    });
}

/// Where the top strip is on the screen.
fn strip() -> Option<DomRect> {
    dom::all(&dom::element("graph-plot"), ".strip > svg").first().map(|strip| strip.get_bounding_client_rect())
}

/// A place on the screen, in shares of that strip from its bottom left.
fn in_the_strip(place: DVec2) -> DVec2 {
    strip().map_or(DVec2::ZERO, |it| dvec2((place.x - it.left()) / it.width(), (it.bottom() - place.y) / it.height()))
}

/// The graph's sample that is nearest to a place on the screen.
fn sample_at<'a>(graph: &'a Graph, place: DVec2) -> &'a Sample {
    graph.sample_near(in_the_strip(place))
}

/// A column's name and its value at the `cursor`.
fn reading(graph: &Graph, column: usize, cursor: Cursor) -> Message {
    msg!("graph-value", name = graph.name(column, false), value = graph.amount(column, cursor))
}

fn show_own_plot(snapshot: &Snapshot) {
    let Some((plot, description)) = plots::of_the_experiment(snapshot) else { return };
    dom::refill("own-plot-picture", &plot.markup());
    dom::set_attribute("own-plot-picture", "aria-label", description);
    let is_the_first_trial =
        snapshot.origin().preset.look.plot == Plot::Trials && snapshot.earlier_trials().next().is_none();
    dom::set_text_if_any("own-plot-hint", is_the_first_trial.then(|| msg!("plot-hint-trials")));
}

fn is_measuring(snapshot: &Snapshot) -> bool {
    table::is_open(snapshot, "graph-stretch")
}

impl GraphPanel {
    fn graph<'a, 'run>(&self, snapshot: &'a Snapshot<'run>) -> Graph<'a, 'run> {
        let window = if snapshot.view.shows(Tab::Measure) { self.window } else { TimeWindow::default() };
        // The whole plot is a little wider than its strips, so no pixel of those is left without a column.
        let columns = f64::from(dom::element("graph-plot").client_width()).max(1.0);
        Graph::of(snapshot, Framing { window, stretch: self.stretch.ends.filter(|_| is_measuring(snapshot)), columns })
    }

    fn go_to(&mut self, page: &mut Page, frame: u64) {
        let snapshot = page.snapshot();
        page.request(Command::Seek(frame.min(snapshot.latest_frame()).max(snapshot.earliest_frame())));
        self.placed_at = Some(page.snapshot().destination());
    }

    /// Zooms or pans as a `key` says, and returns whether it is one that does.
    fn move_the_window(&mut self, page: &mut Page, key: &str) -> bool {
        let snapshot = page.snapshot();
        let (window, cursor, latest) = (self.window, snapshot.destination(), snapshot.latest_frame());
        self.window = match key {
            _ if !snapshot.view.shows(Tab::Measure) => return false,
            "+" | "=" => window.zoomed_on(ZOOM, cursor, latest),
            "-" => window.zoomed_on(1.0 / ZOOM, cursor, latest),
            "<" => window.panned(-PAN, latest),
            ">" => window.panned(PAN, latest),
            "0" => TimeWindow::default(),
            _ => return false,
        };
        page.refresh();
        true
    }

    fn press_key(&mut self, page: &mut Page, event: &Event) {
        let frame = page.snapshot().destination();
        let Some(key) = event.dyn_ref().filter(|keys| !keyboard::has_a_modifier(keys)).map(keyboard::name) else {
            return;
        };
        let frames = match key.as_str() {
            "ArrowLeft" | "ArrowDown" => -1,
            "ArrowRight" | "ArrowUp" => 1,
            "PageDown" => -60,
            "PageUp" => 60,
            "Home" => i64::MIN,
            "End" => i64::MAX,
            key if self.move_the_window(page, key) => return event.prevent_default(),
            _ => return,
        };
        event.prevent_default();
        self.go_to(page, frame.saturating_add_signed(frames));
    }

    /// Magnifies by a `factor`, and takes what is at the first of two x on the screen to the second.
    fn zoom_and_pan(&mut self, page: &mut Page, factor: f64, xs: [f64; 2]) {
        let (snapshot, [from, to]) = (page.snapshot(), xs.map(|x| in_the_strip(dvec2(x, 0.0)).x));
        if snapshot.view.shows(Tab::Measure) {
            let frame = self.graph(&snapshot).frame_at(from);
            self.window = self.window.zoomed(factor, frame, to, snapshot.latest_frame());
            page.refresh();
        }
    }

    /// A wheel by itself scrolls the lab. A pinch on a touch pad comes as a wheel with Ctrl.
    fn turn_the_wheel(&mut self, page: &mut Page, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        let (x, is_sideways) = (f64::from(wheel.client_x()), wheel.delta_x().abs() > wheel.delta_y().abs());
        let (factor, shift) = match wheel.ctrl_key() || wheel.meta_key() {
            _ if !page.snapshot().view.shows(Tab::Measure) => return,
            true => (libm::pow(ZOOM, -wheel.delta_y() / WHEEL_PIXELS), 0.0),
            false if is_sideways && self.window.ends().is_some() => (1.0, wheel.delta_x()),
            false => return,
        };
        event.prevent_default();
        self.zoom_and_pan(page, factor, [x, x - shift]);
    }

    fn point(&mut self, page: &mut Page, event: &Event) {
        let (snapshot, intent) = (page.snapshot(), self.gesture.follow("graph-plot", event));
        let (graph, is_measuring) = (self.graph(&snapshot), is_measuring(&snapshot));
        let frame_at = |place| sample_at(&graph, place).frame;
        let frame = match intent {
            None => return self.plot(&snapshot),
            Some(Intent::Pinch(fingers)) => {
                let [before, after] = fingers.map(|[a, b]| (a - b).abs().max(LEAST_PINCH));
                return self.zoom_and_pan(page, after / before, fingers.map(|[a, b]| (a + b) / 2.0));
            }
            Some(Intent::Drag(places)) if is_measuring => {
                self.stretch.choose(places.map(frame_at));
                frame_at(places[1])
            }
            Some(Intent::Tap(place)) if is_measuring => {
                self.stretch.move_an_end(frame_at(place));
                frame_at(place)
            }
            Some(Intent::Point(place) | Intent::Tap(place) | Intent::Drag([_, place])) => frame_at(place),
        };
        self.go_to(page, frame);
    }

    fn save(&mut self, page: &mut Page, _: &Event) {
        let snapshot = page.snapshot();
        let (mut graph, own) =
            (self.graph(&snapshot), plots::of_the_experiment(&snapshot).filter(|_| snapshot.shows_own_plot()));
        graph.fits = &self.stretch.fits;
        let chart = own
            .map_or_else(|| graph.chart(Cursor { sample: &graph.present, is_placed: false }, &LIGHT), |(own, _)| own);
        let mut notes = if is_measuring(&snapshot) { self.stretch.notes() } else { Vec::new() };
        notes.extend(snapshot.report().softness.map(|softness| softness.brief()));
        plot_picture::save(&chart, &notes, snapshot.origin());
    }

    fn plot(&mut self, snapshot: &Snapshot) {
        let mut graph = self.graph(snapshot);
        if is_measuring(snapshot) {
            self.stretch.show(snapshot, &graph);
        }
        graph.fits = &self.stretch.fits;
        let is_being_read = snapshot.view.paused && snapshot.view.shows(Tab::Measure);
        let cursor = match self.gesture {
            Gesture::Hovering(place) => Cursor { sample: sample_at(&graph, place), is_placed: true },
            _ => Cursor { sample: &graph.present, is_placed: self.placed_at.is_some() || is_being_read },
        };
        dom::refill("graph-plot", &graph.chart(cursor, screen::theme(snapshot)).markup());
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

    /// Keeps the window and the stretch within the run. The window follows a cursor that moves out of it.
    fn follow_the_run(&mut self, snapshot: &Snapshot) {
        let (now @ (run_number, frame), latest) =
            ((snapshot.run_number, snapshot.destination()), snapshot.latest_frame());
        let (last_run, last_frame) = std::mem::replace(&mut self.position, now);
        if last_run != run_number {
            (self.window, self.stretch.ends) = Default::default();
        }
        self.window =
            if last_frame == frame { self.window.panned(0.0, latest) } else { self.window.holding(frame, latest) };
        self.stretch.ends.take_if(|[_, last]| *last > latest);
        if is_measuring(snapshot) && self.stretch.ends.is_none() && latest > 0 {
            let (first, last) = self.window.frames().into_inner();
            self.stretch.choose([first.max(snapshot.earliest_frame()).min(latest), last.min(latest)]);
        }
    }

    fn show_tools(&self, latest: u64) {
        let [from, to] = self.window.ends().unwrap_or([0.0, latest as f64]);
        let is_whole = self.window.ends().is_none();
        let limits = [
            ("graph-zoom-in", self.window.is_narrowest(latest)),
            ("graph-zoom-out", is_whole),
            ("graph-whole", is_whole),
            ("graph-earlier", from <= 0.0),
            ("graph-later", to >= latest as f64 - 1e-6),
        ];
        limits.into_iter().for_each(|(id, is_at_its_limit)| dom::set_attribute(id, "aria-disabled", is_at_its_limit));
    }
}

impl Panel for GraphPanel {
    fn translate(&mut self) {
        self.stretch.shown = None;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.placed_at.take_if(|&mut frame| !snapshot.view.paused || frame != snapshot.destination());
        self.follow_the_run(snapshot);
        let (shows_graph, shows_own_plot) = (snapshot.shows_graph(), snapshot.shows_own_plot());
        dom::show("graph", shows_graph);
        dom::show("own-plot", shows_own_plot);
        if shows_graph {
            self.plot(snapshot);
            self.show_tools(snapshot.latest_frame());
        } else if shows_own_plot {
            show_own_plot(snapshot);
        }
    }
}
