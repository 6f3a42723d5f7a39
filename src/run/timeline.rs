//! The run itself: its present, and moving that back and forth.

use super::history::History;
use super::moment::{Halt, Moment};
use super::record::{Action, Record};
use super::replay::Replay;
use super::traces::Traces;
use crate::experiments::Report;
use crate::input::Range;
use crate::layout::Misfit;
use crate::physics::{Contact, FRAME_RATE, Hand, Invalid, World};
use crate::quantities::Instant;
use crate::scene::Scene;
use crate::settings::Live;
use glam::DVec2;

/// The most new frames that one call may simulate: an hour.
pub const MOST_FRAMES: u64 = 216_000;

/// A scene, and all that has happened since its frame 0.
pub struct Run {
    /// The scene as it started.
    origin: Scene,
    now: Moment,
    history: History,
    traces: Traces,
}

impl Run {
    /// Frame 0 of `scene`.
    pub fn new(scene: Scene) -> Result<Self, Misfit> {
        let now = Moment::new(scene.start()?, scene.settings.live.clone());
        Ok(Self { origin: scene, history: History::new(&now), traces: Traces::new(&now), now })
    }

    /// A copy that has the same past and present, but few checkpoints.
    pub fn light_copy(&self) -> Self {
        let (origin, now, traces) = (self.origin.clone(), self.now.clone(), self.traces.clone());
        Self { origin, now, history: self.history.light_copy(), traces }
    }

    /// About how much memory [`Run::light_copy`] takes.
    pub fn light_copy_bytes(&self) -> usize {
        let traces = 500_000;
        2 * self.now.bytes() + self.history.record.numbers().len() * Record::ENTRY_BYTES + self.origin.bytes() + traces
    }

    /// The world at present.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// The present, as the quantities read it.
    pub fn instant(&self) -> Instant<'_> {
        self.now.instant()
    }

    /// The scene as it started.
    pub fn origin(&self) -> &Scene {
        &self.origin
    }

    /// The live settings at present.
    pub fn live(&self) -> &Live {
        &self.now.live
    }

    /// The present setup: the scene, with the live settings as they are now.
    pub fn scene(&self) -> Scene {
        let mut scene = self.origin.clone();
        scene.settings.live = self.live().clone();
        scene
    }

    /// Why the run cannot go on, if it cannot.
    pub fn halt(&self) -> Option<Halt> {
        self.now.halt
    }

    /// The material for plots and trails.
    pub fn traces(&self) -> &Traces {
        &self.traces
    }

    /// The contacts: for a few balls those of the last frame, and for a crowd those of this instant.
    pub fn contacts(&self) -> Vec<Contact> {
        self.now.contacts.list(self.world())
    }

    /// The experiment's predictions and measurements so far.
    pub fn report(&self) -> Report {
        self.now.meter.report(&self.now.world)
    }

    /// The earliest frame that can be gone back to: 0, unless the record has overflowed.
    pub fn earliest_frame(&self) -> u64 {
        self.history.start()
    }

    /// The furthest frame that has been reached.
    pub fn latest_frame(&self) -> u64 {
        self.history.end
    }

    /// The frames that one call can go to.
    pub fn reachable_frames(&self) -> Range {
        Range::whole(self.earliest_frame() as f64, (self.latest_frame() + MOST_FRAMES) as f64)
    }

    /// A copy that stands at or before `frame`.
    pub fn replay_from(&self, frame: u64) -> Replay {
        Replay { now: self.history.before(frame).clone(), record: self.history.record.clone() }
    }

    /// Changes the live settings from this instant on. Whatever had followed is forgotten.
    pub fn set_live(&mut self, live: Live) {
        // Past a rewind into a drag, the release would be forgotten with the rest.
        if self.now.next_entry < self.history.record.numbers().end && self.world().hand().is_some() {
            self.act(Action::Hold(None));
        }
        self.act(Action::Configure(live.into()));
    }

    /// Pulls a ball towards a point, or lets go.
    pub fn hold(&mut self, hand: Option<Hand>) -> Result<(), Invalid> {
        hand.map_or(Ok(()), |hand| hand.check(self.world().count()))?;
        // Beyond the drum a pull only presses harder, and the cost of a step would follow it.
        let reach = DVec2::splat(1.5 * self.world().shape().radius());
        let hand = hand.map(|hand| Hand { target: hand.target.clamp(-reach, reach), ..hand });
        if hand != self.world().hand() {
            self.act(Action::Hold(hand));
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        self.traces.forget_after(self.now.world.frame());
        self.history.act(&mut self.now, action);
    }

    /// Goes to the best place from which to step to `frame`: a checkpoint, or where the run is.
    pub fn approach(&mut self, frame: u64) {
        if let Some(checkpoint) = self.shortcut(frame) {
            self.now = checkpoint.clone();
            self.traces.jump(&self.now);
        }
    }

    fn shortcut(&self, frame: u64) -> Option<&Moment> {
        let checkpoint = self.history.before(frame);
        (self.now.first_frame() > frame || checkpoint.world.steps() > self.world().steps()).then_some(checkpoint)
    }

    /// How many frames must be simulated to reach `frame`.
    pub fn frames_to(&self, frame: u64) -> u64 {
        frame.saturating_sub(self.shortcut(frame).unwrap_or(&self.now).world.frame())
    }

    /// Steps on until the time is `goal` seconds, the run halts, or about `effort` steps of one ball
    /// have been spent. Where it stops makes no difference to what follows. Returns whether it arrived.
    pub fn work(&mut self, goal: f64, effort: usize) -> bool {
        for _ in 0..self.now.steps_for(effort) {
            if self.world().time() >= goal || self.now.halt.is_some() {
                break;
            }
            if self.now.step(&self.history.record) {
                self.history.note(&self.now);
                self.traces.note(&self.now);
            }
        }
        self.world().time() >= goal
    }

    /// As [`Run::work`], towards a frame. A halt on the way is an error.
    pub fn work_to_frame(&mut self, frame: u64, effort: usize) -> Result<bool, Halt> {
        let arrived = self.work(frame as f64 / FRAME_RATE, effort);
        self.halt().filter(|_| !arrived).map_or(Ok(arrived), Err)
    }
}
