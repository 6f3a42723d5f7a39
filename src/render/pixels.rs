//! Balls and bars drawn into one pixel buffer, four pixels at a time. Without a GPU that is several
//! times as quick as the canvas's own shapes, and its cost goes with the area, whatever the count.

use super::blend::{Blender, Rgb, lerp, square};
use super::lighting::{Gloss, Matt};
use super::pixel_row::{Row, within};
use super::theme::Colour;
use glam::DVec2;
use wide::{f32x4, u32x4};

pub use super::lighting::SHADED_FROM;

/// From this radius, in pixels, a disc has enough of an inside to be worth telling from its edge.
const SOLID_FROM: f32 = 10.0;

/// From this radius the light on a ball changes so slowly that it is found only at every fourth pixel of a row.
const SMOOTH_FROM: f32 = 24.0;

/// The colour of a face's disc and dot, and the share of black in its rim.
const PALE: Colour = Colour(0xfefefe);
const RIM_DARKNESS: f64 = 0.7;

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
    blender: Blender,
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
        let (blender, matt, colour) = (self.blender, Matt::new(radius), Rgb::all(colour));
        self.disc(
            centre,
            radius,
            radius,
            &blender,
            #[inline(always)]
            |x, y| matt.on(colour, x, y, &blender),
        );
    }

    /// Draws a glossy ball with a face. The light stays at the upper left as the ball turns.
    pub fn sphere(&mut self, centre: DVec2, radius: f32, colour: Colour, face: Face) {
        let (blender, gloss) = (self.blender, Gloss::new(radius));
        let layers = [
            (DVec2::ZERO, f32::from(face.rim > 0.0), colour.mix(Colour(0), RIM_DARKNESS)),
            (DVec2::ZERO, 1.0 - face.rim, colour),
            (DVec2::ZERO, face.disc, PALE),
            (face.dot * f64::from(radius), face.dot_radius, PALE),
        ];
        for (offset, size, colour) in layers.into_iter().filter(|&(_, size, _)| size > 0.0) {
            let (colour, [dx, dy]) = (Rgb::all(colour), [offset.x, offset.y].map(|it| f32x4::splat(it as f32)));
            self.disc(
                centre + offset,
                size * radius,
                radius,
                &blender,
                #[inline(always)]
                |x, y| gloss.on(colour, x + dx, y + dy, &blender),
            );
        }
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f32, colour: Colour) {
        let (run_x, run_y, half) = ((to.x - from.x) as f32, (to.y - from.y) as f32, width.max(1.0) / 2.0);
        let (per_square, per_rise) = (1.0 / (run_x * run_x + run_y * run_y + 1e-6), 1.0 / run_y);
        // A row is touched only by the part of the line that is within half a width of it.
        let x_at = |y: f32| run_x * (y * per_rise).clamp(0.0, 1.0);
        let span = |y: f32| {
            let (a, b) = if run_y == 0.0 { (0.0, run_x) } else { (x_at(y - half - 0.5), x_at(y + half + 0.5)) };
            if a < b { [a - half, b + half] } else { [b - half, a + half] }
        };
        let (blender, colour, rows) = (self.blender, Rgb::all(colour), [run_y.min(0.0) - half, run_y.max(0.0) + half]);
        let [run_x, run_y, per_square, edge, strength] =
            [run_x, run_y, per_square, half + 0.5, width.min(1.0)].map(f32x4::splat);
        self.paint(
            from,
            rows,
            span,
            &blender,
            #[inline(always)]
            |x, y| {
                let along = blender.share((x * run_x + y * run_y) * per_square);
                ((edge - square(x - along * run_x, y - along * run_y).sqrt()).fast_min(strength), colour)
            },
        );
    }

    /// Paints `colour` through a `stencil` that is laid over a disc of `radius` and turned anticlockwise
    /// by `turn`, the cosine and sine of an angle.
    pub fn stencil(&mut self, centre: DVec2, radius: f32, turn: DVec2, stencil: &Stencil, colour: Colour) {
        let (blender, colour, side) = (self.blender, Rgb::all(colour), stencil.side as f32);
        let ([width, height], [cos, sin]) = (stencil.extent.map(|it| it * radius), [turn.x as f32, turn.y as f32]);
        // Only the rectangle that has writing in it is painted, which is where two strips cross.
        let span = |y: f32| {
            let ([a, b], [c, d]) = (strip(cos, -y * sin, width), strip(sin, y * cos, height));
            [a.max(c), b.min(d)]
        };
        let (turn, reach) = (turn * f64::from(side / 2.0 / radius), width * sin.abs() + height * cos.abs());
        let [cos, sin, middle, last, half, per_byte] = std::hint::black_box(
            [turn.x as f32, turn.y as f32, side / 2.0 - 0.5, side - 1.0, 0.5, 1.0 / 255.0].map(f32x4::splat),
        );
        let [stride, byte] = std::hint::black_box([stencil.side as u32, 0xff].map(u32x4::splat));
        // The whole part and the rest of places on the stencil.
        let split = |places: f32x4| {
            let places = places.fast_max(blender.zero).fast_min(last);
            let whole = blender.rounded((places - half).fast_max(blender.zero));
            (whole, places - blender.float(whole))
        };
        self.paint(
            centre,
            [-reach, reach],
            span,
            &blender,
            #[inline(always)]
            |x, y| {
                let ((left, across), (top, down)) =
                    (split(middle + x * cos - y * sin), split(middle + x * sin + y * cos));
                let ([a, b, c, d], cells) = ((top * stride + left).to_array(), &stencil.cells);
                let four = u32x4::new([cells[a as usize], cells[b as usize], cells[c as usize], cells[d as usize]]);
                let upper = lerp(blender.float(four & byte), blender.float(four >> 8 & byte), across);
                let lower = lerp(blender.float(four >> 16 & byte), blender.float(four >> 24), across);
                (lerp(upper, lower, down) * per_byte, colour)
            },
        );
    }

    /// Paints a disc with a smoothed edge, on a ball of `ball_radius`. `shade` gives the colours at places from its centre.
    #[inline(always)]
    fn disc(
        &mut self,
        centre: DVec2,
        radius: f32,
        ball_radius: f32,
        blender: &Blender,
        shade: impl Fn(f32x4, f32x4) -> Rgb,
    ) {
        // A disc under a pixel wide is drawn a pixel wide and fainter, so that it does not twinkle.
        let (radius, strength) = (radius.max(0.5), f32x4::splat((4.0 * radius * radius).min(1.0)));
        let edge = f32x4::splat(radius + 0.5);
        let shape = inlined(
            #[inline(always)]
            |x, y| ((edge - square(x, y).sqrt()).fast_min(strength), shade(x, y)),
        );
        if radius < SOLID_FROM {
            return self.paint(centre, [-radius, radius], |_| [-radius, radius], blender, shape);
        }
        self.for_each_row(
            centre,
            [-radius, radius],
            #[inline(always)]
            |mut row| {
                let (all, solid) = (row.columns(chord(radius + 0.5, row.y)), row.columns(chord(radius - 1.5, row.y)));
                let mut column = row.blend(all.start..solid.start, blender, &shape);
                if ball_radius >= SMOOTH_FROM {
                    column = row.fill_smoothly(column..solid.end, blender, &shade);
                }
                column = row.fill(column..solid.end, blender, &shade);
                row.blend(column..all.end, blender, &shape);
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
        blender: &Blender,
        shape: impl Fn(f32x4, f32x4) -> (f32x4, Rgb),
    ) {
        self.for_each_row(
            anchor,
            rows,
            #[inline(always)]
            |mut row| _ = row.blend(row.columns(span(row.y)), blender, &shape),
        );
    }

    /// Visits the rows between two `heights` from an `anchor`.
    #[inline(always)]
    fn for_each_row(&mut self, anchor: DVec2, [top, bottom]: [f32; 2], mut visit: impl FnMut(Row)) {
        let (x, y) = (anchor.x as f32 - self.origin[0] as f32, anchor.y as f32 - self.origin[1] as f32);
        let centres = f32x4::new([0.5, 1.5, 2.5, 3.5]) - x;
        let (width, past_the_end) = (self.width, f32x4::splat(self.width as f32 - x));
        for row in within(y + top, self.height)..within(y + bottom + 1.0, self.height) {
            let pixels = &mut self.data[row * width..][..width + 3];
            visit(Row { pixels, anchor: x, centres, past_the_end, y: row as f32 + 0.5 - y });
        }
    }
}

/// Only an argument can be a closure with an attribute.
fn inlined<F: Fn(f32x4, f32x4) -> (f32x4, Rgb)>(shape: F) -> F {
    shape
}

/// A square picture of a label.
#[derive(Default)]
pub struct Stencil {
    /// In pixels, at most 256.
    pub side: usize,
    /// How far from the centre anything is written, across and down, as shares of half the side.
    extent: [f32; 2],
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
                let [x, y] = [pixel % side, pixel / side].map(|place| from_centre(place).abs() + 2.0 / side as f32);
                stencil.extent = [stencil.extent[0].max(x), stencil.extent[1].max(y)];
            }
        }
        stencil
    }
}

/// Where a circle about the origin meets the row at `y`. If it does not, that is at the origin.
#[inline(always)]
fn chord(radius: f32, y: f32) -> [f32; 2] {
    let square = radius * radius - y * y;
    let half = if square > 0.0 { square.sqrt() } else { 0.0 };
    [-half, half]
}

/// The x between which |`slope` x + `offset`| is within `half`.
fn strip(slope: f32, offset: f32, half: f32) -> [f32; 2] {
    let slope = slope.abs().max(1e-4).copysign(slope);
    let (middle, reach) = (-offset / slope, half / slope.abs());
    [middle - reach, middle + reach]
}
