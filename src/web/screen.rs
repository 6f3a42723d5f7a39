//! The drum's canvas as it is laid out now: its colours, its camera, and what lies under a pointer.

use super::dom;
use crate::render::Camera;
use crate::render::palette::{DARK, LIGHT, Theme};
use crate::render::picture::Painter;
use crate::session::Snapshot;
use crate::settings::Scheme;
use glam::{DVec2, dvec2};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, MouseEvent};

pub const DARK_SCHEME: &str = "(prefers-color-scheme: dark)";

/// A pointer this near a ball takes it, in CSS pixels.
const NEAR: f64 = 10.0;

/// Up to this many balls leave empty places in a zoomed picture.
pub const MOST_WITH_ROOM: usize = 50;

pub fn canvas(id: &str) -> HtmlCanvasElement {
    dom::element(id).unchecked_into()
}

/// The light or the dark theme, whichever suits the background.
pub fn theme(snapshot: &Snapshot) -> &'static Theme {
    if looks(snapshot).is_dark { &DARK } else { &LIGHT }
}

/// The colours of the picture and of the page around it, with the background worked in.
pub fn looks(snapshot: &Snapshot) -> Theme {
    let chosen = match snapshot.view.theme {
        Scheme::Dark => &DARK,
        Scheme::Auto if dom::media_matches(DARK_SCHEME) => &DARK,
        _ => &LIGHT,
    };
    chosen.on(&snapshot.view.background)
}

/// The view that fits the canvas, pixel for pixel.
pub fn camera(snapshot: &Snapshot) -> Camera {
    let pixel_ratio = dom::window().device_pixel_ratio();
    let side = (dom::element("drum").get_bounding_client_rect().width() * pixel_ratio).round().max(1.0);
    Camera::of(snapshot, side, pixel_ratio)
}

/// Paints a snapshot, with its looks and its zoom, on any canvas, which becomes `side` of its own pixels
/// square. Lines and text are sized as if `pixel_ratio` of those made one CSS pixel.
pub fn paint(canvas: &HtmlCanvasElement, side: u32, pixel_ratio: f64, snapshot: &Snapshot) {
    Painter::default().draw(canvas, &Camera::of(snapshot, side.into(), pixel_ratio), theme(snapshot), snapshot);
}

/// Where a pointer is in the drum.
#[derive(Clone, Copy)]
pub struct PointerPosition {
    /// m.
    pub place: DVec2,
    /// The length of a CSS pixel, m.
    pub pixel: f64,
}

impl PointerPosition {
    pub fn of(event: &MouseEvent, snapshot: &Snapshot) -> Self {
        let (camera, bounds) = (camera(snapshot), dom::element("drum").get_bounding_client_rect());
        let on_canvas = dvec2(f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
        Self { place: camera.to_metres(on_canvas * camera.pixel_ratio), pixel: camera.pixel_ratio / camera.scale }
    }

    /// Whether a drag from here moves a zoomed picture. In a crowd there is no empty place to begin one, so there only
    /// the chosen ball can be pulled.
    pub fn pans(&self, snapshot: &Snapshot) -> bool {
        let can_be_pulled = |ball| snapshot.balls().len() <= MOST_WITH_ROOM || snapshot.selected == Some(ball);
        snapshot.view.can_pan() && !(snapshot.view.can_pull() && self.ball(snapshot).is_some_and(can_be_pulled))
    }

    /// The index of the ball whose edge is nearest, if it is near enough.
    pub fn ball(&self, snapshot: &Snapshot) -> Option<usize> {
        let gaps = snapshot.balls().iter().map(|ball| ball.position().distance(self.place) - ball.radius).enumerate();
        gaps.filter(|(_, gap)| *gap < NEAR * self.pixel).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}
