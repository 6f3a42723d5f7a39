//! Vectors with one value in every lane.

use wide::{f32x4, u32x4};

#[inline(always)]
pub fn floats(value: f32) -> f32x4 {
    f32x4::splat(value)
}

#[inline(always)]
pub fn words(value: u32) -> u32x4 {
    u32x4::splat(value)
}
