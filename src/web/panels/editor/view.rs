//! A snapshot and the canvas, in the editor's terms.

use super::form;
use crate::editing::{EditableScene, Viewport};
use crate::session::Snapshot;
use crate::web::screen;

/// A mouse and a finger take a handle from this far, in CSS pixels.
pub const MOUSE_REACH: f64 = 12.0;
pub const FINGER_REACH: f64 = 22.0;

pub fn editable<'a>(snapshot: &Snapshot<'a>) -> EditableScene<'a> {
    EditableScene::new(snapshot.origin(), snapshot.world())
}

/// The view as it is now, for a pointer with this `reach`.
pub fn viewport(snapshot: &Snapshot, reach: f64) -> Viewport {
    let camera = screen::camera(snapshot);
    let pixel = camera.pixel_ratio / camera.scale;
    let grid = (snapshot.view.grid && form::snap().is_checked()).then(|| Viewport::grid_step(camera.grid_spacing()));
    Viewport { centre: camera.centre, half_width: camera.side / 2.0 / camera.scale, pixel, reach: reach * pixel, grid }
}
