//! What a panel acts on: the session, the long work in progress, and the notice beside the scene.

use super::dom;
use super::task::Task;
use crate::run::Halt;
use crate::session::{Command, Refusal, Session, Snapshot};
use crate::words;
use std::collections::VecDeque;
use wasm_bindgen::JsValue;

/// The longest that work may hold the page at a time, ms. Past it, simulated time slows.
const SLICE_MS: f64 = 24.0;

/// The wall clock is read after about this many steps of one ball: under a millisecond.
const EFFORT: usize = 20_000;

/// What came of long work.
pub type Outcome = Result<JsValue, Refusal>;

/// Who is told of it.
pub type Callback = Box<dyn FnOnce(Outcome)>;

#[derive(Default)]
pub struct Page {
    session: Session,
    tasks: VecDeque<(Box<dyn Task>, Callback)>,
    /// The number of a seek, and who waits for its end.
    arrival: Option<(u64, Callback)>,
    notice: String,
    noticed_halt: Option<Halt>,
    is_on_screen: bool,
    has_changed: bool,
}

impl Page {
    pub fn snapshot(&self) -> Snapshot<'_> {
        self.session.snapshot()
    }

    /// Carries out a command. A seek goes on in slices.
    pub fn send(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        self.act(Session::apply, command.into())
    }

    /// Carries out a command, and blocks until a seek is over.
    pub fn complete(&mut self, command: Command) -> Result<(), Refusal> {
        self.act(Session::complete, command)
    }

    /// Carries out a command for a control that has no place of its own for a refusal.
    pub fn request(&mut self, command: impl Into<Command>) {
        let outcome = self.send(command);
        self.notify_refusal(outcome);
    }

    fn act(&mut self, how: fn(&mut Session, Command) -> Result<(), Refusal>, command: Command) -> Result<(), Refusal> {
        // A notice is about the run as it was.
        if matches!(command, Command::Undo | Command::Redo) {
            self.notice.clear();
        }
        let outcome = how(&mut self.session, command);
        let seek = self.snapshot().seek.map(|seek| seek.number);
        if let Some((_, callback)) = self.arrival.take_if(|(number, _)| Some(*number) != seek) {
            callback(Err(Refusal::Cancelled));
        }
        self.refresh();
        outcome
    }

    /// Has the panels shown again, and the picture drawn.
    pub fn refresh(&mut self) {
        self.has_changed = true;
        let halt = self.snapshot().run.halt();
        if std::mem::replace(&mut self.noticed_halt, halt) != halt {
            self.notice = halt.as_ref().map(words::refusals::halt).unwrap_or_default();
        }
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Shows a message beside the scene until it is dismissed. An empty one clears it.
    pub fn notify(&mut self, message: String) {
        self.refresh();
        self.notice = message;
    }

    fn notify_refusal(&mut self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.notify(words::refusals::refusal(&refusal));
        }
    }

    pub fn notice(&self) -> &str {
        &self.notice
    }

    /// Tells `callback` when the seek in progress is over: at once, if there is none.
    pub fn await_arrival(&mut self, callback: Callback) {
        match self.snapshot().seek {
            Some(seek) => self.arrival = Some((seek.number, callback)),
            None => callback(Ok(JsValue::UNDEFINED)),
        }
    }

    /// Queues a task. Tasks take slices in turn, and a seek goes before them.
    pub fn start(&mut self, task: Box<dyn Task>, callback: Callback) {
        self.tasks.push_back((task, callback));
    }

    /// Gives up all the long work that shows its progress.
    pub fn cancel(&mut self) {
        self.request(Command::StopSeeking);
        for (task, callback) in std::mem::take(&mut self.tasks) {
            if task.progress().is_some() { callback(Err(Refusal::Cancelled)) } else { self.start(task, callback) }
        }
    }

    pub fn has_work(&self) -> bool {
        self.snapshot().seek.is_some() || !self.tasks.is_empty()
    }

    /// The long work in progress, and the share of it that is done.
    pub fn progress(&self) -> Option<(&'static str, f64)> {
        let snapshot = self.snapshot();
        let seeking = snapshot.seek.map(|seek| {
            let (done, all) = (snapshot.world().frame() - seek.from, seek.to - seek.from);
            (words::page::SEEKING, done as f64 / all.max(1) as f64)
        });
        seeking.or_else(|| self.tasks.iter().find_map(|(task, _)| task.progress()))
    }

    /// Does one slice of the long work.
    pub fn work(&mut self) {
        if self.snapshot().seek.is_some() {
            match (
                slice(&mut || Ok(self.session.continue_seek(EFFORT)?.then_some(JsValue::UNDEFINED))),
                self.arrival.take(),
            ) {
                (Some(outcome), Some((_, callback))) => callback(outcome),
                (Some(outcome), None) => self.notify_refusal(outcome.map(drop)),
                (None, arrival) => self.arrival = arrival,
            }
        } else if let Some((mut task, callback)) = self.tasks.pop_front() {
            match slice(&mut || task.work(EFFORT)) {
                Some(outcome) => callback(outcome),
                None => self.start(task, callback),
            }
        }
        self.refresh();
    }

    /// Time passes only while the page can be seen. None of a time out of sight is made up.
    pub fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
        self.session.stop_clock();
        self.refresh();
    }

    pub fn is_playing(&self) -> bool {
        self.is_on_screen && !self.snapshot().view.paused
    }

    /// Simulates up to the picture at `timestamp_ms`, or for one slice.
    pub fn play(&mut self, timestamp_ms: f64) {
        let goal = self.session.goal(timestamp_ms);
        slice(&mut || Ok(self.session.run_until(goal, EFFORT).then_some(JsValue::UNDEFINED)));
        if self.snapshot().run.halt().is_some() {
            self.refresh();
        }
    }
}

/// Repeats a piece of work until it has an outcome, or the slice is used up.
fn slice(piece: &mut dyn FnMut() -> Result<Option<JsValue>, Refusal>) -> Option<Outcome> {
    let deadline_ms = dom::now_ms() + SLICE_MS;
    loop {
        let outcome = piece().transpose();
        if outcome.is_some() || dom::now_ms() >= deadline_ms {
            return outcome;
        }
    }
}
