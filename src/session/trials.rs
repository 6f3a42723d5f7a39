//! The earlier runs of an experiment whose question is answered by comparing several.

use crate::experiments::Plot;
use crate::run::Run;
use crate::run::traces::Trail;
use crate::scene::{Changes, Scene, Setting};
use glam::{DVec2, dvec2};

/// Past this many, the oldest is dropped.
const MOST_TRIALS: usize = 40;

/// A run that came to a result.
#[derive(Clone, Debug)]
pub struct Trial {
    scene: Scene,
    /// The value of the setting that the preset sweeps, and the chief reading.
    pub point: DVec2,
    /// Where its balls went, if the preset shows that.
    pub trails: Vec<Trail>,
}

impl Trial {
    /// What a run has come to, if its preset plots trials and it has a result with no caveat.
    fn of(run: &Run) -> Option<Self> {
        let (scene, preset) = (run.origin(), run.origin().preset);
        let report = (preset.look.plot == Plot::Trials).then(|| run.report())?;
        let result = report.reading(preset.chief_reading())?.measured.filter(|_| report.caveat.is_none())?;
        let point = dvec2(scene.value(Setting::named(preset.sweep.setting)?)?.number()?, result);
        Some(Self {
            scene: scene.clone(),
            point,
            trails: if preset.look.long_trails { run.trails(true) } else { Vec::new() },
        })
    }

    /// Whether a `scene` differs from its own in the swept setting, and in nothing else.
    pub(super) fn compares_with(&self, scene: &Scene) -> bool {
        let changes =
            Setting::named(scene.preset.sweep.setting).and_then(|it| Changes::of(it, &self.point.x.into()).ok());
        let is_the_same_run = |other: &Scene| other.starts_like(&self.scene) && other.settings == self.scene.settings;
        !is_the_same_run(scene) && changes.is_some_and(|changes| is_the_same_run(&scene.changed(&changes)))
    }
}

/// Adds to some `trials` what a `run` has come to, in place of any earlier try at the same.
pub(super) fn keep(trials: &mut Vec<Trial>, run: &Run) {
    if let Some(trial) = Trial::of(run) {
        trials.retain(|earlier| earlier.scene.settings != trial.scene.settings);
        trials.push(trial);
        trials.drain(..trials.len().saturating_sub(MOST_TRIALS));
    }
}
