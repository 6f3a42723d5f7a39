//! A list of who is near whom, built eight candidates at a time.

use wide::u16x8;

/// How many candidates are tested, written or searched at once.
pub const BATCH: usize = 8;

/// Room is made for this many links a ball, which is more than a pile has.
pub const USUAL_LINKS: usize = 6;

/// For each 8-bit mask, the places of its set bits, lowest first.
static SET_BITS: [u16x8; 256] = {
    let mut table = [u16x8::new([0; BATCH]); 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut places, mut found, mut bit) = ([0; BATCH], 0, 0);
        while bit < 8 {
            if mask >> bit & 1 == 1 {
                places[found] = bit;
                found += 1;
            }
            bit += 1;
        }
        table[mask] = u16x8::new(places);
        mask += 1;
    }
    table
};

/// Two columns of numbers that grow by up to a batch at a time, without a branch on how many.
#[derive(Default)]
pub struct Columns {
    /// These are longer than `len`, so that whole batches can be written and read.
    owners: Vec<u16>,
    members: Vec<u16>,
    len: usize,
}

impl Columns {
    /// Empties the columns, leaving room for `rows`.
    pub fn clear(&mut self, rows: usize) {
        self.len = 0;
        if self.owners.len() < rows + BATCH {
            self.grow(rows + BATCH);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.owners.resize(len, 0);
        self.members.resize(len, 0);
    }

    /// Adds the row (`owner`, `first + k`) for each bit `k` of `mask`.
    #[inline(always)]
    pub fn add(&mut self, owner: usize, first: usize, mask: u8) {
        let at = self.len;
        if at + 2 * BATCH > self.owners.len() {
            self.grow(2 * at + 2 * BATCH);
        }
        self.owners[at..at + BATCH].copy_from_slice(u16x8::splat(owner as u16).as_array());
        self.members[at..at + BATCH]
            .copy_from_slice((SET_BITS[usize::from(mask)] + u16x8::splat(first as u16)).as_array());
        self.len = at + mask.count_ones() as usize;
    }

    #[inline(always)]
    pub fn rows(&self) -> (&[u16], &[u16]) {
        (&self.owners[..self.len], &self.members[..self.len])
    }
}

/// A list of (slot, partner), ordered by slot. A partner is a later slot, or a wall.
#[derive(Default)]
pub struct Links {
    pub columns: Columns,
    /// Where each slot's links begin, and then the end of the list.
    starts: Vec<u32>,
}

impl Links {
    pub fn clear(&mut self, balls: usize) {
        self.starts.resize(balls + 1, 0);
        self.columns.clear(USUAL_LINKS * balls + BATCH);
    }

    /// Each slot's links must be announced, in order.
    #[inline(always)]
    pub fn begin(&mut self, slot: usize) {
        self.starts[slot] = self.columns.len as u32;
    }

    /// Ends the list, and pads it with links of slot 0 to 0.
    pub fn finish(&mut self) {
        self.begin(self.starts.len() - 1);
        self.columns.add(0, 0, 0);
    }

    pub fn len(&self) -> usize {
        self.columns.len
    }

    /// The slots and the partners, in fours.
    pub fn packets(&self) -> (&[[u16; 4]], &[[u16; 4]]) {
        let end = self.len().next_multiple_of(4);
        (self.columns.owners[..end].as_chunks().0, self.columns.members[..end].as_chunks().0)
    }

    /// The place of a link in the list.
    #[inline(always)]
    pub fn find(&self, slot: u16, partner: u16) -> Option<usize> {
        let (mut at, end) = (self.starts[usize::from(slot)] as usize, self.starts[usize::from(slot) + 1] as usize);
        while at < end {
            let batch = u16x8::new(*self.columns.members[at..].first_chunk()?);
            let hits = batch.simd_eq(u16x8::splat(partner)).to_bitmask();
            if hits != 0 {
                let found = at + hits.trailing_zeros() as usize;
                return if found < end { Some(found) } else { None };
            }
            at += BATCH;
        }
        None
    }
}
