//! The part of a run that a graph shows.

use std::ops::RangeInclusive;

/// A graph can be zoomed in until it shows this many frames.
const LEAST_FRAMES: f64 = 4.0;

/// A span of frames, which need not be whole, or else the whole run. Each change is told the run's `latest` frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeWindow(Option<[f64; 2]>);

impl TimeWindow {
    /// Its two ends, unless it is the whole run.
    pub fn ends(self) -> Option<[f64; 2]> {
        self.0
    }

    /// The frames in it.
    pub fn frames(self) -> RangeInclusive<u64> {
        self.0.map_or(0..=u64::MAX, |[from, to]| from.ceil() as u64..=to.floor() as u64)
    }

    /// Whether it can be zoomed in no further.
    pub fn is_narrowest(self, latest: u64) -> bool {
        self.length(latest) <= LEAST_FRAMES + 1e-6
    }

    fn length(self, latest: u64) -> f64 {
        self.0.map_or(latest as f64, |[from, to]| to - from)
    }

    fn start(self) -> f64 {
        self.0.map_or(0.0, |[from, _]| from)
    }

    /// The one of this `length` that lies in the run, and begins as near to `start` as it can.
    fn at(start: f64, length: f64, latest: u64) -> Self {
        let room = latest as f64 - length;
        Self((room > 1e-6).then(|| [start.clamp(0.0, room), start.clamp(0.0, room) + length]))
    }

    /// It magnified by a `factor`, with one `frame` at this `share` of its length from the left.
    pub fn zoomed(self, factor: f64, frame: f64, share: f64, latest: u64) -> Self {
        let length = (self.length(latest) / factor).max(LEAST_FRAMES);
        Self::at(frame - share * length, length, latest)
    }

    /// Likewise, with a `frame` in its middle if that is in it now. Otherwise its middle stays.
    pub fn zoomed_on(self, factor: f64, frame: u64, latest: u64) -> Self {
        let middle =
            if self.frames().contains(&frame) { frame as f64 } else { self.start() + self.length(latest) / 2.0 };
        self.zoomed(factor, middle, 0.5, latest)
    }

    /// It moved later by a `share` of its length.
    pub fn panned(self, share: f64, latest: u64) -> Self {
        Self::at(self.start() + share * self.length(latest), self.length(latest), latest)
    }

    /// It moved as little as will bring a `frame` into it.
    pub fn holding(self, frame: u64, latest: u64) -> Self {
        let (length, frame) = (self.length(latest), frame as f64);
        // Rounding must not leave the frame just outside.
        Self::at(
            self.start().clamp(frame - length + 1e-9, (frame - 1e-9).max(frame - length + 1e-9)),
            length,
            latest.max(frame as u64),
        )
    }
}
