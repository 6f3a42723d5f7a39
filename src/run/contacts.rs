//! The contacts that a picture shows.
//!
//! Among a few hard balls a contact lasts under a millisecond, so at any one instant there is hardly
//! ever one. For them, what is shown is every contact of the last frame, at its mean force.

use crate::physics::{Contact, FRAME_RATE, World};
use serde::{Deserialize, Serialize};

/// More balls than this are soft enough for one instant to tell.
const MOST_SAMPLED: usize = 100;

/// Contacts are sampled every so many steps. A collision among so few balls lasts longer.
const STRIDE: u64 = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ShownContacts {
    /// Of the frame in progress, in order of their balls, and of the last whole frame.
    gathering: Vec<Contact>,
    last: Vec<Contact>,
    /// The share of a frame that the samples so far stand for. A frame is seldom a whole number of strides.
    covered: f64,
}

impl ShownContacts {
    /// Takes note of a step.
    #[inline]
    pub fn note(&mut self, world: &World, frame_is_over: bool) {
        if world.steps().is_multiple_of(STRIDE) && world.count() <= MOST_SAMPLED {
            self.sample(world);
        }
        if frame_is_over {
            let covered = std::mem::take(&mut self.covered);
            for contact in &mut self.gathering {
                (contact.normal_force, contact.friction) = (contact.normal_force / covered, contact.friction / covered);
            }
            std::mem::swap(&mut self.gathering, &mut self.last);
            self.gathering.clear();
        }
    }

    fn sample(&mut self, world: &World) {
        let share = STRIDE as f64 * world.step_seconds() * FRAME_RATE;
        self.covered += share;
        let between = |contact: &Contact| (contact.ball, contact.other);
        world.contacts(&mut |contact| {
            let (normal_force, friction) = (share * contact.normal_force, share * contact.friction);
            match self.gathering.binary_search_by_key(&between(&contact), between) {
                Ok(at) => {
                    let sum = &mut self.gathering[at];
                    (sum.normal_force, sum.friction) = (sum.normal_force + normal_force, sum.friction + friction);
                }
                Err(at) => self.gathering.insert(at, Contact { normal_force, friction, ..contact }),
            }
        });
    }

    pub fn count(&self, world: &World) -> usize {
        if world.count() <= MOST_SAMPLED { self.last.len() } else { world.contact_count() }
    }

    pub fn list(&self, world: &World) -> Vec<Contact> {
        let mut contacts = self.last.clone();
        if world.count() > MOST_SAMPLED {
            world.contacts(&mut |contact| contacts.push(contact));
        }
        contacts
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.gathering[..]) + size_of_val(&self.last[..])
    }
}
