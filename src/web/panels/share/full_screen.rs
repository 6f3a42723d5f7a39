//! Filling the screen with the page.

use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::wire::{self, Wire};
use crate::web::{dom, outlet};
use crate::words;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    /// An element. The binding in `web_sys` drops the promise that tells of a refusal.
    type Fillable;
    #[wasm_bindgen(method, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Fillable) -> Promise;
}

struct FullScreen(Wire<Self>);

impl Panel for FullScreen {}

pub fn mount() {
    wire::mount(|wire| {
        wire.on("full-screen", "click", FullScreen::toggle);
        wire.listen(&dom::document(), "fullscreenchange", |_, _, _| {
            dom::set_attribute("full-screen", "aria-pressed", if is_on() { "true" } else { "false" })
        });
        FullScreen(wire)
    });
}

fn is_on() -> bool {
    dom::document().fullscreen_element().is_some()
}

fn deny() {
    outlet::refuse(words::sharing::NO_FULL_SCREEN);
}

impl FullScreen {
    fn toggle(&mut self, _: &mut Page, _: &Event) {
        outlet::clear();
        if !dom::document().fullscreen_enabled() {
            deny();
        } else if is_on() {
            dom::document().exit_fullscreen();
        } else {
            let request = dom::element("root").unchecked_into::<Fillable>().request_fullscreen();
            self.0.when(&request, |_, _, _| {}, |_, _, _| deny());
        }
    }
}
