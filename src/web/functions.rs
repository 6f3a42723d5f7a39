//! The public functions, by name: what each makes of its argument. A direct call and a message both come here.

use super::page::{Callback, Outcome, Page};
use super::task::{Sweeping, Task, TextExport};
use super::{address, answers, convert, saved_page};
use crate::export::Export;
use crate::export::sweep::Sweep;
use crate::scene::{Changes, file};
use crate::session::{Command, Refusal, Snapshot};
use crate::validation::Value;
use wasm_bindgen::JsValue;

/// What a call comes to.
enum Call {
    Command(Command),
    Answer(JsValue),
    /// Long work, and how many frames of the present scene it amounts to.
    Task(Box<dyn Task>, u64),
    Cancel,
}

type Function = fn(&Snapshot, &Value) -> Result<Call, Refusal>;

static FUNCTIONS: &[(&str, Function)] = &[
    ("pause", |_, _| command(Command::Pause)),
    ("resume", |_, _| command(Command::Resume)),
    ("reset", |_, _| command(Command::Reset)),
    ("cancel", |_, _| Ok(Call::Cancel)),
    ("state", |now, _| Ok(Call::Answer(convert::state(now)))),
    ("experiment", |now, _| answer(answers::experiment(now))),
    ("measure", |now, _| answer(answers::measure(now))),
    ("collisions", |now, _| answer(answers::collisions(now)?)),
    ("settings", |now, _| answer(now.settings())),
    ("configure", |_, changes| command(Command::Configure(Changes::read(changes)?))),
    ("load", |_, scene| command(file::read(scene)?.into())),
    ("save", |now, _| answer(file::write(&now.scene()))),
    ("link", |now, options| answer(address::link_as_asked(now, options)?.into())),
    ("page", |now, _| Ok(Call::Answer(saved_page::of(now)?.into()))),
    ("advance", |_, frames| command(Command::advance(frames)?)),
    ("seek", |now, frame| command(Command::Seek(now.run.reachable_frames().read("frame", frame)? as u64))),
    ("csv", |now, options| export(Export::csv(now.run, now.view, options)?)),
    ("xyz", |now, options| export(Export::xyz(now.run, now.view, options)?)),
    ("sweep", |now, options| {
        let sweep = Sweep::new(now.run, options)?;
        let frames = sweep.frames_of(now.world().count());
        Ok(Call::Task(Box::new(Sweeping { sweep, rows: Default::default() }), frames))
    }),
];

fn command(command: Command) -> Result<Call, Refusal> {
    Ok(Call::Command(command))
}

fn answer(value: Value) -> Result<Call, Refusal> {
    Ok(Call::Answer(convert::to_js(&value)))
}

fn export(export: Export) -> Result<Call, Refusal> {
    let frames = export.frames_left();
    Ok(Call::Task(Box::new(TextExport::new(export)), frames))
}

fn read(page: &Page, name: &str, argument: &Value) -> Result<Call, Refusal> {
    let unknown = || Refusal::UnknownFunction { name: name.into(), known: FUNCTIONS.iter().map(|row| row.0).collect() };
    let (_, function) = FUNCTIONS.iter().find(|row| row.0 == name).ok_or_else(unknown)?;
    function(&page.snapshot(), argument)
}

/// Calls a function, and blocks until it is done.
pub fn call(page: &mut Page, name: &str, argument: &Value) -> Outcome {
    finish(read(page, name, argument)?, page)
}

fn finish(call: Call, page: &mut Page) -> Outcome {
    match call {
        Call::Command(command) => page.complete(command)?,
        Call::Cancel => page.cancel(),
        Call::Answer(value) => return Ok(value),
        Call::Task(mut task, frames) => {
            page.snapshot().check_blocking(frames)?;
            loop {
                if let Some(value) = task.work(1 << 20)? {
                    return Ok(value);
                }
            }
        }
    }
    Ok(JsValue::UNDEFINED)
}

/// Calls a function, and tells `callback` what came of it. A long one runs in slices.
pub fn call_in_slices(page: &mut Page, name: &str, argument: &Value, callback: Callback) {
    match read(page, name, argument) {
        Ok(Call::Task(task, _)) => page.start(task, callback),
        Ok(Call::Command(seek @ (Command::Advance(1..) | Command::Seek(_)))) => match page.send(seek) {
            Ok(()) => page.await_arrival(callback),
            Err(refusal) => callback(Err(refusal)),
        },
        quick => callback(quick.and_then(|call| finish(call, page))),
    }
}
