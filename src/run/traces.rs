//! What a run leaves behind for the plots and the trails. None of it affects the run.

use super::moment::Moment;
use crate::quantities::OF_SCENE;
use glam::DVec2;
use std::collections::VecDeque;

/// The most samples of the quantities. When they are used up, every other one is dropped.
const MOST_SAMPLES: usize = 1200;

/// How many balls leave a trail, and for how many frames.
const MOST_TRAILS: usize = 60;
const TRAIL_FRAMES: usize = 60;

/// The distribution of speeds has this many bins.
pub const SPEED_BINS: usize = 20;

/// The distribution is of this many speeds, or fewer: those of some balls in each of some frames.
const MOST_SPEEDS: usize = 20_000;
const SPEED_BALLS: usize = 500;
const SPEED_FRAMES: usize = 120;

/// The run's recent and distant past, in brief.
#[derive(Clone, Default)]
pub struct Traces {
    /// The scene's quantities, in the table's order, at every `stride`-th frame from 0.
    pub samples: Vec<Vec<f64>>,
    /// See `samples`.
    pub stride: u64,
    /// Some balls' centres in each recent frame, oldest first.
    pub trails: VecDeque<Vec<DVec2>>,
    /// Recent speeds, m/s, oldest first.
    speeds: VecDeque<f64>,
}

/// The indices of at most `most` of `count` balls, evenly spread.
pub fn some_of(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> {
    (0..count).step_by(count.div_ceil(most))
}

impl Traces {
    pub(super) fn new(now: &Moment) -> Self {
        let mut traces = Self { stride: 1, ..Self::default() };
        traces.note(now);
        traces
    }

    /// The indices of the balls that leave trails, out of `count`.
    pub fn trailed(count: usize) -> impl Iterator<Item = usize> {
        some_of(count, MOST_TRAILS)
    }

    /// Takes note of a frame that has just been completed.
    pub(super) fn note(&mut self, now: &Moment) {
        if now.world.frame() == self.samples.len() as u64 * self.stride {
            let instant = now.instant();
            self.samples.push(OF_SCENE.iter().map(|quantity| (quantity.of)(&instant)).collect());
            if self.samples.len() > MOST_SAMPLES {
                self.samples = self.samples.drain(..).step_by(2).collect();
                self.stride *= 2;
            }
        }

        let balls = now.world.balls();
        let mut centres =
            if self.trails.len() == TRAIL_FRAMES { self.trails.pop_front() } else { None }.unwrap_or_default();
        centres.clear();
        centres.extend(Self::trailed(balls.len()).map(|index| balls[index].position()));
        self.trails.push_back(centres);

        let sampled = some_of(balls.len(), SPEED_BALLS);
        let most = MOST_SPEEDS.min(SPEED_FRAMES * sampled.len());
        for index in sampled {
            if self.speeds.len() == most {
                self.speeds.pop_front();
            }
            self.speeds.push_back(balls[index].speed());
        }
    }

    /// The root mean square of the recent speeds, m/s.
    pub fn rms_speed(&self) -> f64 {
        (self.speeds.iter().map(|speed| speed * speed).sum::<f64>() / self.speeds.len() as f64).sqrt()
    }

    /// The share of the recent speeds in each bin, the bins being `width` m/s wide.
    pub fn speed_shares(&self, width: f64) -> [f64; SPEED_BINS] {
        let (mut shares, each) = ([0.0; SPEED_BINS], 1.0 / self.speeds.len() as f64);
        for speed in &self.speeds {
            if let Some(share) = shares.get_mut((speed / width) as usize) {
                *share += each;
            }
        }
        shares
    }

    /// Starts the trails and the averages anew, after a jump.
    pub(super) fn jump(&mut self, now: &Moment) {
        self.trails.clear();
        self.speeds.clear();
        self.note(now);
    }

    /// Forgets the samples after `frame`.
    pub(super) fn forget_after(&mut self, frame: u64) {
        self.samples.truncate((frame / self.stride) as usize + 1);
    }
}
