//! What was done to a run from outside, and at which step.

use crate::physics::Hand;
use crate::settings::Live;
use std::collections::VecDeque;
use std::rc::Rc;

/// Something that a person or a program did in mid-run.
#[derive(Clone)]
pub enum Action {
    /// New live settings.
    Configure(Rc<Live>),
    /// A hold on a ball, or its release.
    Hold(Option<Hand>),
}

/// Actions, each with the number of steps that had been taken when it came.
#[derive(Clone, Default)]
pub struct Record {
    entries: VecDeque<(u64, Action)>,
    /// How many of the earliest have been forgotten. They keep their numbers.
    forgotten: usize,
}

impl Record {
    /// The most memory that an entry takes, allowing for the queue's spare room.
    pub const ENTRY_BYTES: usize = 2 * size_of::<(u64, Action)>() + size_of::<Live>() + 32;

    /// The numbers of the entries that are held.
    pub fn numbers(&self) -> std::ops::Range<usize> {
        self.forgotten..self.forgotten + self.entries.len()
    }

    /// The action with this `number`, if it came at `step`.
    #[inline]
    pub fn due(&self, number: usize, step: u64) -> Option<&Action> {
        self.entries.get(number - self.forgotten).filter(|entry| entry.0 == step).map(|entry| &entry.1)
    }

    pub fn push(&mut self, step: u64, action: Action) {
        self.entries.push_back((step, action));
    }

    pub fn forget_from(&mut self, number: usize) {
        self.entries.truncate(number - self.forgotten);
    }

    pub fn forget_before(&mut self, number: usize) {
        self.entries.drain(..number - self.forgotten);
        self.forgotten = number;
    }
}
