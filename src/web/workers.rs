//! The page's workers: one on each core for as long as a sweep lasts, and one for a run that has fallen behind.

use super::worker_handle::{WorkerHandle, cores};
use crate::api::{StepWorker, WorkerStatus};
use crate::export::{News, Workers};
use js_sys::{Array, Uint8Array};
use std::collections::VecDeque;

/// Each worker has a memory of its own, so a machine with more cores than this gets no more.
const MOST_WORKERS: usize = 32;

/// Starts workers for so many `trials`, unless the host is known to refuse them.
pub fn for_trials(trials: usize) -> Option<Box<dyn Workers>> {
    let handles = (0..cores().clamp(1, MOST_WORKERS).min(trials)).map_while(|_| WorkerHandle::start());
    let members: Vec<_> = handles.map(|handle| Member { handle, trials: VecDeque::new() }).collect();
    if members.is_empty() { None } else { Some(Box::new(Pool(members))) }
}

/// Likewise one for a run. On a single core it would only add work.
pub fn for_a_run() -> Option<Box<dyn StepWorker>> {
    Some(Box::new((cores() > 1).then(WorkerHandle::start)??))
}

struct Member {
    handle: WorkerHandle,
    /// The indices of the trials that it has been given, in order. It is at work on the first.
    trials: VecDeque<usize>,
}

impl Member {
    fn is_ready(&self) -> bool {
        self.handle.status() == WorkerStatus::Ready
    }

    fn has_news(&self) -> bool {
        !self.trials.is_empty() && (self.handle.has_messages() || !self.is_ready())
    }

    /// One that has gone returns its trials.
    fn take_news(&mut self) -> Option<(usize, News)> {
        let news = self.handle.take_message().and_then(|message| serde_wasm_bindgen::from_value(message).ok());
        let index = if let Some(News::Progress(_)) = news { *self.trials.front()? } else { self.trials.pop_front()? };
        Some((index, news.unwrap_or(News::Returned)))
    }
}

struct Pool(Vec<Member>);

impl Workers for Pool {
    fn loads(&self) -> Vec<usize> {
        self.0.iter().filter(|it| it.is_ready()).map(|it| it.trials.len()).collect()
    }

    fn give(&mut self, index: usize, procedure: &str) {
        if let Some(member) = self.0.iter_mut().min_by_key(|it| (!it.is_ready(), it.trials.len())) {
            member.handle.post(&procedure.into(), &Array::new());
            member.trials.push_back(index);
        }
    }

    fn has_news(&self) -> bool {
        self.0.iter().any(Member::has_news)
    }

    fn take_news(&mut self) -> Option<(usize, News)> {
        self.0.iter_mut().find(|it| it.has_news())?.take_news()
    }
}

impl StepWorker for WorkerHandle {
    fn status(&self) -> WorkerStatus {
        self.status()
    }

    fn begin(&mut self, state: &[u8]) {
        let state = Uint8Array::from(state);
        self.post(&state, &Array::of1(&state.buffer()));
    }

    fn ask(&mut self, seconds: f64) {
        self.post(&seconds.into(), &Array::new());
    }

    fn take_state(&mut self) -> Option<Vec<u8>> {
        Some(Uint8Array::from(self.take_message()?).to_vec())
    }
}
