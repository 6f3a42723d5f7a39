//! A crowd drawn into one pixel buffer, four pixels at a time. It needs no GPU.

use super::palette::Colour;
use crate::simd::{floats, halves, words};
use bytemuck::cast;
use glam::DVec2;
use wide::{f32x4, u16x8, u32x4};

/// Balls of a smaller radius than this, in pixels, are flat discs.
const SHADED_FROM: f32 = 2.5;

/// A rectangle of the canvas, as opaque RGBA.
#[derive(Default)]
pub struct Pixels {
    /// The canvas coordinates of the top left pixel.
    pub origin: [i32; 2],
    /// In pixels.
    pub width: usize,
    height: usize,
    /// Row by row, with spare pixels so that any four in a row can be written together.
    data: Vec<u32>,
}

/// A colour in the byte order of `ImageData`.
fn rgba(colour: Colour) -> u32 {
    (colour.0 << 8 | 0xff).swap_bytes()
}

impl Pixels {
    /// Starts a picture from the corner `from` to the corner `to`: `inside` within the convex
    /// `outline`, and `outside` elsewhere. The outline is not smoothed; the wall is drawn over it.
    pub fn begin(&mut self, from: DVec2, to: DVec2, outline: &[DVec2], inside: Colour, outside: Colour) {
        self.origin = from.to_array().map(|c| c as i32);
        [self.width, self.height] = [0, 1].map(|axis| (to[axis] as i32 + 1 - self.origin[axis]).max(1) as usize);
        self.data.resize(self.width * self.height + 4, 0);
        for (row, pixels) in self.data.chunks_exact_mut(self.width).enumerate() {
            let y = f64::from(self.origin[1]) + row as f64 + 0.5;
            let (mut left, mut right) = (f64::MAX, f64::MIN);
            for (index, &DVec2 { x: x0, y: y0 }) in outline.iter().enumerate() {
                let DVec2 { x: x1, y: y1 } = outline[(index + 1) % outline.len()];
                if (y0 < y) != (y1 < y) {
                    let x = x0 + (x1 - x0) * (y - y0) / (y1 - y0) - f64::from(self.origin[0]);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            let right = (right as usize).min(pixels.len());
            let left = (left as usize).min(right);
            fill(&mut pixels[..left], outside);
            fill(&mut pixels[left..right], inside);
            fill(&mut pixels[right..], outside);
        }
    }

    /// The picture, for `ImageData`.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.data[..self.width * self.height])
    }

    /// Draws a ball, lit from the upper left if it is large enough to show it.
    pub fn ball(&mut self, centre: DVec2, radius: f32, colour: Colour) {
        let [x, y] = self.local(centre);
        // A ball under a pixel wide is drawn a pixel wide and fainter, so that it does not twinkle.
        let (radius, strength) = (radius.max(0.5), floats((4.0 * radius * radius).min(1.0)));
        let (edge, light) = (floats(radius + 0.5), floats(0.35 * radius));
        let falloff = floats(if radius < SHADED_FROM { 0.0 } else { 0.2 / (radius * radius) });
        self.paint([x - radius, y - radius], [x + radius, y + radius], colour, |px, py| {
            let (dx, dy) = (px - floats(x), py - floats(y));
            let from_light = (dx + light) * (dx + light) + (dy + light) * (dy + light);
            ((edge - (dx * dx + dy * dy).sqrt()).fast_min(strength), f32x4::ONE - from_light * falloff)
        });
    }

    /// Draws a short line with round ends.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f32, colour: Colour) {
        let ([x0, y0], [x1, y1], half) = (self.local(from), self.local(to), width.max(1.0) / 2.0);
        let (run_x, run_y, strength) = (floats(x1 - x0), floats(y1 - y0), floats(width.min(1.0)));
        let per_square = f32x4::ONE / (run_x * run_x + run_y * run_y + floats(1e-6));
        self.paint([x0.min(x1) - half, y0.min(y1) - half], [x0.max(x1) + half, y0.max(y1) + half], colour, |px, py| {
            let (dx, dy) = (px - floats(x0), py - floats(y0));
            let along = ((dx * run_x + dy * run_y) * per_square).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
            let (dx, dy) = (dx - along * run_x, dy - along * run_y);
            ((floats(half + 0.5) - (dx * dx + dy * dy).sqrt()).fast_min(strength), f32x4::ONE)
        });
    }

    fn local(&self, DVec2 { x, y }: DVec2) -> [f32; 2] {
        [x as f32 - self.origin[0] as f32, y as f32 - self.origin[1] as f32]
    }

    /// Blends `colour` into a box. For pixel centres, `shape` gives the coverage and the brightness.
    #[inline(always)]
    fn paint(&mut self, from: [f32; 2], to: [f32; 2], colour: Colour, shape: impl Fn(f32x4, f32x4) -> (f32x4, f32x4)) {
        // Two of a pixel's four bytes are scaled at a time, each in 16 bits.
        let spread = |pixels: u16x8| (pixels & halves(0xff), pixels >> 8_u32);
        let (red_blue, green_alpha) = spread(cast(words(rgba(colour))));
        // Adding 2²³ leaves a small number, rounded, in a float's low bits.
        let in_256ths = |share: f32x4| {
            let bits: u32x4 = cast::<_, u32x4>(share * floats(256.0) + floats(8_388_608.0)) & words(0x1ff);
            cast::<_, u16x8>(bits | bits << 16)
        };
        let (left, right) = (from[0] as usize, (to[0] as usize + 1).min(self.width));
        for row in from[1] as usize..(to[1] as usize + 1).min(self.height) {
            let mut column = left;
            while column < right {
                let Some(four) = self.data[row * self.width + column..].first_chunk_mut::<4>() else { return };
                let xs = floats(column as f32) + f32x4::new([0.5, 1.5, 2.5, 3.5]);
                let (coverage, brightness) = shape(xs, floats(row as f32 + 0.5));
                let coverage = coverage.fast_max(f32x4::ZERO);
                let (keep, add) = (halves(256) - in_256ths(coverage), in_256ths(coverage * brightness));
                let (low, high) = spread(cast(*four));
                let blended =
                    (low * keep + red_blue * add) >> 8_u32 | (high * keep + green_alpha * add) & halves(0xff00);
                *four = cast(blended | cast::<_, u16x8>(words(0xff00_0000)));
                column += 4;
            }
        }
    }
}

fn fill(pixels: &mut [u32], colour: Colour) {
    let (sixteens, rest) = pixels.as_chunks_mut::<16>();
    let four = words(rgba(colour));
    sixteens.iter_mut().for_each(|sixteen| *sixteen = cast([four, four, four, four]));
    rest.fill(rgba(colour));
}
