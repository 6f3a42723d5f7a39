//! The threads that make a study's runs.

use super::failure::Failure;
use heptagon::api::batch::{self, SendableStudy};
use heptagon::export::{Findings, Study};
use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::collections::BTreeMap;
use std::sync::{Mutex, mpsc};

pub struct Workers {
    pool: ThreadPool,
    study: SendableStudy,
}

impl Workers {
    /// So many threads, for a `study`.
    pub fn new(study: &Study, count: usize) -> Result<Self, Failure> {
        let pool = ThreadPoolBuilder::new().num_threads(count).build();
        let pool = pool.map_err(|cause| Failure::Refused(format!("{count} jobs cannot be started: {cause}.")))?;
        Ok(Self { pool, study: SendableStudy::of(study)? })
    }

    /// The ids of the readings that any of the first `count` runs has, in the order in which they first appear.
    pub fn reading_ids(&self, count: usize) -> Vec<&'static str> {
        let first_places = Mutex::new(BTreeMap::new());
        let note = |study: &mut Study, index| {
            for (place, id) in batch::reading_ids(study, index).into_iter().enumerate() {
                let mut first_places = first_places.lock().expect("no thread panics while it holds them");
                let first = first_places.entry(id).or_insert((index, place));
                *first = (index, place).min(*first);
            }
        };
        self.pool.install(|| (0..count).par_bridge().for_each_init(|| self.study.open(), note));
        let mut ids = Vec::from_iter(first_places.into_inner().expect("likewise"));
        ids.sort_by_key(|&(_, first)| first);
        ids.into_iter().map(|(id, _)| id).collect()
    }

    /// Makes the runs at `indices`, beginning them in that order, and gives each as it ends. A thread waits until its
    /// run has been taken, so none pile up behind a slow reader. No more begin once the iterator is dropped.
    pub fn run(&self, indices: Vec<usize>) -> impl Iterator<Item = (usize, Findings)> {
        let ((sender, receiver), study) = (mpsc::sync_channel(0), self.study.clone());
        self.pool.spawn(move || {
            let run = |study: &mut Study, index| sender.send((index, batch::findings(study, index))).ok();
            indices.into_iter().par_bridge().try_for_each_init(|| study.open(), run);
        });
        receiver.into_iter()
    }
}
