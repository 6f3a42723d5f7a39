//! Saving the picture as a PNG.

use crate::render::picture::Painter;
use crate::session::Snapshot;
use crate::web::outlet;
use crate::web::runner::Panel;
use crate::web::{dom, host, screen, wire};
use crate::words::{self, sharing::Outcome};

const NAME: &str = "heptagon.png";

struct Picture;

impl Panel for Picture {}

pub fn mount() {
    wire::mount(|wire| {
        wire.on("save-png", "click", |_, page, _| save(&page.snapshot()));
        Picture
    });
}

fn save(snapshot: &Snapshot) {
    outlet::clear();
    let canvas = screen::canvas("drum");
    Painter::default().draw(&canvas, &screen::camera(snapshot), screen::theme(snapshot), snapshot);
    let Ok(url) = canvas.to_data_url() else { return outlet::refuse(words::sharing::NO_PICTURE) };
    outlet::download(NAME, &url);
    if host::window().is_some() {
        dom::set_attribute("share-image", "src", &url);
        dom::show("share-image", true);
        outlet::tell(&Outcome::PictureOffered);
    } else {
        outlet::tell(&Outcome::Saved(NAME));
    }
}
