//! How the session lets time pass, by the clock or in a seek.

use super::command::Command;
use super::refusal::Refusal;
use super::snapshot::{Seek, Skip};
use super::state::Session;
use super::trials;
use crate::physics::FRAME_RATE;
use crate::run::{MOST_FRAMES, Stepper, world_effort};
use crate::settings::Controls;

/// The most work that one blocking call may do, in steps of one ball: a few minutes' computing.
const MOST_BLOCKING_WORK: f64 = 1e10;

impl Session {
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
        let frame_work = world_effort(world) as f64 / (world.step_seconds() * FRAME_RATE);
        let most = ((MOST_BLOCKING_WORK / frame_work) as u64).clamp(1, MOST_FRAMES);
        if frames > most { Err(Refusal::TooLong { frames, most }) } else { Ok(()) }
    }

    /// Fills in the graph's past by about `effort` steps of one ball. Returns whether it has no gaps left.
    pub fn fill_graph(&mut self, effort: usize) -> bool {
        self.run.fill_samples(effort)
    }

    pub(super) fn begin_seek(&mut self, frame: u64) -> Result<(), Refusal> {
        self.run.reachable_frames().read("frame", &(frame as f64).into())?;
        self.pause();
        trials::keep(&mut self.trials, &self.run);
        // A hold that was left in the past would never be let go.
        if frame < self.run.world().frame() {
            self.let_go()?;
        }
        self.run.approach(frame);
        self.seek_count += 1;
        self.seek = Some(Seek { number: self.seek_count, from: self.run.world().frame(), to: frame, skip: None });
        Ok(())
    }

    pub(super) fn skip_the_wait(&mut self) -> Result<(), Refusal> {
        let skip = self.seek.and_then(|seek| seek.skip).unwrap_or(Skip { was_paused: self.view.paused });
        if let Some(frame) = self.frame_of_the_result() {
            self.begin_seek(frame)?;
            self.seek = self.seek.map(|seek| Seek { skip: Some(skip), ..seek });
        }
        Ok(())
    }

    /// The frame at which the result is now expected, if it is on its way.
    fn frame_of_the_result(&self) -> Option<u64> {
        let frames = (self.run.report().wait? * FRAME_RATE).ceil() as u64;
        Some(self.run.world().frame() + frames.clamp(1, MOST_FRAMES))
    }

    /// Takes the seek in progress on by about `effort` steps of one ball. Returns whether it is over.
    pub fn continue_seek(&mut self, effort: usize) -> Result<bool, Refusal> {
        let Some(seek) = self.seek.take() else { return Ok(true) };
        self.seek = match seek.skip {
            Some(skip) => self.continue_skip(seek, skip, effort)?,
            None => (!self.run.work_to_frame(seek.to, effort)?).then_some(seek),
        };
        Ok(self.seek.is_none())
    }

    /// A wait is an estimate, so the seek's end moves with it. Gives what is left of the seek.
    fn continue_skip(&mut self, seek: Seek, Skip { was_paused }: Skip, effort: usize) -> Result<Option<Seek>, Refusal> {
        let frame = self.run.world().frame() + 1;
        if self.run.work_to_the_end(frame as f64 / FRAME_RATE, effort) {
            self.is_finished = true;
            return Ok(None);
        }
        if let Some(halt) = self.run.halt() {
            return Err(halt.into());
        }
        if self.run.world().frame() < frame {
            return Ok(Some(seek));
        }
        let rest = self.frame_of_the_result().map(|to| Seek { to, ..seek });
        self.view.paused = rest.is_some() || was_paused;
        Ok(rest)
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

    /// As [`Session::run_until`], for the screen: the run pauses where its experiment ends. The drum alone goes on,
    /// since nothing there says how to start it again.
    pub fn play_until(&mut self, goal: f64, effort: usize) -> bool {
        if self.view.controls == Controls::None {
            return self.run_until(goal, effort);
        }
        let has_ended = self.run.work_to_the_end(goal, effort);
        self.pause_if_over(has_ended);
        self.view.paused || self.run.world().time() >= goal
    }

    /// As [`Session::play_until`], with the steps that a worker has taken from the present.
    pub fn play_from(&mut self, stepper: Stepper) {
        let has_ended = self.run.take_over(stepper);
        self.pause_if_over(has_ended && self.view.controls != Controls::None);
    }

    fn pause_if_over(&mut self, has_ended: bool) {
        if has_ended || self.run.halt().is_some() {
            self.pause();
            self.is_finished = has_ended;
        }
    }

    /// Lets time pass again, if only the experiment's end has stopped it.
    pub(super) fn run_if_finished(&mut self) {
        if std::mem::take(&mut self.is_finished) {
            self.view.paused = false;
        }
    }

    /// Notes that no pictures are being shown, so that the time until the next is not simulated.
    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }

    pub(super) fn pause(&mut self) {
        (self.view.paused, self.is_finished) = (true, false);
        self.clock.stop();
    }
}
