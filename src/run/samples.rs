//! The values that a graph plots, at evenly spaced frames of the whole run.
//!
//! They are taken as the run passes. Those of the past come first from the checkpoints, which gives
//! the outline at once, and then from a replay of the frames between.

use super::history::{History, INTERVAL};
use super::moment::Moment;
use crate::quantities::Measurand;

/// The most samples. When a run outgrows them, every other one is dropped.
const MOST_SAMPLES: u64 = 1024;

/// Taking a sample costs about as much as this many steps.
const SAMPLE_STEPS: usize = 10;

/// Samples of some measurands, as the screen shows them.
#[derive(Default)]
pub struct Samples {
    measurands: Vec<Measurand>,
    /// Row k has the values at frame k × `stride`, or is empty until they are known.
    rows: Vec<Vec<f64>>,
    stride: u64,
    /// The copy that is replaying the past.
    replay: Option<Moment>,
}

impl Samples {
    /// The frames that have been sampled, in order, each with a value for every measurand.
    pub fn rows(&self) -> impl Iterator<Item = (u64, &[f64])> {
        (0..).zip(&self.rows).filter(|(_, row)| !row.is_empty()).map(|(index, row)| (index * self.stride, &row[..]))
    }

    pub(super) fn watch(&mut self, measurands: &[Measurand], history: &History) {
        if self.measurands != measurands {
            *self = Self { measurands: measurands.to_vec(), ..Self::default() };
            self.fit(history);
        }
    }

    /// Makes a row for each frame that is to be sampled. Which those are depends on the run's length alone.
    fn fit(&mut self, history: &History) {
        let stride = (history.end / MOST_SAMPLES + 1).next_power_of_two();
        if stride != self.stride {
            let mut rows = vec![Vec::new(); MOST_SAMPLES as usize];
            for (frame, row) in self.rows() {
                if frame.is_multiple_of(stride) && frame <= history.end {
                    rows[(frame / stride) as usize] = row.to_vec();
                }
            }
            (self.rows, self.stride) = (rows, stride);
        }
        self.rows.resize((history.end / stride) as usize + 1, Vec::new());
    }

    /// Takes note of a frame that has just been completed.
    pub(super) fn note(&mut self, now: &Moment, history: &History) {
        if !self.measurands.is_empty() {
            self.fit(history);
            self.take(now);
        }
    }

    fn take(&mut self, now: &Moment) {
        let frame = now.world.frame();
        if frame.is_multiple_of(self.stride) {
            let instant = now.instant().above_floor();
            self.rows[(frame / self.stride) as usize] = self.measurands.iter().map(|it| it.value(&instant)).collect();
        }
    }

    /// Drops what lay past the end of `history`, which has been cut short.
    pub(super) fn forget_the_future(&mut self, history: &History) {
        self.replay.take_if(|replay| replay.first_frame() >= history.end);
        self.fit(history);
    }

    /// The frame to sample next: one that has a checkpoint, or else the earliest.
    fn next_frame(&self, history: &History) -> Option<u64> {
        let rows = (0..).zip(&self.rows).filter(|(_, row)| row.is_empty() && !self.measurands.is_empty());
        let mut missing = rows.map(|(index, _)| index * self.stride).filter(|&frame| frame >= history.start());
        let has_checkpoint = |&frame: &u64| frame % INTERVAL == 0 && history.before(frame).first_frame() == frame;
        // A replay that is under way has been left nothing quicker to do.
        missing.clone().take_while(|_| self.replay.is_none()).find(has_checkpoint).or_else(|| missing.next())
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether no sample is missing.
    pub(super) fn fill(&mut self, history: &History, effort: usize) -> bool {
        let mut spent = 0;
        while let Some(frame) = self.next_frame(history) {
            if spent >= effort {
                return false;
            }
            let checkpoint = history.before(frame);
            spent += SAMPLE_STEPS * (checkpoint.world.count() + 8);
            if checkpoint.world.is_between_frames() && checkpoint.world.frame() == frame {
                self.take(checkpoint);
                continue;
            }
            let is_on_the_way = |it: &Moment| it.world.steps() > checkpoint.world.steps() && it.world.frame() < frame;
            let mut replay = self.replay.take().filter(is_on_the_way).unwrap_or_else(|| checkpoint.clone());
            // The run itself has been past this frame, so the replay does not halt before it.
            let Ok(more) = replay.work_to_frame(&history.record, frame, effort) else { break };
            spent += more;
            if replay.world.frame() == frame {
                self.take(&replay);
            }
            self.replay = Some(replay);
        }
        self.replay = None;
        true
    }
}
