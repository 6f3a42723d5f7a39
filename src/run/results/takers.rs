//! What is kept of each result while a run goes on.

use super::first_collision::Positions;
use super::period::Period;
use crate::physics::{FRAME_RATE, World};
use crate::quantities::{Instant, Missing, RunResult, Take, Taken};
use glam::{DVec2, dvec2};
use std::ops::Range;

/// What a take has come to so far. Points are a time, s, and the quantity's value then.
enum Progress {
    /// Nothing but the end matters.
    Final,
    /// The integral over time, and the time that it is over.
    Mean {
        integral: f64,
        seconds: f64,
    },
    Extreme(Option<f64>),
    Period(Option<Period>),
    /// No collision yet, and the point before the last.
    Awaiting(Option<DVec2>),
    Collided(f64),
}

struct Taker {
    result: RunResult,
    /// The frame at which it begins to be taken.
    first_frame: u64,
    last: Option<DVec2>,
    progress: Progress,
}

impl Taker {
    fn needs_the_step(&self, world: &World) -> bool {
        match self.progress {
            _ if world.frame() < self.first_frame => false,
            Progress::Final | Progress::Collided(_) => false,
            Progress::Awaiting(_) => true,
            _ if self.result.measurand.is_of_a_frame() => world.is_between_frames() && world.frame() > self.first_frame,
            _ => true,
        }
    }

    fn add(&mut self, point: DVec2, second_half_from: f64) {
        let last = self.last.replace(point);
        match &mut self.progress {
            Progress::Mean { integral, seconds } => {
                let from = if self.result.take == Take::LateMean { second_half_from } else { 0.0 };
                let from = from.max(self.first_frame as f64 / FRAME_RATE);
                let before = last.unwrap_or(dvec2(0.0, point.y));
                let span = (point.x - before.x.max(from)).max(0.0);
                // A frame's quantity is a mean over that frame already. Any other goes by the trapezium rule.
                let height = if self.result.measurand.is_of_a_frame() { point.y } else { (before.y + point.y) / 2.0 };
                (*integral, *seconds) = (*integral + span * height, *seconds + span);
            }
            Progress::Extreme(extreme) => {
                let further = if self.result.take == Take::Max { f64::max } else { f64::min };
                *extreme = Some(further(extreme.unwrap_or(point.y), point.y));
            }
            Progress::Period(Some(period)) => period.add(point),
            Progress::Period(none) => *none = Some(Period::new(point)),
            Progress::Awaiting(before_last) => *before_last = last,
            Progress::Final | Progress::Collided(_) => {}
        }
    }

    /// Takes the value at a collision that began at `time`, before the point `after`. No force of it has acted at the last
    /// two points, so the line through them gives the value as it begins.
    fn collide(&mut self, time: f64, after: DVec2) {
        if let (Progress::Awaiting(before_last), Some(last)) = (&self.progress, self.last) {
            let change = last - before_last.unwrap_or(after);
            let slope = if self.result.measurand.is_of_a_frame() { 0.0 } else { change.y / change.x };
            self.progress = Progress::Collided(last.y + slope * (time - last.x));
        }
    }

    fn get(&self, end: &Instant) -> Taken {
        let last = self.result.measurand.value(end).ok_or(Missing::NoSuchBall)?;
        match &self.progress {
            Progress::Mean { integral, seconds: seconds @ 1e-12.. } => Ok(integral / seconds),
            Progress::Final | Progress::Mean { .. } => Ok(last),
            Progress::Extreme(extreme) => Ok(extreme.unwrap_or(last)),
            Progress::Period(period) => period.as_ref().map_or(Err(Missing::TooFewCycles), Period::get),
            Progress::Awaiting(_) => Err(Missing::NoCollision),
            Progress::Collided(value) => Ok(*value),
        }
    }
}

/// Some results of one run, as they are being taken.
pub struct Takers {
    takers: Vec<Taker>,
    second_half_from: f64,
    /// Whether potential energy counts as on the screen.
    counts_from_the_floor: bool,
    /// At the last step, while a collision is awaited.
    positions: Option<Positions>,
}

impl Takers {
    /// For these `results` of some `frames`, with which the run ends.
    pub fn new(results: &[RunResult], frames: Range<u64>, counts_from_the_floor: bool) -> Self {
        let taker = |&result: &RunResult| {
            let progress = match result.take {
                Take::Final => Progress::Final,
                Take::Mean | Take::LateMean => Progress::Mean { integral: 0.0, seconds: 0.0 },
                Take::Max | Take::Min => Progress::Extreme(None),
                Take::Period => Progress::Period(None),
                Take::FirstCollision => Progress::Awaiting(None),
            };
            Taker { result, first_frame: frames.start, last: None, progress }
        };
        Self {
            takers: results.iter().map(taker).collect(),
            second_half_from: frames.end as f64 / FRAME_RATE / 2.0,
            counts_from_the_floor,
            positions: None,
        }
    }

    /// Takes note of the start of a run, or of a step. The `instant` of `world` is asked for only if it is needed.
    pub fn note<'a>(&mut self, world: &World, instant: impl FnOnce() -> Instant<'a>) {
        if !self.takers.iter().any(|taker| taker.needs_the_step(world)) {
            return;
        }
        let awaits_a_collision = self.takers.iter().any(|taker| matches!(taker.progress, Progress::Awaiting(_)));
        let (now, positions) =
            (instant().above_floor_if(self.counts_from_the_floor), awaits_a_collision.then(|| Positions::of(world)));
        for taker in self.takers.iter_mut().filter(|taker| taker.needs_the_step(world)) {
            let Some(value) = taker.result.measurand.value(&now) else { continue };
            let point = dvec2(world.time(), value);
            if let (Progress::Awaiting(_), Some(before), Some(after)) = (&taker.progress, &self.positions, &positions)
                && let Some(time) = before.touch_before(after, world, taker.result.measurand.ball())
            {
                taker.collide(time, point);
            }
            taker.add(point, self.second_half_from);
        }
        self.positions = positions;
    }

    /// Whether no later step could change any of them.
    pub fn are_final(&self) -> bool {
        self.takers.iter().all(|taker| matches!(taker.progress, Progress::Collided(_)))
    }

    /// Each result, for a run that has come to this `end`. Of one that `has_halted`, only what was over by then counts.
    pub fn get(&self, end: Instant, has_halted: bool) -> Vec<Taken> {
        let end = &end.above_floor_if(self.counts_from_the_floor);
        let is_cut_off = |taker: &Taker| has_halted && !matches!(taker.progress, Progress::Collided(_));
        self.takers.iter().map(|taker| if is_cut_off(taker) { Err(Missing::Halted) } else { taker.get(end) }).collect()
    }
}
