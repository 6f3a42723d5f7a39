//! The whole product as one HTML file that opens on a scene.
//!
//! It is made from a copy of the document as it was before the program touched it, so it holds nothing of a
//! reader's session. Its scene and view are the text of a link, in an attribute of the program's element. Where no
//! script runs, its *poster* is all that is seen: the title, the note, a picture and what to do.

use super::{dom, screen};
use crate::api::Preview;
use crate::msg;
use crate::render::pen::new_canvas;
use crate::scene::Scene;
use crate::scene::link::{self, Opened, SAVED_PAGE_ATTRIBUTE};
use crate::settings::{Scheme, View};
use maud::html;
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// What a server or a browser's extension may have added to the document.
const NOT_OURS: &str = "script:not(#program,#loading),iframe,base,link:not([rel=icon]),style[id],style[class]";

/// The side of the poster's picture, in pixels.
const PICTURE_SIDE: u32 = 640;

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
    // `www/loading.js` has set these.
    ["data-loading", "data-told"].iter().for_each(|name| _ = copy.remove_attribute(name));
    UNTOUCHED.with(|untouched| _ = untouched.set(copy));
    dom::element("unstarted").remove();
}

fn own_link() -> Option<String> {
    dom::document().get_element_by_id("program")?.get_attribute(SAVED_PAGE_ATTRIBUTE)
}

/// Whether this is a saved page, and not the product as it is built.
pub fn is_one() -> bool {
    own_link().is_some()
}

/// What this page was saved with. For the product as it is built, that is the default scene.
pub fn contents() -> Opened {
    own_link().map(|text| link::open_kept(&text)).unwrap_or_default()
}

/// The page that `opens` on the text of a link, which gives a `scene` and a `view`. The browser writes it, and so
/// escapes the texts.
pub fn write(opens: &str, scene: &Scene, view: &View) -> String {
    let Some(root) = UNTOUCHED.with(|untouched| untouched.get().cloned()) else { unreachable!("it is copied first") };
    let part = |selector| root.query_selector(selector).ok().flatten().expect("index.html has it");
    // A page that is saved again as it is keeps its picture, which another browser would draw a little differently.
    if part("#program").get_attribute(SAVED_PAGE_ATTRIBUTE).as_deref() != Some(opens) {
        _ = part("#program").set_attribute(SAVED_PAGE_ATTRIBUTE, opens);
        let title = scene.page_title();
        part("title").set_text_content(Some(&title));
        _ = part("[property='og:title']").set_attribute("content", &title);
        let poster = html! {
            h1 { (title) }
            p.advice { (msg!("poster-advice")) }
            @if !scene.note.is_empty() { p.note { (scene.note) } }
            @if let Some(picture) = picture(scene, view) { img src=(picture) alt=(msg!("poster-picture")); }
        };
        dom::replace(&part("#poster"), &poster);
    }
    format!("<!doctype html>{}", root.outer_html())
}

/// Frame 0 as a data URL. It does not depend on the author's system, whose theme is not the reader's.
fn picture(scene: &Scene, view: &View) -> Option<String> {
    let mut preview = Preview::of(scene.clone(), &View { lab: false, ..view.clone() }).ok()?;
    let (canvas, theme) = (new_canvas(), if view.theme == Scheme::Auto { Scheme::Light } else { view.theme });
    screen::paint(&canvas, PICTURE_SIDE, 1.5, &preview.snapshot(theme));
    canvas.to_data_url().ok()
}
