//! The runner: it owns the page, the panels, the listeners and the animation frame.
//!
//! All that happens is a *turn* with the page. Changing the DOM can fire an event in the middle of a
//! turn; its own turn then waits until that one is over.
//!
//! At most one frame is ever requested. None is while the run is paused or off screen and the
//! picture is up to date, so then the page uses no CPU.

use super::page::Page;
use super::{dom, language};
use crate::api::SLICE_MS;
use crate::session::{Refusal, Snapshot};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, MessageChannel};

/// While the scene runs, its numbers are rewritten this often, ms: slowly enough to read.
const NUMBERS_EVERY_MS: f64 = 100.0;

/// A part of the page.
pub trait Panel {
    /// Brings its controls and numbers up to date: after each change, and ten times a second in a run.
    fn show(&mut self, _snapshot: &Snapshot, _page: &Page) {}
    /// Is told that the language has changed, just before it is shown. One that skips work must forget what it last showed.
    fn translate(&mut self) {}
    /// Draws its canvases: in the animation frame after each change, and in every one in which the run has moved.
    fn draw(&mut self, _snapshot: &Snapshot) {}
}

type Turn = Box<dyn FnOnce(&mut Page)>;

struct Runner {
    page: RefCell<Page>,
    waiting: RefCell<VecDeque<Turn>>,
    panels: RefCell<Vec<Rc<RefCell<dyn Panel>>>>,
    listeners: RefCell<Vec<EventListener>>,
    on_frame: js_sys::Function,
    frame_is_requested: Cell<bool>,
    /// Whether something has changed since the last picture.
    is_picture_stale: Cell<bool>,
    shown_at_ms: Cell<f64>,
    channel: MessageChannel,
    wakeup: Cell<Option<Wakeup>>,
}

/// What wakes the runner for the next slice of long work.
#[derive(Clone, Copy, PartialEq)]
enum Wakeup {
    /// A message, which comes at once, even in a frame that is hidden or off the screen.
    Message,
    /// A timer, by which work that nobody asked for gives way to other timers, and leaves half the time to a run that
    /// is playing.
    Timer,
}

thread_local! {
    /// There is none before the start, or after a panic.
    static RUNNER: RefCell<Option<Rc<Runner>>> = const { RefCell::new(None) };
}

fn runner() -> Result<Rc<Runner>, Refusal> {
    RUNNER.with_borrow(Clone::clone).ok_or(Refusal::Stopped)
}

/// Starts the runner. Its first turn is `mount`, which adds the panels.
pub fn start(mount: fn(&mut Page)) {
    let channel = MessageChannel::new().expect("the browser has message channels");
    channel.port1().set_onmessage(Some(&waker(Wakeup::Message)));
    let on_frame =
        |timestamp_ms: JsValue| _ = runner().map(|runner| runner.frame(timestamp_ms.as_f64().unwrap_or(0.0)));
    RUNNER.set(Some(Rc::new(Runner {
        page: RefCell::default(),
        waiting: RefCell::default(),
        panels: RefCell::default(),
        listeners: RefCell::default(),
        on_frame: dom::function(Box::new(on_frame)),
        frame_is_requested: Cell::new(false),
        is_picture_stale: Cell::new(false),
        shown_at_ms: Cell::new(0.0),
        channel,
        wakeup: Cell::new(None),
    })));
    submit(Box::new(mount));
}

/// A JavaScript function that wakes the runner, if it is still waiting for this.
fn waker(wakeup: Wakeup) -> js_sys::Function {
    dom::function(Box::new(move |_| {
        if let Some(runner) = runner().ok().filter(|runner| runner.wakeup.get() == Some(wakeup)) {
            runner.wakeup.set(None);
            runner.settle();
        }
    }))
}

/// Ends all turns, after a panic.
pub fn stop() {
    RUNNER.take();
}

pub fn has_stopped() -> bool {
    runner().is_err()
}

pub fn add_panel(panel: Rc<RefCell<dyn Panel>>) {
    _ = runner().map(|runner| runner.panels.borrow_mut().push(panel));
}

