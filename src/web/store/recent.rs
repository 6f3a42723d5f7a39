//! The last few scenes that were built in this browser. Each has a key of its own, so tabs do not overwrite each other's.

use crate::web::dom;
use serde::{Deserialize, Serialize};

/// How many are kept with a title, and how many without. Sketches then cannot push out what was worth a name.
const MOST: usize = 6;

const KEY_PREFIX: &str = "heptagon-scene ";

/// One of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    /// It stays the same while the scene is edited, until the page is left.
    pub id: String,
    /// When it was last changed, ms since 1970.
    pub time: f64,
    pub title: String,
    /// The link that opens it.
    pub opens: String,
}

fn key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}

/// All that there are, the latest first.
pub fn all() -> Vec<Recent> {
    let Some(store) = dom::local_storage() else { return Vec::new() };
    let keys = (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?);
    let mut all: Vec<Recent> = keys.filter_map(|key| find(key.strip_prefix(KEY_PREFIX)?)).collect();
    all.sort_by(|a, b| b.time.total_cmp(&a.time));
    all
}

/// The one with this `id`.
pub fn find(id: &str) -> Option<Recent> {
    serde_json::from_str(&dom::local_storage()?.get_item(&key(id)).ok()??).ok()
}

fn put(recent: &Recent) -> Option<()> {
    dom::local_storage()?.set_item(&key(&recent.id), &serde_json::to_string(recent).ok()?).ok()
}

pub fn remove(recent: &Recent) {
    dom::local_storage().map(|store| store.remove_item(&key(&recent.id)));
}

/// Keeps a scene, in place of the oldest others if it needs their room. Returns whether it was kept. If it was not,
/// nothing is lost.
///
/// It replaces the `original` that it was opened from, unless another tab has changed that since. With a new title it is
/// a variant, and the original stays.
pub fn keep(recent: &Recent, original: Option<&Recent>) -> bool {
    // Opening a scene changes nothing of its copy.
    if original.is_some_and(|it| it.opens == recent.opens && find(&it.id).as_ref() == Some(it)) {
        remove(recent);
        return true;
    }
    let is_a_variant = original.is_some_and(|original| !original.title.is_empty() && original.title != recent.title);
    let is_outdated = |other: &Recent| other.opens == recent.opens || Some(other) == original && !is_a_variant;
    let (outdated, others): (Vec<_>, Vec<_>) = all().into_iter().filter(|it| it.id != recent.id).partition(is_outdated);
    let (mut dispensable, mut displaced) = (outdated.iter().chain(others.iter().rev()), Vec::new());
    while put(recent).is_none() {
        let Some(next) = dispensable.next() else {
            displaced.into_iter().for_each(|other| _ = put(other));
            return false;
        };
        remove(next);
        displaced.push(next);
    }
    outdated.iter().for_each(remove);
    original.filter(|original| is_a_variant && find(&original.id).is_none()).and_then(put);
    let (untitled, titled): (Vec<_>, Vec<_>) = all().into_iter().partition(|it| it.title.is_empty());
    untitled.iter().skip(MOST).chain(titled.iter().skip(MOST)).for_each(remove);
    true
}
