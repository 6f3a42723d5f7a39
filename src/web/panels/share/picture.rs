//! Saving the picture as a PNG.

use crate::render::pen::new_canvas;
use crate::session::Snapshot;
use crate::web::runner::Panel;
use crate::web::{dom, events, host, output, screen};
use crate::words::{self, sharing::Outcome};
use web_sys::HtmlCanvasElement;

const NAME: &str = "heptagon.png";

/// A picture of any chosen size has the proportions of one that is this many CSS pixels across.
const USUAL_SIDE: f64 = 600.0;

struct Picture;

impl Panel for Picture {}

pub fn mount() {
    events::mount(|events| {
        events.on("save-png", "click", |_, page, _| save(&page.snapshot()));
        Picture
    });
}

/// Paints the snapshot `side` pixels square.
pub fn paint(canvas: &HtmlCanvasElement, side: u32, snapshot: &Snapshot) {
    screen::paint(canvas, side, f64::from(side) / USUAL_SIDE, snapshot);
}

fn save(snapshot: &Snapshot) {
    output::clear();
    let canvas = new_canvas();
    match dom::field("png-size").value().parse() {
        Ok(side) => paint(&canvas, side, snapshot),
        Err(_) => screen::paint(&canvas, screen::canvas("drum").width(), dom::window().device_pixel_ratio(), snapshot),
    }
    // A browser that has no memory for so large a canvas gives an empty URL.
    let Some(url) = canvas.to_data_url().ok().filter(|url| url.starts_with("data:image")) else {
        return output::refuse(words::sharing::NO_PICTURE);
    };
    output::download(NAME, &url);
    if host::window().is_some() {
        _ = dom::element("share-image").set_attribute("src", &url);
        dom::show("share-image", true);
        output::tell(&Outcome::PictureOffered);
    } else {
        output::tell(&Outcome::Saved(NAME));
    }
}
