//! How a reading has gone, from the start of a run.

use crate::physics::World;
use glam::{DVec2, dvec2};

/// When there are this many points, every other one is dropped.
const MOST_POINTS: usize = 128;

/// Until then, there is one every so many frames.
const FIRST_STRIDE: u64 = 4;

/// A reading's values at evenly spaced times.
#[derive(Clone, Default)]
pub struct Trend {
    /// Each is a time, s, and the value then.
    pub points: Vec<DVec2>,
    halvings: u32,
}

impl Trend {
    /// Takes note of a frame that has just been completed. `measure` is called only if a point is due.
    pub fn note(&mut self, world: &World, measure: impl FnOnce() -> Option<f64>) {
        if world.frame().is_multiple_of(FIRST_STRIDE << self.halvings) {
            self.points.extend(measure().map(|value| dvec2(world.time(), value)));
        }
        if self.points.len() == MOST_POINTS {
            self.points = self.points.iter().copied().step_by(2).collect();
            self.halvings += 1;
        }
    }
}
