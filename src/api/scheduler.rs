//! Long work, done in slices so that whoever waits for it can draw, answer and cancel in between.

use super::host::Host;
use crate::catalogue::Message;
use crate::msg;
use crate::run::EFFORT_BETWEEN_CHECKS;
use crate::session::{Refusal, Session};
use std::collections::VecDeque;

/// The longest that work goes on at a time, ms. Past it, simulated time slows.
pub const SLICE_MS: f64 = 24.0;

/// The time that is left is told once work has gone on for this long, ms.
const LEAST_TIMED_MS: f64 = 1500.0;

/// Who is told what came of long work.
pub type Callback<T> = Box<dyn FnOnce(Result<T, Refusal>)>;

/// A kind of long work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Going to a frame, or looking for a collision.
    Seeking,
    /// Writing a run as text.
    Exporting,
    /// Making rows of results.
    Measuring,
    /// Sampling the past for the graph.
    FillingGraph,
    /// Running a scene for its picture, or for the results of its own choosing.
    Previewing,
}

impl Activity {
    /// The label of its progress bar. Work that nobody asked for has none, and cancelling leaves it alone.
    pub fn label(self) -> Option<Message> {
        match self {
            Self::Seeking => Some(msg!("progress-seeking")),
            Self::Exporting => Some(msg!("progress-exporting")),
            Self::Measuring => Some(msg!("progress-measuring")),
            Self::FillingGraph | Self::Previewing => None,
        }
    }

    fn was_asked_for(self) -> bool {
        self.label().is_some()
    }
}

/// How far some work has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// What it is.
    pub activity: Activity,
    /// The share that is done, from 0 to 1. Work that nobody asked for does not say.
    pub share: f64,
}

/// A piece of long work.
pub trait Task: 'static {
    /// What it gives.
    type Output;

    /// Does about as much work as `effort` steps of one ball. Gives the output, once there is one.
    fn work(&mut self, session: &mut Session, effort: usize) -> Result<Option<Self::Output>, Refusal>;

    fn progress(&self) -> Progress;

    /// Whether it has nothing to do until a worker has news.
    fn is_waiting(&self) -> bool {
        false
    }
}

/// A task and its callback, whatever its output.
trait Job {
    /// Returns whether it is over, and the callback has been told so.
    fn work(&mut self, session: &mut Session, effort: usize) -> bool;
    fn progress(&self) -> Progress;
    fn is_waiting(&self) -> bool;
    fn cancel(self: Box<Self>);
}

struct Pending<T: Task> {
    task: T,
    callback: Option<Callback<T::Output>>,
}

impl<T: Task> Job for Pending<T> {
    fn work(&mut self, session: &mut Session, effort: usize) -> bool {
        let Some(outcome) = self.task.work(session, effort).transpose() else { return false };
        if let Some(callback) = self.callback.take() {
            callback(outcome);
        }
        true
    }

    fn progress(&self) -> Progress {
        self.task.progress()
    }

    fn is_waiting(&self) -> bool {
        self.task.is_waiting()
    }

    fn cancel(self: Box<Self>) {
        if let Some(callback) = self.callback {
            callback(Err(Refusal::Cancelled));
        }
    }
}

/// The long work in progress. The session's seek goes first, and tasks take slices in turn.
#[derive(Default)]
pub struct Scheduler {
    /// The number of a seek, and who waits for its end.
    seek: Option<(u64, Callback<()>)>,
    jobs: VecDeque<Box<dyn Job>>,
    /// When the only measurement in progress was first seen to move, ms, and the share of it that was done then.
    first_progress: Option<(f64, f64)>,
}

impl Scheduler {
    /// Queues a task.
    pub fn start<T: Task>(&mut self, task: T, callback: Callback<T::Output>) {
        self.first_progress.take_if(|_| task.progress().activity == Activity::Measuring);
        self.jobs.push_back(Box::new(Pending { task, callback: Some(callback) }));
    }

    /// Tells `callback` when the session's seek is over: at once, if there is none.
    pub fn await_seek(&mut self, session: &Session, callback: Callback<()>) {
        match session.snapshot().seek {
            Some(seek) => self.seek = Some((seek.number, callback)),
            None => callback(Ok(())),
        }
    }

