//! The interface for a host page: every public function, by `postMessage`, answered in order.

use crate::session::{Refusal, Snapshot};
use crate::validation::Given;
use crate::web::calls::{self, Outcome};
use crate::web::convert::{from_js, get};
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::{self, Panel};
use crate::web::{dom, embedder};
use js_sys::Array;
use serde_json::Value;
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use web_sys::Event;

/// A call from the host.
struct Message {
    name: String,
    id: JsValue,
    args: JsValue,
}

struct Messages {
    events: Events<Self>,
    /// The calls that have no answer yet. The first is in progress.
    inbox: VecDeque<Message>,
    is_halted: bool,
}

pub fn mount() {
    events::mount(|events| {
        events.listen(&dom::window(), "message", Messages::receive);
        Messages { events, inbox: VecDeque::new(), is_halted: false }
    });
    // This one outlives a panic, which ends the runner, so that no host waits for ever.
    let refuse_if_stopped = |event: JsValue| {
        if let Some(message) = Message::of(event.unchecked_ref()).filter(|_| runner::has_stopped()) {
            embedder::reply(&message.id, Err(Refusal::Stopped));
        }
    };
    dom::window().set_onmessage(Some(&dom::function(Box::new(refuse_if_stopped))));
    embedder::tell_ready();
}

impl Message {
    /// The call that an event brings, if it is one and comes from the host.
    fn of(event: &Event) -> Option<Self> {
        let data = embedder::message(event)?;
        // A host that forwards messages could send our own kinds back for ever.
        let is_ours = |name: &str| matches!(name, "ready" | "halted" | "result" | "error");
        let name = get(&data, "heptagon").as_string().filter(|name| !is_ours(name))?;
        Some(Self { name, id: get(&data, "id"), args: get(&data, "args") })
    }

    fn argument(&self) -> Result<Value, Refusal> {
        match self.args.dyn_ref::<Array>() {
            Some(args) => Ok(from_js(&args.get(0))),
            None => match Given::from(&from_js(&self.args)) {
                Given::Nothing => Ok(Value::Null),
                given => Err(Refusal::NoArgumentList(given)),
            },
        }
    }
}

impl Messages {
    fn receive(&mut self, page: &mut Page, event: &Event) {
        let Some(message) = Message::of(event) else { return };
        // The work must stop now; the answer still waits its turn.
        if message.name == "cancel" {
            page.api().cancel();
        }
        self.inbox.push_back(message);
        if self.inbox.len() == 1 {
            self.begin(page);
        }
    }

    fn begin(&mut self, page: &mut Page) {
        let Some(message) = self.inbox.front() else { return };
        let callback = self.events.callback(Self::answer);
        match message.argument() {
            Ok(argument) => calls::begin(page, &message.name, &argument, callback),
            Err(refusal) => callback(Err(refusal)),
        }
    }

    fn answer(&mut self, page: &mut Page, outcome: Outcome) {
        self.tell_of_a_halt(&page.snapshot());
        if let Some(message) = self.inbox.pop_front() {
            embedder::reply(&message.id, outcome);
        }
        self.begin(page);
    }

    fn tell_of_a_halt(&mut self, snapshot: &Snapshot) {
        let halt = snapshot.halt();
        let was_halted = std::mem::replace(&mut self.is_halted, halt.is_some());
        if let Some(halt) = halt.filter(|_| !was_halted) {
            embedder::tell_halted(&Refusal::Halted(halt).to_string());
        }
    }
}

impl Panel for Messages {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        self.tell_of_a_halt(snapshot);
    }
}
