//! The balls: glossy spheres with turning labels, or plain discs in a crowd.

use super::beside::Beside;
use super::blocks;
use super::camera::Camera;
use super::marks::{CROWD, Label, Marks};
use super::palette::NUMERAL;
use super::pen::Pen;
use super::pixels::{Face, Pixels, SHADED_FROM, Stencil};
use super::sheet::Sheet;
use super::theme::Colour;
use crate::physics::{Ball, World, rotation};
use glam::{DVec2, dvec2};

/// The canvas writes the labels of up to this many balls itself. That is sharpest, but turned text
/// takes it about 0.1 ms a label, so more are painted through stencils.
const MOST_WRITTEN: usize = 20;

/// The side of the largest stencil, in pixels. Few larger balls fit on a canvas, so they are written on.
const LARGEST_STENCIL: usize = 128;

/// When the stencils take more bytes than this, they are made anew.
const MOST_STENCIL_BYTES: usize = 16_000_000;

/// A label is written at this size and scaled, so that one font serves for all.
const TYPE_SIZE: f64 = 72.0;

/// Smaller type than this cannot be read, in CSS pixels. Such a label stands beside its ball.
const LEAST_TYPE: f64 = 10.0;

/// More labels than this would hide the balls that they stand beside.
const MOST_BESIDE: usize = 50;

/// Draws balls, and keeps the stencils of their labels from one picture to the next.
#[derive(Default)]
pub struct Balls {
    /// By index, each with the text that it shows.
    stencils: Vec<(String, Stencil)>,
    stencil_bytes: usize,
    scratch: Option<Pen>,
    /// The balls whose labels are left for the canvas to write.
    unwritten: Vec<usize>,
    /// The blocks that can be seen, which the canvas draws, and whether each has room for its label.
    blocks: Vec<(usize, bool)>,
    /// Those whose labels would be too small to read on them.
    outgrown: Vec<usize>,
}

impl Balls {
    /// Paints all the balls that can be seen.
    pub fn paint(&mut self, pixels: &mut Pixels, balls: &[Ball], marks: &Marks, sheet: &Sheet) {
        let Sheet { camera, theme, .. } = sheet;
        // The least radii, in canvas pixels, that show a face and a label.
        let (faced_from, labelled_from) = match balls.len() {
            ..=50 => (SHADED_FROM.into(), 5.0),
            51..=CROWD => (SHADED_FROM.into(), 11.0),
            _ => (12.0 * camera.pixel_ratio, 32.0 * camera.pixel_ratio),
        };
        // The smallest of a few balls is still a speck that can be seen.
        let least_radius = if balls.len() > CROWD { 0.0 } else { 0.75 * camera.pixel_ratio };
        self.unwritten.clear();
        self.outgrown.clear();
        self.blocks.clear();
        if self.stencil_bytes > MOST_STENCIL_BYTES {
            self.stencils.clear();
            self.stencil_bytes = 0;
        }
        for (index, ball) in balls.iter().enumerate() {
            let (centre, radius) = (camera.to_pixels(ball.position()), (ball.radius * camera.scale).max(least_radius));
            if !camera.sees(centre, radius) {
                continue;
            }
            let (colour, heaviness) = (marks.colour(index), marks.heaviness(index));
            let is_too_small = |text| {
                radius < faced_from.max(labelled_from)
                    || Label::fit(text).size * radius < LEAST_TYPE * camera.pixel_ratio
            };
            let is_outgrown = self.outgrown.len() < MOST_BESIDE
                && sheet.has_notes()
                && marks.given_label(index).is_some_and(is_too_small);
            if is_outgrown {
                self.outgrown.push(index);
            }
            if ball.is_block && radius >= faced_from {
                self.blocks.push((index, radius >= labelled_from && !is_outgrown));
                continue;
            }
            // A crowd on a clear canvas is not worth painting twice.
            let outline = (balls.len() <= CROWD || !theme.is_clear()).then(|| theme.outline(colour)).flatten();
            let radius = match outline {
                Some(outline) => {
                    pixels.ball(centre, radius as f32, outline);
                    radius - (0.4 * radius).min(1.25 * camera.thin())
                }
                None => radius,
            };
            if radius < faced_from {
                pixels.ball(centre, radius as f32, colour.mix(Colour(0), 0.45 * heaviness));
                continue;
            }
            let text = (radius >= labelled_from && !is_outgrown).then(|| marks.label(index));
            let disc = text.as_ref().map_or(0.0, |text| Label::fit(text).disc);
            let (turn, rim) = (rotation(ball.angle), if heaviness > 0.02 { 0.06 + 0.15 * heaviness } else { 0.0 });
            // The dot lies midway between the disc and the ball's edge.
            let (dot_at, dot_radius) =
                if disc > 0.0 { ((1.0 + disc) / 2.0, 0.22 * (1.0 - disc)) } else { (0.62, 0.17) };
            let dot = -dot_at * dvec2(turn.y, turn.x);
            let face = Face { disc: disc as f32, dot, dot_radius: dot_radius as f32, rim: rim as f32 };
            pixels.sphere(centre, radius as f32, colour, face);

            // A stencil is a little finer than the canvas, so that turning it does not blur it.
            let (Some(text), side) = (text, ((2.4 * disc * radius) as usize).next_power_of_two()) else { continue };
            if balls.len() <= MOST_WRITTEN || side > LARGEST_STENCIL {
                self.unwritten.push(index);
            } else if let Some(stencil) = self.stencil(index, text, side) {
                pixels.stencil(centre, (disc * radius) as f32, turn, stencil, NUMERAL);
            }
        }
    }

