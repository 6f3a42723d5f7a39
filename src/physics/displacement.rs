//! How far nearby balls have moved against each other since the lists were made.
//!
//! In a crowd the fastest balls in opposite directions are seldom near each other, so their speeds
//! overstate how soon a list runs out. Comparing displacements tile by tile lets it last longer.

use super::lanes::{Lanes, opaque};
use serde::{Deserialize, Serialize};

/// Each ball's place and tile when the lists were made.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Displacements<V> {
    places: Vec<V>,
    tiles: Vec<u32>,
    columns: usize,
}

impl<V: Lanes> Displacements<V> {
    /// Notes where the balls are, in tiles of `side` over a square that reaches `half_width` from the origin.
    pub fn set(&mut self, positions: &[V], xs: &[f32], ys: &[f32], half_width: f32, side: f32) {
        let (per_side, last) = (1.0 / side, (2.0 * half_width / side) as u32);
        self.columns = last as usize + 2;
        self.places.clear();
        self.places.extend_from_slice(positions);
        self.tiles.resize(positions.len(), 0);
        let (xs, ys) = (&xs[..positions.len()], &ys[..positions.len()]);
        for (slot, tile) in self.tiles.iter_mut().enumerate() {
            let index = |c: f32| (((c + half_width) * per_side) as u32).min(last);
            *tile = index(ys[slot]) * (last + 2) + index(xs[slot]);
        }
    }

    /// The most by which the gap between two balls in touching tiles can have closed, m.
    /// `ranges` is working space.
    pub fn most_closed(&self, positions: &[V], ranges: &mut Vec<[V; 2]>) -> f64 {
        // Balls are sorted by row, near enough, so only a band of tiles is in use.
        let (count, columns) = (self.tiles.len(), self.columns);
        let empty = opaque([V::all(1e9), V::all(-1e9)]);
        let first = (self.tiles[0] as usize / columns).saturating_sub(1) * columns;
        let end = (self.tiles[count - 1] as usize / columns + 3) * columns;
        // There is about a tile a ball at most, so this is room for any skin.
        ranges.reserve((2 * count).saturating_sub(ranges.len()));
        ranges.resize((columns + 2) * columns, empty);
        let (positions, places, ranges) = (&positions[..count], &self.places[..count], &mut ranges[..]);
        for (slot, &tile) in self.tiles.iter().enumerate() {
            let (moved, [least, most]) = (positions[slot] - places[slot], &mut ranges[tile as usize]);
            (*least, *most) = (least.min(moved), most.max(moved));
        }

        // Any two touching tiles lie within one square of four.
        let (zero, mut worst, mut left) = (V::zero(), V::zero(), empty);
        for tile in first..end - columns {
            let ([least, most], above) = (std::mem::replace(&mut ranges[tile], empty), ranges[tile + columns]);
            let right = [least.min(above[0]), most.max(above[1])];
            let spread = (left[1].max(right[1]) - left[0].min(right[0])).max(zero);
            let square = spread * spread;
            (worst, left) = (worst.max(square + square.swap_pairs()), right);
        }
        worst.get(0).sqrt()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.tiles[..])
    }
}
