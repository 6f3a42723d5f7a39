//! Finds the balls that are near each other, by sorting them into rows of cells.

use wide::f32x4;

/// A row is as high as two neighbours can be apart, and a cell half as wide. So a ball's later
/// neighbours lie in two runs of the sorted order: up to this many cells on in its own row, and this
/// many to either side in the next.
const CELLS_PER_ROW_HEIGHT: usize = 2;

/// Balls are tested eight at a time.
const BATCH: usize = 8;

/// For each 4-bit mask, the places of its set bits as four `u16`, lowest first.
const SET_BITS: [u64; 16] = {
    let mut table = [0; 16];
    let mut mask = 0;
    while mask < 16 {
        let mut bit = 4;
        while bit > 0 {
            bit -= 1;
            if mask >> bit & 1 == 1 {
                table[mask] = table[mask] << 16 | bit;
            }
        }
        mask += 1;
    }
    table
};

/// Multiplying by this copies a `u16` into each quarter of a `u64`.
const EACH_QUARTER: u64 = 0x0001_0001_0001_0001;

/// A list of (slot, partner), ordered by slot. A partner is a later slot, or a wall.
#[derive(Default)]
pub struct Links {
    slots: Vec<u16>,
    partners: Vec<u16>,
    /// Where each slot's links begin.
    starts: Vec<u32>,
    /// The vectors are longer than this, so that whole batches can be written and read.
    len: usize,
}

impl Links {
    pub fn clear(&mut self, balls: usize) {
        self.len = 0;
        self.starts.resize(balls + 1, 0);
        self.make_room(6 * balls);
    }

    /// Each slot's links, and then the end of the list, must be announced in order.
    #[inline(always)]
    pub fn begin(&mut self, slot: usize) {
        self.starts[slot] = self.len as u32;
    }

    #[inline(always)]
    fn make_room(&mut self, links: usize) {
        if self.len + links + BATCH > self.slots.len() {
            self.grow(2 * self.len + links + BATCH);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.slots.resize(len, 0);
        self.partners.resize(len, 0);
    }

    /// Links `slot` to `first + k` for each bit `k` of a 4-bit `mask`, without a branch on it.
    #[inline(always)]
    pub fn add(&mut self, slot: usize, first: usize, mask: u32) {
        self.make_room(4);
        let partners = SET_BITS[mask as usize % 16] + first as u64 * EACH_QUARTER;
        let at = self.len..self.len + 4;
        self.partners[at.clone()].copy_from_slice(&bytemuck::cast::<u64, [u16; 4]>(partners));
        self.slots[at].copy_from_slice(&bytemuck::cast::<u64, [u16; 4]>(slot as u64 * EACH_QUARTER));
        self.len += mask.count_ones() as usize;
    }

    /// Ends the list, and pads it to a multiple of four with links of slot 0 to 0.
    pub fn finish(&mut self) {
        self.begin(self.starts.len() - 1);
        self.slots[self.len..self.len + 4].fill(0);
        self.partners[self.len..self.len + 4].fill(0);
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The slots and the partners, in fours.
    pub fn packets(&self) -> impl Iterator<Item = ([u16; 4], [u16; 4])> {
        let end = self.len.next_multiple_of(4);
        self.slots[..end].as_chunks().0.iter().copied().zip(self.partners[..end].as_chunks().0.iter().copied())
    }

    /// The place of a link in the list.
    #[inline(always)]
    pub fn find(&self, slot: u16, partner: u16) -> Option<usize> {
        let (mut at, end) = (self.starts[usize::from(slot)] as usize, self.starts[usize::from(slot) + 1] as usize);
        while at < end {
            let batch = wide::u16x8::new(*self.partners[at..].first_chunk()?);
            let hits = batch.simd_eq(wide::u16x8::splat(partner)).to_bitmask();
            if hits != 0 {
                return Some(at + hits.trailing_zeros() as usize).filter(|&found| found < end);
            }
            at += BATCH;
        }
        None
    }
}

/// What the grid needs to know of a scene.
#[derive(Clone, Copy)]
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
    /// Sorts `balls`, each (x, y, radius), for a search of gaps under `skin`.
    #[inline(always)]
    pub fn sort(&mut self, balls: impl ExactSizeIterator<Item = [f32; 3]>, extent: Extent, skin: f32) {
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
        self.unsorted.clear();
        self.unsorted.extend(balls.map(|ball @ [x, y, radius]| {
            let row = (((y + extent.half_width) * per_height) as u32).min(last_row);
            let column = (((x + extent.half_width) * per_width) as u32).min(last_column);
            (ball, if radius > extent.usual_radius { 0 } else { row * columns + column + border })
        }));
        self.place();
    }

    /// A counting sort by cell.
    #[inline(never)]
    fn place(&mut self) {
        let count = self.unsorted.len();
        for &(_, cell) in &self.unsorted {
            self.ends[cell as usize] += 1;
        }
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
        for (old, &([x, y, radius], cell)) in self.unsorted.iter().enumerate() {
            let new = self.ends[cell as usize] as usize;
            self.ends[cell as usize] += 1;
            (self.order[new], self.new_slots[old]) = (old as u16, new as u16);
            (self.x[new], self.y[new], self.radius[new], self.cells[new]) = (x, y, radius, cell);
        }
    }

    /// Lists each pair of balls whose gap is under `skin`.
    #[inline(never)]
    pub fn find_pairs(&self, skin: f32, links: &mut Links) {
        let count = self.cells.len();
        links.clear(count);
        for (slot, &cell) in self.cells.iter().enumerate() {
            links.begin(slot);
            let (cell, end) = (cell as usize, |cell: usize| self.ends[cell] as usize);
            if cell == 0 {
                self.link_run(slot, slot + 1, count, skin, links);
            } else {
                let above = cell + self.columns;
                self.link_run(slot, slot + 1, end(cell + CELLS_PER_ROW_HEIGHT), skin, links);
                self.link_run(
                    slot,
                    end(above - CELLS_PER_ROW_HEIGHT - 1),
                    end(above + CELLS_PER_ROW_HEIGHT),
                    skin,
                    links,
                );
            }
        }
        links.finish();
    }

    /// Links `slot` to those of the slots from `first` up to `end` that are near it.
    #[inline(always)]
    fn link_run(&self, slot: usize, mut first: usize, end: usize, skin: f32, links: &mut Links) {
        let (x, y) = (f32x4::splat(self.x[slot]), f32x4::splat(self.y[slot]));
        let reach = f32x4::splat(self.radius[slot] + skin);
        loop {
            let batch = |column: &[f32]| -> [f32x4; 2] {
                bytemuck::cast::<[f32; BATCH], _>(column[first..first + BATCH].try_into().unwrap_or_default())
            };
            let (xs, ys, radii) = (batch(&self.x), batch(&self.y), batch(&self.radius));
            let near = |half: usize| {
                let (dx, dy, limit) = (xs[half] - x, ys[half] - y, radii[half] + reach);
                (dx * dx + dy * dy).simd_lt(limit * limit).to_bitmask()
            };
            let hits = (near(0) | near(1) << 4) & ((1 << (end - first).min(BATCH)) - 1);
            links.add(slot, first, hits & 15);
            links.add(slot, first + 4, hits >> 4);
            first += BATCH;
            if first >= end {
                return;
            }
        }
    }
}
