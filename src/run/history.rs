//! Checkpoints and the record, within a fixed amount of memory.

use super::record::{Action, Record};
use super::state::RunState;

/// A checkpoint is made every so many frames.
const INTERVAL: u64 = 32;

/// The memory for checkpoints, and the most entries in the record: together under 64 MB.
const CHECKPOINT_BYTES: usize = 40_000_000;
const MOST_ENTRIES: usize = 20_000_000 / Record::ENTRY_BYTES;

/// Checkpoints within about this many frames of the present are kept equally dense.
const NEAR_FRAMES: f64 = 600.0;

pub struct History {
    /// In order of time, never empty.
    checkpoints: Vec<RunState>,
    checkpoint_bytes: usize,
    pub record: Record,
    /// The furthest frame that has been reached.
    pub end: u64,
}

impl History {
    pub fn new(start: &RunState) -> Self {
        Self { checkpoints: vec![start.clone()], checkpoint_bytes: start.bytes(), record: Record::default(), end: 0 }
    }

    /// A copy with only the first checkpoint. The others are made again as they are passed.
    pub fn light_copy(&self) -> Self {
        Self { record: self.record.clone(), end: self.end, ..Self::new(&self.checkpoints[0]) }
    }

    /// The earliest frame that can be gone back to.
    pub fn start(&self) -> u64 {
        self.checkpoints[0].first_frame()
    }

    /// The latest checkpoint from which `frame` can be reached.
    pub fn before(&self, frame: u64) -> &RunState {
        &self.checkpoints[self.checkpoints.partition_point(|state| state.first_frame() <= frame).max(1) - 1]
    }

    /// The first checkpoint that stands at the end of `frame`, or of a later one.
    pub fn whole_frame_from(&self, frame: u64) -> Option<&RunState> {
        let later = &self.checkpoints[self.checkpoints.partition_point(|state| state.world.frame() < frame)..];
        later.iter().find(|state| state.world.is_between_frames())
    }

    /// Takes note of a frame that has just been completed.
    pub fn note(&mut self, now: &RunState) {
        let frame = now.world.frame();
        self.end = self.end.max(frame);
        if frame.is_multiple_of(INTERVAL) && self.before(frame).first_frame() != frame {
            while self.checkpoint_bytes + now.bytes() > CHECKPOINT_BYTES && self.checkpoints.len() > 1 {
                self.thin(frame);
            }
            let place = self.checkpoints.partition_point(|state| state.first_frame() <= frame);
            self.checkpoint_bytes += now.bytes();
            self.checkpoints.insert(place, now.clone());
        }
    }

    /// Drops the checkpoint whose loss leaves the smallest gap for its distance from `present`, so
    /// that gaps grow in proportion to that distance. The first always stays.
    fn thin(&mut self, present: u64) {
        let frame_of = |index: usize| self.checkpoints.get(index).map_or(self.end, |state| state.world.frame());
        let harm = |index: usize| {
            (frame_of(index + 1) - frame_of(index - 1)) as f64
                / (frame_of(index).abs_diff(present) as f64 + NEAR_FRAMES)
        };
        if let Some(least) = (1..self.checkpoints.len()).min_by(|&a, &b| harm(a).total_cmp(&harm(b))) {
            self.checkpoint_bytes -= self.checkpoints.remove(least).bytes();
        }
    }

    /// Records and applies an action. Whatever had followed `now` is forgotten.
    pub fn act(&mut self, now: &mut RunState, action: Action) {
        let step = now.world.steps();
        self.record.forget_from(now.next_entry);
        while let Some(later) = self.checkpoints.pop_if(|state| state.world.steps() > step) {
            self.checkpoint_bytes -= later.bytes();
        }
        self.end = now.world.frame();
        self.record.push(step, action);
        now.replay(&self.record);
        if self.record.numbers().len() > MOST_ENTRIES {
            self.forget_the_older_half(now);
        }
    }

    fn forget_the_older_half(&mut self, now: &RunState) {
        let middle = self.record.numbers().start + MOST_ENTRIES / 2;
        self.checkpoints.retain(|state| state.next_entry >= middle);
        if self.checkpoints.is_empty() {
            self.checkpoints.push(now.clone());
        }
        self.checkpoint_bytes = self.checkpoints.iter().map(RunState::bytes).sum();
        self.record.forget_before(self.checkpoints[0].next_entry);
    }
}
