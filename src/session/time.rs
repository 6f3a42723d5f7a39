//! How the session lets time pass, by the clock or in a seek.

use super::command::Command;
use super::refusal::Refusal;
use super::snapshot::Seek;
use super::state::Session;
use crate::physics::FRAME_RATE;
use crate::run::{MOST_FRAMES, step_effort};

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
        let frame_work = step_effort(world.count()) as f64 / (world.step_seconds() * FRAME_RATE);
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
        // A hold that was left in the past would never be let go.
        if frame < self.run.world().frame() {
            self.let_go()?;
        }
        self.run.approach(frame);
        self.seek_count += 1;
        self.seek = Some(Seek { number: self.seek_count, from: self.run.world().frame(), to: frame });
        Ok(())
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

    pub(super) fn pause(&mut self) {
        self.view.paused = true;
        self.clock.stop();
    }
}
