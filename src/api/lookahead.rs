//! A worker that is ahead of the run, and the states that it owes.

use super::host::Host;
use super::scheduler::SLICE_MS;
use super::step_worker::{StepWorker, WorkerStatus};
use crate::physics::FRAME_RATE;
use crate::run::Stepper;
use crate::session::Session;

/// From so few to so many states are asked for ahead, within about this many bytes. That keeps the worker busy while the page
/// draws. The most are the frames that one slow picture can call for at the highest speed.
const STATES_AHEAD: [usize; 2] = [2, 48];
const BYTES_AHEAD: usize = 30_000_000;

/// A worker that keeps this many pictures in a row waiting has failed.
const MOST_WAITING_PICTURES: u32 = 300;

pub struct Lookahead {
    worker: Box<dyn StepWorker>,
    /// The most simulated time between two states, s: that between two pictures at 60 Hz.
    stride: f64,
    /// How many states have been asked for and not taken.
    owed: usize,
    waiting_pictures: u32,
}

impl Lookahead {
    /// Sends the present to a `worker` that is ready, unless the world cannot be sent.
    pub fn begin(mut worker: Box<dyn StepWorker>, session: &Session) -> Option<Self> {
        let state = session.run().write_stepper()?;
        worker.begin(&state);
        let stride = session.snapshot().view.speed / FRAME_RATE;
        let mut ahead = Self { worker, stride, owed: 0, waiting_pictures: 0 };
        ahead.ask_for_more(state.len());
        Some(ahead)
    }

    fn ask_for_more(&mut self, state_bytes: usize) {
        let [fewest, most] = STATES_AHEAD;
        while self.owed < (BYTES_AHEAD / state_bytes.max(1)).clamp(fewest, most) {
            self.worker.ask(self.stride);
            self.owed += 1;
        }
    }

    /// Takes the states that have come, until one is past the `goal`, or for one slice. Gives nothing if the worker
    /// has failed.
    pub fn follow(&mut self, session: &mut Session, host: &dyn Host, goal: f64) -> Option<()> {
        // The clock counts from a state's time. Goals that fell on the later ones would take now two and now none.
        let (goal, deadline_ms) = (goal + self.stride / 2.0, host.now_ms() + SLICE_MS);
        while session.run().world().time() < goal && !session.snapshot().view.paused {
            let Some(state) = self.worker.take_state() else {
                self.waiting_pictures += 1;
                break;
            };
            (self.owed, self.waiting_pictures) = (self.owed - 1, 0);
            self.ask_for_more(state.len());
            session.play_from(Stepper::read(&state)?);
            if host.now_ms() >= deadline_ms {
                break;
            }
        }
        (self.worker.status() == WorkerStatus::Ready && self.waiting_pictures < MOST_WAITING_PICTURES).then_some(())
    }
}
