//! Finds the balls that are near each other, by sorting them into rows of cells.

use super::lanes::Lanes;
use super::links::{BATCH, Links};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use wide::f32x4;

/// A row is as high as two neighbours can be apart, and a cell half as wide. So a ball's later
/// neighbours lie in two runs of the sorted order: up to this many cells on in its own row, and this
/// many to either side in the next.
const CELLS_PER_ROW_HEIGHT: usize = 2;

/// What the grid needs to know of a scene.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Extent {
    /// No centre is further than this from the origin along either axis, m.
    pub half_width: f32,
    /// Cells are sized for this radius, m. The few balls that are larger are tested against all.
    pub usual_radius: f32,
}

/// The sorted balls. It holds nothing that outlasts a search but its buffers.
#[derive(Default)]
pub struct Grid {
    /// The old slot of the ball in each new slot, and the reverse.
    pub order: Vec<u16>,
    pub new_slots: Vec<u16>,
    /// By new slot, padded by a batch.
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub radius: Vec<f32>,
    cells: Vec<u32>,
    /// (x, y, radius) and cell, by old slot.
    unsorted: Vec<([f32; 3], u32)>,
    /// The slot after each cell's last. Cell 0 is set aside for the outsize balls.
    ends: Vec<u32>,
    columns: usize,
}

impl Grid {
    /// Sorts balls, each (x, y, _, radius), for a search of gaps under `skin`.
    pub fn sort<V: Lanes>(&mut self, balls: &[V], extent: Extent, skin: f32) {
        // Small balls in a large drum get larger cells, so that there are only a few for each ball.
        let most_rows = (2.0 * balls.len() as f32).sqrt();
        let per_height = (1.0 / (2.0 * extent.usual_radius + skin)).min(most_rows / (2.0 * extent.half_width));
        let per_width = per_height * CELLS_PER_ROW_HEIGHT as f32;
        let last_row = (2.0 * extent.half_width * per_height) as u32;
        let last_column = (2.0 * extent.half_width * per_width) as u32;
        // A border of empty cells saves tests for the edges.
        let border = CELLS_PER_ROW_HEIGHT as u32;
        let columns = last_column + 1 + 2 * border;
        self.columns = columns as usize;

        self.ends.clear();
        self.ends.reserve((most_rows as usize + 3) * (CELLS_PER_ROW_HEIGHT * (most_rows as usize + 3) + 1));
        self.ends.resize((last_row as usize + 2) * self.columns, 0);
        self.unsorted.resize(balls.len(), ([0.0; 3], 0));
        let (unsorted, ends) = (&mut self.unsorted[..balls.len()], &mut self.ends[..]);
        for (slot, ball) in balls.iter().enumerate() {
            let (x, y, radius) = (ball.get(0) as f32, ball.get(1) as f32, ball.get(3) as f32);
            let row = (((y + extent.half_width) * per_height) as u32).min(last_row);
            let column = (((x + extent.half_width) * per_width) as u32).min(last_column);
            let cell = if radius > extent.usual_radius { 0 } else { row * columns + column + border };
            unsorted[slot] = ([x, y, radius], cell);
            ends[cell as usize] += 1;
        }
        self.place();
    }

    /// The rest of a counting sort by cell.
    fn place(&mut self) {
        let count = self.unsorted.len();
        let mut total = 0;
        for end in &mut self.ends {
            total += std::mem::replace(end, total);
        }
        self.order.resize(count, 0);
        self.new_slots.resize(count, 0);
        self.cells.resize(count, 0);
        for column in [&mut self.x, &mut self.y, &mut self.radius] {
            column.resize(count + BATCH, 0.0);
        }
        let (xs, ys, radii) = (&mut self.x[..count], &mut self.y[..count], &mut self.radius[..count]);
        let (order, new_slots, cells) =
            (&mut self.order[..count], &mut self.new_slots[..count], &mut self.cells[..count]);
        let ends = &mut self.ends[..];
        for (old, &([x, y, radius], cell)) in self.unsorted.iter().enumerate() {
            let new = ends[cell as usize] as usize;
            ends[cell as usize] += 1;
            (order[new], new_slots[old]) = (old as u16, new as u16);
            (xs[new], ys[new], radii[new], cells[new]) = (x, y, radius, cell);
        }
    }

    /// Whether any ball is too large for the cells.
    pub fn has_outsize(&self) -> bool {
        self.ends[0] > 0
    }

    /// Lists each pair of balls whose gap is under `skin`.
    pub fn find_pairs(&self, skin: f32, links: &mut Links) {
        let (count, ends) = (self.cells.len(), &self.ends[..]);
        let balls = [&self.x[..count + BATCH], &self.y[..count + BATCH], &self.radius[..count + BATCH]];
        links.clear(count);
        for (slot, &cell) in self.cells.iter().enumerate() {
            links.begin(slot);
            let (cell, above) = (cell as usize, cell as usize + self.columns);
            let ball = [balls[0][slot], balls[1][slot], balls[2][slot] + skin].map(f32x4::splat);
            let beside = if cell == 0 { count } else { ends[cell + CELLS_PER_ROW_HEIGHT] as usize };
            link_run(slot, ball, balls, slot + 1..beside, links);
            if cell != 0 {
                let run = ends[above - CELLS_PER_ROW_HEIGHT - 1] as usize..ends[above + CELLS_PER_ROW_HEIGHT] as usize;
                link_run(slot, ball, balls, run, links);
            }
        }
        links.finish();
    }
}

/// Links `slot`, a ball at (`x`, `y`), to those of a `run` of `balls` whose edge is within `reach`.
#[inline(always)]
fn link_run(slot: usize, [x, y, reach]: [f32x4; 3], balls: [&[f32]; 3], run: Range<usize>, links: &mut Links) {
    let mut first = run.start;
    loop {
        let (xs, ys, radii) = (batch(balls[0], first), batch(balls[1], first), batch(balls[2], first));
        let near = near(xs[0] - x, ys[0] - y, radii[0] + reach) | near(xs[1] - x, ys[1] - y, radii[1] + reach) << 4;
        links.columns.add(slot, first, (near & ((1 << (run.end - first).min(BATCH)) - 1)) as u8);
        first += BATCH;
        if first >= run.end {
            return;
        }
    }
}

#[inline(always)]
fn batch(column: &[f32], first: usize) -> [f32x4; 2] {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&column[first..first + BATCH]))
}

#[inline(always)]
fn near(dx: f32x4, dy: f32x4, limit: f32x4) -> u32 {
    (dx * dx + dy * dy).simd_lt(limit * limit).to_bitmask()
}
