//! What a run leaves behind for the trails and the distribution of speeds. None of it affects the run,
//! and all of it depends on the frame alone, not on how the run came there.

use crate::physics::World;
use glam::{DVec2, dvec2};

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

fn keep_last(values: &mut Vec<f32>, count: usize) {
    let first = values.len().saturating_sub(count);
    values.copy_within(first.., 0);
    values.truncate(count);
}

/// Where some of the balls were in some of the frames.
#[derive(Clone)]
struct Track {
    most_balls: usize,
    /// A row for each frame: its number, and then each ball's x and y, m.
    rows: Vec<f32>,
}

impl Track {
    fn row_length(&self, world: &World) -> usize {
        1 + 2 * some_of(world.count(), self.most_balls).len()
    }

    fn add_row(&mut self, world: &World) {
        let balls = world.balls();
        self.rows.push(world.frame() as f32);
        for index in some_of(balls.len(), self.most_balls) {
            self.rows.push(balls[index].x as f32);
            self.rows.push(balls[index].y as f32);
        }
    }

    /// The trails through every `stride`-th frame, each ending where its ball is now.
    fn trails(&self, world: &World, stride: u64) -> Vec<Trail> {
        let (balls, mut trails) = (world.balls(), Vec::new());
        for index in some_of(balls.len(), self.most_balls) {
            let (column, mut points) = (1 + 2 * trails.len(), Vec::new());
            for row in self.rows.chunks(self.row_length(world)) {
                if row[0] <= world.frame() as f32 && (row[0] as u64).is_multiple_of(stride) {
                    points.push(dvec2(row[column].into(), row[column + 1].into()));
                }
            }
            points.push(balls[index].position());
            trails.push((index, points));
        }
        trails
    }
}

/// The recent past. It is part of every checkpoint, so it rewinds with the run.
#[derive(Clone)]
pub struct Traces {
    track: Track,
    /// Some balls' speeds, frame after frame, m/s.
    speeds: Vec<f32>,
}

impl Traces {
    pub(super) fn new(world: &World) -> Self {
        let mut traces = Self { track: Track { most_balls: MOST_TRAILS, rows: Vec::new() }, speeds: Vec::new() };
        traces.note(world);
        traces
    }

    /// Takes note of a frame that has just been completed.
    pub(super) fn note(&mut self, world: &World) {
        let (balls, sampled) = (world.balls(), some_of(world.count(), SPEED_BALLS));
        let (most_cells, most_speeds) = (RECENT_FRAMES * self.track.row_length(world), RECENT_FRAMES * sampled.len());
        self.track.add_row(world);
        for index in sampled {
            self.speeds.push(balls[index].speed() as f32);
        }
        keep_last(&mut self.track.rows, most_cells);
        keep_last(&mut self.speeds, most_speeds.min(MOST_SPEEDS));
    }

    pub(super) fn trails(&self, world: &World) -> Vec<Trail> {
        self.track.trails(world, 1)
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
        size_of_val(&self.track.rows[..]) + size_of_val(&self.speeds[..])
    }
}

/// Trails from frame 0. The later a frame, the fewer of its neighbours are kept, so each doubling of a
/// run's length adds the same memory: under 100 kB.
#[derive(Clone)]
pub struct LongTrails(Track);

impl LongTrails {
    pub(super) fn new(world: &World) -> Self {
        let mut track = Track { most_balls: MOST_LONG_TRAILS, rows: Vec::new() };
        track.add_row(world);
        Self(track)
    }

    /// The trails that end at the present of `world` have a point every so many frames.
    fn stride(world: &World) -> u64 {
        let most_frames = MOST_LONG_POINTS / some_of(world.count(), MOST_LONG_TRAILS).len().max(4);
        (world.frame() / most_frames as u64 + 1).next_power_of_two()
    }

    /// Where the last row begins. Frame 0 always has one.
    fn last_row(&self, world: &World) -> usize {
        self.0.rows.len() - self.0.row_length(world)
    }

    /// Takes note of a frame that has just been completed, unless it has been passed before.
    pub(super) fn note(&mut self, world: &World) {
        if self.0.rows[self.last_row(world)] < world.frame() as f32 && world.frame().is_multiple_of(Self::stride(world))
        {
            self.0.add_row(world);
        }
    }

    /// Forgets what followed the present of `world`.
    pub(super) fn forget_after(&mut self, world: &World) {
        while self.0.rows[self.last_row(world)] > world.frame() as f32 {
            self.0.rows.truncate(self.last_row(world));
        }
    }

    pub(super) fn trails(&self, world: &World) -> Vec<Trail> {
        self.0.trails(world, Self::stride(world))
    }

    /// The memory that a clone takes, beyond its own size.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.0.rows[..])
    }
}
