//! What a run leaves behind for the trails and the distribution of speeds. None of it affects the run,
//! and all of it depends on the frame alone, not on how the run came there.

use crate::physics::{Ball, World};
use glam::{DVec2, Vec2};
use std::collections::VecDeque;

/// The recent past is this many frames.
const RECENT_FRAMES: usize = 60;

/// How many balls leave a short trail, and how many a long one.
const MOST_TRAILS: usize = 60;
const MOST_LONG_TRAILS: usize = 20;

/// The long trails have at most this many points together, and each at most a quarter of them.
const MOST_LONG_POINTS: usize = 16_384;

/// The distribution of speeds has this many bins.
pub const SPEED_BINS: usize = 20;

/// The distribution is of this many speeds, or fewer: those of some balls in each recent frame.
const MOST_SPEEDS: usize = 10_000;
const SPEED_BALLS: usize = 500;

/// A ball's index, and where its centre has been, oldest first, m.
pub type Trail = (usize, Vec<DVec2>);

/// The indices of at most `most` of `count` balls, evenly spread.
pub fn some_of(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> {
    (0..count).step_by(count.div_ceil(most).max(1))
}

/// The recent past. It is part of every checkpoint, so it rewinds with the run.
#[derive(Clone, Default)]
pub struct Traces {
    /// Some balls' centres, frame after frame, m.
    centres: VecDeque<Vec2>,
    /// Some balls' speeds, frame after frame, m/s.
    speeds: VecDeque<f32>,
}

impl Traces {
    /// Takes note of the balls at the end of a frame.
    pub(super) fn note(&mut self, balls: &[Ball]) {
        let trailed = some_of(balls.len(), MOST_TRAILS);
        let most = RECENT_FRAMES * trailed.len();
        for index in trailed {
            if self.centres.len() == most {
                self.centres.pop_front();
            }
            self.centres.push_back(balls[index].position().as_vec2());
        }

        let sampled = some_of(balls.len(), SPEED_BALLS);
        let most = MOST_SPEEDS.min(RECENT_FRAMES * sampled.len());
        for index in sampled {
            if self.speeds.len() == most {
                self.speeds.pop_front();
            }
            self.speeds.push_back(balls[index].speed() as f32);
        }
    }

    /// The trails of the recent frames, each ending where its ball is now.
    pub(super) fn trails(&self, balls: &[Ball]) -> Vec<Trail> {
        let trailed = some_of(balls.len(), MOST_TRAILS);
        let (count, mut trails) = (trailed.len(), Vec::new());
        for (place, index) in trailed.enumerate() {
            let past = self.centres.iter().skip(place).step_by(count).map(|centre| centre.as_dvec2());
            trails.push((index, past.chain([balls[index].position()]).collect()));
        }
        trails
    }

    /// The root mean square of the recent speeds, m/s.
    pub fn rms_speed(&self) -> f64 {
        let squares: f64 = self.speeds.iter().map(|&speed| f64::from(speed) * f64::from(speed)).sum();
        (squares / self.speeds.len().max(1) as f64).sqrt()
    }

    /// The share of the recent speeds in each bin, the bins being `width` m/s wide.
    pub fn speed_shares(&self, width: f64) -> [f64; SPEED_BINS] {
        let (mut shares, each) = ([0.0; SPEED_BINS], 1.0 / self.speeds.len() as f64);
        for &speed in &self.speeds {
            if let Some(share) = shares.get_mut((f64::from(speed) / width) as usize) {
                *share += each;
            }
        }
        shares
    }

    /// The memory that a clone takes, beyond its own size.
    pub(super) fn bytes(&self) -> usize {
        self.centres.len() * size_of::<Vec2>() + self.speeds.len() * size_of::<f32>()
    }
}

/// Trails from frame 0. The later a frame, the fewer of its neighbours are kept, so each doubling of a
/// run's length adds the same memory: under 100 kB.
#[derive(Clone, Default)]
pub struct LongTrails {
    frames: Vec<u64>,
    /// Some balls' centres in each of `frames`, m.
    centres: Vec<Vec2>,
}

impl LongTrails {
    /// The trails that end at the present of `world` have a point every so many frames.
    fn stride(world: &World) -> u64 {
        let most_frames = MOST_LONG_POINTS / some_of(world.count(), MOST_LONG_TRAILS).len().max(4);
        (world.frame() / most_frames as u64 + 1).next_power_of_two()
    }

    /// Takes note of a frame that has just been completed, unless it has been passed before.
    pub(super) fn note(&mut self, world: &World) {
        if self.frames.last() < Some(&world.frame()) && world.frame().is_multiple_of(Self::stride(world)) {
            let balls = world.balls();
            self.frames.push(world.frame());
            self.centres.extend(some_of(balls.len(), MOST_LONG_TRAILS).map(|index| balls[index].position().as_vec2()));
        }
    }

    /// Forgets what followed the present of `world`.
    pub(super) fn forget_after(&mut self, world: &World) {
        self.frames.truncate(self.frames.partition_point(|&frame| frame <= world.frame()));
        self.centres.truncate(self.frames.len() * some_of(world.count(), MOST_LONG_TRAILS).len());
    }

    /// The trails, each ending where its ball is now.
    pub(super) fn trails(&self, world: &World) -> Vec<Trail> {
        let (balls, stride, trailed) = (world.balls(), Self::stride(world), some_of(world.count(), MOST_LONG_TRAILS));
        let (count, mut trails) = (trailed.len(), Vec::new());
        for (place, index) in trailed.enumerate() {
            let mut points = Vec::new();
            for (row, &frame) in self.frames.iter().enumerate() {
                if frame <= world.frame() && frame.is_multiple_of(stride) {
                    points.push(self.centres[row * count + place].as_dvec2());
                }
            }
            points.push(balls[index].position());
            trails.push((index, points));
        }
        trails
    }

    /// The memory that a clone takes, beyond its own size.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.frames[..]) + size_of_val(&self.centres[..])
    }
}
