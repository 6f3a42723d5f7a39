//! A run: a world with a past. Going back restores a checkpoint and replays the record from there,
//! which is exact because the world reads no clock.

pub mod csv;
mod history;
mod moment;
mod touches;
pub mod traces;

use crate::Checked;
use crate::experiments::{Meter, Report};
use crate::physics::{Ball, Contact, DVec2, FRAME_RATE, Hand, World};
use crate::scene::Scene;
use crate::settings::{Change, Effect, Range, Settings};
use history::History;
use moment::{Action, Moment};
use std::rc::Rc;
use touches::Touches;
use traces::Traces;

/// The most new frames that one call may simulate: an hour.
pub const MOST_FRAMES: u64 = 216_000;

/// A scene, and all that has happened since its frame 0.
pub struct Run {
    own_balls: Option<Rc<[Ball]>>,
    now: Moment,
    history: History,
    traces: Traces,
}

impl Run {
    /// Frame 0 of `scene`.
    pub fn new(scene: Scene) -> Checked<Self> {
        let start = scene.start()?;
        let meter = Meter::new(&scene.settings, &start);
        let (settings, touches) = (scene.settings.into(), Touches::default());
        let now = Moment { world: start.world, settings, meter, touches, halted: None, next_entry: 0 };
        Ok(Self { own_balls: scene.own_balls, history: History::new(&now), traces: Traces::new(&now.world), now })
    }

    /// The world at present.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// The settings at present.
    pub fn settings(&self) -> &Settings {
        &self.now.settings
    }

    /// The present setup.
    pub fn scene(&self) -> Scene {
        Scene { settings: self.settings().clone(), own_balls: self.own_balls.clone() }
    }

    /// Why the run cannot go on, if it cannot.
    pub fn halted(&self) -> Option<&str> {
        self.now.halted.as_deref()
    }

    /// The material for plots and trails.
    pub fn traces(&self) -> &Traces {
        &self.traces
    }

    /// The contacts: for a few balls those of the last frame, and for a crowd those of this instant.
    pub fn touches(&self) -> Vec<Contact> {
        self.now.touches.list(self.world())
    }

    /// How many [`Run::touches`] there are.
    pub fn touch_count(&self) -> usize {
        self.now.touches.count(self.world())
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

    /// Applies those of `changes` that shape the run, or refuses them all. Returns whether the run
    /// started again.
    pub fn configure(&mut self, changes: &[Change]) -> Checked<bool> {
        let scene = self.scene().changed(changes);
        let is_live = scene.settings.differs(self.settings(), Effect::Live);
        // Before the first step, a live change is simply part of the setup.
        let restarts =
            scene.settings.differs(self.settings(), Effect::Restarts) || is_live && self.world().steps() == 0;
        if restarts {
            *self = Self::new(scene)?;
        } else if is_live {
            // Past a rewind into a drag, the release would be forgotten with the rest.
            if self.now.next_entry < self.history.record.numbers().end && self.world().hand().is_some() {
                self.act(Action::Hold(None));
            }
            self.act(Action::Configure(scene.settings.into()));
        }
        Ok(restarts)
    }

    /// Pulls a ball towards a point, or lets go.
    pub fn hold(&mut self, hand: Option<Hand>) {
        // Beyond the drum a pull only presses harder, and the cost of a step would follow it.
        let reach = 1.5 * self.world().shape().radius();
        let hand =
            hand.map(|hand| Hand { target: hand.target.min(DVec2::splat(reach)).max(DVec2::splat(-reach)), ..hand });
        if hand != self.world().hand() && hand.is_none_or(|hand| hand.check(self.world().count()).is_ok()) {
            self.act(Action::Hold(hand));
        }
    }

    fn act(&mut self, action: Action) {
        self.traces.forget_after(self.now.world.frame());
        self.history.act(&mut self.now, action);
    }

    /// Goes to the best place from which to step to `frame`: a checkpoint, or where the run is.
    pub fn approach(&mut self, frame: u64) {
        if let Some(checkpoint) = self.shortcut(frame) {
            self.now = checkpoint.clone();
            self.traces.jump(&self.now.world);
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
        for _ in 0..=effort / (self.world().count() + 8) {
            if self.world().time() >= goal || self.now.halted.is_some() {
                break;
            }
            if self.now.step(&self.history.record) {
                self.history.note(&self.now);
                self.traces.note(&self.now.world);
            }
        }
        self.world().time() >= goal
    }

    /// As [`Run::work`], towards a frame. A halt on the way is an error.
    pub fn work_to_frame(&mut self, frame: u64, effort: usize) -> Checked<bool> {
        let arrived = self.work(frame as f64 / FRAME_RATE, effort);
        self.halted().filter(|_| !arrived).map_or(Ok(arrived), |reason| Err(reason.into()))
    }
}
