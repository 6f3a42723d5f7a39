//! Saving the picture as a PNG.

use crate::msg;
use crate::render::pen::new_canvas;
use crate::session::Snapshot;
use crate::web::field::{self, Choice, Control, Field, Layout};
use crate::web::runner::Panel;
use crate::web::{dom, events, output, screen};
use web_sys::HtmlCanvasElement;

/// A picture of any chosen size has the proportions of one that is this many CSS pixels across.
const USUAL_SIDE: f64 = 600.0;

struct Picture;

impl Panel for Picture {}

/// The choice of the picture's side, in pixels. The first choice is no number.
fn size_field() -> Field {
    let sides = [512, 1024, 2048, 4096].map(|side: usize| Choice::new(side, msg!("png-size.pixels", side = side)));
    let choices = [Choice::new("", msg!("png-size.screen"))].into_iter().chain(sides).collect();
    Field::new("png-size", msg!("png-size"), Control::List(choices), Layout::Bare)
}

pub fn mount() {
    field::mount("png-size-place", [size_field()]);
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
    match size_field().text().parse() {
        Ok(side) => paint(&canvas, side, snapshot),
        Err(_) => screen::paint(&canvas, screen::canvas("drum").width(), dom::window().device_pixel_ratio(), snapshot),
    }
    output::save_picture(&snapshot.origin().file_name(".png", "heptagon.png"), &canvas);
}
