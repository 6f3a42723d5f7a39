//! Playing by the clock: in slices on the page, or in a worker once the page has fallen behind.
//!
//! The run stays the page's own throughout, so whatever is asked of it is answered at once. A worker only looks ahead, and
//! is let go as soon as anything else moves the run or acts on it.

use super::host::Host;
use super::lookahead::Lookahead;
use super::scheduler::{self, SLICE_MS};
use super::step_worker::{StepWorker, WorkerStatus};
use crate::session::Session;

/// A worker is started when this many pictures in a row have each needed more than a slice.
const LATE_PICTURES: u32 = 6;

/// Tells one instant of one run from any other, by the run's number, its steps and its actions. The speed is part of it,
/// since a worker's states are spaced for one.
type Mark = (u64, u64, Option<usize>, f64);

fn mark(session: &Session) -> Mark {
    let (snapshot, run) = (session.snapshot(), session.run());
    (snapshot.run_number, run.world().steps(), run.actions_so_far(), snapshot.view.speed)
}

/// Who takes the steps.
enum Stepped {
    /// The page, which has been late for so many pictures.
    Here(u32),
    /// The page, until this worker is ready.
    HereUntil(Box<dyn StepWorker>),
    By(Lookahead),
    /// The page, since no worker could be had, or one has failed.
    HereAlone,
}

/// Brings a session up to each picture.
pub struct Player {
    stepped: Stepped,
    /// Where it left the run.
    left_at: Option<Mark>,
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
        if session.snapshot().view.paused || self.left_at != Some(mark(session)) {
            self.stop();
        }
    }

    /// Simulates up to the picture at `timestamp_ms`, or as far as there is time for.
    pub fn play(&mut self, session: &mut Session, host: &dyn Host, timestamp_ms: f64) {
        self.stop_if_overtaken(session);
        let (began_ms, goal) = (host.now_ms(), session.goal(timestamp_ms));
        let is_picture_slow = timestamp_ms - self.played_until_ms > SLICE_MS;
        let step_here = |session: &mut Session| step_here(session, host, goal, is_picture_slow);
        let next = match std::mem::replace(&mut self.stepped, Stepped::HereAlone) {
            Stepped::Here(late) => {
                let is_late = !step_here(session) && session.run().actions_so_far().is_some();
                match if is_late { late + 1 } else { 0 } {
                    LATE_PICTURES => host.step_worker().map(Stepped::HereUntil),
                    late => Some(Stepped::Here(late)),
                }
            }
            Stepped::HereUntil(worker) if worker.status() == WorkerStatus::Ready => {
                Lookahead::begin(worker, session).map(Stepped::By)
            }
            Stepped::HereUntil(worker) => {
                step_here(session);
                (worker.status() != WorkerStatus::Gone).then_some(Stepped::HereUntil(worker))
            }
            Stepped::By(mut ahead) => ahead.follow(session, host, goal).map(|()| Stepped::By(ahead)),
            Stepped::HereAlone => {
                step_here(session);
                None
            }
        };
        self.stepped = next.unwrap_or(Stepped::HereAlone);
        self.left_at = Some(mark(session));
        self.stop_if_overtaken(session);
        self.played_until_ms = timestamp_ms + (host.now_ms() - began_ms);
    }
}

/// Steps for one slice, and returns whether that reached the `goal`. Where the pictures themselves take longer than
/// a slice, a run that has got halfway is given a second one, and so keeps to real time.
fn step_here(session: &mut Session, host: &dyn Host, goal: f64, is_picture_slow: bool) -> bool {
    let time = |session: &Session| session.run().world().time();
    let halfway = goal.midpoint(time(session));
    let slice = |session: &mut Session| scheduler::slice(host, |effort| session.play_until(goal, effort));
    let has_arrived = slice(session);
    if !has_arrived && is_picture_slow && time(session) >= halfway {
        slice(session);
    }
    has_arrived
}
