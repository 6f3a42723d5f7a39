//! The runner: it owns the session, and turns animation frames into simulated time and pictures.
//!
//! At most one frame is ever requested. None is while the run is paused or off screen and the
//! picture is up to date, so then the page uses no CPU.

use super::fields::Shown;
use super::jobs::{self, Job};
use super::touch::Grip;
use super::{dom, exports, failure, lab, messages, readout, share};
use crate::Checked;
use crate::clock::Clock;
use crate::render::Camera;
use crate::render::palette::{DARK, LIGHT, Theme};
use crate::render::picture::Painter;
use crate::scene::Scene;
use crate::session::Session;
use crate::settings::{Change, Key};
use crate::text;
use crate::value::Value;
use std::cell::RefCell;
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

/// The longest that the physics may hold the page at a time, ms. Past it, simulated time slows.
pub const SLICE_MS: f64 = 24.0;

/// The wall clock is read after about this many steps of one ball: under a millisecond.
pub const EFFORT: usize = 20_000;

/// While the scene runs, its numbers are rewritten this often, ms: slowly enough to read.
const NUMBERS_EVERY_MS: f64 = 100.0;

const DARK_SCHEME: &str = "(prefers-color-scheme: dark)";

pub struct App {
    pub session: Session,
    pub clock: Clock,
    pub grip: Grip,
    /// The work in progress, and the host's messages that wait for it.
    pub job: Option<Job>,
    pub inbox: VecDeque<JsValue>,
    /// What the lab's fields and the canvas's description last showed.
    pub shown: Shown,
    pub described_at_ms: f64,
    pub canvas: HtmlCanvasElement,
    painter: Painter,
    on_frame: js_sys::Function,
    frame_is_requested: bool,
    is_on_screen: bool,
    was_halted: bool,
    numbers_at_ms: f64,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Runs `action` on the app. There is none to reach after a panic, or from an event that the app's
/// own change to the page has fired.
pub fn with<T>(action: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with(|app| app.try_borrow_mut().ok()?.as_mut().map(action))
}

/// As [`with`], and the page's controls agree with the result on return.
pub fn change<T>(action: impl FnOnce(&mut App) -> T) -> Option<T> {
    with(|app| {
        let result = action(app);
        app.refresh();
        result
    })
}

pub fn start() {
    let mut session = Session::new(Scene::default()).expect("the default scene is valid");
    if dom::media_matches("(prefers-reduced-motion: reduce)") {
        session.pause();
    }
    APP.set(Some(App {
        session,
        clock: Clock::default(),
        grip: Grip::default(),
        job: None,
        inbox: VecDeque::new(),
        shown: Shown::default(),
        described_at_ms: 0.0,
        canvas: dom::element("drum").unchecked_into(),
        painter: Painter::default(),
        on_frame: dom::callback(Box::new(|timestamp_ms: f64| _ = with(|app| app.frame(timestamp_ms)))),
        frame_is_requested: false,
        is_on_screen: false,
        was_halted: false,
        numbers_at_ms: 0.0,
    }));
    change(share::open_address);
    dom::listen(&dom::window(), "hashchange", |_| {
        if share::address_lists_balls() {
            change(share::open_address);
        }
    });

    dom::on("pause", "click", |_| toggle_pause());
    dom::on("reset", "click", |_| _ = exports::reset());
    dom::on("cancel", "click", |_| _ = exports::cancel());
    dom::on("dismiss", "click", |_| failure::notify(""));
    watch_the_screen();
}

/// What the Pause button and the space bar do.
pub fn toggle_pause() {
    let is_paused = with(|app| app.session.is_paused()) == Some(true);
    if let Err(error) = if is_paused { exports::resume() } else { exports::pause() } {
        failure::notify(&String::from(error.unchecked_into::<js_sys::Error>().message()));
    }
}

/// Redraws for whatever changes or wipes a canvas, and stops the clock while nobody can see it.
fn watch_the_screen() {
    let redraw: fn(Event) = |_| _ = with(App::request_frame);
    // Drawing within the observer's call keeps a resize from showing a stretched picture.
    if let Ok(observer) = ResizeObserver::new(&dom::callback(Box::new(|_: Event| _ = with(App::draw)))) {
        ["drum", "lab"].into_iter().for_each(|id| observer.observe(&dom::element(id)));
    }
    ["drum", "plot-held", "plot-exchanged", "plot-speeds"]
        .into_iter()
        .for_each(|id| dom::on(id, "contextrestored", redraw));
    dom::media(DARK_SCHEME).inspect(|scheme| dom::listen(scheme, "change", redraw));
    watch_the_pixel_ratio();
    dom::listen(&dom::document(), "visibilitychange", |_| _ = with(|app| app.clock.stop()));

    let on_intersection = dom::callback(Box::new(|entries: js_sys::Array| {
        with(|app| {
            app.is_on_screen = entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting();
            app.clock.stop();
            app.request_frame();
        });
    }));
    IntersectionObserver::new(&on_intersection).inspect(|observer| observer.observe(&dom::element("page"))).ok();
}

/// A media query can only say that the ratio is no longer what it was, so each change needs a new one.
fn watch_the_pixel_ratio() {
    if let Some(query) = dom::media(&format!("(resolution: {}dppx)", text::exact(dom::window().device_pixel_ratio()))) {
        query.set_onchange(Some(&dom::callback(Box::new({
            let query = query.clone();
            move |_: Event| {
                query.set_onchange(None);
                watch_the_pixel_ratio();
                with(App::request_frame);
            }
        }))));
    }
}

impl App {
    /// Makes all of `changes`, or none.
    pub fn apply(&mut self, changes: &[Change]) -> Checked<()> {
        if self.session.apply(changes)? {
            self.restarted();
        }
        Ok(())
    }

