//! Arithmetic on the colours of four pixels at once.

use super::theme::Colour;
use bytemuck::cast;
use wide::{f32x4, u16x8, u32x4};

/// The colours of four pixels. Each channel, from 0 to 255, has 16 bits, so that it can be multiplied by a [`Weight`].
#[derive(Clone, Copy)]
pub struct Rgb {
    red_and_blue: u16x8,
    green: u16x8,
}

/// A share for each of four pixels, in 256ths, once for each half of a pixel.
#[derive(Clone, Copy)]
pub struct Weight(u16x8);

impl Rgb {
    /// Four pixels of one colour.
    pub fn all(colour: Colour) -> Self {
        let [red, green, blue] = colour.channels().map(|channel| channel as u32);
        Self { red_and_blue: cast(u32x4::splat(red | blue << 16)), green: cast(u32x4::splat(green)) }
    }

    /// These colours, darkened to a `weight`.
    #[inline(always)]
    pub fn times(self, Weight(weight): Weight) -> Self {
        Self { red_and_blue: (self.red_and_blue * weight) >> 8, green: (self.green * weight) >> 8 }
    }

    /// These colours, with so much more of red and `green`, and of `blue`.
    #[inline(always)]
    pub fn plus(self, green: u32x4, blue: u32x4) -> Self {
        let both: u16x8 = cast(green | blue << 16);
        Self { red_and_blue: self.red_and_blue + both, green: self.green + cast::<_, u16x8>(green) }
    }
}

/// The constants of blending. V8 builds a constant vector afresh at each use, so these are kept in memory.
#[derive(Clone, Copy)]
pub struct Blender {
    pub zero: f32x4,
    pub one: f32x4,
    /// An alpha that rounds to nothing.
    faintest: f32x4,
    full: f32x4,
    whole: f32x4,
    /// A float of this size holds a small whole number in its low bits, which is the quickest way between the two.
    two_to_23: f32x4,
    low_bytes: u16x8,
    opaque: u32x4,
    /// All but the lowest bit of each byte.
    upper_bits: u32x4,
}

impl Default for Blender {
    fn default() -> Self {
        let [zero, one, faintest, full, whole, two_to_23] =
            [0.0, 1.0, 0.25, 255.0, 256.0, 8_388_608.0].map(f32x4::splat);
        let (low_bytes, opaque, upper_bits) = (u16x8::splat(0xff), u32x4::splat(0xff << 24), u32x4::splat(0xfefe_fefe));
        Self { zero, one, faintest, full, whole, two_to_23, low_bytes, opaque, upper_bits }
    }
}

impl Blender {
    /// Four opaque pixels, in the byte order of `ImageData`.
    #[inline(always)]
    pub fn pack(&self, colour: Rgb) -> u32x4 {
        cast::<_, u32x4>(colour.red_and_blue | colour.green << 8) | self.opaque
    }

    /// Porter and Duff's "over", on four such `pixels`.
    #[inline(always)]
    pub fn over(&self, pixels: u32x4, colour: Rgb, coverage: f32x4) -> u32x4 {
        let alpha = lerp(self.float(pixels >> 24), self.full, coverage);
        let Weight(weight) = self.weight(self.full * coverage / alpha.fast_max(self.faintest));
        let (rest, old) = (self.low_bytes - weight, cast::<_, u16x8>(pixels));
        // The weights come to 256, since the old colour counts once more than `rest`.
        let mix = |old: u16x8, new: u16x8| (old * rest + old + new * weight + (self.low_bytes >> 1)) >> 8;
        let (red_and_blue, green) = (mix(old & self.low_bytes, colour.red_and_blue), mix(old >> 8, colour.green));
        cast::<_, u32x4>(red_and_blue | green << 8) & !self.opaque | self.rounded(alpha) << 24
    }

    #[inline(always)]
    pub fn weight(&self, share: f32x4) -> Weight {
        let whole_number = self.rounded(share * self.whole);
        Weight(cast(whole_number | whole_number << 16))
    }

    /// The nearest whole numbers, from 0 up.
    #[inline(always)]
    pub fn rounded(&self, numbers: f32x4) -> u32x4 {
        cast::<_, u32x4>(numbers + self.two_to_23) ^ cast::<_, u32x4>(self.two_to_23)
    }

    #[inline(always)]
    pub fn float(&self, whole_numbers: u32x4) -> f32x4 {
        cast::<_, f32x4>(whole_numbers | cast::<_, u32x4>(self.two_to_23)) - self.two_to_23
    }

    #[inline(always)]
    pub fn share(&self, numbers: f32x4) -> f32x4 {
        numbers.fast_max(self.zero).fast_min(self.one)
    }

    /// The 16 pixels of a row from every fourth of them, `keys`, and from the `next` four of those.
    #[inline(always)]
    pub fn between(&self, keys: u32x4, next: u32x4) -> [u32x4; 4] {
        let mean = |a: u32x4, b: u32x4| (a | b) - (((a ^ b) & self.upper_bits) >> 1);
        let ([_, b, c, d], [e, ..]) = (keys.to_array(), next.to_array());
        let ends = u32x4::new([b, c, d, e]);
        let middles = mean(keys, ends);
        cast(f32x4::transpose(cast([keys, mean(keys, middles), middles, mean(middles, ends)])))
    }
}

#[inline(always)]
pub fn square(x: f32x4, y: f32x4) -> f32x4 {
    x * x + y * y
}

#[inline(always)]
pub fn lerp(from: f32x4, to: f32x4, share: f32x4) -> f32x4 {
    from + (to - from) * share
}
