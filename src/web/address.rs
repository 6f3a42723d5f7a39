//! The page's own address: what it asks for, and links like it.

use super::dom;
use crate::scene::BadScene;
use crate::scene::link::{self, Opened};
use crate::session::Snapshot;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

/// The `balls` of the fragment.
pub fn listed_balls() -> Option<String> {
    UrlSearchParams::new_with_str(dom::window().location().hash().ok()?.trim_start_matches('#')).ok()?.get("balls")
}

/// What the address asks for.
pub fn read() -> Opened {
    let query = dom::window().location().search().and_then(|search| UrlSearchParams::new_with_str(&search));
    let pairs = query.map(|query| Array::from(&query)).unwrap_or_default();
    let pair =
        |pair: JsValue| [0, 1].map(|k| pair.unchecked_ref::<Array>().get(k).as_string().unwrap_or_default()).into();
    link::read(&pairs.iter().map(pair).collect::<Vec<_>>(), listed_balls().as_deref())
}

/// A URL for the present setup, with `more` added to its query.
pub fn link(snapshot: &Snapshot, more: &str) -> Result<String, BadScene> {
    let (address, scene) = (dom::window().location().href().unwrap_or_default(), link::write(&snapshot.scene())?);
    let (query, fragment) = scene.split_at(scene.find('#').unwrap_or(scene.len()));
    Ok(format!("{}{query}{more}{fragment}", address.split(['?', '#']).next().unwrap_or_default()))
}
