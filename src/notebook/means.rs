//! Means over runs that differ in their seeds alone.

use glam::DVec2;

/// The mean of some points, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    /// The mean.
    pub point: DVec2,
    /// Its standard error along each axis, s / √n. It is zero for a single point.
    pub error: DVec2,
    /// How many points it is of.
    pub count: usize,
}

impl Mean {
    /// That of some `points`, of which there is at least one.
    pub fn of(points: &[DVec2]) -> Self {
        // Counting from the first point keeps a value that all of them share exactly as it is.
        let count = points.len() as f64;
        let point = points[0] + points.iter().map(|&it| it - points[0]).sum::<DVec2>() / count;
        let squares: DVec2 = points.iter().map(|&it| (it - point) * (it - point)).sum();
        Self { point, error: (squares / (count * (count - 1.0).max(1.0))).map(f64::sqrt), count: points.len() }
    }
}

/// Points that were measured under the same conditions, each with its seed.
#[derive(Default)]
pub struct Repeats(pub Vec<(u32, DVec2)>);

impl Repeats {
    /// Their mean, in which a seed counts once, since it gives the same run each time. Points of a single seed stay apart.
    pub fn means(mut self) -> Vec<Mean> {
        if self.0.iter().all(|&(seed, _)| seed == self.0[0].0) {
            return self.0.iter().map(|&(_, point)| Mean::of(&[point])).collect();
        }
        self.0.sort_by_key(|&(seed, _)| seed);
        self.0.dedup_by_key(|&mut (seed, _)| seed);
        vec![Mean::of(&Vec::from_iter(self.0.iter().map(|&(_, point)| point)))]
    }
}
