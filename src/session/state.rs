//! The session: it carries out commands, and lets time pass.

use super::clock::Clock;
use super::command::Command;
use super::refusal::Refusal;
use super::snapshot::{Journey, Snapshot};
use crate::physics::Invalid;
use crate::run::Run;
use crate::scene::{Changes, Scene};
use crate::settings::{Change, View};
use std::cell::OnceCell;

/// A run and its view.
pub struct Session {
    run: Run,
    run_number: u64,
    view: View,
    clock: Clock,
    selected: Option<usize>,
    is_holding: bool,
    journey: Option<Journey>,
    journeys: u64,
}

impl Default for Session {
    /// Frame 0 of the default scene, running.
    fn default() -> Self {
        Self {
            run: Run::new(Scene::default()).expect("the default scene is valid"),
            run_number: 0,
            view: View::default(),
            clock: Clock::default(),
            selected: None,
            is_holding: false,
            journey: None,
            journeys: 0,
        }
    }
}

impl Session {
    /// The present state, for reading.
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            run: &self.run,
            view: &self.view,
            selected: self.selected,
            is_holding: self.is_holding,
            journey: self.journey,
            slowed_to: self.clock.shortfall().map(|share| share * self.view.speed),
            run_number: self.run_number,
            instant: OnceCell::new(),
        }
    }

    /// Carries out a command, or refuses it and changes nothing. A seek is only begun: see [`Session::travel`].
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Pause => self.pause(),
            Command::Resume => self.configure(&Change::Paused(false).into())?,
            Command::Reset => self.open(self.run.scene())?,
            Command::Configure(changes) => self.configure(&changes)?,
            Command::Load(scene) => self.open(*scene)?,
            Command::Advance(0) => self.pause(),
            Command::Advance(frames) => self.set_off(self.run.world().frame() + frames)?,
            Command::Seek(frame) => self.set_off(frame)?,
            Command::StopSeeking => self.journey = None,
            Command::Select(ball) => self.select(ball)?,
            Command::Pull(hand) => {
                self.run.hold(Some(hand))?;
                (self.selected, self.is_holding, self.journey) = (Some(hand.ball), true, None);
            }
            Command::LetGo => self.let_go()?,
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
        self.snapshot().check_blocking(self.run.frames_to(destination))?;
        self.journey = None;
        self.apply(command)?;
        while !self.travel(1 << 24)? {}
        Ok(())
    }

    /// Takes the seek in progress on by about `effort` steps of one ball. Returns whether it is over.
    pub fn travel(&mut self, effort: usize) -> Result<bool, Refusal> {
        if let Some(journey) = self.journey.take()
            && !self.run.work_to_frame(journey.to, effort)?
        {
            self.journey = Some(journey);
        }
        Ok(self.journey.is_none())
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
        self.run = Run::new(scene)?;
        self.run_number += 1;
        (self.selected, self.is_holding, self.journey) = (None, false, None);
        self.clock.stop();
        Ok(())
    }

    fn configure(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let mut view = self.view.clone();
        changes.common.iter().for_each(|change| view.apply(change));
        let before = self.run.scene();
        let scene = before.changed(changes);
        let is_live = scene.settings.live != before.settings.live;
        // Before the first step, a live change is simply part of the setup.
        if !scene.starts_like(&before) || is_live && self.run.world().steps() == 0 {
            self.open(scene)?;
        } else if let Some(halt) = self.run.halt().filter(|_| !view.paused) {
            return Err(halt.into());
        } else if is_live {
            self.run.set_live(scene.settings.live);
        }
        self.view = view;
        if self.view.paused {
            self.clock.stop()
        } else {
            self.journey = None
        }
        Ok(())
    }

    fn set_off(&mut self, frame: u64) -> Result<(), Refusal> {
        self.run.reachable_frames().read("frame", &(frame as f64).into())?;
        self.pause();
        self.run.approach(frame);
        self.journeys += 1;
        self.journey = Some(Journey { number: self.journeys, from: self.run.world().frame(), to: frame });
        Ok(())
    }

    fn select(&mut self, ball: Option<usize>) -> Result<(), Invalid> {
        if let Some(missing) = ball.filter(|&index| index >= self.run.world().count()) {
            return Err(Invalid::NoSuchBall(missing));
        }
        self.selected = ball;
        self.let_go()
    }

    fn let_go(&mut self) -> Result<(), Invalid> {
        if std::mem::take(&mut self.is_holding) { self.run.hold(None) } else { Ok(()) }
    }
}
