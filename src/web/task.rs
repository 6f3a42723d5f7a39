//! Long work on a copy of the run, which can be done in slices so that the page stays alive.

use super::{answers, convert};
use crate::export::Export;
use crate::export::results::Row;
use crate::export::sweep::Sweep;
use crate::session::Refusal;
use crate::words;
use js_sys::Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

pub trait Task {
    /// Does about as much work as `effort` steps of one ball. Gives the result, once there is one.
    fn work(&mut self, effort: usize) -> Result<Option<JsValue>, Refusal>;
    /// What the progress bar shows: the activity, and the share that is done. A task without one works
    /// in the background, and Cancel leaves it alone.
    fn progress(&self) -> Option<(&'static str, f64)>;
}

/// An export whose text is handed to JavaScript as it is made, since WebAssembly's memory never shrinks.
pub struct TextExport {
    export: Export,
    pieces: Array,
}

impl TextExport {
    pub fn new(export: Export) -> Self {
        Self { export, pieces: Array::new() }
    }
}

impl Task for TextExport {
    fn work(&mut self, effort: usize) -> Result<Option<JsValue>, Refusal> {
        let is_done = self.export.work(effort)?;
        if is_done || self.export.text.len() > 1 << 18 {
            self.pieces.push(&std::mem::take(&mut self.export.text).into());
        }
        Ok(is_done.then(|| self.pieces.join("").into()))
    }

    fn progress(&self) -> Option<(&'static str, f64)> {
        Some((words::measuring::EXPORTING, self.export.progress()))
    }
}

/// A sweep, whose rows can be seen as they come.
pub struct Sweeping {
    pub sweep: Sweep,
    pub rows: Rc<RefCell<Vec<Row>>>,
}

impl Task for Sweeping {
    fn work(&mut self, effort: usize) -> Result<Option<JsValue>, Refusal> {
        let mut rows = self.rows.borrow_mut();
        let is_done = self.sweep.work(effort, &mut rows)?;
        Ok(is_done.then(|| convert::to_js(&answers::sweep(self.sweep.setting, &rows))))
    }

    fn progress(&self) -> Option<(&'static str, f64)> {
        Some((words::measuring::MEASURING, self.sweep.progress()))
    }
}
