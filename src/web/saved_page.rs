//! The whole product as one HTML file that opens on a scene.
//!
//! It is made from a copy of the document as it was before the program touched it, so it holds nothing of a
//! reader's session. Its scene and view are the text of a link, in an attribute of the program's element, and a catalogue
//! that was loaded is in another. Where no script runs, its *poster* is all that is seen: the title, the note, a picture and what to do.

use super::{dom, language, localise, screen};
use crate::api::Preview;
use crate::catalogue::{AUTO, CUSTOM, Locale, Message, SIGNATURES};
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
const NOT_OURS: &str =
    "script:not(#program,#loading,#loader-language),iframe,base,link:not([rel=icon]),style[id],style[class]";

/// The attribute of the program's element that holds a catalogue.
const CATALOGUE: &str = "data-catalogue";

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
    // `www/loading.js` and `www/loader-words.js` have set these.
    ["data-loading", "data-told"].iter().for_each(|name| _ = copy.remove_attribute(name));
    dom::all(&copy, "[data-chosen]").iter().for_each(|words| _ = words.remove_attribute("data-chosen"));
    UNTOUCHED.with(|untouched| _ = untouched.set(copy));
    dom::element("unstarted").remove();
}

fn own_link() -> Option<String> {
    dom::document().get_element_by_id("program")?.get_attribute(SAVED_PAGE_ATTRIBUTE)
}

/// The text of the catalogue that this page was saved with.
pub fn catalogue() -> Option<String> {
    dom::document().get_element_by_id("program")?.get_attribute(CATALOGUE)
}

/// Whether this is a saved page, and not the product as it is built.
pub fn is_one() -> bool {
    own_link().is_some()
}

/// What this page was saved with. For the product as it is built, that is the default scene.
pub fn contents() -> Opened {
    own_link().map(|text| link::open_kept(&text)).unwrap_or_default()
}

/// The page that `opens` on the text of a link, which gives a `scene` and a `view`. Unless that fixes the language, what is
/// read without scripts is in the first of some `preferred` ones. The browser writes the page, and so escapes the texts.
pub fn write(opens: &str, scene: &Scene, view: &View, preferred: &[String]) -> String {
    let Some(root) = UNTOUCHED.with(|untouched| untouched.get().cloned()) else { unreachable!("it is copied first") };
    let part = |selector| root.query_selector(selector).ok().flatten().expect("index.html has it");
    if let Some(catalogue) = language::loaded() {
        _ = part("#program").set_attribute(CATALOGUE, catalogue.source());
        language::locale_for(CUSTOM, &[]).during(|| write_the_loaders_words(&part("#loader-words > :first-child")));
    }
    language::locale_for(&view.lang, preferred).during(|| {
        let lang = Locale::of_the_reader().lang_and_dir().0;
        language::declare(&root);
        _ = if view.lang == AUTO { root.remove_attribute("data-lang") } else { root.set_attribute("data-lang", &lang) };
        dom::all(&root, "[data-l10n-id$=description], #unstarted > [data-l10n-id]").iter().for_each(localise::element);
        // A page that is saved again as it is keeps its picture, which another browser would draw a little differently.
        let before = [part("#program").get_attribute(SAVED_PAGE_ATTRIBUTE), part("#poster").get_attribute("lang")];
        if before != [Some(opens.into()), Some(lang)] {
            _ = part("#program").set_attribute(SAVED_PAGE_ATTRIBUTE, opens);
            part("title").set_text_content(Some(&scene.page_title()));
            _ = part("[property='og:title']").set_attribute("content", &scene.page_title());
            write_the_poster(&part("#poster"), scene, view);
        }
    });
    format!("<!doctype html>{}", root.outer_html())
}

/// Fills the `place` that `index.html` has for a loaded language, as `scripts/lib/bundle.sh` does those of ours.
fn write_the_loaders_words(place: &Element) {
    let ids = SIGNATURES.iter().map(|&(id, _)| id).filter(|&id| id == "loading" || id.starts_with("failure-"));
    language::declare(place);
    dom::replace(place, &html! { @for id in ids { p data-message=(id) { (Message::unchecked(id)) } } });
}

fn write_the_poster(place: &Element, scene: &Scene, view: &View) {
    let poster = html! {
        h1 { (scene.page_title()) }
        p.advice { (msg!("poster-advice")) }
        @if !scene.note.is_empty() { p.note { (scene.note) } }
        @if let Some(picture) = picture(scene, view) { img src=(picture) alt=(msg!("poster-picture")); }
    };
    language::declare(place);
    dom::replace(place, &poster);
}

/// Frame 0 as a data URL. It does not depend on the author's system, whose theme is not the reader's.
fn picture(scene: &Scene, view: &View) -> Option<String> {
    let mut preview = Preview::of(scene.clone(), &View { lab: false, ..view.clone() }).ok()?;
    let (canvas, theme) = (new_canvas(), if view.theme == Scheme::Auto { Scheme::Light } else { view.theme });
    screen::paint(&canvas, PICTURE_SIDE, 1.5, &preview.snapshot(theme));
    canvas.to_data_url().ok()
}
