//! A scene's own title and note: above the drum or at the top of the lab, and in the browser's tab.

use crate::session::Snapshot;
use crate::settings::Controls;
use crate::web::dom::{self, set_text};
use crate::web::events;
use crate::web::page::Page;
use crate::web::runner::Panel;

struct Brief;

pub fn mount() {
    events::mount(|_| Brief);
}

impl Panel for Brief {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let (scene, view) = (snapshot.origin(), snapshot.view);
        let is_above_the_drum = scene.has_texts() && !snapshot.shows_a_panel() && view.controls != Controls::None;
        let title = scene.page_title();
        if dom::document().title() != title {
            dom::document().set_title(&title);
        }
        dom::show("brief", is_above_the_drum);
        dom::show("product", !is_above_the_drum);
        dom::show("lab-brief-texts", scene.has_texts());
        for place in ["brief", "lab-brief"] {
            set_text(&format!("{place}-title"), &title);
            set_text(&format!("{place}-note"), &scene.note);
        }
    }
}