/// Listens for events of a `kind`, with the right to cancel them, for as long as the runner lives.
pub fn listen(target: &EventTarget, kind: &'static str, handler: Box<dyn FnMut(&Event)>) {
    listen_in(EventListenerPhase::Bubble, target, kind, handler);
}

/// As [`listen`], in either phase of an event's way.
pub fn listen_in(phase: EventListenerPhase, target: &EventTarget, kind: &'static str, handler: Box<dyn FnMut(&Event)>) {
    let listener =
        EventListener::new_with_options(target, kind, EventListenerOptions { phase, passive: false }, handler);
    _ = runner().map(|runner| runner.listeners.borrow_mut().push(listener));
}

/// Takes a turn now or, in the middle of another, as soon as that is over.
pub fn submit(turn: Turn) {
    if let Ok(runner) = runner() {
        runner.waiting.borrow_mut().push_back(turn);
        runner.settle();
    }
}

/// Takes a turn now, for a caller that needs its result. The page agrees with that on return.
pub fn call<T>(turn: impl FnOnce(&mut Page) -> Result<T, Refusal>) -> Result<T, Refusal> {
    let runner = runner()?;
    let result = turn(&mut *runner.page.try_borrow_mut().map_err(|_| Refusal::Busy)?);
    runner.settle();
    result
}

impl Runner {
    /// Takes the waiting turns, and brings the panels up to date. In the middle of a turn it leaves that
    /// to the call that follows the turn.
    fn settle(&self) {
        let Ok(mut page) = self.page.try_borrow_mut() else { return };
        loop {
            let turn = self.waiting.borrow_mut().pop_front();
            if let Some(turn) = turn {
                turn(&mut page);
            } else if self.may_work(&mut page) {
                page.work();
                self.set_wakeup(&page);
            } else if page.take_change() {
                self.show(&page);
                self.is_picture_stale.set(true);
                self.request_frame();
            } else {
                return;
            }
        }
    }

    fn may_work(&self, page: &mut Page) -> bool {
        let is_asked_for = page.progress().is_some();
        page.api().has_work() && self.wakeup.get().is_none_or(|wakeup| wakeup == Wakeup::Timer && is_asked_for)
    }

    fn set_wakeup(&self, page: &Page) {
        if page.progress().is_none() {
            let wait_ms = if page.is_playing() { SLICE_MS as i32 } else { 0 };
            self.wakeup.set(Some(Wakeup::Timer));
            dom::set_timeout(&waker(Wakeup::Timer), wait_ms);
        } else {
            self.wakeup.set(Some(Wakeup::Message));
            _ = self.channel.port2().post_message(&JsValue::NULL);
        }
    }

    fn show(&self, page: &Page) {
        let snapshot = page.snapshot();
        if language::follow(&snapshot.view.lang) {
            self.panels.borrow().iter().for_each(|panel| panel.borrow_mut().translate());
        }
        self.panels.borrow().iter().for_each(|panel| panel.borrow_mut().show(&snapshot, page));
    }

    fn request_frame(&self) {
        if !self.frame_is_requested.get() {
            self.frame_is_requested.set(dom::window().request_animation_frame(&self.on_frame).is_ok());
        }
    }

    fn frame(self: Rc<Self>, timestamp_ms: f64) {
        self.frame_is_requested.set(false);
        submit(Box::new(move |page| {
            let has_moved = page.is_playing() && self.play(page, timestamp_ms);
            if self.is_picture_stale.take() || has_moved {
                let snapshot = page.snapshot();
                self.panels.borrow().iter().for_each(|panel| panel.borrow_mut().draw(&snapshot));
            }
        }));
    }

    /// Returns whether the run has moved, which it has not while it waits for a worker.
    fn play(&self, page: &mut Page, timestamp_ms: f64) -> bool {
        let has_moved = page.api().play(timestamp_ms);
        if (timestamp_ms - self.shown_at_ms.get()).abs() >= NUMBERS_EVERY_MS {
            self.shown_at_ms.set(timestamp_ms);
            self.show(page);
        }
        self.request_frame();
        has_moved
    }
}
