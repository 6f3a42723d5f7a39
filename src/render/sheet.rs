//! What every layer of a picture is drawn with.

use super::camera::Camera;
use super::pen::Pen;
use super::theme::{Colour, Theme};
use crate::catalogue::Argument;
use glam::DVec2;

/// A canvas with a view and colours.
pub struct Sheet<'a> {
    pub pen: &'a Pen,
    pub camera: &'a Camera,
    pub theme: &'a Theme,
}

impl Sheet<'_> {
    /// The size of the type of a note, in pixels.
    pub fn em(&self) -> f64 {
        (self.camera.side / 58.0).max(12.0 * self.camera.pixel_ratio)
    }

    /// Whether the picture is large enough for notes. A thumbnail is not.
    pub fn has_notes(&self) -> bool {
        self.camera.side >= 180.0 * self.camera.pixel_ratio
    }

    /// Writes a note that can be read over anything, with the middle of its height at `place`.
    pub fn note(&self, text: impl Into<Argument>, place: DVec2, align: &str, colour: Colour) {
        let text = &text.into().to_string();
        if self.has_notes() {
            let em = self.em();
            self.pen.font(em, 500);
            self.pen.edged_text(text, place + 0.35 * em * DVec2::Y, align, [colour, self.theme.inside], 0.2 * em);
        }
    }

    /// Draws along the path, `weight` times as wide as a thin line, with an edge that sets it off from anything.
    pub fn stroke(&self, colour: Colour, weight: f64) {
        let thin = self.camera.thin();
        self.pen.stroke(self.theme.inside, (weight + 1.4) * thin).stroke(colour, weight * thin);
    }
}