    /// Tells whoever waits for a seek if a command has ended it, or has begun another.
    pub fn notice_a_dropped_seek(&mut self, session: &Session) {
        let present = session.snapshot().seek.map(|seek| seek.number);
        if let Some((_, callback)) = self.seek.take_if(|(number, _)| Some(*number) != present) {
            callback(Err(Refusal::Cancelled));
        }
    }

    /// Gives up the tasks that were asked for.
    pub fn cancel(&mut self) {
        for job in std::mem::take(&mut self.jobs) {
            if job.progress().activity.was_asked_for() { job.cancel() } else { self.jobs.push_back(job) }
        }
    }

    pub fn is_busy_with(&self, activity: Activity) -> bool {
        self.jobs.iter().any(|job| job.progress().activity == activity)
    }

    pub fn has_work(&self, session: &Session) -> bool {
        session.snapshot().seek.is_some() || self.jobs.iter().any(|job| !job.is_waiting())
    }

    pub fn waits_for_workers(&self) -> bool {
        self.jobs.iter().any(|job| job.is_waiting())
    }

    fn is_measuring_one_thing(&self) -> bool {
        self.jobs.iter().filter(|job| job.progress().activity == Activity::Measuring).count() == 1
    }

    /// How long a measurement with this `progress` will yet take if it goes on at its pace so far, s.
    pub fn seconds_left(&self, progress: Progress, now_ms: f64) -> Option<f64> {
        let is_timed = progress.activity == Activity::Measuring && self.is_measuring_one_thing();
        let (since_ms, share) = self.first_progress.filter(|_| is_timed)?;
        let (taken_ms, gained) = (now_ms - since_ms, progress.share - share);
        (taken_ms >= LEAST_TIMED_MS && gained > 0.0).then(|| taken_ms / 1e3 * (1.0 - progress.share) / gained)
    }

    /// The first piece of the work that was asked for.
    pub fn progress(&self, session: &Session) -> Option<Progress> {
        let seeking = session.snapshot().seek.map(|seek| {
            let (done, all) = (session.run().world().frame() - seek.from, seek.to - seek.from);
            Progress { activity: Activity::Seeking, share: done as f64 / all.max(1) as f64 }
        });
        seeking.or_else(|| self.jobs.iter().map(|job| job.progress()).find(|it| it.activity.was_asked_for()))
    }

    /// Does one slice. Returns whether that brought some work to its end, or why a seek that nobody waits for failed.
    pub fn work(&mut self, session: &mut Session, host: &dyn Host) -> Result<bool, Refusal> {
        if session.snapshot().seek.is_some() {
            let mut outcome = Ok(false);
            let is_over = slice(host, |effort| {
                outcome = session.continue_seek(effort);
                outcome != Ok(false)
            });
            let Some((_, callback)) = self.seek.take_if(|_| is_over) else { return outcome };
            callback(outcome.map(drop));
            return Ok(true);
        }
        let next = self.jobs.iter().position(|job| !job.is_waiting());
        let (Some(mut job), mut is_over) = (next.and_then(|place| self.jobs.remove(place)), false) else {
            return Ok(false);
        };
        slice(host, |effort| {
            is_over = job.work(session, effort);
            is_over || job.is_waiting()
        });
        if let Progress { activity: Activity::Measuring, share } = job.progress() {
            let now = (share > 0.0).then(|| (host.now_ms(), share));
            self.first_progress = self.first_progress.or(now).filter(|_| !is_over);
        }
        if !is_over {
            self.jobs.push_back(job);
        }
        Ok(is_over)
    }
}

/// Repeats a piece of work, which is told how much to do, until it says that it is over or the slice is
/// used up. Returns whether it is over.
pub fn slice(host: &dyn Host, mut piece: impl FnMut(usize) -> bool) -> bool {
    let deadline_ms = host.now_ms() + SLICE_MS;
    while !piece(EFFORT_BETWEEN_CHECKS) {
        if host.now_ms() >= deadline_ms {
            return false;
        }
    }
    true
}
