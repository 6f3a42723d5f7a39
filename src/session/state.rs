//! The session: it carries out commands, and lets time pass.

use super::clock::Clock;
use super::command::Command;
use super::refusal::Refusal;
use super::snapshot::{Seek, Snapshot};
use super::undo::UndoStack;
use crate::physics::{FRAME_RATE, Invalid};
use crate::run::{MOST_FRAMES, Run, step_effort};
use crate::scene::{Changes, Scene};
use crate::settings::{Change, Effect, View};
use crate::validation::{FieldName, Range};
use std::cell::OnceCell;

/// The most work that one blocking call may do, in steps of one ball: a few minutes' computing.
const MOST_BLOCKING_WORK: f64 = 1e10;

/// A run and its view.
pub struct Session {
    run: Run,
    run_number: u64,
    view: View,
    clock: Clock,
    is_holding: bool,
    seek: Option<Seek>,
    seek_count: u64,
    undone: UndoStack,
    dropped: UndoStack,
    /// Whether what is being done belongs to the last step that can be undone.
    is_continuing: bool,
}

impl Default for Session {
    /// Frame 0 of the default scene, running.
    fn default() -> Self {
        let Ok(run) = Run::new(Scene::default()) else { unreachable!("the default scene is valid") };
        Self {
            run,
            run_number: 0,
            view: View::default(),
            clock: Clock::default(),
            is_holding: false,
            seek: None,
            seek_count: 0,
            undone: UndoStack::default(),
            dropped: UndoStack::default(),
            is_continuing: false,
        }
    }
}

