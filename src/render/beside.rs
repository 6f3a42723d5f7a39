//! The texts that stand beside balls: their masses, labels that would be too small on them, and their forces' names.

use super::placement::Placement;
use super::scales::amount;
use super::sheet::Sheet;
use super::theme::Colour;
use crate::catalogue::Argument;
use crate::physics::Ball;
use glam::{DVec2, dvec2};

/// The least size of a label that stands beside its ball, in CSS pixels.
const LABEL_TYPE: f64 = 12.0;

/// A line is kept clear as a row of up to this many discs. A zoomed one can be any length.
const MOST_DISCS: f64 = 100.0;

/// Writes texts beside the balls of one picture.
pub struct Beside<'a> {
    sheet: &'a Sheet<'a>,
    placement: Placement,
}

impl<'a> Beside<'a> {
    /// Texts will cover as little as they can of the balls that are `to_keep_clear`.
    pub fn new(sheet: &'a Sheet, to_keep_clear: &[Ball]) -> Self {
        let camera = sheet.camera;
        let discs = to_keep_clear.iter().map(|ball| (camera.to_pixels(ball.position()), ball.radius * camera.scale));
        Self { sheet, placement: Placement::new(camera.side, discs.collect()) }
    }

    /// Each ball's mass, unless they are all the same.
    pub fn masses(&mut self, balls: &[Ball]) {
        if balls.iter().any(|ball| ball.mass != balls[0].mass) && self.sheet.has_notes() {
            let em = self.sheet.em();
            self.sheet.pen.font(em, 500);
            for ball in balls {
                self.write(&Argument::from(amount(ball.mass, "kg")).to_string(), em, ball, false);
            }
        }
    }

    /// A ball's label, with a line to the ball.
    pub fn label(&mut self, ball: &Ball, label: &str) {
        let em = self.sheet.em().max(LABEL_TYPE * self.sheet.camera.pixel_ratio);
        self.sheet.pen.font(em, 600);
        self.write(label, em, ball, true);
    }

    /// Has later texts keep off a line between two places on the canvas.
    pub fn keep_clear_of(&mut self, [from, to]: [DVec2; 2]) {
        let radius = 0.3 * self.sheet.em();
        let count = (from.distance(to) / (2.0 * radius)).ceil().min(MOST_DISCS);
        (0..count as u32).for_each(|step| self.placement.keep_clear(from.lerp(to, f64::from(step) / count), radius));
    }

    /// The name of an arrow, by its tip.
    pub fn arrow_label(&mut self, text: &str, [_, tip]: [DVec2; 2], colour: Colour) {
        let (Sheet { pen, camera, theme }, em) = (self.sheet, self.sheet.em());
        if camera.sees(tip, em) {
            pen.font(em, 600);
            let middle = self.placement.place(dvec2(pen.width_of(text), 1.1 * em) / 2.0, (tip, 0.0), 0.45 * em, true);
            pen.edged_text(text, middle + 0.35 * em * DVec2::Y, "center", [colour, theme.inside], 0.2 * em);
        }
    }

    fn write(&mut self, text: &str, em: f64, ball: &Ball, is_a_label: bool) {
        let Sheet { pen, camera, theme } = self.sheet;
        let (centre, radius) = (camera.to_pixels(ball.position()), ball.radius * camera.scale);
        if !camera.sees(centre, radius) {
            return;
        }
        let half = dvec2(pen.width_of(text), 1.1 * em) / 2.0;
        let middle = self.placement.place(half, (centre, radius), 0.45 * em, is_a_label);
        let nearest = centre.clamp(middle - half, middle + half);
        if is_a_label && nearest.distance(centre) > radius {
            pen.path().line(&[centre + (nearest - centre).normalize() * radius, nearest]);
            self.sheet.stroke(theme.ink, 1.0);
        }
        pen.edged_text(text, middle + 0.35 * em * DVec2::Y, "center", [theme.ink, theme.inside], 0.2 * em);
    }
}
