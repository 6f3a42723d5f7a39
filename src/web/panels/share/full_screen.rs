//! Filling the screen with the page.

use crate::msg;
use crate::web::events::{self, Events};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, output};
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

struct FullScreen(Events<Self>);

impl Panel for FullScreen {}

pub fn mount() {
    events::mount(|events| {
        events.on("full-screen", "click", FullScreen::toggle);
        events.listen(&dom::document(), "fullscreenchange", |_, _, _| {
            dom::set_attribute("full-screen", "aria-pressed", is_on())
        });
        FullScreen(events)
    });
}

fn is_on() -> bool {
    dom::document().fullscreen_element().is_some()
}

fn deny() {
    output::refuse(msg!("no-full-screen"));
}

impl FullScreen {
    fn toggle(&mut self, _: &mut Page, _: &Event) {
        output::clear();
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
