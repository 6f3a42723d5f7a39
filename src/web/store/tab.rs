//! What is kept through a reload, for one tab and one address.

use crate::scene::link::{self, Opened};
use crate::web::{address, convert, dom};
use serde::{Deserialize, Serialize};
use web_sys::Storage;

/// All that is kept beside the scene and the view.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The id under which the scene is among the recent ones.
    pub id: String,
    /// The id and the text of each field that has a draft.
    pub drafts: Vec<(String, String)>,
    /// What was chosen for readers to get.
    pub readers_get: Option<String>,
    /// Whether the scene is an earlier one, since the latest did not fit.
    pub is_outdated: bool,
}

/// The store, and this address's keys in it for the scene and for the notes.
fn place() -> Option<(Storage, [String; 2])> {
    let keys = ["heptagon", "heptagon-notes"].map(|prefix| format!("{prefix} {}", address::whole()));
    Some((dom::session_storage()?, keys))
}

/// Keeps the link that `opens` a scene, in place of the last. If it does not fit, the last stays.
pub fn keep(opens: &str, notes: Notes) -> Option<()> {
    let (store, [scene_key, notes_key]) = place()?;
    let notes = Notes { is_outdated: store.set_item(&scene_key, opens).is_err(), ..notes };
    store.set_item(&notes_key, &serde_json::to_string(&notes).ok()?).ok()
}

/// Keeps nothing.
pub fn forget() -> Option<()> {
    let (store, keys) = place()?;
    keys.iter().try_for_each(|key| store.remove_item(key)).ok()
}

/// What was kept, if the reader has reloaded or come back. A link that is opened anew gives its own scene.
pub fn recall() -> Option<(Option<Opened>, Notes)> {
    let navigation = dom::window().performance()?.get_entries_by_type("navigation").get(0);
    convert::get(&navigation, "type").as_string().filter(|how| how == "reload" || how == "back_forward")?;
    let (store, keys) = place()?;
    let [opens, notes] = keys.map(|key| store.get_item(&key).ok().flatten());
    let opened = opens.map(|opens| link::open_kept(&opens)).filter(|opened| opened.problems.is_empty());
    Some((opened, notes.and_then(|notes| serde_json::from_str(&notes).ok()).unwrap_or_default()))
}
