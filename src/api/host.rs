//! What the public functions need of the program that runs them.

use super::step_worker::StepWorker;
use crate::export::Workers;
use crate::scene::Scene;
use crate::settings::View;

/// A browser's page, a terminal or a test.
pub trait Host {
    /// The time on a clock that never goes back, ms. It says when a slice of work is over, and no result depends on it.
    fn now_ms(&self) -> f64;

    /// The page's whole address. Links lead to the same page.
    fn address(&self) -> String;

    /// The whole product as HTML. It `opens` on the text of a link, which gives this `scene` and `view`.
    fn saved_page(&self, opens: &str, scene: &Scene, view: &View) -> String;

    /// Starts workers for so many trials, if it can. It must call [`Api::work`](super::Api::work) when they have news.
    fn workers(&self, _trials: usize) -> Option<Box<dyn Workers>> {
        None
    }

    /// Starts a worker for the run that is playing, if it can, and has a core for it.
    fn step_worker(&self) -> Option<Box<dyn StepWorker>> {
        None
    }
}
