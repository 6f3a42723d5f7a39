//! The whole product as one HTML file that opens on a scene.
//!
//! It is made from a copy of the document as it was before the program touched it, so it holds nothing of a
//! reader's session. Its scene and view are the text of a link, in an attribute of the program's element.

use super::dom;
use crate::scene::link::{self, Opened};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::Element;

const SCENE_ATTRIBUTE: &str = "data-opens";

/// What a server or a browser's extension may have added to the document.
const NOT_OURS: &str = "script:not(#program),iframe,base,link:not([rel=icon]),style[id],style[class]";

thread_local! {
    static UNTOUCHED: OnceCell<Element> = const { OnceCell::new() };
}

/// Copies the document, and takes away its note that the program has not started. Nothing may change it before.
pub fn remember() {
    let Ok(copy) = dom::element("root").clone_node_with_deep(true) else { return };
    let copy: Element = copy.unchecked_into();
    while let Ok(Some(stranger)) = copy.query_selector(NOT_OURS) {
        stranger.remove();
    }
    UNTOUCHED.with(|untouched| _ = untouched.set(copy));
    dom::element("unstarted").remove();
}

/// What this page was saved with. For the product as it is built, that is the default scene.
pub fn contents() -> Opened {
    let text = dom::document().get_element_by_id("program").and_then(|program| program.get_attribute(SCENE_ATTRIBUTE));
    text.map(|text| link::open_kept(&text)).unwrap_or_default()
}

/// The page that `opens` on the text of a link. The browser writes it, and so escapes the `title`.
pub fn write(opens: &str, title: &str) -> String {
    let Some(root) = UNTOUCHED.with(|untouched| untouched.get().cloned()) else { unreachable!("it is copied first") };
    let part = |selector| root.query_selector(selector).ok().flatten();
    part("#program").map(|program| program.set_attribute(SCENE_ATTRIBUTE, opens));
    part("title").inspect(|element| element.set_text_content(Some(title)));
    format!("<!doctype html>{}", root.outer_html())
}
