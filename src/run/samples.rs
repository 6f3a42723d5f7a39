//! The values that a graph plots, at evenly spaced frames of the whole run.
//!
//! They are taken as the run passes. Those of the past come first from the checkpoints, which gives
//! the outline at once, and then from a replay of the frames between.

use super::history::History;
use super::state::RunState;
use crate::quantities::Measurand;

/// The most samples. When a run outgrows them, every other one is dropped.
const MOST_SAMPLES: usize = 1024;

/// Taking a sample costs about as much as this many steps.
const SAMPLE_STEPS: usize = 10;

/// Samples of some measurands, as the screen shows them.
#[derive(Default)]
pub struct Samples {
    measurands: Vec<Measurand>,
    /// Rows of a frame's number and then its values. A frame's row is at a place that the stride gives;
    /// what stands there is stale if it bears another number.
    rows: Vec<f64>,
    /// The copy that is replaying the past.
    replay: Option<RunState>,
}

/// Every so many frames are sampled. That depends on the run's length alone.
fn stride(history: &History) -> u64 {
    (history.end / MOST_SAMPLES as u64 + 1).next_power_of_two()
}

impl Samples {
    /// The rows of `measurands` that there are, one after another. Other measurands' are dropped.
    pub fn of(&mut self, measurands: &[Measurand], history: &History) -> Vec<f64> {
        if self.measurands != measurands {
            self.measurands = measurands.to_vec();
            (self.rows, self.replay) = (vec![f64::NAN; (MOST_SAMPLES + 1) * (measurands.len() + 1)], None);
        }
        let (mut rows, mut frame) = (Vec::new(), 0);
        while frame <= history.end {
            if self.has(frame) {
                rows.extend_from_slice(&self.rows[self.place(frame)..][..=measurands.len()]);
            }
            frame += stride(history);
        }
        rows
    }

    /// Where a frame's row begins. The count of places is odd and strides are powers of two, so the frames
    /// of one stride never share a place, and a frame keeps its place when the stride changes.
    fn place(&self, frame: u64) -> usize {
        (frame % (MOST_SAMPLES as u64 + 1)) as usize * (self.measurands.len() + 1)
    }

    fn has(&self, frame: u64) -> bool {
        self.rows[self.place(frame)] == frame as f64
    }

    /// Takes note of a frame that has just been completed.
    pub fn note(&mut self, now: &RunState, history: &History) {
        let frame = now.world.frame();
        if !self.measurands.is_empty() && frame.is_multiple_of(stride(history)) {
            let (instant, place) = (now.instant().above_floor(), self.place(frame));
            self.rows[place] = frame as f64;
            for (value, measurand) in self.rows[place + 1..].iter_mut().zip(&self.measurands) {
                *value = measurand.value(&instant);
            }
        }
    }

    /// Drops what lay past the end of `history`, which has been cut short.
    pub fn forget_the_future(&mut self, history: &History) {
        self.replay.take_if(|replay| replay.first_frame() >= history.end);
        for row in self.rows.chunks_mut(self.measurands.len() + 1).filter(|row| row[0] > history.end as f64) {
            row[0] = f64::NAN;
        }
    }

    /// The frame to sample next: one that has a checkpoint, unless the replay has begun, or else the earliest.
    fn next_frame(&self, history: &History) -> Option<u64> {
        let (mut earliest, mut frame) = (None, history.start().next_multiple_of(stride(history)));
        while frame <= history.end && !self.measurands.is_empty() {
            if !self.has(frame) {
                if self.replay.is_some() || history.before(frame).first_frame() == frame {
                    return Some(frame);
                }
                earliest = earliest.or(Some(frame));
            }
            frame += stride(history);
        }
        earliest
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether no sample is missing.
    pub fn fill(&mut self, history: &History, effort: usize) -> bool {
        let mut spent = 0;
        while let Some(frame) = self.next_frame(history) {
            if spent >= effort {
                return false;
            }
            let checkpoint = history.before(frame);
            spent += SAMPLE_STEPS * (checkpoint.world.count() + 8);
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
