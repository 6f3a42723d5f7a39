//! Vectors with one value in every lane.
//!
//! `wide`'s own `splat` repeats an array element, which stays a loop in a build that is optimised
//! for size. Spelled out, it is one instruction.

use wide::{f32x4, u16x8, u32x4};

#[inline(always)]
pub fn floats(value: f32) -> f32x4 {
    f32x4::new([value, value, value, value])
}

#[inline(always)]
pub fn words(value: u32) -> u32x4 {
    u32x4::new([value, value, value, value])
}

#[inline(always)]
pub fn halves(value: u16) -> u16x8 {
    // Eight equal elements would be folded back into the loop.
    bytemuck::cast(words(u32::from(value) * 0x1_0001))
}
