//! A trial: a run on a copy, from which results are taken.

use crate::experiments::Report;
use crate::layout::BadLayout;
use crate::quantities::{OF_SCENE, RunResult, Taken};
use crate::run::{Halt, Replay, Run, Takers};
use crate::scene::Scene;

/// A step from which results are taken costs about as much as this many others.
const WATCHED_STEP_COST: usize = 4;

/// What is asked of a trial.
#[derive(Clone, Debug, PartialEq)]
pub struct Procedure {
    /// Its setup.
    pub scene: Scene,
    /// Its length.
    pub frames: u64,
    /// How many frames at its start are left out of its means and results. Without this, the means are of its second half.
    pub settling_frames: Option<u64>,
    /// What is to be taken from it.
    pub results: Vec<RunResult>,
    /// Whether potential energy counts as on the screen.
    pub counts_from_the_floor: bool,
    /// Whether nothing but those results is wanted of it, so that it can end as soon as they are known.
    pub is_for_results_alone: bool,
}

impl Procedure {
    /// That for some `results` of a run of a `scene`, as the screen shows them, and for nothing else.
    pub fn for_results(scene: Scene, frames: u64, results: Vec<RunResult>) -> Self {
        Self { scene, frames, settling_frames: None, results, counts_from_the_floor: true, is_for_results_alone: true }
    }
}

/// What came of a trial.
#[derive(Clone, Debug)]
pub struct Measured {
    /// What was asked of it.
    pub procedure: Procedure,
    /// Each of those results.
    pub results: Vec<Taken>,
    /// Its experiment, at its end.
    pub report: Report,
    /// Whether that experiment was over, so that a longer run would have given the same readings.
    pub has_ended: bool,
    /// The mean of each of [`OF_SCENE`] over the frames of its second half, or those after its settling. There are none if it ended early.
    pub means: Option<Vec<f64>>,
    /// Why it stopped early, if it did.
    pub halt: Option<Halt>,
    /// Whether a setting was changed or a ball was pulled in mid-run, so that its setup does not tell all.
    pub was_disturbed: bool,
    /// That of its last state.
    pub hash: u64,
}

/// A trial in progress.
pub struct Trial {
    procedure: Procedure,
    replay: Replay,
    takers: Takers,
    /// The first frame that is added to the means, and the next.
    first_frame: u64,
    next_frame: u64,
    means: Vec<f64>,
}

impl Trial {
    /// A fresh run.
    pub fn new(procedure: Procedure) -> Result<Box<Self>, BadLayout> {
        Ok(Self::along(Replay::of(&procedure.scene)?, procedure))
    }

    /// `run` itself, from its start to its present or else for `least_frames`, as the screen shows it.
    pub fn of_the_present(
        run: &Run,
        least_frames: u64,
        settling_frames: Option<u64>,
        results: Vec<RunResult>,
    ) -> Box<Self> {
        let frames = run.world().frame().max(run.earliest_frame()).max(least_frames);
        let replay = run.replay_from(if results.is_empty() { settling_frames.unwrap_or(frames / 2) } else { 0 });
        Self::along(
            replay,
            Procedure {
                is_for_results_alone: false,
                settling_frames,
                ..Procedure::for_results(run.origin().clone(), frames, results)
            },
        )
    }

    fn along(replay: Replay, procedure: Procedure) -> Box<Self> {
        let Procedure { frames, settling_frames, ref results, counts_from_the_floor, .. } = procedure;
        let first_frame = (settling_frames.unwrap_or(frames / 2) + 1).min(frames).max(replay.world().frame());
        let mut takers = Takers::new(results, settling_frames.unwrap_or(0)..frames, counts_from_the_floor);
        takers.note(replay.world(), || replay.instant());
        Box::new(Self {
            procedure,
            replay,
            takers,
            first_frame,
            next_frame: first_frame,
            means: vec![0.0; OF_SCENE.len()],
        })
    }

    /// What is asked of it.
    pub fn procedure(&self) -> &Procedure {
        &self.procedure
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.replay.world().frame() as f64 / (self.procedure.frames + 1) as f64
    }

    /// Does at most about as much work as `effort` steps of one ball. Gives what came of it, once it is over.
    pub fn work(&mut self, effort: usize) -> Option<Measured> {
        let effort = if self.procedure.results.is_empty() { effort } else { effort / WATCHED_STEP_COST };
        let halt = self.replay.take_to_frame(self.next_frame, effort, &mut self.takers).err();
        if halt.is_none() && self.replay.world().frame() == self.next_frame {
            self.add_frame();
        }
        let is_known = self.procedure.is_for_results_alone && self.takers.are_final();
        (halt.is_some() || is_known || self.next_frame > self.procedure.frames).then(|| Measured {
            procedure: self.procedure.clone(),
            results: self.takers.get(self.replay.instant(), halt.is_some()),
            report: self.replay.report(),
            has_ended: self.replay.has_ended(),
            means: (halt.is_none() && !is_known).then(|| self.means.clone()),
            halt,
            was_disturbed: self.replay.was_disturbed(),
            hash: self.replay.world().hash(),
        })
    }

    /// Does all the work that is left.
    pub fn finish(mut self: Box<Self>) -> Measured {
        loop {
            if let Some(measured) = self.work(1 << 20) {
                return measured;
            }
        }
    }

    /// Adds the present frame to the means.
    fn add_frame(&mut self) {
        let now = self.replay.instant().above_floor_if(self.procedure.counts_from_the_floor);
        self.next_frame += 1;
        for (mean, quantity) in self.means.iter_mut().zip(OF_SCENE) {
            *mean += ((quantity.of)(&now) - *mean) / (self.next_frame - self.first_frame) as f64;
        }
    }
}
