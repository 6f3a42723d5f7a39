//! Workers, as the page sees them: one for each core, for as long as a sweep lasts. `worker.rs` is their own side.
//!
//! A host may refuse a worker at once, by an event that comes later, or by silence. None is counted on until it has said
//! that it is ready.

use super::{convert, dom};
use crate::export::{News, Workers};
use gloo_events::EventListener;
use js_sys::{Array, Function};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker};

/// Each worker has a memory of its own, so a machine with more cores than this gets no more.
const MOST_WORKERS: usize = 32;

/// The loader's function that starts a worker, and ours that wakes the page.
#[derive(Clone)]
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

struct Member {
    worker: Worker,
    is_ready: bool,
    /// The indices of the trials that it has been given, in order. It is at work on the first.
    trials: VecDeque<usize>,
}

#[derive(Default)]
struct Shared {
    members: Vec<Member>,
    news: VecDeque<(usize, News)>,
}

impl Shared {
    /// Takes an event from a `worker`. Its first message says that it is ready, and the others are news.
    fn hear(&mut self, worker: &Worker, event: &Event) -> Option<()> {
        let place = self.members.iter().position(|member| member.worker == *worker)?;
        let member = &mut self.members[place];
        if event.type_() != "message" {
            if !member.is_ready {
                MEANS.take();
            }
            worker.terminate();
            self.news.extend(self.members.remove(place).trials.into_iter().map(|index| (index, News::Returned)));
        } else if std::mem::replace(&mut member.is_ready, true) {
            let news = serde_wasm_bindgen::from_value(convert::get(event, "data")).unwrap_or(News::Returned);
            let index =
                if let News::Progress(_) = news { *member.trials.front()? } else { member.trials.pop_front()? };
            self.news.push_back((index, news));
        }
        Some(())
    }
}

struct Pool {
    shared: Rc<RefCell<Shared>>,
    listeners: Vec<EventListener>,
}

/// Starts workers for so many `trials`, unless the host is known to refuse them.
pub fn start(trials: usize) -> Option<Box<dyn Workers>> {
    let Means { start, wake } = MEANS.with_borrow(Clone::clone)?;
    let cores = dom::window().navigator().hardware_concurrency() as usize;
    let mut pool = Pool { shared: Rc::default(), listeners: Vec::new() };
    for _ in 0..cores.clamp(1, MOST_WORKERS).min(trials) {
        let Ok(worker) = start.apply(&JsValue::NULL, &Array::new()).map(Worker::unchecked_from_js) else {
            MEANS.take();
            break;
        };
        for kind in ["message", "messageerror", "error"] {
            let (shared, source): (Weak<_>, _) = (Rc::downgrade(&pool.shared), worker.clone());
            pool.listeners.push(EventListener::new(&worker, kind, move |event| {
                shared.upgrade().map(|shared| shared.borrow_mut().hear(&source, event));
                wake();
            }));
        }
        pool.shared.borrow_mut().members.push(Member { worker, is_ready: false, trials: VecDeque::new() });
    }
    Some(Box::new(pool))
}

impl Workers for Pool {
    fn loads(&self) -> Vec<usize> {
        self.shared.borrow().members.iter().filter(|it| it.is_ready).map(|it| it.trials.len()).collect()
    }

    fn give(&mut self, index: usize, procedure: &str) {
        let Shared { members, news } = &mut *self.shared.borrow_mut();
        let member = members.iter_mut().filter(|it| it.is_ready).min_by_key(|it| it.trials.len());
        match member.filter(|member| member.worker.post_message(&procedure.into()).is_ok()) {
            Some(member) => member.trials.push_back(index),
            None => news.push_back((index, News::Returned)),
        }
    }

    fn has_news(&self) -> bool {
        !self.shared.borrow().news.is_empty()
    }

    fn take_news(&mut self) -> Option<(usize, News)> {
        self.shared.borrow_mut().news.pop_front()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.borrow().members.iter().for_each(|member| member.worker.terminate());
    }
}
