//! What stands among the world's settings besides their fields: two notes, and the way back to the defaults.

use crate::captions::run;
use crate::msg;
use crate::notation::fixed;
use crate::session::{Command, Snapshot};
use crate::settings::RPM;
use crate::web::dom::{set_text, set_text_if_any};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{entry, events};

struct WorldNotes;

pub fn mount() {
    events::mount(|events| {
        events.on("restore", "click", |_, page, _| restore(page));
        WorldNotes
    });
}

fn restore(page: &mut Page) {
    ["view-menu", "edit-size"].into_iter().for_each(entry::revert_all);
    let scene = page.snapshot().scene();
    page.request(Command::restore_defaults(scene.preset, page.snapshot().view));
    if scene.has_own_parts() || scene.has_texts() {
        page.notify(Some(msg!("scene-replaced")));
    }
}

impl Panel for WorldNotes {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.view.shows_tools() {
            let world = snapshot.world();
            let rpm = fixed(world.drum_spin() / RPM, 1);
            set_text_if_any("braking", (world.conditions().brake > 0.0).then(|| msg!("braking", rpm = rpm)));
            set_text("accuracy", run::accuracy(&world.accuracy()));
        }
    }
}
