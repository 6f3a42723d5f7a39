//! Whose run it is. A pupil's has their secrets, and comes with the pupil's screen, which shows none of them.

use super::refusal::Refusal;
use super::state::Session;
use crate::run::Run;
use crate::scene::worksheet::Pupil;
use crate::scene::{InputValues, Scene};
use crate::settings::{Change, Controls, View};

/// The secrets of a run of `scene` in a `view`, if that is a pupil's.
pub(super) fn secrets_for(scene: &Scene, view: &View) -> Option<InputValues> {
    let is_a_pupils = view.controls == Controls::Worksheet || !view.pupil.is_empty();
    scene.worksheet.as_ref().filter(|_| is_a_pupils).map(|worksheet| Pupil::named(&view.pupil).secrets(worksheet))
}

/// Frame 0 of a `scene`, for whoever the `view` is for.
pub(super) fn new_run(scene: Scene, view: &View) -> Result<Run, Refusal> {
    Ok(match secrets_for(&scene, view) {
        Some(secrets) => Run::for_a_pupil(scene, secrets)?,
        None => Run::new(scene)?,
    })
}

/// A `view` after some `changes`. Asking for the full controls, and naming no pupil, makes the run nobody's.
pub(super) fn changed(view: &View, changes: &[Change]) -> View {
    let mut view = view.clone();
    if view.controls != Controls::Full && changes.contains(&Change::Controls(Controls::Full)) {
        view.pupil.clear();
    }
    changes.iter().for_each(|change| view.apply(change));
    view
}

impl Session {
    /// Keeps the run that of the view's pupil, and keeps the lab from showing a pupil's run.
    pub(super) fn follow_the_pupil(&mut self) {
        if self.run.secrets() != secrets_for(self.run.origin(), &self.view).as_ref()
            && let Ok(run) = new_run(self.run.scene(), &self.view)
        {
            self.take_up(run);
        }
        if self.run.secrets().is_some() && self.view.controls == Controls::Full {
            self.view.controls = Controls::Worksheet;
        }
    }
}