    pub fn load(&mut self, scene: &Value) -> Checked<()> {
        self.session.load(scene).map(|()| self.restarted())
    }

    /// Lets go of whatever belonged to the last run.
    pub fn restarted(&mut self) {
        jobs::abandon_travel(self);
        self.clock.stop();
        self.grip = Grip::default();
    }

    /// Brings the controls and the readout up to date at once, and the picture at the next frame.
    pub fn refresh(&mut self) {
        self.notice_a_halt();
        if self.session.is_paused() {
            self.clock.stop();
        } else {
            jobs::abandon_travel(self);
        }
        readout::show_controls(self);
        self.described_at_ms = f64::MIN;
        self.show_numbers();
        self.request_frame();
    }

    fn notice_a_halt(&mut self) {
        let halted = self.session.run.halted().map(str::to_owned);
        if std::mem::replace(&mut self.was_halted, halted.is_some()) != halted.is_some() {
            failure::notify(halted.as_deref().unwrap_or(""));
            halted.as_deref().inspect(|reason| messages::tell_halted(reason));
        }
        if halted.is_some() {
            self.session.pause();
        }
    }

    fn show_numbers(&mut self) {
        readout::show_numbers(self);
        if self.lab_is_open() {
            lab::show(self);
        }
    }

    pub fn lab_is_open(&self) -> bool {
        self.session.view.is_on(Key::Lab) && self.session.view.choice(Key::Controls) == "full"
    }

    pub fn request_frame(&mut self) {
        if !self.frame_is_requested {
            self.frame_is_requested = dom::window().request_animation_frame(&self.on_frame).is_ok();
        }
    }

    fn frame(&mut self, timestamp_ms: f64) {
        self.frame_is_requested = false;
        if self.is_on_screen && !self.session.is_paused() {
            let (run, deadline_ms) = (&mut self.session.run, dom::now_ms() + SLICE_MS);
            let goal = self.clock.goal(timestamp_ms, run.world().time(), self.session.view.number(Key::Speed));
            while !run.work(goal, EFFORT) && run.halted().is_none() && dom::now_ms() < deadline_ms {}
            if run.halted().is_some() {
                self.refresh();
            } else if (timestamp_ms - self.numbers_at_ms).abs() >= NUMBERS_EVERY_MS {
                self.numbers_at_ms = timestamp_ms;
                self.show_numbers();
            }
            self.request_frame();
        }
        readout::describe(self);
        self.draw();
    }

    /// The view that fits the canvas as it is laid out now, pixel for pixel.
    pub fn camera(&self) -> Camera {
        let pixel_ratio = dom::window().device_pixel_ratio();
        let side = (self.canvas.get_bounding_client_rect().width() * pixel_ratio).round().max(1.0);
        Camera::new(side, pixel_ratio, self.session.run.world().shape().radius())
    }

    fn theme(&self) -> &'static Theme {
        match self.session.view.choice(Key::Theme) {
            "dark" => &DARK,
            "auto" if dom::media_matches(DARK_SCHEME) => &DARK,
            _ => &LIGHT,
        }
    }

    pub fn draw(&mut self) {
        let (camera, theme) = (self.camera(), self.theme());
        self.painter.draw(&self.canvas, &camera, theme, &self.session, self.grip.selected);
        // The plots keep the pace of the numbers beside them.
        if self.lab_is_open() && (std::mem::take(&mut self.shown.plots_are_due) || self.session.is_paused()) {
            lab::draw_plots(&self.session, camera.pixel_ratio, theme);
        }
    }
}
