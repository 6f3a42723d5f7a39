//! A copy of a run that can be stepped on its own, so that the run itself is not touched.

use super::halt::Halt;
use super::record::Record;
use super::results::Takers;
use super::state::RunState;
use crate::experiments::Report;
use crate::layout::BadLayout;
use crate::physics::World;
use crate::quantities::Instant;
use crate::scene::Scene;

/// A checkpoint, and the record of what was done after it.
pub struct Replay {
    pub(super) now: RunState,
    pub(super) record: Record,
}

impl Replay {
    /// Frame 0 of `scene`, for a run that keeps no past.
    pub fn of(scene: &Scene) -> Result<Self, BadLayout> {
        Ok(Self { now: RunState::new(scene.start()?, scene.settings.live.clone()), record: Record::default() })
    }

    /// The copy's present, as the quantities read it.
    pub fn instant(&self) -> Instant<'_> {
        self.now.instant()
    }

    /// The copy's experiment so far.
    pub fn report(&self) -> Report {
        self.now.meter.report(self.world())
    }

    /// Whether that has come to its end.
    pub fn has_ended(&self) -> bool {
        self.now.meter.ended_at().is_some()
    }

    /// Whether a setting was changed or a ball was pulled on the way here.
    pub fn was_disturbed(&self) -> bool {
        self.now.next_entry > 0
    }

    /// The copy's world.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// Steps towards `frame`, for at most about `effort` steps of one ball. Returns the effort spent.
    pub fn work_to_frame(&mut self, frame: u64, effort: usize) -> Result<usize, Halt> {
        self.now.work_to_frame(&self.record, frame, effort)
    }

    /// Likewise, and has `takers` note each step.
    pub fn take_to_frame(&mut self, frame: u64, effort: usize, takers: &mut Takers) -> Result<usize, Halt> {
        self.now.watch_to_frame(&self.record, frame, effort, |now| takers.note(&now.world, || now.instant()))
    }
}
