//! The period of a quantity, from its values in order of time.
//!
//! A *swing* is a rise from a least value to a greatest, or the fall back. Each is timed where it is half done. That is
//! the same phase in every cycle even if the swings shrink, and it is sharp for a square wave, whose peaks are not.

use crate::quantities::{Missing, Taken};
use glam::DVec2;

/// A swing is over once the value has come back by this share of its whole range.
const REVERSAL: f64 = 0.1;
/// One of less than this share is not timed. It is half done only after the swing before is known to be over.
const LEAST_SWING: f64 = 0.25;
/// A swing is kept as a line through points that are about this share of the range apart.
const RESOLUTION: f64 = 1.0 / 256.0;
/// Cycles that differ from their mean by more than this share have no one period.
const MOST_SCATTER: f64 = 0.02;
/// A cycle has up to this many rises. The speed of a ball that bounces has two: in its fall, and as it leaves the floor.
const MOST_RISES: usize = 4;
/// A range under this share of the values' size is rounding.
const ROUNDING: f64 = 1e-6;
/// So many swings give any period to more digits than it has.
const MOST_SWINGS: usize = 10_000;

struct Swing {
    /// When it was half done, s.
    time: f64,
    /// How much the value rose in it.
    rise: f64,
}

/// Points are a time, s, and the value then.
pub struct Period {
    range: [f64; 2],
    last: DVec2,
    /// The swing under way, from where it began, and the furthest that it has come.
    path: Vec<DVec2>,
    extreme: DVec2,
    /// The first swing began with the run, and may be only part of one.
    is_first: bool,
    swings: Vec<Swing>,
}

impl Period {
    pub fn new(first: DVec2) -> Self {
        Self { range: [first.y; 2], last: first, path: vec![first], extreme: first, is_first: true, swings: Vec::new() }
    }

    pub fn add(&mut self, point: DVec2) {
        self.range = [self.range[0].min(point.y), self.range[1].max(point.y)];
        let (span, start) = (self.range[1] - self.range[0], self.path[0].y);
        let progress = (point.y - self.extreme.y) * (self.extreme.y - start).signum();
        if progress > 0.0 || self.extreme.y == start {
            self.extreme = point;
            if (point.y - self.path[self.path.len() - 1].y).abs() > RESOLUTION * span {
                self.path.extend([self.last, point]);
            }
        } else if -progress > REVERSAL * span {
            self.end_swing();
            (self.path, self.extreme) = (vec![self.extreme, self.last, point], point);
        }
        self.last = point;
    }

    fn end_swing(&mut self) {
        let (start, end) = (self.path[0].y, self.extreme.y);
        let half = (start + end) / 2.0;
        let crossing = self.path.windows(2).find(|pair| (pair[0].y < half) != (pair[1].y < half));
        if let Some(&[before, after]) = crossing.filter(|_| !self.is_first && self.swings.len() < MOST_SWINGS) {
            let time = before.x + (after.x - before.x) * (half - before.y) / (after.y - before.y);
            self.swings.push(Swing { time, rise: end - start });
        }
        self.is_first = false;
    }

    /// The mean time in which the swings repeat, s.
    pub fn get(&self) -> Taken {
        let [least, most] = self.range;
        let times = [1.0, -1.0].map(|sign| {
            let timed = self.swings.iter().filter(|swing| sign * swing.rise > LEAST_SWING * (most - least));
            Vec::from_iter(timed.map(|swing| swing.time))
        });
        // Every swing of a cycle must have been seen to repeat.
        let cycles_of = |rises: usize| {
            let cycles = times.iter().flat_map(|times| times.windows(rises + 1).map(|it| it[rises] - it[0]));
            Some(Vec::from_iter(cycles)).filter(|cycles| cycles.len() >= 2 * rises)
        };
        if cycles_of(1).is_none() || most - least <= ROUNDING * least.abs().max(most.abs()) {
            return Err(Missing::TooFewCycles);
        }
        let period = |cycles: Vec<f64>| {
            let mean = cycles.iter().sum::<f64>() / cycles.len() as f64;
            cycles.iter().all(|cycle| (cycle - mean).abs() <= MOST_SCATTER * mean).then_some(mean)
        };
        (1..=MOST_RISES).map_while(cycles_of).find_map(period).ok_or(Missing::Irregular)
    }
}
