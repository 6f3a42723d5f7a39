//! Four numbers at a time, in either precision, so that the solver is written once.

use glam::DVec2;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};
use wide::{f32x4, f64x4};

/// A squared length that only keeps 0 / 0 away, as in a vacant lane, m².
pub const TINY_SQUARE: f64 = 1e-30;

/// A SIMD vector of four floats. Scalars enter and leave as `f64`.
pub trait Lanes:
    Copy
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + Send
    + Sync
    + 'static
{
    /// The vector of the other precision.
    type Other: Lanes<Other = Self>;

    fn of(values: [f64; 4]) -> Self;
    fn all(value: f64) -> Self;
    fn lanes(self) -> [f64; 4];
    fn get(&self, lane: usize) -> f64;
    fn set(&mut self, lane: usize, value: f64);
    /// Copies one lane to another without converting it.
    fn copy_lane(&mut self, lane: usize, source: &Self, source_lane: usize);
    fn sqrt(self) -> Self;
    fn abs(self) -> Self;
    /// Platforms differ on which zero `max` and `min` return, and on nothing else.
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// Bit `k` is set if lane `k` is above zero.
    fn positive(self) -> u32;
    /// This vector in the lanes where `a` is above `b`, and zero in the others.
    fn where_above(self, a: Self, b: Self) -> Self;
    fn transpose(rows: [Self; 4]) -> [Self; 4];
    fn to_single(self) -> f32x4;
    /// Lanes 1, 0, 3, 2.
    fn swap_pairs(self) -> Self;

    #[inline(always)]
    fn zero() -> Self {
        Self::all(0.0)
    }

    fn to_other(self) -> Self::Other {
        Lanes::of(self.lanes())
    }

    #[inline(always)]
    fn sum(self) -> f64 {
        let [a, b, c, d] = self.lanes();
        (a + b) + (c + d)
    }

    #[inline(always)]
    fn largest(self) -> f64 {
        let [a, b, c, d] = self.lanes();
        larger(larger(a, b), larger(c, d))
    }
}

/// `DVec2::length` by the processor's square root. glam's is `libm`'s, which has the same bits but is
/// a routine in WebAssembly.
#[inline(always)]
pub fn length(vector: DVec2) -> f64 {
    vector.length_squared().sqrt()
}

/// `f64::max` for loops over every step or ball. Its care for NaN costs a library call in WebAssembly.
#[inline(always)]
pub fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

macro_rules! lanes {
    ($vector:ty, $scalar:ty, $other:ty) => {
        #[allow(clippy::unnecessary_cast)] // f64 to f64, in one of the two expansions
        impl Lanes for $vector {
            type Other = $other;

            #[inline(always)]
            fn of([a, b, c, d]: [f64; 4]) -> Self {
                Self::new([a as $scalar, b as $scalar, c as $scalar, d as $scalar])
            }
            #[inline(always)]
            fn all(value: f64) -> Self {
                Self::splat(value as $scalar)
            }
            #[inline(always)]
            fn lanes(self) -> [f64; 4] {
                let [a, b, c, d] = self.to_array();
                [a as f64, b as f64, c as f64, d as f64]
            }
            #[inline(always)]
            fn get(&self, lane: usize) -> f64 {
                self.as_array()[lane % 4] as f64
            }
            #[inline(always)]
            fn set(&mut self, lane: usize, value: f64) {
                self.as_mut_array()[lane % 4] = value as $scalar;
            }
            #[inline(always)]
            fn copy_lane(&mut self, lane: usize, source: &Self, source_lane: usize) {
                self.as_mut_array()[lane % 4] = source.as_array()[source_lane % 4];
            }
            #[inline(always)]
            fn sqrt(self) -> Self {
                <$vector>::sqrt(self)
            }
            #[inline(always)]
            fn abs(self) -> Self {
                <$vector>::abs(self)
            }
            #[inline(always)]
            fn max(self, other: Self) -> Self {
                self.fast_max(other)
            }
            #[inline(always)]
            fn min(self, other: Self) -> Self {
                self.fast_min(other)
            }
            #[inline(always)]
            fn positive(self) -> u32 {
                self.simd_gt(Self::zero()).to_bitmask()
            }
            #[inline(always)]
            fn where_above(self, a: Self, b: Self) -> Self {
                self & a.simd_gt(b)
            }
            #[inline(always)]
            fn transpose(rows: [Self; 4]) -> [Self; 4] {
                <$vector>::transpose(rows)
            }
            #[inline(always)]
            fn to_single(self) -> f32x4 {
                let [a, b, c, d] = self.to_array();
                f32x4::new([a as f32, b as f32, c as f32, d as f32])
            }
            #[inline(always)]
            fn swap_pairs(self) -> Self {
                let [a, b, c, d] = self.to_array();
                Self::new([b, a, d, c])
            }
        }
    };
}

lanes!(f32x4, f32, f64x4);
lanes!(f64x4, f64, f32x4);

/// Hides constants from the optimiser. V8 builds a constant vector afresh at each use, in four
/// instructions; one that it must load stays in a register.
#[inline(always)]
pub fn opaque<V: Lanes, const N: usize>(constants: [V; N]) -> [V; N] {
    std::hint::black_box(constants)
}

/// The lanes whose bits are set, lowest first.
#[inline(always)]
pub fn set_bits(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = lanes.trailing_zeros() as usize;
        lanes &= lanes.wrapping_sub(1);
        (lane < 4).then_some(lane)
    })
}
