//! Balls and bars drawn into one pixel buffer, four pixels at a time. Without a GPU that is several
//! times as quick as the canvas's own shapes, and its cost goes with the area, whatever the count.

use super::blend::{Disc, Rgb, lerp, low_byte, over, rgb, share, split, square};
use super::theme::Colour;
use bytemuck::cast;
use glam::DVec2;
use wide::{f32x4, u32x4};

/// Balls of a smaller radius than this, in pixels, are flat discs.
pub const SHADED_FROM: f32 = 2.5;

/// What is painted on a ball. Lengths are in its radii.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// The radius of the pale disc that carries its label, or 0.
    pub disc: f32,
    /// The centre of the pale dot that shows its turning, y down.
    pub dot: DVec2,
    /// The radius of that dot.
    pub dot_radius: f32,
    /// The width of the dark rim that marks a heavy ball, or 0.
    pub rim: f32,
}

/// A rectangle of the canvas, as RGBA that is not premultiplied.
#[derive(Default)]
pub struct Pixels {
    /// The canvas coordinates of the top left pixel.
    pub origin: [i32; 2],
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Row by row, with spare pixels so that any four in a row can be written together.
    data: Vec<u32>,
}

impl Pixels {
    /// Starts a transparent picture from the corner `from` to the corner `to`.
    pub fn begin(&mut self, from: DVec2, to: DVec2) {
        let (left, top) = (from.x as i32, from.y as i32);
        self.origin = [left, top];
        (self.width, self.height) = ((to.x as i32 + 1 - left).max(1) as usize, (to.y as i32 + 1 - top).max(1) as usize);
        self.data.resize(self.width * self.height + 4, 0);
        bytemuck::fill_zeroes(&mut self.data);
    }

