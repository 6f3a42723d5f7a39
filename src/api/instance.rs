//! One running Heptagon: a session, and the long work in progress on it.

use super::answers::Answer;
use super::files::BadFile;
use super::functions::{self, Call};
use super::host::Host;
use super::player::Player;
use super::scheduler::{Activity, Callback, Progress, Scheduler, Task};
use super::tasks::{Exporting, FillingGraph, OwnResults, Preview, Previewing, Studying, Sweeping, TextSink};
use crate::classroom::{Rerun, RowCheck};
use crate::export::{BadExport, Findings, Frames, MOST_RUNS, Measured, Procedure, Study, Sweep, Trial, Trials};
use crate::physics::Collision;
use crate::quantities::RunResult;
use crate::run::collisions::{Place, Search};
use crate::scene::file;
use crate::scene::link::{self, Opened};
use crate::session::{Command, Refusal, Session, Snapshot};
use crate::settings::{Change, Key};
use crate::validation::{BadInput, Object};
use serde_json::Value;

/// A call that blocks reads no clock, so it works in larger pieces: of this many steps of one ball.
const BLOCKING_EFFORT: usize = 1 << 20;

/// While only work that nobody asked for goes on, it counts as a change this often, ms.
const BACKGROUND_CHANGE_MS: f64 = 250.0;

/// Likewise for work that is with workers, whose cores each redraw takes from.
const WORKERS_CHANGE_MS: f64 = 700.0;

/// The way in for every caller. Commands and calls go in, and snapshots and answers come out.
pub struct Api {
    session: Session,
    player: Player,
    scheduler: Scheduler,
    host: Box<dyn Host>,
    has_changed: bool,
    /// When a slice of work last counted as a change, ms.
    changed_at_ms: f64,
}

impl Api {
    /// Frame 0 of the default scene, running.
    pub fn new(host: Box<dyn Host>) -> Self {
        Self {
            session: Session::default(),
            player: Player::default(),
            scheduler: Scheduler::default(),
            host,
            has_changed: false,
            changed_at_ms: 0.0,
        }
    }

