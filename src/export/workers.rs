//! What a sweep needs of workers, which do trials beside the program that asks for them.

use super::findings::Findings;
use serde::{Deserialize, Serialize};

/// What has become of a trial that a worker was given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum News {
    /// This share of it is done, from 0 to 1.
    Progress(f64),
    /// It is over.
    Done(Box<Findings>),
    /// The worker could not do it, or has gone.
    Returned,
}

/// Some workers. They may take a while to be ready, and may never be. Dropping them stops them.
pub trait Workers {
    /// How many trials each worker that is ready has in hand.
    fn loads(&self) -> Vec<usize>;

    /// Gives the least loaded of them the trial with this `index`, as the text of its [`Procedure`](super::Procedure).
    fn give(&mut self, index: usize, procedure: &str);

    /// Whether [`Workers::take_news`] would give something.
    fn has_news(&self) -> bool;

    /// The oldest news, and the index of the trial that it is about.
    fn take_news(&mut self) -> Option<(usize, News)>;
}
