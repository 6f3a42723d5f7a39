//! A copy of a run that can be stepped on its own, so that the run itself is not touched.

use super::moment::{Halt, Moment};
use super::record::Record;
use crate::physics::World;

/// A checkpoint, and the record of what was done after it.
pub struct Replay {
    pub(super) now: Moment,
    pub(super) record: Record,
}

impl Replay {
    /// The copy's world.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// Steps towards `frame`, for at most about `effort` steps of one ball. Returns the effort spent.
    pub fn work_to_frame(&mut self, frame: u64, effort: usize) -> Result<usize, Halt> {
        let (before, most) = (self.world().steps(), self.now.steps_for(effort) as u64);
        while self.world().frame() < frame && self.world().steps() < before + most {
            self.now.halt.map_or(Ok(()), Err)?;
            self.now.step(&self.record);
        }
        Ok((self.world().steps() - before) as usize * (self.world().count() + 8))
    }
}
