//! Averages over time, with their uncertainty.

use super::report::Reading;

/// A crowd has forgotten its starting lattice after this long, s.
pub const SETTLED_AFTER: f64 = 3.0;

/// A mean keeps from half this many blocks up to this many.
const MOST_BLOCKS: usize = 16;

/// A running mean. Samples that follow each other are alike, so its error comes from the scatter of
/// the means of long blocks of them (Flyvbjerg and Petersen, J. Chem. Phys. 91, 461, 1989).
#[derive(Clone, Copy, Default)]
pub struct Mean {
    /// The sum of each block. When all are full they are joined in pairs.
    blocks: [f64; MOST_BLOCKS],
    /// A block holds two to this power of samples.
    doublings: u32,
    count: u64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        if self.count >> self.doublings == MOST_BLOCKS as u64 {
            for index in 0..MOST_BLOCKS {
                self.blocks[index] = self.blocks.get(2 * index..2 * index + 2).map_or(0.0, |pair| pair[0] + pair[1]);
            }
            self.doublings += 1;
        }
        self.blocks[(self.count >> self.doublings) as usize] += value;
        self.count += 1;
    }

    pub fn get(&self) -> Option<f64> {
        (self.count > 0).then(|| self.blocks.iter().sum::<f64>() / self.count as f64)
    }

    /// The standard error, once there are enough blocks.
    pub fn uncertainty(&self) -> Option<f64> {
        let full = &self.blocks[..(self.count >> self.doublings) as usize];
        let (blocks, length) = (full.len() as f64, (1u64 << self.doublings) as f64);
        let mean = full.iter().sum::<f64>() / blocks;
        let squares: f64 = full.iter().map(|sum| (sum - mean) * (sum - mean)).sum();
        (self.doublings > 0).then(|| (squares / (blocks * (blocks - 1.0))).sqrt() / length)
    }

    /// `reading`, with this as its measurement.
    pub fn fill(&self, reading: Reading) -> Reading {
        Reading { measured: self.get(), uncertainty: self.uncertainty(), ..reading }
    }
}
