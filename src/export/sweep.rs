//! Trials: runs on a copy, each of which gives a row of results. A sweep is one for each value of a setting.

use super::error::BadExport;
use super::results::Row;
use super::values;
use crate::experiments::Preset;
use crate::input::{Range, Subject, Value};
use crate::physics::FRAME_RATE;
use crate::quantities::OF_SCENE;
use crate::run::{MOST_FRAMES, Replay, Run};
use crate::scene::{Changes, Scene, Setting};
use crate::settings::{Effect, Slider};
use crate::text;

/// The most runs in a sweep.
pub const MOST_RUNS: usize = 50;

/// The longest that they may last together, s.
pub const MOST_SECONDS: f64 = MOST_FRAMES as f64 / FRAME_RATE;

/// Values to offer for a sweep of `setting`, as one would type them: the preset's own, or its slider's range.
pub fn suggestion(preset: &Preset, setting: Setting) -> String {
    match setting.spec().slider {
        _ if preset.sweep.setting == setting.name() => {
            preset.sweep.values.iter().map(|&value| text::exact(value)).collect::<Vec<_>>().join("; ")
        }
        Some(Slider::Even(from, to, _)) => format!("{} to {}", text::exact(from), text::exact(to)),
        // Much of such a range is seldom possible, or takes minutes.
        _ => String::new(),
    }
}

/// A run that is averaged over its second half.
struct Trial {
    replay: Replay,
    /// The frames of the second half that are still to be added to the row's means, and how many have been.
    frames: std::ops::Range<u64>,
    count: f64,
    row: Row,
}

impl Trial {
    fn new(replay: Replay, scene: Scene, last_frame: u64) -> Self {
        let first_frame = (last_frame / 2 + 1).min(last_frame).max(replay.world().frame());
        let row = Row { scene, report: replay.report(), means: vec![0.0; OF_SCENE.len()], seconds: 0.0, halt: None };
        Self { replay, frames: first_frame..last_frame + 1, count: 0.0, row }
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether the row is complete.
    fn work(&mut self, effort: usize, counts_from_the_floor: bool) -> bool {
        let mut spent = 0;
        while !self.frames.is_empty() {
            if spent >= effort {
                return false;
            }
            match self.replay.work_to_frame(self.frames.start, effort - spent) {
                Ok(more) => spent += more + 1,
                Err(halt) => (self.row.halt, self.frames) = (Some(halt), 0..0),
            }
            if self.replay.world().frame() >= self.frames.start && self.row.halt.is_none() {
                let now =
                    if counts_from_the_floor { self.replay.instant().above_floor() } else { self.replay.instant() };
                (self.frames.start, self.count) = (self.frames.start + 1, self.count + 1.0);
                for (mean, quantity) in self.row.means.iter_mut().zip(OF_SCENE) {
                    *mean += ((quantity.of)(&now) - *mean) / self.count;
                }
            }
        }
        if self.row.halt.is_some() {
            self.row.means.fill(f64::NAN);
        }
        (self.row.report, self.row.seconds) = (self.replay.report(), self.replay.world().time());
        true
    }
}

/// Trials in progress.
pub struct Sweep {
    /// The setting that differs from one to the next.
    pub setting: Setting,
    /// Whether potential energy counts as on the screen.
    pub counts_from_the_floor: bool,
    scenes: Vec<Scene>,
    /// How many of the scenes are known to start.
    checked: usize,
    last_frame: u64,
    trial: Option<Trial>,
    finished: usize,
}

impl Sweep {
    /// Checks `options`, which hold the `setting`, its `values`, and the `seconds` of each run.
    pub fn new(run: &Run, options: &Value) -> Result<Self, BadExport> {
        let [name, values, seconds] = options.pick(Subject::Options, ["setting", "values", "seconds"])?;
        let setting = name.text().and_then(Setting::named).filter(|setting| setting.spec().effect != Effect::View);
        let (setting, base) = (setting.ok_or_else(|| BadExport::NotSweepable(name.abridged()))?, run.scene());
        let lengths = Range::real(0.02, MOST_SECONDS, "s");
        let seconds = lengths.read_or("seconds", seconds, base.preset.sweep.seconds)?;
        let values = values::read(&setting.spec(), values, MOST_RUNS)?;
        let runs = values.as_ref().map_or_else(|&count| count, Vec::len);
        if runs > MOST_RUNS || runs as f64 * seconds > MOST_SECONDS {
            return Err(BadExport::TooLargeASweep { runs, seconds: runs as f64 * seconds });
        }
        let mut scenes = Vec::new();
        for value in values.iter().flatten() {
            let changes = Changes::of(setting, value)?;
            changes.check_parameters(base.preset)?;
            scenes.push(base.changed(&changes));
        }
        let last_frame = (seconds * FRAME_RATE).round() as u64;
        Ok(Self { setting, counts_from_the_floor: false, scenes, checked: 0, last_frame, trial: None, finished: 0 })
    }

    /// One trial, which is `run` itself up to its present frame.
    pub fn of_the_present(run: &Run) -> Self {
        let last_frame = run.world().frame().max(run.earliest_frame());
        let trial = Some(Trial::new(run.replay_from(last_frame / 2), run.scene(), last_frame));
        let (setting, scenes) = (Setting::Preset, vec![run.scene()]);
        Self { setting, counts_from_the_floor: false, scenes, checked: 1, last_frame, trial, finished: 0 }
    }

    /// The work of all the trials, in frames of a scene of `count` balls.
    pub fn frames_of(&self, count: usize) -> u64 {
        let balls: u64 = self.scenes.iter().map(|scene| scene.settings.setup.balls as u64 + 8).sum();
        self.last_frame * balls / (count as u64 + 8)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let frame = self.trial.as_ref().map_or(0, |trial| trial.replay.world().frame());
        (self.finished as f64 + frame as f64 / (self.last_frame + 1) as f64) / self.scenes.len() as f64
    }

    /// Does about as much work as `effort` steps of one ball, and adds a row to `rows` if one is complete.
    /// Returns whether the last is. No trial begins before every scene is known to start.
    pub fn work(&mut self, effort: usize, rows: &mut Vec<Row>) -> Result<bool, BadExport> {
        if self.checked < self.scenes.len() {
            self.start(self.checked)?;
            self.checked += 1;
        } else if self.finished < self.scenes.len() {
            let trial = match &mut self.trial {
                Some(trial) => trial,
                None => self.trial.insert(self.start(self.finished)?),
            };
            if trial.work(effort, self.counts_from_the_floor) {
                rows.extend(self.trial.take().map(|trial| trial.row));
                self.finished += 1;
            }
        }
        Ok(self.finished == self.scenes.len())
    }

    fn start(&self, index: usize) -> Result<Trial, BadExport> {
        let (scene, setting) = (&self.scenes[index], self.setting.name());
        let misfit = |cause| BadExport::Misfit { setting, value: scene.value(self.setting).unwrap_or_default(), cause };
        Ok(Trial::new(Replay::of(scene).map_err(misfit)?, scene.clone(), self.last_frame))
    }
}
