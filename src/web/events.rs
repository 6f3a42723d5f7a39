//! How events, promises and the ends of long work reach a panel, each as a turn with the page.

use super::dom;
use super::page::Page;
use super::runner::{self, Panel};
use crate::api::Callback;
use crate::session::Refusal;
use gloo_events::EventListenerPhase;
use js_sys::{Function, Promise};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// A method of a panel `P` that takes its turn with some news, `T`.
pub type Handler<P, T> = fn(&mut P, &mut Page, &T);

/// Likewise, for news that it may keep.
pub type Receiver<P, T> = fn(&mut P, &mut Page, T);

/// A panel's connection to the runner.
pub struct Events<P>(Weak<RefCell<P>>);

/// Makes a panel, and gives it to the runner.
pub fn mount<P: Panel + 'static>(make: impl FnOnce(Events<P>) -> P) {
    runner::add_panel(Rc::new_cyclic(|panel| RefCell::new(make(Events(panel.clone())))));
}

impl<P: 'static> Events<P> {
    /// A function that gives its argument to `receiver`.
    pub fn sender<T: 'static>(&self, receiver: impl Fn(&mut P, &mut Page, T) + Copy + 'static) -> impl Fn(T) + 'static {
        let panel = self.0.clone();
        move |news| {
            if let Some(panel) = panel.upgrade() {
                runner::submit(Box::new(move |page| receiver(&mut panel.borrow_mut(), page, news)));
            }
        }
    }

    /// Listens for events of a `kind`.
    pub fn listen(&self, target: &EventTarget, kind: &'static str, handler: Handler<P, Event>) {
        let send = self.sender(move |panel, page, news| handler(panel, page, &news));
        runner::listen(target, kind, Box::new(move |event| send(event.clone())));
    }

    /// Listens for events of a `kind` on the element with this `id`.
    pub fn on(&self, id: &str, kind: &'static str, handler: Handler<P, Event>) {
        self.listen(&dom::element(id), kind, handler);
    }

    /// Sees every event of a `kind` before any element does, and so can stop it.
    pub fn intercept(&self, kind: &'static str, handler: Handler<P, Event>) {
        let send = self.sender(move |panel, page, news| handler(panel, page, &news));
        runner::listen_in(
            EventListenerPhase::Capture,
            &dom::document(),
            kind,
            Box::new(move |event| send(event.clone())),
        );
    }

    /// Takes a turn as soon as the present one is over. A panel that is being shown can act in no other way.
    pub fn soon(&self, handler: fn(&mut P, &mut Page)) {
        self.sender(move |panel, page, ()| handler(panel, page))(());
    }

    /// Takes a turn after a delay.
    pub fn after(&self, delay_ms: i32, handler: Handler<P, JsValue>) {
        dom::set_timeout(&self.function(handler), delay_ms);
    }

    /// A JavaScript function, for an observer or the like.
    pub fn function(&self, handler: Handler<P, JsValue>) -> Function {
        dom::function(Box::new(self.sender(move |panel, page, news| handler(panel, page, &news))))
    }

    /// Waits for a promise.
    pub fn when(&self, promise: &Promise, fulfilled: Handler<P, JsValue>, rejected: Handler<P, JsValue>) {
        dom::when(promise, &self.function(fulfilled), &self.function(rejected));
    }

    /// Waits for long work.
    pub fn callback<T: 'static>(&self, receiver: Receiver<P, Result<T, Refusal>>) -> Callback<T> {
        Box::new(self.sender(receiver))
    }
}