    /// The present state, for reading.
    pub fn snapshot(&self) -> Snapshot<'_> {
        self.session.snapshot()
    }

    /// Whether a command or long work has changed anything since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Calls a public function, and blocks until it is done. A long text goes to `sink`.
    pub fn call(&mut self, name: &str, argument: &Value, sink: TextSink) -> Result<Answer, Refusal> {
        let call = functions::read(&self.session, &*self.host, name, argument)?;
        self.finish(call, sink)
    }

    /// As [`Api::call`], but long work goes on in the slices of [`Api::work`]. `callback` is told what came of it.
    pub fn begin_call(&mut self, name: &str, argument: &Value, sink: TextSink, callback: Callback<Answer>) {
        match functions::read(&self.session, &*self.host, name, argument) {
            Ok(Call::Export(export)) => self.scheduler.start(Exporting { export, sink }, callback),
            Ok(Call::Sweep(study)) => {
                let sweep = self.sweep_with_workers(Trials::Study(study.clone()));
                self.scheduler.start(Studying::new(study, sweep), callback);
            }
            Ok(Call::Command(seek @ (Command::Advance(1..) | Command::Seek(_)))) => match self.send(seek) {
                Ok(()) => {
                    let answer = |outcome: Result<(), _>| callback(outcome.map(|()| Answer::Nothing));
                    self.scheduler.await_seek(&self.session, Box::new(answer));
                }
                Err(refusal) => callback(Err(refusal)),
            },
            quick => callback(quick.and_then(|call| self.finish(call, sink))),
        }
    }

    fn finish(&mut self, call: Call, sink: TextSink) -> Result<Answer, Refusal> {
        match call {
            Call::Answer(answer) => Ok(answer),
            Call::Command(command) => {
                let outcome = self.session.complete(command);
                self.follow_a_command();
                outcome.map(|()| Answer::Nothing)
            }
            Call::Export(export) => self.block(export.frames_left(), Exporting { export, sink }),
            Call::Sweep(study) => {
                let trials = Trials::Study(study.clone());
                let frames = trials.frames_of(self.session.run().world().count());
                self.block(frames, Studying::new(study, Sweep::new(trials, None)))
            }
            Call::Cancel => {
                self.cancel();
                Ok(Answer::Nothing)
            }
        }
    }

    /// Does the whole of a task, which amounts to so many `frames` of the present scene.
    fn block<T: Task>(&mut self, frames: u64, mut task: T) -> Result<T::Output, Refusal> {
        self.session.check_blocking(frames)?;
        loop {
            if let Some(output) = task.work(&mut self.session, BLOCKING_EFFORT)? {
                return Ok(output);
            }
        }
    }

    /// Carries out a command. A seek goes on in the slices of [`Api::work`].
    pub fn send(&mut self, command: Command) -> Result<(), Refusal> {
        let outcome = self.session.apply(command);
        self.follow_a_command();
        outcome
    }

    fn follow_a_command(&mut self) {
        self.has_changed = true;
        self.player.stop_if_overtaken(&self.session);
        self.scheduler.notice_a_dropped_seek(&self.session);
        if self.snapshot().graph_has_gaps() && !self.scheduler.is_busy_with(Activity::FillingGraph) {
            self.scheduler.start(FillingGraph, Box::new(drop));
        }
    }

    /// Starts from the text of a scene file, or from the scene of a saved page. Gives those of a file's view settings that
    /// were left out.
    pub fn open_file(&mut self, text: &str) -> Result<Vec<Key>, BadFile> {
        let read = match file::parse(text) {
            Ok(given) => file::read_with_view(&given),
            Err(cause) => {
                let Opened { scene, problems, .. } = link::in_a_saved_page(text).ok_or(BadFile::NotJson(cause))?;
                problems.into_iter().next().map_or(Ok((scene, Vec::new())), Err)
            }
        };
        let (scene, view) = read.map_err(|cause| BadFile::Refused(cause.into()))?;
        let can_be_applied = |change: &Change| match *change {
            // These would take away the lab in which the file is being opened.
            Change::Controls(_) | Change::Lab(_) | Change::Tab(_) | Change::Pupil(_) => false,
            Change::Follow(number) => number <= scene.ball_count(),
            _ => true,
        };
        let (applied, left_out): (Vec<_>, Vec<_>) = view.into_iter().partition(can_be_applied);
        self.send(Command::Open(scene.into(), applied)).map_err(BadFile::Refused)?;
        Ok(left_out.iter().map(Change::key).collect())
    }

    /// The frames that an export with the options `from`, `to` and `every` would have.
    pub fn frames_to_export(&self, options: &Value) -> Result<Frames, BadInput> {
        Frames::read(self.session.run(), self.snapshot().view, &Object::options(options, &Frames::OPTIONS)?)
    }

    /// The study of the present setup with these `options`, for the notebook.
    pub fn study(&self, options: &Value) -> Result<Study, BadExport> {
        let mut study = Study::of_a_run(self.session.run(), options, MOST_RUNS)?;
        study.counts_from_the_floor = true;
        Ok(study)
    }

    /// Begins some `trials`. `on_row` is given the index and the findings of each as it ends, in any order.
    pub fn begin_sweep(&mut self, trials: Trials, on_row: Box<dyn FnMut(usize, Findings)>, callback: Callback<()>) {
        self.scheduler.start(Sweeping { sweep: self.sweep_with_workers(trials), on_row }, callback);
    }

    fn sweep_with_workers(&self, trials: Trials) -> Sweep {
        let workers = trials.suit_workers().then(|| self.host.workers(trials.count())).flatten();
        Sweep::new(trials, workers)
    }

    fn start_unless_refused<T: Task>(&mut self, task: Result<T, impl Into<Refusal>>, callback: Callback<T::Output>) {
        match task {
            Ok(task) => self.scheduler.start(task, callback),
            Err(cause) => callback(Err(cause.into())),
        }
    }

    /// Begins to take some `results` from the run on the screen: up to its present, or else for `least_frames`.
    pub fn begin_recording(
        &mut self,
        least_frames: u64,
        settling_frames: Option<u64>,
        results: Vec<RunResult>,
        callback: Callback<Measured>,
    ) {
        self.scheduler
            .start(Trial::of_the_present(self.session.run(), least_frames, settling_frames, results), callback);
    }

    /// Begins a fresh run on a copy.
    pub fn begin_trial(&mut self, procedure: Procedure, callback: Callback<Measured>) {
        self.start_unless_refused(Trial::new(procedure), callback);
    }

    /// Likewise in the background, for the results of the present scene's own choosing.
    pub fn begin_own_results(&mut self, procedure: Procedure, callback: Callback<Measured>) {
        self.start_unless_refused(Trial::new(procedure).map(OwnResults), callback);
    }

    /// Begins to run a hand-in's rows again.
    pub fn begin_rerun(&mut self, rerun: Rerun, callback: Callback<RowCheck>) {
        self.scheduler.start(rerun, callback);
    }

    /// Begins a search for the first collision `after` a place: of the chosen ball, or of any if none is chosen.
    pub fn begin_search(&mut self, after: Place, callback: Callback<Option<Collision>>) {
        self.scheduler.start(Search::new(self.session.run(), self.snapshot().selected, after), callback);
    }

    /// Begins to run a scene for so many `seconds`, for its picture in the gallery.
    pub fn begin_preview(&mut self, scene: Opened, seconds: f64, callback: Callback<Preview>) {
        self.scheduler.start(Previewing::new(scene, seconds), callback);
    }

    /// Whether [`Api::work`] has anything to do.
    pub fn has_work(&self) -> bool {
        self.scheduler.has_work(&self.session)
    }

    /// The long work in progress that someone asked for.
    pub fn progress(&self) -> Option<Progress> {
        self.scheduler.progress(&self.session)
    }

    /// About how long that will yet take, s, if it is a measurement that has gone on for long enough to tell.
    pub fn seconds_left(&self) -> Option<f64> {
        self.scheduler.seconds_left(self.progress()?, self.host.now_ms())
    }

    /// Does one slice of the long work. The error is that of a seek which was begun by [`Api::send`].
    pub fn work(&mut self) -> Result<(), Refusal> {
        let has_ended_some = self.scheduler.work(&mut self.session, &*self.host);
        let now_ms = self.host.now_ms();
        let every_ms = match self.progress() {
            Some(Progress { activity: Activity::Measuring, .. }) if self.scheduler.waits_for_workers() => {
                WORKERS_CHANGE_MS
            }
            Some(_) => 0.0,
            None => BACKGROUND_CHANGE_MS,
        };
        if has_ended_some != Ok(false) || now_ms - self.changed_at_ms >= every_ms {
            (self.has_changed, self.changed_at_ms) = (true, now_ms);
        }
        has_ended_some.map(drop)
    }

    /// Gives up all the long work that shows its progress.
    pub fn cancel(&mut self) {
        _ = self.send(Command::StopSeeking);
        self.scheduler.cancel();
    }

    /// Simulates up to the picture at `timestamp_ms`, or as far as there is time for. Returns whether the run has moved.
    pub fn play(&mut self, timestamp_ms: f64) -> bool {
        let steps = self.snapshot().world().steps();
        self.player.play(&mut self.session, &*self.host, timestamp_ms);
        self.has_changed |= self.snapshot().view.paused;
        self.snapshot().world().steps() != steps
    }

    /// Notes that no pictures are being shown, so that the time until the next is not simulated.
    pub fn stop_clock(&mut self) {
        self.session.stop_clock();
        self.player.stop();
    }
}