    /// The picture, for `ImageData`.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.data[..self.width * self.height])
    }

    /// Draws a plain ball, lit from the upper left if it is large enough to show it.
    pub fn ball(&mut self, centre: DVec2, radius: f32, colour: Colour) {
        // A ball under a pixel wide is drawn a pixel wide and fainter, so that it does not twinkle.
        let (radius, strength) = (radius.max(0.5), f32x4::splat((4.0 * radius * radius).min(1.0)));
        let (edge, light, [red, green, blue]) = (f32x4::splat(radius + 0.5), f32x4::splat(0.35 * radius), rgb(colour));
        let falloff = f32x4::splat(if radius < SHADED_FROM { 0.0 } else { 0.2 / (radius * radius) });
        self.paint(
            centre,
            [-radius, radius],
            |_| [-radius, radius],
            #[inline(always)]
            |x, y| {
                let lit = (f32x4::ONE - square(x + light, y + light) * falloff).fast_max(f32x4::ZERO);
                ((edge - square(x, y).sqrt()).fast_min(strength), [red * lit, green * lit, blue * lit])
            },
        );
    }

    /// Draws a glossy ball with a face. The light stays at the upper left as the ball turns.
    pub fn sphere(&mut self, centre: DVec2, radius: f32, colour: Colour, face: Face) {
        let [red, green, blue] = rgb(colour);
        let (per_radius, dot) = (f32x4::splat(1.0 / radius), face.dot * f64::from(radius));
        let (dot_x, dot_y) = (f32x4::splat(dot.x as f32), f32x4::splat(dot.y as f32));
        let (whole, disc, dot) =
            (Disc::new(radius), Disc::new(face.disc * radius), Disc::new(face.dot_radius * radius));
        let (core, rim_darkness) =
            (Disc::new((1.0 - face.rim) * radius), f32x4::splat(if face.rim > 0.0 { 0.7 } else { 0.0 }));
        self.paint(
            centre,
            [-radius, radius],
            |y| chord(radius, y),
            #[inline(always)]
            |x, y| {
                let from_centre = square(x, y);
                let paleness = disc.covers(from_centre).fast_max(dot.covers(square(x - dot_x, y - dot_y)));
                let (glint, shade) = lighting(x * per_radius, y * per_radius);
                // Each pixel is so much of the ball's own colour and so much white. The shadow is a little blue.
                let (coloured, lit) = ((f32x4::ONE - paleness) * (f32x4::ONE - glint), f32x4::ONE - shade);
                let own = coloured * lit * (f32x4::ONE - rim_darkness * (f32x4::ONE - core.covers(from_centre)));
                let white = (f32x4::ONE - coloured) * lit * f32x4::splat(254.0) + shade * f32x4::splat(10.0);
                let colour = [red * own + white, green * own + white, blue * own + white + shade * f32x4::splat(30.0)];
                (whole.covers(from_centre), colour)
            },
        );
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f32, colour: Colour) {
        let (run_x, run_y, half) = ((to.x - from.x) as f32, (to.y - from.y) as f32, width.max(1.0) / 2.0);
        let (per_square, strength) =
            (f32x4::splat(1.0 / (run_x * run_x + run_y * run_y + 1e-6)), f32x4::splat(width.min(1.0)));
        // A row is touched only by the part of the line that is within half a width of it.
        let x_at = |y: f32| run_x * (y / run_y).clamp(0.0, 1.0);
        let span = |y: f32| {
            let (a, b) = if run_y == 0.0 { (0.0, run_x) } else { (x_at(y - half - 0.5), x_at(y + half + 0.5)) };
            [a.min(b) - half, a.max(b) + half]
        };
        let paint = rgb(colour);
        self.paint(
            from,
            [run_y.min(0.0) - half, run_y.max(0.0) + half],
            span,
            #[inline(always)]
            |x, y| {
                let along = share((x * f32x4::splat(run_x) + y * f32x4::splat(run_y)) * per_square);
                let distance = square(x - along * f32x4::splat(run_x), y - along * f32x4::splat(run_y)).sqrt();
                ((f32x4::splat(half + 0.5) - distance).fast_min(strength), paint)
            },
        );
    }

    /// Paints `colour` through a `stencil` that is laid over a disc of `radius` and turned anticlockwise
    /// by `turn`, the cosine and sine of an angle.
    pub fn stencil(&mut self, centre: DVec2, radius: f32, turn: DVec2, stencil: &Stencil, colour: Colour) {
        let (side, paint) = (stencil.side, rgb(colour));
        let turn = turn * (side as f64 / 2.0 / f64::from(radius));
        let (cos, sin, middle) =
            (f32x4::splat(turn.x as f32), f32x4::splat(turn.y as f32), f32x4::splat(side as f32 / 2.0 - 0.5));
        let (last, reach) = (f32x4::splat(side as f32 - 1.0), stencil.reach * radius);
        self.paint(
            centre,
            [-reach, reach],
            |y| chord(reach, y),
            #[inline(always)]
            |x, y| {
                let (left, across) = split((middle + x * cos - y * sin).fast_max(f32x4::ZERO).fast_min(last));
                let (top, down) = split((middle + x * sin + y * cos).fast_max(f32x4::ZERO).fast_min(last));
                let ([a, b, c, d], cells) = ((top * u32x4::splat(side as u32) + left).to_array(), &stencil.cells);
                let four = u32x4::new([cells[a as usize], cells[b as usize], cells[c as usize], cells[d as usize]]);
                let upper = lerp(low_byte(four), low_byte(four >> 8), across);
                let lower = lerp(low_byte(four >> 16), low_byte(four >> 24), across);
                (lerp(upper, lower, down) * f32x4::splat(1.0 / 255.0), paint)
            },
        );
    }

    /// Paints a shape over what is there. All places are measured from `anchor`. The shape lies between the
    /// heights `rows`, and at each within `span`. For pixel centres, `shape` gives the coverage and the colour.
    #[inline(always)]
    fn paint(
        &mut self,
        anchor: DVec2,
        rows: [f32; 2],
        span: impl Fn(f32) -> [f32; 2],
        shape: impl Fn(f32x4, f32x4) -> (f32x4, Rgb),
    ) {
        let (x0, y0) = (anchor.x as f32 - self.origin[0] as f32, anchor.y as f32 - self.origin[1] as f32);
        for row in (y0 + rows[0]) as usize..((y0 + rows[1] + 1.0) as usize).min(self.height) {
            let y = row as f32 + 0.5 - y0;
            let [left, right] = span(y);
            let (mut column, end) = ((x0 + left) as usize, ((x0 + right + 1.0) as usize).min(self.width));
            while column < end {
                let Some(four) = self.data[row * self.width + column..].first_chunk_mut::<4>() else { return };
                let columns = f32x4::splat(column as f32) + f32x4::new([0.5, 1.5, 2.5, 3.5]);
                let (coverage, colour) = shape(columns - f32x4::splat(x0), f32x4::splat(y));
                // Pixels past the end of the row belong to the next.
                let coverage =
                    share(coverage.fast_min(f32x4::splat(2.0) * (f32x4::splat(self.width as f32) - columns)));
                if coverage.simd_gt(f32x4::ZERO).any() {
                    *four = cast(over(cast(*four), colour, coverage));
                }
                column += 4;
            }
        }
    }
}

