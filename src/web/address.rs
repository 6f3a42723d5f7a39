//! The page's own address, and links like it.

use super::{dom, saved_page};
use crate::scene::link::{self, Form};
use crate::scene::{BadScene, Scene};
use crate::settings::View;
use std::net::IpAddr;

/// Where the page was loaded from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A server that others can reach.
    Web,
    /// A server whose address means "this computer" on every computer.
    Loopback,
    /// A file on this computer.
    Disk,
    /// Markup that has no address, such as a frame's `srcdoc`.
    Nowhere,
}

pub fn whole() -> String {
    dom::window().location().href().unwrap_or_default()
}

/// What the page is asked for: the query and the fragment.
pub fn request() -> String {
    let mut address = whole();
    address.split_off(address.find(['?', '#']).unwrap_or(address.len()))
}

/// What kind of place the page was loaded from.
pub fn place() -> Place {
    let location = dom::window().location();
    match location.protocol().unwrap_or_default().as_str() {
        "http:" | "https:" if is_loopback(&location.hostname().unwrap_or_default()) => Place::Loopback,
        "http:" | "https:" => Place::Web,
        "file:" => Place::Disk,
        _ => Place::Nowhere,
    }
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    address.is_ok_and(|it| it.is_loopback() || it.is_unspecified()) || host.rsplit('.').next() == Some("localhost")
}

/// A URL that opens a scene with a view. A saved page holds its own scene, which a link to it then need not repeat. That
/// is made use of where a link must be short, or could not hold the scene.
pub fn link(scene: &Scene, view: &View, form: Form) -> Result<String, BadScene> {
    let over_the_page = || link::write_over(&saved_page::contents(), scene, view);
    let link = match link::write_with(scene, view, form) {
        Ok(link) if form == Form::Brief && saved_page::is_one() => over_the_page().unwrap_or(link),
        Ok(link) => link,
        Err(cause) => over_the_page().ok_or(cause)?,
    };
    Ok(link::at_address(&whole(), &link))
}
