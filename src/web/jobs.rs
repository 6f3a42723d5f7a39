//! Long work, done in slices so that the page stays alive: a seek, or an export. One runs at a time.

use super::app::{self, App, EFFORT, SLICE_MS};
use super::{dom, failure, messages, share};
use crate::Checked;
use crate::run::csv::Export;
use crate::text;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageChannel};

/// Who is waiting for a job.
pub enum Client {
    Lab,
    /// The host page, with the `id` of its message.
    Host(JsValue),
}

/// An export whose text is handed to JavaScript as it is made, since WebAssembly's memory never shrinks.
pub struct Spool {
    export: Export,
    pieces: Array,
}

impl Spool {
    pub fn new(export: Export) -> Self {
        Self { export, pieces: Array::new() }
    }

    pub fn work(&mut self, effort: usize) -> Checked<bool> {
        let is_done = self.export.work(effort)?;
        if is_done || self.export.text.len() > 1 << 18 {
            self.pieces.push(&std::mem::take(&mut self.export.text).into());
        }
        Ok(is_done)
    }

    pub fn text(&self) -> JsString {
        self.pieces.join("")
    }
}

enum Task {
    Travel { from: u64, to: u64 },
    Export(Box<Spool>),
}

pub struct Job {
    task: Task,
    client: Client,
}

/// Pauses, and sets off for `frame`.
pub fn travel(app: &mut App, frame: u64, client: Client) {
    abandon(app);
    app.session.pause();
    app.session.run.approach(frame);
    app.job = Some(Job { task: Task::Travel { from: app.session.run.world().frame(), to: frame }, client });
    work(app);
}

pub fn export(app: &mut App, export: Export, client: Client) {
    abandon(app);
    app.job = Some(Job { task: Task::Export(Box::new(Spool::new(export))), client });
    work(app);
}

/// The frame that a seek in progress is bound for.
pub fn destination(app: &App) -> Option<u64> {
    if let Task::Travel { to, .. } = app.job.as_ref()?.task { Some(to) } else { None }
}

/// Gives up the job in progress. A seek stays where it has got to.
pub fn abandon(app: &mut App) {
    if let Some(Job { client: Client::Host(id), .. }) = app.job.take() {
        messages::reply(&id, Err("The call was cancelled before it was done.".into()));
    }
    dom::show("job", false);
}

/// Gives up a seek, because the run has gone elsewhere. An export works on a copy, and goes on.
pub fn abandon_travel(app: &mut App) {
    if destination(app).is_some() {
        abandon(app);
    }
}

/// Does one slice of the job, and then reports on it or arranges the next.
fn work(app: &mut App) {
    let Some(mut job) = app.job.take() else { return };
    let (run, deadline_ms) = (&mut app.session.run, dom::now_ms() + SLICE_MS);
    let outcome = loop {
        let outcome = match &mut job.task {
            Task::Travel { to, .. } => run.work_to_frame(*to, EFFORT),
            Task::Export(spool) => spool.work(EFFORT),
        };
        if outcome != Ok(false) || dom::now_ms() >= deadline_ms {
            break outcome;
        }
    };
    dom::show("job", outcome == Ok(false));
    if outcome == Ok(false) {
        let (label, progress) = match &job.task {
            Task::Travel { from, to } => ("Seeking", (run.world().frame() - from) as f64 / (to - from) as f64),
            Task::Export(spool) => ("Exporting", spool.export.progress()),
        };
        dom::set_text("job-label", label);
        dom::set_attribute("progress", "value", &text::exact(progress));
        app.job = Some(job);
        return wake_soon();
    }
    match (job.client, job.task, outcome) {
        (Client::Host(id), Task::Export(spool), outcome) => messages::reply(&id, outcome.map(|_| spool.text().into())),
        (Client::Host(id), _, outcome) => messages::reply(&id, outcome.map(|_| JsValue::UNDEFINED)),
        (Client::Lab, _, Err(reason)) => failure::notify(&reason),
        (Client::Lab, Task::Export(spool), _) => share::deliver_csv(&spool.text()),
        (Client::Lab, ..) => {}
    }
}

thread_local! {
    /// Timers and animation frames are held back in a hidden or off-screen frame. Messages are not.
    static ALARM: MessageChannel = {
        let channel = MessageChannel::new().expect("the browser has message channels");
        channel.port1().set_onmessage(Some(&dom::callback(Box::new(|_: Event| wake()))));
        channel
    };
    static ALARM_IS_SET: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

fn wake_soon() {
    if !ALARM_IS_SET.replace(true) {
        ALARM.with(|channel| channel.port2().post_message(&JsValue::NULL)).ok();
    }
}

/// Every unfinished job has an alarm set, so this also restarts the inbox after one was abandoned.
fn wake() {
    ALARM_IS_SET.set(false);
    app::change(work);
    messages::answer_waiting();
}
