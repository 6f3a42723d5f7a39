//! Many trials in progress: in workers while any are ready, and otherwise here, one after another.

use super::error::BadExport;
use super::findings::Findings;
use super::study::Study;
use super::trial::{Procedure, Trial};
use super::workers::{News, Workers};
use crate::run::{frames_in, step_effort};
use crate::scene::BadScene;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// Which trials there are.
#[derive(Clone)]
pub enum Trials {
    /// Those of a study.
    Study(Rc<Study>),
    /// Any others.
    Listed(Rc<[Procedure]>),
}

impl Trials {
    /// How many there are.
    pub fn count(&self) -> usize {
        match self {
            Self::Study(study) => study.run_count(),
            Self::Listed(procedures) => procedures.len(),
        }
    }

    fn procedure(&self, index: usize) -> Result<Procedure, BadScene> {
        match self {
            Self::Study(study) => study.procedure(index),
            Self::Listed(procedures) => Ok(procedures[index].clone()),
        }
    }

    /// About how much work one is, in frames of one ball.
    fn effort(&self, index: usize) -> f64 {
        let (frames, balls) = match self {
            Self::Study(study) => (frames_in(study.seconds()), study.ball_count(index)),
            Self::Listed(procedures) => (procedures[index].frames, procedures[index].scene.ball_count()),
        };
        frames as f64 * step_effort(balls) as f64
    }

    /// The work of all of them, in frames of a scene of `count` balls.
    pub fn frames_of(&self, count: usize) -> u64 {
        let procedures = (0..self.count()).flat_map(|index| self.procedure(index));
        procedures.map(|it| it.frames * step_effort(it.scene.settings.setup.balls) as u64).sum::<u64>()
            / step_effort(count) as u64
    }

    /// Whether workers can be given them. A pupil's secrets stay in the page.
    pub fn suit_workers(&self) -> bool {
        let first = (0..self.count()).find_map(|index| self.procedure(index).ok());
        !matches!(self, Self::Study(study) if study.has_secrets()) && first.is_some_and(|it| it.is_portable())
    }
}

/// Trials in progress. What each comes to does not depend on where it is done.
pub struct Sweep {
    trials: Trials,
    /// How many of a study's values are still to be checked.
    unchecked: usize,
    /// The indices of the trials that have not begun, and of those that a worker has given back.
    waiting: VecDeque<usize>,
    returned: Vec<usize>,
    /// How far each trial that is with a worker has got.
    given: BTreeMap<usize, f64>,
    /// The trial that is being done here.
    own: Option<(usize, Box<Trial>)>,
    workers: Option<Box<dyn Workers>>,
    were_workers_ready: bool,
    effort_done: f64,
    whole_effort: f64,
}

impl Sweep {
    /// Nothing is done yet.
    pub fn new(trials: Trials, workers: Option<Box<dyn Workers>>) -> Self {
        Self {
            unchecked: if let Trials::Study(study) = &trials { study.value_count() } else { 0 },
            waiting: (0..trials.count()).collect(),
            returned: Vec::new(),
            given: BTreeMap::new(),
            own: None,
            workers,
            were_workers_ready: false,
            effort_done: 0.0,
            whole_effort: (0..trials.count()).map(|index| trials.effort(index)).sum(),
            trials,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let own = self.own.iter().map(|(index, trial)| (*index, trial.progress()));
        let begun = self.given.iter().map(|(&index, &share)| (index, share)).chain(own);
        (self.effort_done + begun.map(|(index, share)| share * self.trials.effort(index)).sum::<f64>())
            / self.whole_effort.max(1.0)
    }

    /// Whether every trial is over.
    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.returned.is_empty() && self.given.is_empty() && self.own.is_none()
    }

    /// Whether there is nothing to do until a worker has news.
    pub fn is_waiting(&self) -> bool {
        let has_news = self.workers.as_ref().is_some_and(|workers| workers.has_news());
        !(self.given.is_empty() || has_news || self.can_give() || self.own.is_some() || !self.returned.is_empty())
    }

    fn loads(&self) -> Vec<usize> {
        self.workers.as_ref().map(|workers| workers.loads()).unwrap_or_default()
    }

    /// A worker has its next trial in hand, so that it need not wait for a busy page. The last few go to whichever is free.
    fn can_give(&self) -> bool {
        let loads = self.loads();
        let most = if self.waiting.len() > 2 * loads.len() { 2 } else { 1 };
        !self.waiting.is_empty() && loads.iter().any(|&load| load < most)
    }

    /// Does at most about as much work as `effort` steps of one ball. Gives the index and the findings of a trial, if one
    /// has ended. None begins before each of a study's values is known to start.
    pub fn work(&mut self, effort: usize) -> Result<Option<(usize, Findings)>, BadExport> {
        if let (Trials::Study(study), 1..) = (&self.trials, self.unchecked) {
            study.check_value(study.value_count() - self.unchecked)?;
            self.unchecked -= 1;
            return Ok(None);
        }
        // What was begun here while the workers were starting goes to the first that is ready, and leaves the page free.
        if !self.were_workers_ready && !self.loads().is_empty() {
            self.were_workers_ready = true;
            self.own.take().inspect(|&(index, _)| self.waiting.push_front(index));
        }
        let ended = match self.workers.as_mut().and_then(|workers| workers.take_news()) {
            Some((index, news)) => self.hear(index, news),
            None if self.can_give() => self.give(),
            None => self.work_here(effort),
        };
        self.effort_done += ended.as_ref().map_or(0.0, |&(index, _)| self.trials.effort(index));
        Ok(ended)
    }

    fn hear(&mut self, index: usize, news: News) -> Option<(usize, Findings)> {
        self.given.remove(&index)?;
        match news {
            News::Progress(share) => _ = self.given.insert(index, share),
            News::Done(findings) => return Some((index, *findings)),
            News::Returned => self.returned.push(index),
        }
        None
    }

    fn give(&mut self) -> Option<(usize, Findings)> {
        let index = self.waiting.pop_front()?;
        match self.trials.procedure(index) {
            Ok(procedure) => self.workers.as_mut()?.give(index, &procedure.write()),
            Err(cause) => return Some((index, Findings::failed(&cause))),
        }
        self.given.insert(index, 0.0);
        None
    }

    fn work_here(&mut self, effort: usize) -> Option<(usize, Findings)> {
        let Some((index, mut trial)) = self.own.take() else {
            let has_workers = !self.loads().is_empty();
            let index = self.returned.pop().or_else(|| if has_workers { None } else { self.waiting.pop_front() })?;
            let trial = self.trials.procedure(index).and_then(|procedure| Ok(Trial::new(procedure)?));
            return trial.map(|it| self.own = Some((index, it))).err().map(|cause| (index, Findings::failed(&cause)));
        };
        let measured = trial.work(effort);
        self.own = measured.is_none().then_some((index, trial));
        Some((index, (&measured?).into()))
    }
}
