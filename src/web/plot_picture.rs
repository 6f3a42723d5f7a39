//! Saving a chart as a PNG. The browser draws its SVG picture, so the two cannot differ.

use super::{dom, output};
use crate::catalogue::Message;
use crate::msg;
use crate::render::pen::{Pen, new_canvas};
use crate::render::plots::{Chart, Picture};
use crate::scene::Scene;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use web_sys::HtmlImageElement;

/// The PNG has this many pixels to each of the picture's own, which is sharp in print.
const SCALE: u32 = 2;

/// Saves a `chart` of a `scene`, with some lines of `notes` under it.
pub fn save(chart: &Chart, notes: &[Message], scene: &Scene) {
    output::clear();
    let Picture { svg, size } = chart.picture(notes);
    let (name, Ok(image)) = (scene.file_name("-graph.png", "heptagon-graph.png"), HtmlImageElement::new()) else {
        return;
    };
    let (loaded, size) = (image.clone(), size.map(|side| SCALE * side));
    let draw = move |_| {
        let canvas = new_canvas();
        if let Some(Pen(context)) = Pen::sized(&canvas, size) {
            _ = context.draw_image_with_html_image_element_and_dw_and_dh(
                &loaded,
                0.0,
                0.0,
                size[0].into(),
                size[1].into(),
            );
        }
        output::save_picture(&name, &canvas);
    };
    image.set_onload(Some(&dom::function(Box::new(draw))));
    image.set_onerror(Some(&dom::function(Box::new(|_| output::refuse(msg!("no-picture"))))));
    image.set_src(&format!("data:image/svg+xml,{}", utf8_percent_encode(&svg.0, NON_ALPHANUMERIC)));
}
