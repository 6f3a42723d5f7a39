//! Arithmetic on the colours of four pixels at once.

use super::theme::Colour;
use bytemuck::cast;
use wide::{f32x4, u32x4};

/// Red, green and blue of four pixels, each from 0 to 255.
pub type Rgb = [f32x4; 3];

/// Porter and Duff's "over", on four pixels in the byte order of `ImageData`.
#[inline(always)]
pub fn over(pixels: u32x4, colour: Rgb, coverage: f32x4) -> u32x4 {
    if coverage.simd_eq(f32x4::ONE).all() {
        return pack(colour) | u32x4::splat(0xff00_0000);
    }
    let alpha = lerp(low_byte(pixels >> 24), f32x4::splat(255.0), coverage);
    let weight = f32x4::splat(255.0) * coverage / (alpha + f32x4::splat(1e-6));
    let (red, green, blue) = (low_byte(pixels), low_byte(pixels >> 8), low_byte(pixels >> 16));
    pack([lerp(red, colour[0], weight), lerp(green, colour[1], weight), lerp(blue, colour[2], weight)])
        | rounded(alpha) << 24
}

#[inline(always)]
fn pack([red, green, blue]: Rgb) -> u32x4 {
    rounded(red) | rounded(green) << 8 | rounded(blue) << 16
}

/// A float of this size holds a small whole number in its low bits, which is the quickest way between the two.
const TWO_TO_23: f32 = 8_388_608.0;

#[inline(always)]
fn rounded(numbers: f32x4) -> u32x4 {
    cast::<_, u32x4>(numbers + f32x4::splat(TWO_TO_23)) & u32x4::splat(0xff)
}

#[inline(always)]
pub fn low_byte(numbers: u32x4) -> f32x4 {
    cast::<_, f32x4>(numbers & u32x4::splat(0xff) | u32x4::splat(TWO_TO_23.to_bits())) - f32x4::splat(TWO_TO_23)
}

/// The whole part and the rest of numbers from 0 to 255.
#[inline(always)]
pub fn split(numbers: f32x4) -> (u32x4, f32x4) {
    let whole = rounded((numbers - f32x4::splat(0.5)).fast_max(f32x4::ZERO));
    (whole, numbers - low_byte(whole))
}

/// A disc with a smoothed edge. Near the edge, r − d ≈ (r² − d²) / 2r, which needs no square root.
pub struct Disc {
    at_centre: f32x4,
    slope: f32x4,
}

impl Disc {
    /// One of this `radius`, in pixels. With none, it covers nothing.
    pub fn new(radius: f32) -> Self {
        let (at_centre, slope) = if radius > 0.0 { (radius / 2.0 + 0.5, 0.5 / radius) } else { (0.0, 0.0) };
        Self { at_centre: f32x4::splat(at_centre), slope: f32x4::splat(slope) }
    }

    /// How much it covers of pixels at these squared distances from its centre.
    #[inline(always)]
    pub fn covers(&self, squares: f32x4) -> f32x4 {
        share(self.at_centre - self.slope * squares)
    }
}

#[inline(always)]
pub fn share(numbers: f32x4) -> f32x4 {
    numbers.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

#[inline(always)]
pub fn square(x: f32x4, y: f32x4) -> f32x4 {
    x * x + y * y
}

#[inline(always)]
pub fn lerp(from: f32x4, to: f32x4, share: f32x4) -> f32x4 {
    from + (to - from) * share
}

#[inline(always)]
pub fn rgb(colour: Colour) -> Rgb {
    let [red, green, blue] = colour.channels();
    [f32x4::splat(red), f32x4::splat(green), f32x4::splat(blue)]
}