    /// Draws the blocks, which `paint` left out.
    pub fn draw_blocks(&self, sheet: &Sheet, world: &World, balls: &[Ball], marks: &Marks) {
        let Sheet { pen, camera, .. } = sheet;
        for &(index, is_labelled) in &self.blocks {
            let (block, label) = (&balls[index], is_labelled.then(|| marks.label(index)));
            let angle = blocks::angle_of(block, world);
            blocks::draw(sheet, marks, index, block, angle, label.as_deref());
            if let Some(label) = label {
                pen.font(TYPE_SIZE, 700);
                write(pen, &label, camera.to_pixels(block.position()), block.radius * camera.scale, angle);
                pen.in_pixels();
            }
        }
    }

    /// Writes the labels that `paint` left out.
    pub fn write_labels(&self, pen: &Pen, balls: &[Ball], marks: &Marks, camera: &Camera) {
        pen.font(TYPE_SIZE, 700);
        for &index in &self.unwritten {
            let ball = &balls[index];
            write(pen, &marks.label(index), camera.to_pixels(ball.position()), ball.radius * camera.scale, ball.angle);
        }
        pen.in_pixels();
    }

    /// Writes beside their balls the labels that would be too small on them.
    pub fn write_labels_beside(&self, beside: &mut Beside, balls: &[Ball], marks: &Marks) {
        for &index in &self.outgrown {
            marks.given_label(index).inspect(|label| beside.label(&balls[index], label));
        }
    }

    /// The stencil of the ball at `index`, made now unless it has this `text` and `side` already.
    fn stencil(&mut self, index: usize, text: String, side: usize) -> Option<&Stencil> {
        while self.stencils.len() <= index {
            self.stencils.push(Default::default());
        }
        let kept = &mut self.stencils[index];
        if kept.0 != text || kept.1.side != side {
            self.scratch = self.scratch.take().or_else(|| Pen::scratch(LARGEST_STENCIL as u32));
            let (pen, length) = (self.scratch.as_ref()?, side as f64);
            pen.in_pixels();
            pen.0.clear_rect(0.0, 0.0, length, length);
            pen.font(TYPE_SIZE, 700);
            write(pen, &text, DVec2::splat(length / 2.0), length / 2.0 / Label::fit(&text).disc, 0.0);
            let rgba = pen.0.get_image_data(0.0, 0.0, length, length).ok()?.data();
            self.stencil_bytes = self.stencil_bytes + 4 * side * side - 4 * kept.1.side * kept.1.side;
            *kept = (text, Stencil::new(side, &rgba));
        }
        Some(&kept.1)
    }
}

/// Writes `text` on a ball whose centre and radius are in pixels.
fn write(pen: &Pen, text: &str, centre: DVec2, radius: f64, angle: f64) {
    let Label { lines: [first, second], size, width, .. } = Label::fit(text);
    // Upside down, such a number would read as another.
    let is_underlined = text.bytes().any(|digit| matches!(digit, b'6' | b'9'))
        && text.bytes().all(|digit| matches!(digit, b'0' | b'6' | b'8' | b'9'));
    let baseline = if !second.is_empty() {
        -0.22
    } else if is_underlined {
        0.28
    } else {
        0.36
    } * TYPE_SIZE;
    pen.in_frame(centre, radius * size / TYPE_SIZE, angle);
    pen.0.set_text_align("center");
    pen.0.set_fill_style_str(&NUMERAL.css());
    let write_line = |line: &str, y: f64| _ = pen.0.fill_text_with_max_width(line, 0.0, y, width / size * TYPE_SIZE);
    write_line(first, baseline);
    write_line(second, baseline + TYPE_SIZE);
    if is_underlined {
        pen.path().line(&[dvec2(-17.0, baseline + 14.0), dvec2(17.0, baseline + 14.0)]).stroke(NUMERAL, 8.0);
    }
}
