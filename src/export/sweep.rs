//! Trials: runs on a copy, each of which gives a row of results. A sweep is one for each value of a setting.

use super::error::BadExport;
use super::limits::MOST_SECONDS;
use super::results::Row;
use super::values;
use crate::experiments::Preset;
use crate::notation::exact;
use crate::physics::FRAME_RATE;
use crate::quantities::OF_SCENE;
use crate::run::{Replay, Run, step_effort};
use crate::scene::{Changes, Scene, Setting};
use crate::settings::{Effect, Slider};
use crate::validation::{Given, Object, Range};
use serde_json::Value;

/// Values to offer for a sweep of `setting`, as one would type them: the preset's own, or its slider's range.
pub fn suggestion(preset: &Preset, setting: Setting) -> String {
    match setting.spec().slider {
        _ if preset.sweep.setting == setting.name() => {
            preset.sweep.values.iter().map(|&value| exact(value).to_string()).collect::<Vec<_>>().join("; ")
        }
        Some(Slider::Even(from, to, _)) => format!("{} to {}", exact(from), exact(to)),
        // The other sliders span several powers of ten, and their ends are seldom possible.
        _ => String::new(),
    }
}

/// The values that were `typed` on the screen for a sweep of `setting`, as a program would give them.
pub fn values_from_screen(setting: Setting, typed: &str) -> Result<Value, BadExport> {
    let spec = setting.spec();
    let values = values::read(&spec.on_screen(), &typed.into())?;
    Ok(values.iter().map(|value| spec.read_from_screen(value).map(Value::from)).collect::<Result<_, _>>()?)
}

/// The length of each run of a sweep, s.
pub const SECONDS: Range = Range::real(0.02, MOST_SECONDS, "s");

/// A run that is averaged over its second half.
struct Trial {
    replay: Replay,
    /// The first frame of the second half, and the next to be added to the means.
    first_frame: u64,
    next_frame: u64,
    means: Vec<f64>,
}

impl Trial {
    fn new(replay: Replay, last_frame: u64) -> Box<Self> {
        let first_frame = (last_frame / 2 + 1).min(last_frame).max(replay.world().frame());
        Box::new(Self { replay, first_frame, next_frame: first_frame, means: vec![0.0; OF_SCENE.len()] })
    }

    /// Adds the present frame to the means.
    fn add_frame(&mut self, counts_from_the_floor: bool) {
        let now = if counts_from_the_floor { self.replay.instant().above_floor() } else { self.replay.instant() };
        self.next_frame += 1;
        for (mean, quantity) in self.means.iter_mut().zip(OF_SCENE) {
            *mean += ((quantity.of)(&now) - *mean) / (self.next_frame - self.first_frame) as f64;
        }
    }
}

/// Trials in progress.
pub struct Sweep {
    /// The setting that differs from one to the next.
    pub setting: Setting,
    /// Whether potential energy counts as on the screen.
    pub counts_from_the_floor: bool,
    scenes: Vec<Scene>,
    /// How many of the scenes are known to start, and how many have been run.
    checked: usize,
    finished: usize,
    last_frame: u64,
    trial: Option<Box<Trial>>,
}

impl Sweep {
    /// Checks `options`, which hold the `setting`, its `values`, and the `seconds` of each run.
    pub fn new(run: &Run, options: &Value) -> Result<Self, BadExport> {
        let options = Object::options(options, &["setting", "values", "seconds"])?;
        let name = options.get("setting");
        let setting = name.as_str().and_then(Setting::named).filter(|setting| setting.spec().effect != Effect::View);
        let Some(setting) = setting else { return Err(BadExport::NotSweepable(name.into())) };
        let usual_seconds = run.origin().preset.sweep.seconds;
        let seconds = SECONDS.read_or("seconds", options.get("seconds"), usual_seconds)?;
        let values = values::read(&setting.spec(), options.get("values"))?;
        if values.len() as f64 * seconds > MOST_SECONDS {
            return Err(BadExport::TooLargeASweep);
        }
        let mut sweep = Self::empty(setting, (seconds * FRAME_RATE).round() as u64);
        for value in &values {
            let changes = Changes::of(setting, value)?;
            changes.check_parameters(run.origin().preset)?;
            sweep.scenes.push(run.scene().changed(&changes));
        }
        Ok(sweep)
    }

    /// One trial, which is `run` itself up to its present frame.
    pub fn of_the_present(run: &Run) -> Self {
        let mut sweep = Self::empty(Setting::Preset, run.world().frame().max(run.earliest_frame()));
        sweep.scenes.push(run.scene());
        (sweep.checked, sweep.trial) = (1, Some(Trial::new(run.replay_from(sweep.last_frame / 2), sweep.last_frame)));
        sweep
    }

    fn empty(setting: Setting, last_frame: u64) -> Self {
        let scenes = Vec::new();
        Self { setting, counts_from_the_floor: false, scenes, checked: 0, finished: 0, last_frame, trial: None }
    }

    /// The work of all the trials, in frames of a scene of `count` balls.
    pub fn frames_of(&self, count: usize) -> u64 {
        let effort: usize = self.scenes.iter().map(|scene| step_effort(scene.settings.setup.balls)).sum();
        self.last_frame * effort as u64 / step_effort(count) as u64
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let frame = self.trial.as_ref().map_or(0, |trial| trial.replay.world().frame());
        (self.finished as f64 + frame as f64 / (self.last_frame + 1) as f64) / self.scenes.len() as f64
    }

    /// Does at most about as much work as `effort` steps of one ball, and adds a row to `rows` if one is
    /// complete. Returns whether the last is. No trial begins before every scene is known to start.
    pub fn work(&mut self, effort: usize, rows: &mut Vec<Row>) -> Result<bool, BadExport> {
        let Some(trial) = &mut self.trial else {
            let is_checking = self.checked < self.scenes.len();
            let scene = &self.scenes[if is_checking { self.checked } else { self.finished }];
            let refuse =
                |cause| BadExport::Layout(scene.value(self.setting).map_or(Given::Nothing, Given::Scalar), cause);
            let replay = Replay::of(scene).map_err(refuse)?;
            if is_checking {
                self.checked += 1
            } else {
                self.trial = Some(Trial::new(replay, self.last_frame))
            }
            return Ok(false);
        };
        let halt = trial.replay.work_to_frame(trial.next_frame, effort).err();
        if halt.is_none() && trial.replay.world().frame() == trial.next_frame {
            trial.add_frame(self.counts_from_the_floor);
        }
        if halt.is_some() || trial.next_frame > self.last_frame {
            let (report, seconds) = (trial.replay.report(), trial.replay.world().time());
            let means = halt.is_none().then(|| trial.means.clone());
            rows.push(Row { scene: self.scenes[self.finished].clone(), report, means, seconds, halt });
            (self.trial, self.finished) = (None, self.finished + 1);
        }
        Ok(self.finished == self.scenes.len())
    }
}
