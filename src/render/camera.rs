//! From metres to pixels and back.

use crate::experiments::Bounds;
use crate::session::Snapshot;
use glam::{DVec2, dvec2};

/// A view that fits the action is this many times as wide as that.
const ROOM: f64 = 1.24;

/// Which part of the drum a square canvas shows.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The canvas's side, in its own pixels.
    pub side: f64,
    /// Canvas pixels in a CSS pixel.
    pub pixel_ratio: f64,
    /// Canvas pixels in a metre.
    pub scale: f64,
    /// The point in the middle of the canvas, m.
    pub centre: DVec2,
    /// How many times as large things are as in a view of the whole drum.
    pub magnification: f64,
}

impl Camera {
    /// A view of the whole of a drum of `radius`, at any angle.
    pub fn new(side: f64, pixel_ratio: f64, radius: f64) -> Self {
        let mut camera = Self { side, pixel_ratio, scale: 0.0, centre: DVec2::ZERO, magnification: 1.0 };
        camera.scale = side / 2.0 / radius * if camera.has_dial() { 0.885 } else { 0.93 };
        camera
    }

    /// The view that a snapshot asks for. It follows the chosen ball, unless that is being held or
    /// edited: the view would then run away from the pointer.
    pub fn of(snapshot: &Snapshot, side: f64, pixel_ratio: f64) -> Self {
        let (view, radius) = (snapshot.view, snapshot.world().shape().radius());
        if view.zoom == 1.0 {
            return Self::unzoomed(snapshot, side, pixel_ratio);
        }
        let followed = snapshot.selected_ball().filter(|_| !snapshot.is_holding && !snapshot.is_editing());
        let wanted = followed.map_or(dvec2(view.pan_x, view.pan_y), |(_, ball)| ball.position());
        // At this distance from the drum's centre, the drum's rim is as near the canvas's edge as it is unzoomed.
        let farthest = radius * (1.0 - 1.0 / view.zoom);
        let whole = Self::new(side, pixel_ratio, radius);
        Self {
            scale: whole.scale * view.zoom,
            centre: wanted.clamp_length_max(farthest),
            magnification: view.zoom,
            ..whole
        }
    }

    /// The view with no zoom. It fits an experiment's action, except in the editor, which needs the whole drum.
    pub fn unzoomed(snapshot: &Snapshot, side: f64, pixel_ratio: f64) -> Self {
        let whole = Self::new(side, pixel_ratio, snapshot.world().shape().radius());
        let field = snapshot.meter().field_of_view().filter(|_| !snapshot.view.shows_tools());
        field.map_or(whole, |field| whole.closed_in_on(field))
    }

    /// A closer view that holds a `field`, with some room around it.
    fn closed_in_on(self, Bounds { least, most }: Bounds) -> Self {
        let width = self.side / self.scale;
        let magnification = (width / (ROOM * (most - least).max_element())).max(1.0);
        // As the field grows, the view comes smoothly back to the drum's centre.
        let farthest = DVec2::splat(width * (1.0 - 1.0 / magnification));
        Self {
            scale: self.scale * magnification,
            centre: least.midpoint(most).clamp(-farthest, farthest),
            magnification,
            ..self
        }
    }

    /// Whether there is room for the fixed dial around the drum.
    pub fn has_dial(&self) -> bool {
        self.side / self.pixel_ratio >= 280.0
    }

    /// The width of a thin line, in canvas pixels.
    pub fn thin(&self) -> f64 {
        (self.side / 450.0).max(self.pixel_ratio)
    }

    /// A point's place on the canvas, y down.
    pub fn to_pixels(&self, point: DVec2) -> DVec2 {
        self.side / 2.0 + (point - self.centre) * dvec2(self.scale, -self.scale)
    }

    /// The point at a place on the canvas, m.
    pub fn to_metres(&self, pixel: DVec2) -> DVec2 {
        self.centre + (pixel - self.side / 2.0) / dvec2(self.scale, -self.scale)
    }

    /// Whether anything within `reach` of a place may be on the canvas. Both are in pixels.
    pub fn sees(&self, pixel: DVec2, reach: f64) -> bool {
        (pixel - self.side / 2.0).abs().max_element() < self.side / 2.0 + reach
    }

    /// Whether the whole of some `bounds` is on the canvas.
    pub fn holds(&self, Bounds { least, most }: Bounds) -> bool {
        [least, most].into_iter().all(|corner| self.sees(self.to_pixels(corner), 0.0))
    }

    /// The distance between the grid's lines, m: 1, 2 or 5 times a power of ten.
    pub fn grid_spacing(&self) -> f64 {
        round_below((self.side / 8.0).max(64.0 * self.pixel_ratio) / self.scale)
    }
}

/// The greatest of 1, 2 or 5 times a power of ten that does not exceed a positive `number`.
pub(super) fn round_below(number: f64) -> f64 {
    // A power of ten is exact only above 1, so a small result comes from a division.
    let (mut above, mut below) = (1.0, 1.0);
    while number >= 10.0 * above && above < 1e22 {
        above *= 10.0;
    }
    while number < 1.0 / below && below < 1e22 {
        below *= 10.0;
    }
    let (five, two) = (5.0 * above / below, 2.0 * above / below);
    if five <= number {
        five
    } else if two <= number {
        two
    } else {
        above / below
    }
}
