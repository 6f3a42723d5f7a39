//! A crowd drawn into one pixel buffer, four pixels at a time. It needs no GPU.

use super::palette::Colour;
use bytemuck::cast;
use wide::{f32x4, i32x4, u16x8};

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
    pub fn begin(&mut self, from: [f64; 2], to: [f64; 2], outline: &[[f64; 2]], inside: Colour, outside: Colour) {
        self.origin = from.map(|c| c as i32);
        [self.width, self.height] = [0, 1].map(|axis| (to[axis] as i32 + 1 - self.origin[axis]).max(1) as usize);
        self.data.resize(self.width * self.height + 4, 0);
        for (row, pixels) in self.data.chunks_exact_mut(self.width).enumerate() {
            let y = f64::from(self.origin[1]) + row as f64 + 0.5;
            let (mut left, mut right) = (f64::MAX, f64::MIN);
            for (index, &[x0, y0]) in outline.iter().enumerate() {
                let [x1, y1] = outline[(index + 1) % outline.len()];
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
    pub fn ball(&mut self, centre: [f64; 2], radius: f32, colour: Colour) {
        let [x, y] = self.local(centre);
        // A ball under a pixel wide is drawn a pixel wide and fainter, so that it does not twinkle.
        let (radius, strength) = (radius.max(0.5), f32x4::splat((4.0 * radius * radius).min(1.0)));
        let (edge, light) = (f32x4::splat(radius + 0.5), f32x4::splat(0.35 * radius));
        let falloff = f32x4::splat(if radius < SHADED_FROM { 0.0 } else { 0.2 / (radius * radius) });
        self.paint([x - radius, y - radius], [x + radius, y + radius], colour, |px, py| {
            let (dx, dy) = (px - f32x4::splat(x), py - f32x4::splat(y));
            let from_light = (dx + light) * (dx + light) + (dy + light) * (dy + light);
            ((edge - (dx * dx + dy * dy).sqrt()).fast_min(strength), f32x4::ONE - from_light * falloff)
        });
    }

    /// Draws a short line with round ends.
    pub fn line(&mut self, from: [f64; 2], to: [f64; 2], width: f32, colour: Colour) {
        let ([x0, y0], [x1, y1], half) = (self.local(from), self.local(to), width.max(1.0) / 2.0);
        let (run_x, run_y, strength) = (f32x4::splat(x1 - x0), f32x4::splat(y1 - y0), f32x4::splat(width.min(1.0)));
        let per_square = f32x4::ONE / (run_x * run_x + run_y * run_y + f32x4::splat(1e-6));
        self.paint([x0.min(x1) - half, y0.min(y1) - half], [x0.max(x1) + half, y0.max(y1) + half], colour, |px, py| {
            let (dx, dy) = (px - f32x4::splat(x0), py - f32x4::splat(y0));
            let along = ((dx * run_x + dy * run_y) * per_square).fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
            let (dx, dy) = (dx - along * run_x, dy - along * run_y);
            ((f32x4::splat(half + 0.5) - (dx * dx + dy * dy).sqrt()).fast_min(strength), f32x4::ONE)
        });
    }

    fn local(&self, [x, y]: [f64; 2]) -> [f32; 2] {
        [x as f32 - self.origin[0] as f32, y as f32 - self.origin[1] as f32]
    }

    /// Blends `colour` into a box. For pixel centres, `shape` gives the coverage and the brightness.
    #[inline(always)]
    fn paint(&mut self, from: [f32; 2], to: [f32; 2], colour: Colour, shape: impl Fn(f32x4, f32x4) -> (f32x4, f32x4)) {
        // Two of a pixel's four bytes are scaled at a time, each in 16 bits.
        let spread = |pixels: u16x8| (pixels & u16x8::splat(0xff), pixels >> 8_u32);
        let (red_blue, green_alpha) = spread(cast([rgba(colour); 4]));
        // Adding 2²³ leaves a small number, rounded, in a float's low bits.
        let in_256ths = |share: f32x4| {
            let bits: i32x4 =
                cast::<_, i32x4>(share * f32x4::splat(256.0) + f32x4::splat(8_388_608.0)) & i32x4::splat(0x1ff);
            cast::<_, u16x8>(bits | bits << 16)
        };
        let (left, right) = (from[0] as usize, (to[0] as usize + 1).min(self.width));
        for row in from[1] as usize..(to[1] as usize + 1).min(self.height) {
            let mut column = left;
            while column < right {
                let Some(four) = self.data[row * self.width + column..].first_chunk_mut::<4>() else { return };
                let xs = f32x4::splat(column as f32) + f32x4::new([0.5, 1.5, 2.5, 3.5]);
                let (coverage, brightness) = shape(xs, f32x4::splat(row as f32 + 0.5));
                let coverage = coverage.fast_max(f32x4::ZERO);
                let (keep, add) = (u16x8::splat(256) - in_256ths(coverage), in_256ths(coverage * brightness));
                let (low, high) = spread(cast(*four));
                let blended =
                    (low * keep + red_blue * add) >> 8_u32 | (high * keep + green_alpha * add) & u16x8::splat(0xff00);
                *four = cast(blended | cast::<_, u16x8>([0xff00_0000_u32; 4]));
                column += 4;
            }
        }
    }
}

fn fill(pixels: &mut [u32], colour: Colour) {
    let (sixteens, rest) = pixels.as_chunks_mut::<16>();
    let four = i32x4::splat(rgba(colour) as i32);
    sixteens.iter_mut().for_each(|sixteen| *sixteen = cast([four; 4]));
    rest.fill(rgba(colour));
}
