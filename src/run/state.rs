//! One instant of a run.

use super::contacts::ShownContacts;
use super::effort::{steps_for, world_effort};
use super::halt::Halt;
use super::record::{Action, Record};
use super::stepper::Stepper;
use super::traces::Traces;
use crate::experiments::Meter;
use crate::physics::World;
use crate::quantities::{Datum, Instant};
use crate::scene::Start;
use crate::settings::{Change, Live};
use std::rc::Rc;

/// Memory that no part counts, bytes: the solver's fixed working space, and the allocator's own.
const ALLOWANCE: usize = 12_000;

/// Everything that the rest of a run depends on, besides the record.
#[derive(Clone)]
pub struct RunState {
    pub world: World,
    pub live: Rc<Live>,
    /// A pupil's own values of some of those. They act on the world, and are never among the settings.
    pub secrets: Rc<[Change]>,
    pub meter: Meter,
    pub contacts: ShownContacts,
    pub traces: Traces,
    pub datum: Rc<Datum>,
    pub halt: Option<Halt>,
    /// The number of the record's first entry that has not been applied.
    pub next_entry: usize,
    /// The size of a world that came from a worker, bytes. It shares nothing with other checkpoints, not even the obstacles.
    pub received_bytes: usize,
}

impl RunState {
    pub fn new(Start { world, meter }: Start, live: Live) -> Self {
        let (datum, contacts, traces) = (Datum::new(&world).into(), ShownContacts::default(), Traces::new(&world));
        Self {
            world,
            live: live.into(),
            secrets: Rc::default(),
            meter,
            contacts,
            traces,
            datum,
            halt: None,
            next_entry: 0,
            received_bytes: 0,
        }
    }

    /// Applies the entries that came at this step.
    #[inline]
    pub fn replay(&mut self, record: &Record) {
        while let Some(action) = record.due(self.next_entry, self.world.steps()) {
            self.apply(action);
            self.next_entry += 1;
        }
    }

    fn apply(&mut self, action: &Action) {
        let applied = match action {
            Action::Configure(live) => {
                self.meter.note_change(&self.live, live);
                self.live = live.clone();
                let mut in_force = Live::clone(live);
                self.secrets.iter().for_each(|secret| in_force.apply(secret));
                self.world.set_conditions(in_force.conditions())
            }
            Action::Hold(hand) => self.world.set_hand(*hand),
        };
        assert!(applied.is_ok(), "an action is checked before it is recorded");
        if matches!(action, Action::Hold(Some(_))) {
            self.meter.disturb();
        }
    }

    /// Takes one step, after whatever the record has for it. Returns whether it completed a frame.
    #[inline]
    pub fn step(&mut self, record: &Record) -> bool {
        self.replay(record);
        let frame_is_over = self.world.step();
        self.contacts.note(&self.world, frame_is_over);
        self.follow(frame_is_over);
        frame_is_over
    }

    /// Takes the steps that a worker has taken from here, which pass the end of no frame. Returns whether they completed one.
    pub fn take_over(&mut self, Stepper { world, contacts, bytes }: Stepper) -> bool {
        let frame_is_over = world.frame() > self.world.frame();
        (self.world, self.contacts, self.received_bytes) = (world, contacts, bytes);
        self.follow(frame_is_over);
        frame_is_over
    }

    #[inline]
    fn follow(&mut self, frame_is_over: bool) {
        if frame_is_over {
            self.meter.observe(&self.world);
            self.traces.note(&self.world);
        }
        if frame_is_over || self.world.has_run_away() {
            self.halt = Halt::of(&self.world);
        }
    }

    /// Steps towards `frame`, for at most about `effort` steps of one ball. Returns the effort spent.
    pub fn work_to_frame(&mut self, record: &Record, frame: u64, effort: usize) -> Result<usize, Halt> {
        self.watch_to_frame(record, frame, effort, |_| {})
    }

    /// Likewise, and shows `watch` each step.
    pub fn watch_to_frame(
        &mut self,
        record: &Record,
        frame: u64,
        effort: usize,
        mut watch: impl FnMut(&Self),
    ) -> Result<usize, Halt> {
        let (before, most) = (self.world.steps(), self.steps_for(effort) as u64);
        while self.world.frame() < frame && self.world.steps() < before + most {
            self.halt.map_or(Ok(()), Err)?;
            self.step(record);
            watch(self);
        }
        Ok((self.world.steps() - before) as usize * world_effort(&self.world))
    }

    /// How many steps can be taken for about `effort` steps of one ball.
    pub fn steps_for(&self, effort: usize) -> usize {
        steps_for(&self.world, effort)
    }

    pub fn instant(&self) -> Instant<'_> {
        Instant::new(&self.world, self.contacts.count(&self.world), &self.datum)
    }

    /// The first whole frame that can be reached from here.
    pub fn first_frame(&self) -> u64 {
        self.world.frame() + u64::from(!self.world.is_between_frames())
    }

    /// The memory that a clone takes, with a list's spare room.
    pub fn bytes(&self) -> usize {
        2 * size_of::<Self>()
            + self.world.bytes().max(self.received_bytes)
            + self.contacts.bytes()
            + self.traces.bytes()
            + size_of_val(self.meter.trend())
            + ALLOWANCE
    }
}
