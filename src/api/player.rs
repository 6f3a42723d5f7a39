//! Playing by the clock: in slices on the page, or in a worker once the page has fallen behind.
//!
//! The run stays the page's own throughout, so whatever is asked of it is answered at once. A worker only looks ahead, and
//! is let go as soon as anything else moves the run or acts on it.

use super::host::Host;
use super::scheduler::{self, SLICE_MS};
use super::step_worker::{StepWorker, WorkerStatus};
use crate::physics::FRAME_RATE;
use crate::run::Stepper;
use crate::session::Session;

/// A worker is started when this many pictures in a row have each needed more than a slice.
const LATE_PICTURES: u32 = 6;

/// So many states are asked for ahead, which keeps the worker busy while the page draws. Large ones are fewer, within about
/// this many bytes.
const STATES_AHEAD: [usize; 2] = [2, 12];
const BYTES_AHEAD: usize = 30_000_000;

/// Tells one instant of one run from any other: the run's number, its steps and its actions.
type Instant = (u64, u64, Option<usize>);

fn instant(session: &Session) -> Instant {
    (session.snapshot().run_number, session.run().world().steps(), session.run().actions_so_far())
}

fn time(session: &Session) -> f64 {
    session.run().world().time()
}

/// Who takes the steps.
enum Stepped {
    /// The page, which has been late for so many pictures.
    Here(u32),
    /// The page, until this worker is ready.
    HereUntil(Box<dyn StepWorker>),
    By(Box<dyn StepWorker>),
    /// The page, since no worker could be had for this run.
    HereForGood,
}

/// Brings a session up to each picture.
pub struct Player {
    stepped: Stepped,
    /// Where it left the run.
    left_at: Option<Instant>,
    /// The last picture's timestamp, plus the time that its physics took, ms.
    played_until_ms: f64,
}

impl Default for Player {
    fn default() -> Self {
        Self { stepped: Stepped::Here(0), left_at: None, played_until_ms: 0.0 }
    }
}

impl Player {
    /// Lets any worker go.
    pub fn stop(&mut self) {
        self.stepped = Stepped::Here(0);
    }

    /// Does so if the run is paused, or is not as it was left.
    pub fn stop_if_overtaken(&mut self, session: &Session) {
        if session.snapshot().view.paused || self.left_at != Some(instant(session)) {
            self.stop();
        }
    }

    /// Simulates up to the picture at `timestamp_ms`, or as far as there is time for.
    pub fn play(&mut self, session: &mut Session, host: &dyn Host, timestamp_ms: f64) {
        self.stop_if_overtaken(session);
        let (began_ms, goal) = (host.now_ms(), session.goal(timestamp_ms));
        let is_picture_slow = timestamp_ms - self.played_until_ms > SLICE_MS;
        let step_here = |session: &mut Session| step_here(session, host, goal, is_picture_slow);
        let next = match std::mem::replace(&mut self.stepped, Stepped::HereForGood) {
            Stepped::Here(late) => {
                let is_late = !step_here(session) && session.run().actions_so_far().is_some();
                match if is_late { late + 1 } else { 0 } {
                    LATE_PICTURES => host.step_worker().map(Stepped::HereUntil),
                    late => Some(Stepped::Here(late)),
                }
            }
            Stepped::HereUntil(worker) if worker.status() == WorkerStatus::Ready => {
                hand_over(worker, session).map(Stepped::By)
            }
            Stepped::HereUntil(worker) => {
                step_here(session);
                (worker.status() != WorkerStatus::Gone).then_some(Stepped::HereUntil(worker))
            }
            Stepped::By(mut worker) => follow(worker.as_mut(), session, host, goal).map(|()| Stepped::By(worker)),
            Stepped::HereForGood => {
                step_here(session);
                None
            }
        };
        self.stepped = next.unwrap_or(Stepped::HereForGood);
        self.left_at = Some(instant(session));
        self.stop_if_overtaken(session);
        self.played_until_ms = timestamp_ms + (host.now_ms() - began_ms);
    }
}

/// Steps for one slice, and returns whether that reached the `goal`. Where the pictures themselves take longer than
/// a slice, a run that has got halfway is given a second one, and so keeps to real time.
fn step_here(session: &mut Session, host: &dyn Host, goal: f64, is_picture_slow: bool) -> bool {
    let halfway = goal.midpoint(time(session));
    let slice = |session: &mut Session| scheduler::slice(host, |effort| session.play_until(goal, effort));
    let has_arrived = slice(session);
    if !has_arrived && is_picture_slow && time(session) >= halfway {
        slice(session);
    }
    has_arrived
}

/// The simulated time between two pictures at 60 Hz, s.
fn stride(session: &Session) -> f64 {
    session.snapshot().view.speed / FRAME_RATE
}

fn hand_over(mut worker: Box<dyn StepWorker>, session: &Session) -> Option<Box<dyn StepWorker>> {
    let state = session.run().write_stepper()?;
    worker.begin(&state);
    let [fewest, most] = STATES_AHEAD;
    (0..(BYTES_AHEAD / state.len()).clamp(fewest, most)).for_each(|_| worker.ask(stride(session)));
    Some(worker)
}

/// Takes the states that have come, up to the `goal` or for one slice. Gives nothing if the worker has failed.
fn follow(worker: &mut dyn StepWorker, session: &mut Session, host: &dyn Host, goal: f64) -> Option<()> {
    let deadline_ms = host.now_ms() + SLICE_MS;
    while time(session) < goal && !session.snapshot().view.paused {
        let Some(state) = worker.take_state() else { break };
        worker.ask(stride(session));
        session.play_from(Stepper::read(&state)?);
        if host.now_ms() >= deadline_ms {
            break;
        }
    }
    (worker.status() == WorkerStatus::Ready).then_some(())
}
