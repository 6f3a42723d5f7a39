//! Painting one row of the pixel buffer.

use super::blend::{Blender, Rgb};
use bytemuck::cast;
use std::ops::Range;
use wide::f32x4;

/// One row of the picture, with places measured from an anchor. Each way of painting it goes four pixels at a time, and
/// returns the column that it came to.
pub struct Row<'a> {
    /// With the first three of the next row.
    pub pixels: &'a mut [u32],
    /// The anchor's column, and from it the places of the first four pixels' centres and of the row's end.
    pub anchor: f32,
    pub centres: f32x4,
    pub past_the_end: f32x4,
    pub y: f32,
}

impl Row<'_> {
    /// The columns that touch a span.
    #[inline(always)]
    pub fn columns(&self, [left, right]: [f32; 2]) -> Range<usize> {
        let width = self.pixels.len() - 3;
        within(self.anchor + left, width)..within(self.anchor + right + 1.0, width)
    }

    #[inline(always)]
    fn places(&self, column: usize) -> f32x4 {
        self.centres + f32x4::splat(column as i32 as f32)
    }

    /// Blends a `shape` into at least these `columns`.
    #[inline(always)]
    pub fn blend(
        &mut self,
        columns: Range<usize>,
        blender: &Blender,
        shape: &impl Fn(f32x4, f32x4) -> (f32x4, Rgb),
    ) -> usize {
        let mut column = columns.start;
        while column < columns.end {
            let x = self.places(column);
            let (coverage, colour) = shape(x, f32x4::splat(self.y));
            let coverage = blender.share(coverage) & x.simd_lt(self.past_the_end);
            let Some(four) = self.pixels[column..].first_chunk_mut::<4>() else { break };
            *four = cast(blender.over(cast(*four), colour, coverage));
            column += 4;
        }
        column
    }

    /// Fills at most these `columns` with opaque colours.
    #[inline(always)]
    pub fn fill(&mut self, columns: Range<usize>, blender: &Blender, shade: &impl Fn(f32x4, f32x4) -> Rgb) -> usize {
        let (mut x, mut column, stride) = (self.places(columns.start), columns.start, blender.one * 4.0);
        for four in self.pixels.get_mut(columns).unwrap_or_default().as_chunks_mut::<4>().0 {
            *four = cast(blender.pack(shade(x, f32x4::splat(self.y))));
            (x, column) = (x + stride, column + 4);
        }
        column
    }

    /// The same, 16 pixels at a time, from the colour of every fourth.
    #[inline(always)]
    pub fn fill_smoothly(
        &mut self,
        columns: Range<usize>,
        blender: &Blender,
        shade: &impl Fn(f32x4, f32x4) -> Rgb,
    ) -> usize {
        let (mut column, stride) = (columns.start, blender.one * 16.0);
        let (mut x, y) = (self.places(column) + f32x4::new([0.0, 3.0, 6.0, 9.0]), f32x4::splat(self.y));
        let mut keys = blender.pack(shade(x, y));
        for sixteen in self.pixels.get_mut(columns).unwrap_or_default().as_chunks_mut::<16>().0 {
            (x, column) = (x + stride, column + 16);
            let next = blender.pack(shade(x, y));
            *sixteen = cast(blender.between(std::mem::replace(&mut keys, next), next));
        }
        column
    }
}

/// The whole part of a `place`, from 0 to `most`.
#[inline(always)]
pub fn within(place: f32, most: usize) -> usize {
    ((place as i32).max(0) as usize).min(most)
}
