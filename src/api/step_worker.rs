//! A worker that takes a run's steps: what the page needs of one, and what one does.
//!
//! The page sends the run once, and then asks for one state after another. Each is the whole of a [`Stepper`], so the page
//! can go on from any of them by itself.

use crate::run::{EFFORT_BETWEEN_CHECKS, Stepper};

/// A state is sent after this much computing at the latest, ms, so that the picture moves within a slow frame.
const STATE_EVERY_MS: f64 = 16.0;

/// A large one is sent less often, so that stepping has this many times as long as sending.
const STEPPING_OVER_SENDING: f64 = 4.0;

/// How a worker stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkerStatus {
    /// It has yet to say that it is ready, and may never do so.
    #[default]
    Starting,
    /// It takes messages.
    Ready,
    /// It was refused, or has failed.
    Gone,
}

/// The page's side. Dropping it ends the worker.
pub trait StepWorker {
    /// How it stands.
    fn status(&self) -> WorkerStatus;
    /// Has it call [`Stepping::read`].
    fn begin(&mut self, state: &[u8]);
    /// Has it call [`Stepping::send_next_state`], once it has answered all that was asked before.
    fn ask(&mut self, seconds: f64);
    /// The oldest answer that has not been taken.
    fn take_state(&mut self) -> Option<Vec<u8>>;
}

/// The worker's side.
pub struct Stepping {
    stepper: Stepper,
    /// How long the last state took to write and send, ms.
    sending_ms: f64,
}

impl Stepping {
    /// Begins from the page's `state`.
    pub fn read(state: &[u8]) -> Option<Self> {
        Some(Self { stepper: Stepper::read(state)?, sending_ms: 0.0 })
    }

    /// Steps on, at most to the next multiple of so many simulated `seconds`, and has the state there sent. `now_ms` is a clock.
    pub fn send_next_state(&mut self, seconds: f64, now_ms: impl Fn() -> f64, send: impl FnOnce(&[u8])) {
        // The allowance keeps a time that rounding has left just short of a multiple from counting as before it.
        let goal = ((self.stepper.time() / seconds + 1e-6).floor() + 1.0) * seconds;
        let deadline_ms = now_ms() + STATE_EVERY_MS.max(STEPPING_OVER_SENDING * self.sending_ms);
        while !self.stepper.work(goal, EFFORT_BETWEEN_CHECKS) && now_ms() < deadline_ms {}
        let began_ms = now_ms();
        send(&self.stepper.write());
        self.sending_ms = now_ms() - began_ms;
    }
}
