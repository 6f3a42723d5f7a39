//! The last few scenes that were built in this browser. Each has a key of its own, so tabs do not overwrite each other's.

use crate::web::dom;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

/// How many are kept.
pub const MOST: usize = 6;

const KEY_PREFIX: &str = "heptagon-scene ";

/// One of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    /// It stays the same while the scene is edited.
    pub id: String,
    /// When it was last changed, ms since 1970.
    pub time: f64,
    pub title: String,
    /// The link that opens it.
    pub opens: String,
}

fn store() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

/// All that there are, the latest first.
pub fn all() -> Vec<Recent> {
    let Some(store) = store() else { return Vec::new() };
    let keys = (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?);
    let read = |key: String| serde_json::from_str(&store.get_item(&key).ok()??).ok();
    let mut all: Vec<Recent> = keys.filter(|key| key.starts_with(KEY_PREFIX)).filter_map(read).collect();
    all.sort_by(|a, b| b.time.total_cmp(&a.time));
    all
}

fn put(recent: &Recent) -> Option<()> {
    store()?.set_item(&format!("{KEY_PREFIX}{}", recent.id), &serde_json::to_string(recent).ok()?).ok()
}

pub fn remove(recent: &Recent) {
    store().map(|store| store.remove_item(&format!("{KEY_PREFIX}{}", recent.id)));
}

/// Keeps a scene in place of its earlier copy, and of the oldest others if it needs their room. Returns whether it
/// was kept. If it was not, nothing is lost.
pub fn keep(recent: &Recent) -> bool {
    let mut others = Vec::from_iter(all().into_iter().filter(|other| other.id != recent.id));
    let mut displaced = Vec::new();
    while put(recent).is_none() {
        let Some(oldest) = others.pop() else {
            displaced.iter().for_each(|other| _ = put(other));
            return false;
        };
        remove(&oldest);
        displaced.push(oldest);
    }
    let (copies, others): (Vec<_>, Vec<_>) = others.iter().partition(|other| other.opens == recent.opens);
    copies.into_iter().chain(others.into_iter().skip(MOST - 1)).for_each(remove);
    true
}