impl Session {
    /// The present state, for reading.
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            run: &self.run,
            view: &self.view,
            selected: self.view.follow.checked_sub(1),
            is_holding: self.is_holding,
            seek: self.seek,
            slowed_to: self.clock.shortfall().map(|share| share * self.view.speed),
            run_number: self.run_number,
            can_undo: !self.dropped.is_empty(),
            can_redo: !self.undone.is_empty(),
            instant: OnceCell::new(),
            report: OnceCell::new(),
        }
    }

    /// The run with its past, for work on a copy of it.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Carries out a command, or refuses it and changes nothing. A seek is only begun: see [`Session::continue_seek`].
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Pause => self.pause(),
            Command::Resume => self.configure(&Change::Paused(false).into())?,
            Command::Reset => self.open(self.run.scene())?,
            Command::Configure(changes) => self.configure(&changes)?,
            Command::Adjust(changes) => self.adjust(&changes)?,
            Command::Load(scene) => self.open(*scene)?,
            Command::Advance(0) => self.pause(),
            Command::Advance(frames) => self.begin_seek(self.run.world().frame() + frames)?,
            Command::Seek(frame) => self.begin_seek(frame)?,
            Command::StopSeeking => self.seek = None,
            Command::Select(ball) => self.select(ball)?,
            Command::Pull(hand) => {
                hand.check(self.run.world().count())?;
                self.keep_the_future();
                self.run.hold(Some(hand))?;
                (self.view.follow, self.is_holding, self.seek) = (hand.ball + 1, true, None);
            }
            Command::LetGo => self.let_go()?,
            Command::Undo => self.swap_run(|session| (&mut session.dropped, &mut session.undone)),
            Command::Redo => self.swap_run(|session| (&mut session.undone, &mut session.dropped)),
            Command::Continuing(command) => {
                self.is_continuing = true;
                let outcome = self.apply(*command);
                self.is_continuing = false;
                outcome?;
            }
        }
        let snapshot = self.snapshot();
        if snapshot.shows_graph() {
            self.run.sample(snapshot.graph_measurands());
        }
        Ok(())
    }

    /// As [`Session::apply`], but a seek is over on return. One that would block for too long is refused.
    pub fn complete(&mut self, command: Command) -> Result<(), Refusal> {
        let destination = match command {
            Command::Advance(frames) => self.run.world().frame() + frames,
            Command::Seek(frame) => frame,
            _ => return self.apply(command),
        };
        self.check_blocking(self.run.frames_to(destination))?;
        self.seek = None;
        self.apply(command)?;
        while !self.continue_seek(1 << 24)? {}
        Ok(())
    }

    /// Refuses to block for `frames` frames if, at the present step, they are too much work.
    pub fn check_blocking(&self, frames: u64) -> Result<(), Refusal> {
        let world = self.run.world();
        let frame_work = step_effort(world.count()) as f64 / (world.step_seconds() * FRAME_RATE);
        let most = ((MOST_BLOCKING_WORK / frame_work) as u64).clamp(1, MOST_FRAMES);
        if frames > most { Err(Refusal::TooLong { frames, most }) } else { Ok(()) }
    }

    /// Fills in the graph's past by about `effort` steps of one ball. Returns whether it has no gaps left.
    pub fn fill_graph(&mut self, effort: usize) -> bool {
        self.run.fill_samples(effort)
    }

    /// Takes the seek in progress on by about `effort` steps of one ball. Returns whether it is over.
    pub fn continue_seek(&mut self, effort: usize) -> Result<bool, Refusal> {
        if let Some(seek) = self.seek.take()
            && !self.run.work_to_frame(seek.to, effort)?
        {
            self.seek = Some(seek);
        }
        Ok(self.seek.is_none())
    }

    /// The simulated time, s, to reach for the picture at `timestamp_ms`.
    pub fn goal(&mut self, timestamp_ms: f64) -> f64 {
        self.clock.goal(timestamp_ms, self.run.world().time(), self.view.speed)
    }

    /// Steps towards the time `goal` by about `effort` steps of one ball. Returns whether there is no
    /// further to go: it has arrived, or the run has halted and is paused.
    pub fn run_until(&mut self, goal: f64, effort: usize) -> bool {
        let has_arrived = self.run.work(goal, effort);
        if self.run.halt().is_some() {
            self.pause();
        }
        has_arrived || self.run.halt().is_some()
    }

    /// Notes that no pictures are being shown, so that the time until the next is not simulated.
    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }

    fn pause(&mut self) {
        self.view.paused = true;
        self.clock.stop();
    }

    fn open(&mut self, scene: Scene) -> Result<(), Refusal> {
        let run = Run::new(scene)?;
        if self.run.world().steps() > 0 || self.run.latest_frame() > 0 || run.origin() != self.run.origin() {
            self.keep_for_undo();
        }
        self.take_up(run);
        Ok(())
    }

    fn take_up(&mut self, run: Run) {
        // A ball stays chosen through a restart, so that its graph can be compared.
        if run.origin().preset != self.run.origin().preset || self.view.follow > run.world().count() {
            self.view.follow = 0;
        }
        // A preset's own overlays come and go with it.
        let (old, new) = (self.run.origin().preset.look, run.origin().preset.look);
        let hand_over = |is_on: &mut bool, old: bool, new: bool| *is_on = if old == new { *is_on } else { new };
        hand_over(&mut self.view.arrows, old.arrows, new.arrows);
        hand_over(&mut self.view.momentum, old.momentum, new.momentum);
        hand_over(&mut self.view.long_trails, old.long_trails, new.long_trails);
        (self.run, self.is_holding, self.seek) = (run, false, None);
        self.run_number += 1;
        self.clock.stop();
    }

    fn keep_for_undo(&mut self) {
        if !self.is_continuing {
            self.dropped.keep(&self.run);
            self.undone = UndoStack::default();
        }
    }

    /// A change after a rewind replaces what had followed, so that has to be kept as well.
    fn keep_the_future(&mut self) {
        if self.run.world().frame() < self.run.latest_frame() {
            self.keep_for_undo();
        }
    }

    /// Takes a run from the first of two stacks, and puts the present one on the second.
    fn swap_run(&mut self, stacks: fn(&mut Self) -> (&mut UndoStack, &mut UndoStack)) {
        if let Some(run) = stacks(self).0.take() {
            let mut other = std::mem::take(stacks(self).1);
            other.keep(&self.run);
            *stacks(self).1 = other;
            self.take_up(run);
            self.pause();
        }
    }

    fn adjust(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let (before, mut specs) = (self.run.scene(), changes.common.iter().map(|change| change.key().spec()));
        let is_a_live_number = specs.any(|spec| spec.effect == Effect::Live && spec.allowed.range().is_some());
        let scene = before.changed(changes);
        if is_a_live_number && before.preset.probe.is_some() && scene != before {
            self.open(scene)
        } else {
            self.configure(changes)
        }
    }

    fn configure(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let before = self.run.scene();
        changes.check_parameters(before.preset)?;
        let scene = before.changed(changes);
        let (mut follow, mut paused) = (self.view.follow, self.view.paused);
        for change in &changes.common {
            match *change {
                Change::Follow(number) => follow = number,
                Change::Paused(is_paused) => paused = is_paused,
                _ => {}
            }
        }
        let keeps_its_ball = follow == self.view.follow;
        if !keeps_its_ball {
            Range::whole(0.0, scene.ball_count() as f64).read(FieldName::Setting("follow"), &follow.into())?;
        }
        let is_live = scene.settings.live != before.settings.live;
        // Before the first step, a live change is simply part of the setup.
        if !scene.starts_like(&before) || is_live && self.run.world().steps() == 0 {
            self.open(scene)?;
        } else if let Some(halt) = self.run.halt().filter(|_| !paused) {
            return Err(halt.into());
        } else if is_live {
            self.keep_the_future();
            self.run.set_live(scene.settings.live);
        }
        // A restart brings its preset's view, and what was asked for comes after that.
        changes.common.iter().for_each(|change| self.view.apply(change));
        if self.view.follow > self.run.world().count() {
            self.view.follow = 0;
        }
        if !keeps_its_ball {
            self.let_go()?;
        }
        if self.view.paused {
            self.clock.stop()
        } else {
            self.seek = None
        }
        Ok(())
    }

    fn begin_seek(&mut self, frame: u64) -> Result<(), Refusal> {
        self.run.reachable_frames().read("frame", &(frame as f64).into())?;
        self.pause();
        self.run.approach(frame);
        self.seek_count += 1;
        self.seek = Some(Seek { number: self.seek_count, from: self.run.world().frame(), to: frame });
        Ok(())
    }

    fn select(&mut self, ball: Option<usize>) -> Result<(), Invalid> {
        if let Some(missing) = ball.filter(|&index| index >= self.run.world().count()) {
            return Err(Invalid::NoSuchBall(missing));
        }
        self.view.follow = ball.map_or(0, |index| index + 1);
        self.let_go()
    }

    fn let_go(&mut self) -> Result<(), Invalid> {
        if std::mem::take(&mut self.is_holding) { self.run.hold(None) } else { Ok(()) }
    }
}
