//! The values that a graph plots, in every frame of the run.
//!
//! They are taken as the run passes. Those of the past come first from the checkpoints, which gives
//! the outline at once, and then from a replay of the frames between.

use super::effort::world_effort;
use super::history::History;
use super::state::RunState;
use crate::quantities::{Instant, Measurand};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The most frames that are kept, which is an hour, and the most values. Of a longer run, the latest are.
const MOST_FRAMES: u64 = 216_000;
const MOST_VALUES: u64 = 6 * MOST_FRAMES;
/// Taking a sample costs about as much as this many steps.
const SAMPLE_STEPS: usize = 10;

/// Some measurands in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The frame's number.
    pub frame: u64,
    /// The value of each measurand in turn. That of a ball which is not there has none.
    pub values: Vec<Option<f64>>,
}

impl Sample {
    /// A sample of `measurands` at an instant.
    pub fn of(measurands: &[Measurand], now: &Instant) -> Self {
        Self { frame: now.world.frame(), values: measurands.iter().map(|measurand| measurand.value(now)).collect() }
    }
}

/// Samples of some measurands, as the screen shows them.
#[derive(Default)]
pub struct Samples {
    pub measurands: Vec<Measurand>,
    by_frame: BTreeMap<u64, Sample>,
    /// No frame that is wanted before this one lacks a sample, and no checkpoint before the next.
    filled_until: u64,
    outlined_until: u64,
    /// The copy that is replaying the past.
    replay: Option<RunState>,
}

impl Samples {
    /// No samples yet, of these `measurands`.
    pub fn new(measurands: Vec<Measurand>) -> Self {
        Self { measurands, ..Self::default() }
    }

    /// The frames that should have a sample.
    fn wanted(&self, history: &History) -> RangeInclusive<u64> {
        let most = MOST_FRAMES.min(MOST_VALUES / self.measurands.len().max(1) as u64);
        history.start().max(history.end.saturating_sub(most))..=history.end
    }

    /// The samples that there are of some `frames`, in order of time.
    pub fn taken(&self, frames: RangeInclusive<u64>) -> impl Iterator<Item = &Sample> {
        self.by_frame.range(frames).map(|(_, sample)| sample)
    }

    /// Takes note of a frame that has just been completed.
    pub fn note(&mut self, now: &RunState, history: &History) {
        let (frame, wanted) = (now.world.frame(), self.wanted(history));
        if !self.measurands.is_empty() && wanted.contains(&frame) {
            self.by_frame.insert(frame, Sample::of(&self.measurands, &now.instant().above_floor()));
            while let Some(oldest) = self.by_frame.first_entry().filter(|oldest| oldest.key() < wanted.start()) {
                oldest.remove();
            }
        }
    }

    /// Drops what lay past the end of `history`, which has been cut short.
    pub fn forget_the_future(&mut self, history: &History) {
        self.replay.take_if(|replay| replay.first_frame() >= history.end);
        if !self.by_frame.split_off(&(history.end + 1)).is_empty() {
            (self.filled_until, self.outlined_until) = (0, 0);
        }
        self.filled_until = self.filled_until.min(history.end);
    }

    pub fn is_complete(&self, history: &History) -> bool {
        let (first, last) = self.wanted(history).into_inner();
        let count = self.by_frame.len() - self.by_frame.range(..first).count();
        self.measurands.is_empty() || count as u64 == (last + 1).saturating_sub(first)
    }

    /// The earliest frame that should have a sample, and has none.
    fn first_missing(&mut self, history: &History) -> Option<u64> {
        let (first, last) = self.wanted(history).into_inner();
        let missing = (first.max(self.filled_until)..=last).find(|frame| !self.by_frame.contains_key(frame));
        self.filled_until = missing.unwrap_or(last + 1);
        missing.filter(|_| !self.measurands.is_empty())
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether no sample is missing.
    pub fn fill(&mut self, history: &History, effort: usize) -> bool {
        let (mut spent, sample_effort) = (0, SAMPLE_STEPS * world_effort(&history.before(0).world));
        while let Some(frame) = self.first_missing(history) {
            if spent >= effort {
                return false;
            }
            spent += sample_effort;
            if let Some(checkpoint) = history.whole_frame_from(self.outlined_until) {
                self.outlined_until = checkpoint.world.frame() + 1;
                self.note(checkpoint, history);
                continue;
            }
            let checkpoint = history.before(frame);
            self.replay.take_if(|it| it.world.steps() <= checkpoint.world.steps() || it.world.frame() >= frame);
            let mut replay = self.replay.take().unwrap_or_else(|| checkpoint.clone());
            // The run itself has been past this frame, so the replay does not halt before it.
            let Ok(more) = replay.work_to_frame(&history.record, frame, effort) else { break };
            spent += more;
            if replay.world.frame() == frame {
                self.note(&replay, history);
            }
            self.replay = Some(replay);
        }
        self.replay = None;
        true
    }
}
