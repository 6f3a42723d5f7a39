//! A thin layer over the 2D canvas, in points and colours.
//!
//! Its calls fail only for arguments that are not finite or a negative radius. A picture with a
//! stroke missing is better than none, so those errors are dropped here.

use super::theme::Colour;
use crate::physics::rotation;
use glam::DVec2;
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The page's typeface.
const FONT: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

/// A canvas that is not on the page.
pub fn new_canvas() -> HtmlCanvasElement {
    let made = web_sys::window().and_then(|window| window.document()?.create_element("canvas").ok());
    made.expect("a page can make a canvas").unchecked_into()
}

/// Draws on one canvas. A shape is `path`, then its parts, then `fill` or `stroke`.
pub struct Pen(pub CanvasRenderingContext2d);

impl Pen {
    /// Gives `canvas` a size. If it has that already, it keeps its picture.
    pub fn sized(canvas: &HtmlCanvasElement, [width, height]: [u32; 2]) -> Option<Self> {
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        Self::resume(canvas)
    }

    /// A pen on a square canvas of its own, whose pixels are quick to read back.
    pub fn scratch(side: u32) -> Option<Self> {
        let (canvas, options) = (new_canvas(), js_sys::JSON::parse(r#"{"willReadFrequently":true}"#).ok()?);
        canvas.get_context_with_context_options("2d", &options).ok()?;
        Self::sized(&canvas, [side; 2])
    }

    /// Fills the square of this `side` at the top left.
    pub fn flood(&self, side: f64, colour: Colour) {
        self.0.set_fill_style_str(&colour.css());
        self.0.fill_rect(0.0, 0.0, side, side);
    }

    /// Likewise, behind what is there.
    pub fn flood_behind(&self, side: f64, colour: Colour) {
        _ = self.0.set_global_composite_operation("destination-over");
        self.flood(side, colour);
        _ = self.0.set_global_composite_operation("source-over");
    }

    /// The width that `text` takes in the present font, in pixels.
    pub fn width_of(&self, text: &str) -> f64 {
        self.0.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    /// Goes on drawing over whatever `canvas` shows, in its pixels.
    pub fn resume(canvas: &HtmlCanvasElement) -> Option<Self> {
        let pen = Self(canvas.get_context("2d").ok()??.unchecked_into());
        pen.in_pixels();
        pen.0.set_line_cap("round");
        pen.0.set_line_join("round");
        Some(pen)
    }

    /// Draws from now on in the canvas's own pixels.
    pub fn in_pixels(&self) {
        self.in_frame(DVec2::ZERO, 1.0, 0.0);
    }

    /// Draws from now on about `origin`, magnified by `scale` and turned anticlockwise by `angle`.
    pub fn in_frame(&self, DVec2 { x, y }: DVec2, scale: f64, angle: f64) {
        let DVec2 { x: cos, y: sin } = rotation(angle);
        let _ = self.0.set_transform(scale * cos, -scale * sin, scale * sin, scale * cos, x, y);
    }

    /// Begins a new path.
    pub fn path(&self) -> &Self {
        self.0.begin_path();
        self
    }

    /// Adds a line through `points`.
    pub fn line(&self, points: &[DVec2]) -> &Self {
        if let [first, rest @ ..] = points {
            self.0.move_to(first.x, first.y);
            rest.iter().for_each(|point| self.0.line_to(point.x, point.y));
        }
        self
    }

    /// Adds an arrow whose head is `head` long, or half of a short arrow.
    pub fn arrow(&self, tail: DVec2, tip: DVec2, head: f64) -> &Self {
        let back = (tail - tip) * (head / tail.distance(tip)).min(0.5);
        self.line(&[tail, tip]).line(&[tip + back + 0.6 * back.perp(), tip, tip + back - 0.6 * back.perp()])
    }

    /// Adds a closed line through `points`.
    pub fn polygon(&self, points: &[DVec2]) -> &Self {
        self.line(points).0.close_path();
        self
    }

    /// Adds a circle.
    pub fn circle(&self, DVec2 { x, y }: DVec2, radius: f64) -> &Self {
        self.0.move_to(x + radius, y);
        let _ = self.0.arc(x, y, radius, 0.0, TAU);
        self
    }

    /// Fills the path.
    pub fn fill(&self, colour: Colour) -> &Self {
        self.0.set_fill_style_str(&colour.css());
        self.0.fill();
        self
    }

    /// Draws along the path.
    pub fn stroke(&self, colour: Colour, width: f64) -> &Self {
        self.0.set_stroke_style_str(&colour.css());
        self.0.set_line_width(width);
        self.0.stroke();
        self
    }

    /// Draws dashes along the path.
    pub fn stroke_dashed(&self, colour: Colour, width: f64) {
        let dash = js_sys::Array::of2(&(3.0 * width).into(), &(4.0 * width).into());
        let _ = self.0.set_line_dash(&dash);
        self.stroke(colour, width);
        let _ = self.0.set_line_dash(&js_sys::Array::new());
    }

    /// Writes `text` on a baseline, aligned "left", "center" or "right".
    pub fn text(&self, text: &str, DVec2 { x, y }: DVec2, align: &str, colour: Colour) {
        self.0.set_text_align(align);
        self.0.set_fill_style_str(&colour.css());
        let _ = self.0.fill_text(text, x, y);
    }

    /// Sets the size of the text, in pixels, and its weight, from 400 to 700.
    pub fn font(&self, size: f64, weight: u32) {
        self.0.set_font(&format!("{weight} {}px {FONT}", size.round() as u32));
    }

    /// Writes like `text`, with an edge `rim` pixels wide that keeps it readable over anything.
    pub fn edged_text(&self, text: &str, place: DVec2, align: &str, [colour, edge]: [Colour; 2], rim: f64) {
        self.0.set_text_align(align);
        self.0.set_stroke_style_str(&edge.css());
        self.0.set_line_width(2.0 * rim);
        let _ = self.0.stroke_text(text, place.x, place.y);
        self.text(text, place, align, colour);
    }

    /// Draws whatever `draw` does at an `opacity`.
    #[inline(always)]
    pub fn faded(&self, opacity: f64, draw: impl FnOnce()) {
        self.0.set_global_alpha(opacity);
        draw();
        self.0.set_global_alpha(1.0);
    }
}
