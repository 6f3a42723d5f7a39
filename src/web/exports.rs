//! The public functions. The loader puts them on `window.heptagon`; `docs/reference.md` describes them.
//!
//! Arguments are read before the app is borrowed, since reading one can run a caller's getter.

use super::app::{self, App};
use super::convert::{self, from_js, to_js};
use super::{jobs, share};
use crate::Checked;
use crate::scene::file;
use crate::settings::read_changes;
use wasm_bindgen::prelude::*;

/// A result, or the `Error` that the call throws.
pub type Thrown<T> = Result<T, JsValue>;

fn thrown<T>(result: Option<Checked<T>>) -> Thrown<T> {
    let stopped = || Err("Heptagon has stopped after an internal error. Reload the page.".into());
    result.unwrap_or_else(stopped).map_err(|message| js_sys::Error::new(&message).into())
}

fn command(action: impl FnOnce(&mut App) -> Checked<()>) -> Thrown<()> {
    thrown(app::change(action))
}

fn query<T>(question: impl FnOnce(&mut App) -> Checked<T>) -> Thrown<T> {
    thrown(app::with(question))
}

/// Stops simulated time.
#[wasm_bindgen]
pub fn pause() -> Thrown<()> {
    command(|app| {
        app.session.pause();
        Ok(())
    })
}

/// Starts simulated time. Throws if the run has halted.
#[wasm_bindgen]
pub fn resume() -> Thrown<()> {
    command(|app| app.session.resume())
}

/// Goes back to frame 0 of the present setup.
#[wasm_bindgen]
pub fn reset() -> Thrown<()> {
    command(|app| app.session.reset().map(|()| app.restarted()))
}

/// Pauses, then simulates this many frames.
#[wasm_bindgen]
pub fn advance(frames: &JsValue) -> Thrown<()> {
    let frames = from_js(frames);
    command(|app| app.session.advance(&frames).map(|()| jobs::abandon_travel(app)))
}

/// Pauses, then goes to a frame, earlier or later.
#[wasm_bindgen]
pub fn seek(frame: &JsValue) -> Thrown<()> {
    let frame = from_js(frame);
    command(|app| app.session.seek(&frame).map(|()| jobs::abandon_travel(app)))
}

/// Stops a seek or an export that is running in slices.
#[wasm_bindgen]
pub fn cancel() -> Thrown<()> {
    command(|app| {
        jobs::abandon(app);
        Ok(())
    })
}

/// The time, the balls and the energy ledger.
#[wasm_bindgen]
pub fn state() -> Thrown<JsValue> {
    query(|app| Ok(convert::state(&app.session)))
}

/// The preset's predictions and measurements.
#[wasm_bindgen]
pub fn experiment() -> Thrown<JsValue> {
    query(|app| Ok(convert::experiment(&app.session)))
}

/// Every setting.
#[wasm_bindgen]
pub fn settings() -> Thrown<JsValue> {
    query(|app| Ok(to_js(&app.session.settings())))
}

/// Changes some settings: all of them or, if one is refused, none.
#[wasm_bindgen]
pub fn configure(changes: &JsValue) -> Thrown<()> {
    let changes = from_js(changes);
    command(|app| app.apply(&read_changes(&changes)?))
}

/// Starts from a scene.
#[wasm_bindgen]
pub fn load(scene: &JsValue) -> Thrown<()> {
    let scene = from_js(scene);
    command(|app| app.load(&scene))
}

/// The present setup, as a scene.
#[wasm_bindgen]
pub fn save() -> Thrown<JsValue> {
    query(|app| Ok(to_js(&file::write(&app.session.run.scene()))))
}

/// A URL that opens the present setup.
#[wasm_bindgen]
pub fn link() -> Thrown<String> {
    query(|app| share::link(&app.session, ""))
}

/// The run as CSV, for the frames `{ from, to, every }`.
#[wasm_bindgen]
pub fn csv(range: &JsValue) -> Thrown<JsValue> {
    let range = from_js(range);
    query(|app| {
        let mut export = jobs::Spool::new(app.session.export(&range, true)?);
        while !export.work(1 << 20)? {}
        Ok(export.text().into())
    })
}
