//! Seeded random numbers. Saved scenes depend on this exact sequence, so it is not left to a crate
//! whose next version may change it.

/// The SplitMix64 generator (Steele, Lea and Flood, 2014).
pub struct Random(u64);

impl Random {
    /// A sequence for a seed. Each `purpose` gets its own, so that one use does not shift another.
    pub fn new(seed: u32, purpose: u32) -> Self {
        Self(u64::from(purpose) << 32 | u64::from(seed))
    }

    /// Uniform from -1 to 1.
    pub fn signed(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }
}
