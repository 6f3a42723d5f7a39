//! Which key an event is, on any layout, and whether the page may act on it.

use super::dom;
use crate::session::Snapshot;
use glam::DVec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The controls that take text.
pub const TYPED_IN: &str = "input[type=text], textarea, select";

/// A key's name, with letters in lower case. On a layout without Latin letters, a letter key is known by its place.
pub fn name(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    match code.strip_prefix("Key") {
        Some(letter) if !key.is_ascii() => letter.to_ascii_lowercase(),
        _ if key.len() == 1 => key.to_ascii_lowercase(),
        _ => key,
    }
}

/// Whether a key is pressed with one that makes it the browser's or the system's.
pub fn has_a_modifier(keys: &KeyboardEvent) -> bool {
    keys.ctrl_key() || keys.meta_key() || keys.alt_key()
}

/// The [`name`] of a key that the page may act on. That leaves out a key with a modifier, and a single
/// character in the lab or when `shortcuts` is off (WCAG 2.1.4).
pub fn key(event: &Event, snapshot: &Snapshot) -> Option<String> {
    let keys = event.dyn_ref::<KeyboardEvent>().filter(|keys| !has_a_modifier(keys))?;
    let takes_characters = snapshot.view.shortcuts && dom::source(event, "#lab, #transport").is_none();
    Some(name(keys)).filter(|name| takes_characters || name == " " || name.chars().count() > 1)
}

/// Where an arrow key points, y up.
pub fn direction(key: &str) -> Option<DVec2> {
    match key {
        "ArrowLeft" => Some(DVec2::NEG_X),
        "ArrowRight" => Some(DVec2::X),
        "ArrowUp" => Some(DVec2::Y),
        "ArrowDown" => Some(DVec2::NEG_Y),
        _ => None,
    }
}
