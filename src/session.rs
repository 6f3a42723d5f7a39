//! Everything that a page can do, without the page: a run, and the settings for viewing it.

use crate::Checked;
use crate::physics::FRAME_RATE;
use crate::run::csv::Export;
use crate::run::{MOST_FRAMES, Run};
use crate::scene::{Scene, file};
use crate::settings::{self, Change, Effect, Key, Range, SPECS, Settings};
use crate::text;
use crate::value::Value;

/// The most work that one blocking call may do, in steps of one ball: a few minutes' computing.
pub const MOST_BLOCKING_WORK: f64 = 1e10;

/// A run and its view.
pub struct Session {
    /// The run.
    pub run: Run,
    /// The view settings; the others here mean nothing.
    pub view: Settings,
}

impl Session {
    /// Frame 0 of `scene`, with the default view.
    pub fn new(scene: Scene) -> Checked<Self> {
        Ok(Self { run: Run::new(scene)?, view: Settings::default() })
    }

    /// The settings that hold the value of `key`.
    pub fn settings_with(&self, key: Key) -> &Settings {
        if key.spec().effect == Effect::View { &self.view } else { self.run.settings() }
    }

    /// Every setting, by name.
    pub fn settings(&self) -> Value {
        Value::object(SPECS.iter().map(|spec| (spec.name, self.settings_with(spec.key).value(spec.key))))
    }

    /// Whether simulated time is stopped.
    pub fn is_paused(&self) -> bool {
        self.view.is_on(Key::Paused)
    }

    /// Stops simulated time.
    pub fn pause(&mut self) {
        self.view.set((Key::Paused, Some(1.0)));
    }

    /// Starts simulated time, unless the run has halted.
    pub fn resume(&mut self) -> Checked<()> {
        self.apply(&[(Key::Paused, Some(0.0))]).map(drop)
    }

    /// Goes back to frame 0 of the present setup, and drops the record.
    pub fn reset(&mut self) -> Checked<()> {
        self.open(self.run.scene())
    }

    /// Starts from a scene, staying paused or running.
    pub fn open(&mut self, scene: Scene) -> Checked<()> {
        self.run = Run::new(scene)?;
        Ok(())
    }

    /// Starts from a scene, given as data.
    pub fn load(&mut self, scene: &Value) -> Checked<()> {
        self.open(file::read(scene)?)
    }

    /// Changes settings, given as data. Returns whether the run started again.
    pub fn configure(&mut self, changes: &Value) -> Checked<bool> {
        self.apply(&settings::read_changes(changes)?)
    }

    /// Makes all of `changes` or none. Returns whether the run started again.
    pub fn apply(&mut self, changes: &[Change]) -> Checked<bool> {
        let mut view = self.view.clone();
        changes.iter().for_each(|&change| view.set(change));
        let restarts = self.run.settings().changed(changes).differs(self.run.settings(), Effect::Restarts);
        if let Some(reason) = self.run.halted().filter(|_| !view.is_on(Key::Paused) && !restarts) {
            return Err(reason.into());
        }
        let restarted = self.run.configure(changes)?;
        self.view = view;
        Ok(restarted)
    }

    /// The frame that `advance(frames)` leads to.
    pub fn frame_after(&self, frames: &Value) -> Checked<u64> {
        Ok(self.run.world().frame() + Range::whole(0.0, MOST_FRAMES as f64).read("frames", frames)? as u64)
    }

    /// The frame that `seek(frame)` leads to.
    pub fn frame_at(&self, frame: &Value) -> Checked<u64> {
        Ok(self.run.reachable_frames().read("frame", frame)? as u64)
    }

    /// Pauses, and simulates `frames` more frames.
    pub fn advance(&mut self, frames: &Value) -> Checked<()> {
        let frame = self.frame_after(frames)?;
        if frame == self.run.world().frame() {
            self.pause();
            return Ok(());
        }
        self.travel(frame)
    }

    /// Pauses, and goes to a frame.
    pub fn seek(&mut self, frame: &Value) -> Checked<()> {
        self.travel(self.frame_at(frame)?)
    }

    fn travel(&mut self, frame: u64) -> Checked<()> {
        self.check_blocking(self.run.frames_to(frame))?;
        self.pause();
        self.run.approach(frame);
        while !self.run.work_to_frame(frame, 1 << 24)? {}
        Ok(())
    }

    /// Refuses to block for `frames` frames if, at the present step, they are too much work.
    pub fn check_blocking(&self, frames: u64) -> Checked<()> {
        let world = self.run.world();
        let frame_work = (world.count() + 8) as f64 / (world.step_seconds() * FRAME_RATE);
        let most = ((MOST_BLOCKING_WORK / frame_work) as u64).clamp(1, MOST_FRAMES);
        if frames > most {
            let (frames, most) = (text::grouped(frames), text::grouped(most));
            return Err(format!(
                "That would simulate {frames} frames, and the limit for one call in this scene is {most}. Go in stages."
            ));
        }
        Ok(())
    }

    /// Starts an export. One that is to run without a break is held to the blocking limit.
    pub fn export(&self, options: &Value, blocks: bool) -> Checked<Export> {
        let export = Export::new(&self.run, options)?;
        if blocks {
            self.check_blocking(export.frames_left())?;
        }
        Ok(export)
    }
}
