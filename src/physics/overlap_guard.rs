//! Keeps the promise that no overlap passes a limit, at any step.
//!
//! Each step reports the deepest overlap, and the deepest that the next step would bring. Below the
//! limit is a series of thresholds, ever closer together. Past each one all contacts are stiffer, so that
//! their frequency goes as 1 / (the margin that is left)², and no impact or load can reach the limit. They
//! soften again as soon as the overlap has gone back.
//!
//! A collision does not notice this: its depth, its force and the step all scale together.
//!
//! A second guard does the same for rods and strings, with their strains in place of the overlaps.

use super::lanes::larger;
use serde::{Deserialize, Serialize};

/// The first threshold is this share of the limit below it.
const MARGIN: f64 = 0.25;

/// The factor by which each threshold raises the frequency.
const RISE: f64 = 1.25;

/// At this boost the margin is a thousandth of the first. Only a limit that has been passed can ask for more.
const MOST_BOOST: f64 = 1e6;

/// Overlaps at one step, in radii of the smaller ball.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Overlaps {
    pub now: f64,
    /// After another step like the last.
    pub next: f64,
    /// The most by which any gap closed in the step.
    pub travel: f64,
}

impl Overlaps {
    /// The greater of each of these and of some `others`.
    #[inline]
    pub fn or_greater(self, others: Self) -> Self {
        let (now, next) = (larger(self.now, others.now), larger(self.next, others.next));
        Self { now, next, travel: larger(self.travel, others.travel) }
    }

    /// The same with a step that is `ratio` times as long. The contact that is about to be deepest may be
    /// the deepest now, or may not yet touch.
    pub fn at_step(self, ratio: f64) -> Self {
        let next = (self.now + (self.next - self.now) * ratio).max(self.next * ratio);
        Self { next: next.min(self.now + self.travel * ratio), travel: self.travel * ratio, ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OverlapGuard {
    /// The overlap that is allowed.
    pub allowed: f64,
    /// The same, but for while balls that began deeper than that are being eased apart.
    limit: f64,
    /// The factor by which the frequency is raised at present, and the threshold that would raise it more.
    pub boost: f64,
    threshold: f64,
    /// Of the last step, and the deepest of each in this frame.
    last: Overlaps,
    deepest: Overlaps,
}

impl OverlapGuard {
    /// Allows `allowed` from an instant at which the deepest overlap is `present`.
    pub fn new(allowed: f64, present: f64) -> Self {
        let limit = if present < 0.9 * allowed { allowed } else { present + MARGIN * allowed };
        let last = Overlaps { now: present, next: present, travel: 0.0 };
        let mut guard = Self { allowed, limit, boost: 1.0, threshold: 0.0, last, deepest: last };
        guard.raise_boost();
        guard
    }

    fn threshold_at(&self, boost: f64) -> f64 {
        self.limit - MARGIN * self.allowed / boost.sqrt()
    }

    /// How much deeper than the deepest contact another may go, in radii.
    pub fn headroom(&self) -> f64 {
        self.limit - self.last.now
    }

    /// Whether a load has crept up to the limit against the stiffest contacts that there can be, and is about to pass it.
    pub fn is_overcome(&self) -> bool {
        self.boost >= MOST_BOOST && self.limit > self.allowed
    }

    /// Takes note of a step. Returns whether the boost has risen.
    #[inline]
    pub fn watch(&mut self, overlaps: Overlaps) -> bool {
        self.last = overlaps;
        self.deepest.now = larger(self.deepest.now, overlaps.now);
        self.deepest.next = larger(self.deepest.next, overlaps.next);
        let is_past_threshold = overlaps.next > self.threshold;
        if is_past_threshold {
            self.raise_boost();
        }
        is_past_threshold
    }

    #[cold]
    fn raise_boost(&mut self) {
        if self.last.now >= self.threshold_at(MOST_BOOST) {
            // Chasing a limit that a sudden blow has passed would never end.
            self.limit = self.last.now + MARGIN * self.allowed / 2.0;
        }
        while self.last.next > self.threshold_at(self.boost) {
            self.boost *= RISE;
            self.last = self.last.at_step(1.0 / RISE);
        }
        self.threshold = self.threshold_at(self.boost);
    }

    /// Lowers the boost by one factor of `RISE`, if the overlaps let it. Returns whether they did.
    pub fn relax(&mut self) -> bool {
        let (boost, last) = ((self.boost / RISE).max(1.0), self.last.at_step(RISE));
        let may = self.boost > 1.0 + 1e-9 && last.next < self.threshold_at(boost);
        if may {
            (self.boost, self.last, self.threshold) = (boost, last, self.threshold_at(boost));
        }
        may
    }

    /// Takes note that the steps are to be `ratio` times as long, for some other reason.
    pub fn rescale(&mut self, ratio: f64) {
        self.last = self.last.at_step(ratio);
        self.raise_boost();
    }

    /// Ends a frame. Returns its deepest overlap, and how near it came to the first threshold, 1 being at it.
    pub fn end_frame(&mut self) -> (f64, f64) {
        let Overlaps { now, next, .. } = std::mem::take(&mut self.deepest);
        let deepest = now.max(next);
        // A raised limit follows the overlaps back down.
        self.limit = self.limit.min(deepest + 1.1 * MARGIN * self.allowed).max(self.allowed);
        self.threshold = self.threshold_at(self.boost);
        (now, deepest / self.threshold_at(1.0))
    }
}
