//! One worker, as the page sees it. `worker.rs` is its own side.
//!
//! A host may refuse a worker at once, by an event that comes later, or by silence. None is counted on until it has said
//! that it is ready.

use super::{convert, dom};
use crate::api::WorkerStatus;
use gloo_events::EventListener;
use js_sys::{Array, Function};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker};

/// The loader's function that starts a worker, and ours that wakes the page.
struct Means {
    start: Function,
    wake: fn(),
}

thread_local! {
    /// There are none once the host has refused a worker, so that it is asked only once.
    static MEANS: RefCell<Option<Means>> = const { RefCell::new(None) };
}

/// From now on workers are made by `start`, and `wake` is called when one has news.
pub fn allow(start: Function, wake: fn()) {
    MEANS.set(Some(Means { start, wake }));
}

pub fn cores() -> usize {
    dom::window().navigator().hardware_concurrency() as usize
}

#[derive(Default)]
struct Inbox {
    status: WorkerStatus,
    messages: VecDeque<JsValue>,
}

impl Inbox {
    /// A worker's first message says that it is ready.
    fn hear(&mut self, event: &Event) {
        match (self.status, event.type_() == "message") {
            (WorkerStatus::Starting, true) => self.status = WorkerStatus::Ready,
            (WorkerStatus::Ready, true) => self.messages.push_back(convert::get(event, "data")),
            (WorkerStatus::Starting, false) => {
                MEANS.take();
                self.status = WorkerStatus::Gone;
            }
            _ => self.status = WorkerStatus::Gone,
        }
    }
}

/// Dropping it ends the worker.
pub struct WorkerHandle {
    worker: Worker,
    inbox: Rc<RefCell<Inbox>>,
    _listeners: [EventListener; 3],
}

impl WorkerHandle {
    /// Starts a worker, unless the host is known to refuse them.
    pub fn start() -> Option<Self> {
        let Means { start, wake } = MEANS.take()?;
        let worker = start.apply(&JsValue::NULL, &Array::new()).map(Worker::unchecked_from_js).ok()?;
        allow(start, wake);
        let inbox: Rc<RefCell<Inbox>> = Rc::default();
        let _listeners = ["message", "messageerror", "error"].map(|kind| {
            let (inbox, source) = (inbox.clone(), worker.clone());
            EventListener::new(&worker, kind, move |event| {
                inbox.borrow_mut().hear(event);
                if inbox.borrow().status == WorkerStatus::Gone {
                    source.terminate();
                }
                wake();
            })
        });
        Some(Self { worker, inbox, _listeners })
    }

    pub fn status(&self) -> WorkerStatus {
        self.inbox.borrow().status
    }

    /// Sends a `message`, and gives up the buffers to `transfer`. A worker that cannot be sent one counts as gone.
    pub fn post(&self, message: &JsValue, transfer: &Array) {
        if self.worker.post_message_with_transfer(message, transfer).is_err() {
            self.inbox.borrow_mut().status = WorkerStatus::Gone;
        }
    }

    pub fn has_messages(&self) -> bool {
        !self.inbox.borrow().messages.is_empty()
    }

    /// The oldest message that has not been taken.
    pub fn take_message(&self) -> Option<JsValue> {
        self.inbox.borrow_mut().messages.pop_front()
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
