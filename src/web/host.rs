//! The browser, as the public functions see it.

use super::{address, dom, saved_page, workers};
use crate::api::{Host, StepWorker};
use crate::export::Workers;
use crate::scene::Scene;
use crate::settings::View;

pub struct Browser;

impl Host for Browser {
    fn now_ms(&self) -> f64 {
        dom::now_ms()
    }

    fn address(&self) -> String {
        address::whole()
    }

    fn saved_page(&self, opens: &str, scene: &Scene, view: &View) -> String {
        // A program gets the same page in every browser.
        saved_page::write(opens, scene, view, &[])
    }

    fn workers(&self, trials: usize) -> Option<Box<dyn Workers>> {
        workers::for_trials(trials)
    }

    fn step_worker(&self) -> Option<Box<dyn StepWorker>> {
        workers::for_a_run()
    }
}