/// A square picture of a label.
#[derive(Default)]
pub struct Stencil {
    /// In pixels, at most 256.
    pub side: usize,
    /// How far from the centre anything is written, as a share of half the side.
    reach: f32,
    /// For each pixel, a byte each: its coverage and that of those to its right, below, and both. One read
    /// then gives all that is needed to blend between them.
    cells: Vec<u32>,
}

impl Stencil {
    /// From the alpha of a square of RGBA pixels.
    pub fn new(side: usize, rgba: &[u8]) -> Self {
        let at = |pixel: usize| rgba.get(4 * pixel + 3).copied().unwrap_or(0);
        let from_centre = |place: usize| (2 * place + 1) as f32 / side as f32 - 1.0;
        let mut stencil = Self { side, ..Self::default() };
        for pixel in 0..side * side {
            stencil.cells.push(u32::from_le_bytes([at(pixel), at(pixel + 1), at(pixel + side), at(pixel + side + 1)]));
            if at(pixel) > 0 {
                let (x, y) = (from_centre(pixel % side), from_centre(pixel / side));
                stencil.reach = stencil.reach.max((x * x + y * y).sqrt() + 2.0 / side as f32);
            }
        }
        stencil
    }
}

/// Where a disc about the origin, with its smoothed edge, meets the row at `y`.
#[inline(always)]
fn chord(radius: f32, y: f32) -> [f32; 2] {
    let half = ((radius + 0.5) * (radius + 0.5) - y * y).abs().sqrt();
    [-half, half]
}

/// How much white and how much shadow lie on a unit ball at (x, y). The light falls off along a family of
/// circles that grows from the glint, at t = 0, to one round the whole ball, at t = 1.
#[inline(always)]
fn lighting(x: f32x4, y: f32x4) -> (f32x4, f32x4) {
    // With q measured from the glint, circle t has |q − t·drift| = t·GROWTH: a quadratic in t.
    const GLINT: [f32; 2] = [-0.42, -0.52];
    const DRIFT: [f32; 2] = [0.3, 0.36];
    const GROWTH: f32 = 1.22;
    const A: f32 = GROWTH * GROWTH - DRIFT[0] * DRIFT[0] - DRIFT[1] * DRIFT[1];
    let (x, y) = (x - f32x4::splat(GLINT[0]), y - f32x4::splat(GLINT[1]));
    let b = x * f32x4::splat(DRIFT[0]) + y * f32x4::splat(DRIFT[1]);
    let t = ((b * b + f32x4::splat(A) * square(x, y)).sqrt() - b) * f32x4::splat(1.0 / A);
    let ramp = |zero: f32, slope: f32| (t - f32x4::splat(zero)) * f32x4::splat(slope);
    let glint = ramp(0.232, -3.78).fast_max(ramp(0.367, -1.875)).fast_max(ramp(0.5, -0.625));
    (share(glint), share(ramp(0.5, 0.6).fast_max(ramp(0.635, 1.55))))
}
