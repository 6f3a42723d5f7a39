//! The CSS colours that only a browser can work out, such as the system's own.

use crate::validation::colour::is_left_to_the_browser;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

thread_local! {
    /// The last question and its answer, since every picture asks the same.
    static LAST: RefCell<(String, Option<u32>)> = const { RefCell::new((String::new(), None)) };
}

/// Such a colour as 0xRRGGBBAA, if the browser knows it.
pub fn rgba(colour: &str) -> Option<u32> {
    LAST.with_borrow_mut(|last| {
        if last.0 != colour {
            *last = (colour.into(), is_left_to_the_browser(colour).then(|| painted(colour)).flatten());
        }
        last.1
    })
}

/// Paints one pixel and reads it back, which turns any colour space into sRGB.
fn painted(colour: &str) -> Option<u32> {
    let canvas: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // A canvas ignores what is no colour, and keeps the one that it had.
    let set_after = |earlier: &str| {
        context.set_fill_style_str(earlier);
        context.set_fill_style_str(colour);
        context.fill_style()
    };
    if set_after("red") != set_after("blue") {
        return None;
    }
    context.fill_rect(0.0, 0.0, 1.0, 1.0);
    Some(u32::from_be_bytes(*context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data().first_chunk()?))
}
