//! What a run leaves behind for the trails and the distribution of speeds. None of it affects the run,
//! and all of it depends on the frame alone, not on how the run came there.

use crate::physics::World;
use glam::{DVec2, dvec2};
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

/// Where one ball has been.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The ball's index.
    pub ball: usize,
    /// Its centre, oldest first, m.
    pub points: Vec<DVec2>,
}

/// The indices of at most `most` of `count` balls, evenly spread.
pub fn some_of(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> {
    (0..count).step_by(count.div_ceil(most).max(1))
}

fn keep_last<T>(values: &mut VecDeque<T>, count: usize) {
    values.drain(..values.len().saturating_sub(count));
}

/// A place, m, to the precision that a picture needs. Every checkpoint holds thousands of them.
#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

/// One ball's place in each of a track's frames.
#[derive(Clone)]
struct Path {
    ball: usize,
    points: VecDeque<Point>,
}

/// Where some of the balls were in some of the frames.
#[derive(Clone)]
struct Track {
    frames: VecDeque<u64>,
    paths: Vec<Path>,
}

impl Track {
    /// A track of the `balls` with some indices, with no frames yet.
    fn new(balls: impl IntoIterator<Item = usize>) -> Self {
        let paths = balls.into_iter().map(|ball| Path { ball, points: VecDeque::new() });
        Self { frames: VecDeque::new(), paths: paths.collect() }
    }

    fn add_frame(&mut self, world: &World) {
        let balls = world.balls();
        self.frames.push_back(world.frame());
        for Path { ball, points } in &mut self.paths {
            points.push_back(Point { x: balls[*ball].x as f32, y: balls[*ball].y as f32 });
        }
    }

    fn keep_last(&mut self, frames: usize) {
        keep_last(&mut self.frames, frames);
        self.paths.iter_mut().for_each(|path| keep_last(&mut path.points, frames));
    }

    fn forget_after(&mut self, last: u64) {
        let kept = self.frames.partition_point(|&frame| frame <= last);
        self.frames.truncate(kept);
        self.paths.iter_mut().for_each(|path| path.points.truncate(kept));
    }

    /// The trails through every `stride`-th frame, each ending where its ball is now.
    fn trails(&self, world: &World, stride: u64) -> Vec<Trail> {
        let balls = world.balls();
        let trail = |&Path { ball, ref points }: &Path| {
            let shown =
                self.frames.iter().zip(points).filter(|&(&at, _)| at <= world.frame() && at.is_multiple_of(stride));
            let points = shown.map(|(_, point)| dvec2(point.x.into(), point.y.into()));
            Trail { ball, points: points.chain([balls[ball].position()]).collect() }
        };
        self.paths.iter().map(trail).collect()
    }

    /// The memory that a clone takes, beyond its own size.
    fn bytes(&self) -> usize {
        let frame_bytes = size_of::<u64>() + self.paths.len() * size_of::<Point>();
        size_of_val(&self.paths[..]) + self.frames.len() * frame_bytes
    }
}

/// The recent past. It is part of every checkpoint, so it rewinds with the run.
#[derive(Clone)]
pub struct Traces {
    track: Track,
    /// Some balls' speeds, frame after frame, m/s.
    speeds: VecDeque<f32>,
}

impl Traces {
    pub(super) fn new(world: &World) -> Self {
        let mut traces = Self { track: Track::new(some_of(world.count(), MOST_TRAILS)), speeds: VecDeque::new() };
        traces.note(world);
        traces
    }

    /// Takes note of a frame that has just been completed.
    pub(super) fn note(&mut self, world: &World) {
        let (balls, sampled) = (world.balls(), some_of(world.count(), SPEED_BALLS));
        let most_speeds = MOST_SPEEDS.min(RECENT_FRAMES * sampled.len());
        self.track.add_frame(world);
        self.track.keep_last(RECENT_FRAMES);
        self.speeds.extend(sampled.map(|index| balls[index].speed() as f32));
        keep_last(&mut self.speeds, most_speeds);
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
        self.track.bytes() + self.speeds.len() * size_of::<f32>()
    }
}

/// Trails from frame 0. The later a frame, the fewer of its neighbours are kept, so each doubling of a
/// run's length adds the same memory: under 100 kB.
#[derive(Clone)]
pub struct LongTrails(Track);

impl LongTrails {
    pub(super) fn new(world: &World) -> Self {
        let mut track = Track::new(some_of(world.count(), MOST_LONG_TRAILS));
        track.add_frame(world);
        Self(track)
    }

    /// The trails that end at the present of `world` have a point every so many frames.
    fn stride(world: &World) -> u64 {
        let most_frames = MOST_LONG_POINTS / some_of(world.count(), MOST_LONG_TRAILS).len().max(4);
        (world.frame() / most_frames as u64 + 1).next_power_of_two()
    }

    /// Takes note of a frame that has just been completed, unless it has been passed before.
    pub(super) fn note(&mut self, world: &World) {
        if self.0.frames.back() < Some(&world.frame()) && world.frame().is_multiple_of(Self::stride(world)) {
            self.0.add_frame(world);
        }
    }

    /// Forgets what followed the present of `world`.
    pub(super) fn forget_after(&mut self, world: &World) {
        self.0.forget_after(world.frame());
    }

    pub(super) fn trails(&self, world: &World) -> Vec<Trail> {
        self.0.trails(world, Self::stride(world))
    }

    /// The memory that a clone takes, beyond its own size.
    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// The trail of any one ball, for when it is not among those that leave one anyway. It begins when the ball is chosen.
#[derive(Clone)]
pub struct ChosenTrail(Track);

impl ChosenTrail {
    pub(super) fn new(ball: usize, world: &World) -> Self {
        let mut trail = Self(Track::new([ball]));
        trail.note(world);
        trail
    }

    pub(super) fn ball(&self) -> usize {
        self.0.paths[0].ball
    }

    /// Takes note of a frame that has just been completed. After a jump ahead, it begins again.
    pub(super) fn note(&mut self, world: &World) {
        self.0.forget_after(world.frame().saturating_sub(1));
        let goes_on = self.0.frames.back().is_some_and(|&last| last + 1 == world.frame());
        self.0.add_frame(world);
        self.0.keep_last(if goes_on { MOST_LONG_POINTS / 4 } else { 1 });
    }

    /// The whole of it if it `is_long`, or else its recent part.
    pub(super) fn trail(&self, world: &World, is_long: bool) -> Option<Trail> {
        let mut trail = self.0.trails(world, 1).pop()?;
        if !is_long {
            trail.points.drain(..trail.points.len().saturating_sub(RECENT_FRAMES + 1));
        }
        Some(trail).filter(|_| self.0.frames.back() >= Some(&world.frame()))
    }
}
