//! The part of a run that changes with every step, on its way to a worker and back.

use super::contacts::ShownContacts;
use super::effort::steps_for;
use crate::physics::World;

/// A world, and what is gathered from its steps. All else in a run looks only at the ends of frames.
pub struct Stepper {
    pub(super) world: World,
    pub(super) contacts: ShownContacts,
    /// The length of what it was read from.
    pub(super) bytes: usize,
}

impl Stepper {
    /// Reads what this build has written.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (world, contacts) = postcard::from_bytes(bytes).ok()?;
        Some(Self { world, contacts, bytes: bytes.len() })
    }

    /// It as bytes.
    pub fn write(&self) -> Vec<u8> {
        write(&self.world, &self.contacts).expect("what was read can be written")
    }

    /// Simulated time, s.
    pub fn time(&self) -> f64 {
        self.world.time()
    }

    /// Steps on by about `effort` steps of one ball. Returns whether it has come to where the run must see it: the time
    /// `goal`, the end of a frame, or a step at which the world runs away.
    pub fn work(&mut self, goal: f64, effort: usize) -> bool {
        let Self { world, contacts, .. } = self;
        (0..steps_for(world, effort)).any(|_| {
            let frame_is_over = world.step();
            contacts.note(world, frame_is_over);
            frame_is_over || world.time() >= goal || world.has_run_away()
        })
    }
}

/// Gives nothing for a world with a force that cannot be sent.
pub(super) fn write(world: &World, contacts: &ShownContacts) -> Option<Vec<u8>> {
    postcard::to_extend(&(world, contacts), Vec::with_capacity(world.bytes())).ok()
}
