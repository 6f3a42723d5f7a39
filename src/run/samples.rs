//! The values that a graph plots, at evenly spaced frames of the whole run.
//!
//! They are taken as the run passes. Those of the past come first from the checkpoints, which gives
//! the outline at once, and then from a replay of the frames between.

use super::effort::step_effort;
use super::history::History;
use super::state::RunState;
use crate::quantities::{Instant, Measurand};
use std::collections::BTreeMap;

/// The most samples. When a run outgrows them, every other one is dropped.
const MOST_SAMPLES: u64 = 1024;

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
    /// The copy that is replaying the past.
    replay: Option<RunState>,
}

/// Every so many frames are sampled. That depends on the run's length alone.
fn stride(history: &History) -> u64 {
    (history.end / MOST_SAMPLES + 1).next_power_of_two()
}

impl Samples {
    /// No samples yet, of these `measurands`.
    pub fn new(measurands: Vec<Measurand>) -> Self {
        Self { measurands, ..Self::default() }
    }

    /// The samples that there are, in order of time.
    pub fn taken(&self, history: &History) -> impl Iterator<Item = &Sample> + use<'_> {
        let stride = stride(history);
        self.by_frame.values().filter(move |sample| sample.frame.is_multiple_of(stride))
    }

    /// Takes note of a frame that has just been completed.
    pub fn note(&mut self, now: &RunState, history: &History) {
        let (frame, stride) = (now.world.frame(), stride(history));
        if !self.measurands.is_empty() && frame.is_multiple_of(stride) {
            self.by_frame.insert(frame, Sample::of(&self.measurands, &now.instant().above_floor()));
            if self.by_frame.len() as u64 > MOST_SAMPLES {
                self.by_frame.retain(|frame, _| frame.is_multiple_of(stride));
            }
        }
    }

    /// Drops what lay past the end of `history`, which has been cut short.
    pub fn forget_the_future(&mut self, history: &History) {
        self.replay.take_if(|replay| replay.first_frame() >= history.end);
        self.by_frame.split_off(&(history.end + 1));
    }

    /// The frames that should have a sample, and have none.
    fn missing(&self, history: &History) -> impl Iterator<Item = u64> {
        let (stride, is_wanted) = (stride(history), !self.measurands.is_empty());
        let frames = (history.start().next_multiple_of(stride)..=history.end).step_by(stride as usize);
        frames.take_while(move |_| is_wanted).filter(|frame| !self.by_frame.contains_key(frame))
    }

    pub fn is_complete(&self, history: &History) -> bool {
        self.missing(history).next().is_none()
    }

    /// The frame to sample next: one that has a checkpoint, unless the replay has begun, or else the earliest.
    fn next_frame(&self, history: &History) -> Option<u64> {
        let is_next = |&frame: &u64| self.replay.is_some() || history.before(frame).first_frame() == frame;
        self.missing(history).find(is_next).or_else(|| self.missing(history).next())
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether no sample is missing.
    pub fn fill(&mut self, history: &History, effort: usize) -> bool {
        let mut spent = 0;
        while let Some(frame) = self.next_frame(history) {
            if spent >= effort {
                return false;
            }
            let checkpoint = history.before(frame);
            spent += SAMPLE_STEPS * step_effort(checkpoint.world.count());
            if checkpoint.world.is_between_frames() && checkpoint.world.frame() == frame {
                self.note(checkpoint, history);
                continue;
            }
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
