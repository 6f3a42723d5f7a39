//! The page's own address, and links like it.

use super::dom;
use crate::scene::link::{self, Form};
use crate::scene::{BadScene, Scene};
use crate::settings::View;

/// Where the page was loaded from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A server.
    Web,
    /// A file on this computer.
    Disk,
    /// Markup that has no address, such as a frame's `srcdoc`.
    Nowhere,
}

/// The address in two parts: where the page is, and what it is asked for, which is the query and the fragment.
pub fn parts() -> (String, String) {
    let mut page = dom::window().location().href().unwrap_or_default();
    let request = page.split_off(page.find(['?', '#']).unwrap_or(page.len()));
    (page, request)
}

/// What kind of place the page was loaded from.
pub fn place() -> Place {
    match dom::window().location().protocol().unwrap_or_default().as_str() {
        "http:" | "https:" => Place::Web,
        "file:" => Place::Disk,
        _ => Place::Nowhere,
    }
}

/// A URL that opens a scene with a view.
pub fn link(scene: &Scene, view: &View, form: Form) -> Result<String, BadScene> {
    Ok(parts().0 + &link::write_with(scene, view, form)?)
}
