//! An edited scene, kept through a reload. The browser holds it for one tab and one address, if it will at all.

use super::{convert, dom};
use crate::scene::Scene;
use crate::scene::link::{self, Form, Opened};
use crate::settings::View;
use web_sys::Storage;

/// The browser's store, which a sandbox denies, and this address's key in it.
fn place() -> Option<(Storage, String)> {
    Some((dom::window().session_storage().ok()??, ["heptagon ", &dom::window().location().href().ok()?].concat()))
}

/// Keeps a scene and its view, or nothing, in place of what was kept. One that is too large for the store is not kept.
pub fn keep(edited: Option<(&Scene, &View)>) -> Option<()> {
    let (store, key) = place()?;
    store.remove_item(&key).ok()?;
    let (scene, view) = edited?;
    store.set_item(&key, &link::write_with(scene, view, Form::Kept).ok()?).ok()
}

/// What was kept, if the reader has reloaded or come back. A link that is opened anew gives its own scene.
pub fn recall() -> Option<Opened> {
    let navigation = dom::window().performance()?.get_entries_by_type("navigation").get(0);
    convert::get(&navigation, "type").as_string().filter(|how| how == "reload" || how == "back_forward")?;
    let (store, key) = place()?;
    Some(link::open_kept(&store.get_item(&key).ok()??)).filter(|opened| opened.problems.is_empty())
}
