//! One instant of a run, and the record of what was done to it from outside.

use super::touches::Touches;
use crate::experiments::Meter;
use crate::physics::{Hand, SPEED_LIMIT_IN_RADII, World};
use crate::settings::Settings;
use crate::text;
use std::collections::VecDeque;
use std::rc::Rc;

/// Something that a person or a program did in mid-run.
#[derive(Clone)]
pub enum Action {
    /// New live settings.
    Configure(Rc<Settings>),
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
    pub const ENTRY_BYTES: usize = 2 * size_of::<(u64, Action)>() + size_of::<Settings>() + 32;

    /// The numbers of the entries that are held.
    pub fn numbers(&self) -> std::ops::Range<usize> {
        self.forgotten..self.forgotten + self.entries.len()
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

/// Everything that the rest of a run depends on, besides the record.
#[derive(Clone)]
pub struct Moment {
    pub world: World,
    pub settings: Rc<Settings>,
    pub meter: Meter,
    pub touches: Touches,
    /// Why the run cannot go on.
    pub halted: Option<String>,
    /// The number of the record's first entry that has not been applied.
    pub next_entry: usize,
}

impl Moment {
    /// Applies the entries that came at this step.
    #[inline]
    pub fn replay(&mut self, record: &Record) {
        while let Some((step, action)) = record.entries.get(self.next_entry - record.forgotten)
            && *step == self.world.steps()
        {
            match action {
                Action::Configure(settings) => {
                    self.settings = settings.clone();
                    self.world.set_conditions(settings.conditions()).expect("the settings are in range");
                }
                Action::Hold(hand) => self.world.set_hand(*hand).expect("the hand was checked"),
            }
            if self.world.hand().is_some() || matches!(action, Action::Configure(_)) {
                self.meter.disturb();
            }
            self.next_entry += 1;
        }
    }

    /// Takes one step, after whatever the record has for it. Returns whether it completed a frame.
    #[inline]
    pub fn step(&mut self, record: &Record) -> bool {
        self.replay(record);
        let frame_is_over = self.world.step();
        self.touches.note(&self.world, frame_is_over);
        if frame_is_over {
            self.end_frame();
        }
        frame_is_over
    }

    fn end_frame(&mut self) {
        self.meter.observe(&self.world);
        self.halted = self.world.speeding().map(|(index, speed)| {
            format!(
                "Ball {} reached {} m/s, past the speed limit of 200 drumRadius a second ({} m/s). \
                 Reset or rewind, then lower restitution or rpm.",
                index + 1,
                text::significant(speed, 4),
                text::significant(SPEED_LIMIT_IN_RADII * self.world.shape().radius(), 3),
            )
        });
    }

    /// The first whole frame that can be reached from here.
    pub fn first_frame(&self) -> u64 {
        self.world.frame() + u64::from(!self.world.is_between_frames())
    }

    /// The memory that a clone takes, with an allowance for the allocator and a list's spare room.
    pub fn bytes(&self) -> usize {
        2 * size_of::<Self>() + self.world.bytes() + self.touches.bytes() + 256
    }
}
