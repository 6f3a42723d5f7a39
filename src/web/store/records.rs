//! Notebooks and pupils' work. They outlast the tab, and other tabs are told when one changes.

use crate::web::dom;
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

/// The place of one record.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Record(String);

impl Record {
    /// That of the notebook with this `name`.
    pub fn of_a_notebook(name: &str) -> Self {
        Self(format!("heptagon-notebook {name}"))
    }

    /// That of one pupil's work on one worksheet, by their key and its id.
    pub fn of_a_pupil(pupil: &str, worksheet: &str) -> Self {
        Self(format!("heptagon-work {worksheet} {pupil}"))
    }

    /// The one that a `storage` event says another tab has changed.
    pub fn changed_by(event: &Event) -> Option<Self> {
        event.unchecked_ref::<StorageEvent>().key().map(Self)
    }

    pub fn read(&self) -> Option<String> {
        dom::local_storage()?.get_item(&self.0).ok()?
    }

    /// Returns whether the browser has kept it.
    pub fn write(&self, text: &str) -> bool {
        dom::local_storage().is_some_and(|store| store.set_item(&self.0, text).is_ok())
    }

    pub fn remove(&self) {
        dom::local_storage().map(|store| store.remove_item(&self.0));
    }
}

/// The name of whoever last worked on the worksheet with this `id`. Only this tab knows it, so the next pupil at a shared
/// computer is asked for their own.
pub fn last_pupil(id: &str) -> Option<String> {
    dom::session_storage()?.get_item(&format!("heptagon-pupil {id}")).ok()?
}

/// Notes that name.
pub fn note_pupil(id: &str, name: &str) -> Option<()> {
    dom::session_storage()?.set_item(&format!("heptagon-pupil {id}"), name).ok()
}
