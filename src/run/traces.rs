//! What a run leaves behind for the plots and the trails. None of it affects the run.

use crate::physics::{Energy, World};
use std::collections::VecDeque;

/// The most samples of the ledger. When they are used up, every other one is dropped.
const MOST_SAMPLES: usize = 1200;

/// How many balls leave a trail, and for how many frames.
const MOST_TRAILS: usize = 60;
const TRAIL_FRAMES: usize = 60;

/// The distribution of speeds has this many bins, out to this many times the rms speed.
pub const SPEED_BINS: usize = 20;
/// See [`SPEED_BINS`].
pub const SPEED_SPAN: f64 = 3.0;

/// The distribution is an average over about this many balls, taken from successive frames.
const SPEED_MEMORY: f64 = 20_000.0;

/// The run's recent and distant past, in brief.
#[derive(Default)]
pub struct Traces {
    /// The ledger at every `stride`-th frame, from 0.
    pub ledger: Vec<Energy>,
    /// See `ledger`.
    pub stride: u64,
    /// Some balls' centres in each recent frame, oldest first.
    pub trails: VecDeque<Vec<[f64; 2]>>,
    /// The share of the balls in each bin of speed.
    pub speeds: [f64; SPEED_BINS],
    /// The root-mean-square speed, m/s.
    pub rms_speed: f64,
    frames_averaged: f64,
}

/// The indices of at most `most` of `count` balls, evenly spread.
pub fn some_of(count: usize, most: usize) -> impl Iterator<Item = usize> {
    (0..count).step_by(count.div_ceil(most))
}

impl Traces {
    pub(super) fn new(world: &World) -> Self {
        let mut traces = Self { stride: 1, ..Self::default() };
        traces.note(world);
        traces
    }

    /// The indices of the balls that leave trails, out of `count`.
    pub fn trailed(count: usize) -> impl Iterator<Item = usize> {
        some_of(count, MOST_TRAILS)
    }

    /// Takes note of a frame that has just been completed.
    pub(super) fn note(&mut self, world: &World) {
        if world.frame() == self.ledger.len() as u64 * self.stride {
            self.ledger.push(world.energy());
            if self.ledger.len() > MOST_SAMPLES {
                self.ledger = self.ledger.iter().copied().step_by(2).collect();
                self.stride *= 2;
            }
        }

        let balls = world.balls();
        let mut centres =
            if self.trails.len() == TRAIL_FRAMES { self.trails.pop_front() } else { None }.unwrap_or_default();
        centres.clear();
        centres.extend(Self::trailed(balls.len()).map(|index| [balls[index].x, balls[index].y]));
        self.trails.push_back(centres);

        let sample = || some_of(balls.len(), 500).map(|index| balls[index].speed());
        let count = sample().count() as f64;
        self.frames_averaged = (self.frames_averaged + 1.0).min(SPEED_MEMORY / count).min(120.0);
        let weight = 1.0 / self.frames_averaged;
        let rms = (sample().map(|speed| speed * speed).sum::<f64>() / count).sqrt();
        self.rms_speed += weight * (rms - self.rms_speed);
        self.speeds = self.speeds.map(|share| share * (1.0 - weight));
        let per_bin = SPEED_BINS as f64 / (SPEED_SPAN * self.rms_speed.max(1e-9));
        for speed in sample() {
            if let Some(share) = self.speeds.get_mut((speed * per_bin) as usize) {
                *share += weight / count;
            }
        }
    }

    /// Starts the trails and the averages anew, after a jump.
    pub(super) fn jump(&mut self, world: &World) {
        self.trails.clear();
        self.frames_averaged = 0.0;
        self.note(world);
    }

    /// Forgets the ledger after `frame`.
    pub(super) fn forget_after(&mut self, frame: u64) {
        self.ledger.truncate((frame / self.stride) as usize + 1);
    }
}
