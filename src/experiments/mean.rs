//! Averages, for the experiments with many balls.

/// A crowd has forgotten its starting lattice after this long, s.
pub const SETTLED_AFTER: f64 = 3.0;

/// A running mean.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        (self.sum, self.count) = (self.sum + value, self.count + 1.0);
    }

    pub fn get(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}
