//! The session: what it holds, and which part of it carries out each command.

use super::clock::Clock;
use super::command::Command;
use super::refusal::Refusal;
use super::snapshot::{Seek, Snapshot};
use super::trials::Trial;
use super::undo::{Direction, Step, UndoHistory};
use crate::run::Run;
use crate::scene::{Item, Scene};
use crate::settings::{Change, View};
use std::cell::OnceCell;

/// A run and its view.
pub struct Session {
    pub(super) run: Run,
    pub(super) run_number: u64,
    pub(super) view: View,
    pub(super) clock: Clock,
    pub(super) is_holding: bool,
    /// Whether it is paused only because the experiment has ended. Another try then runs at once.
    pub(super) is_finished: bool,
    pub(super) trials: Vec<Trial>,
    pub(super) seek: Option<Seek>,
    pub(super) seek_count: u64,
    /// The chosen obstacle or connector, and its index. A chosen ball comes before it.
    pub(super) chosen_part: Option<(Item, usize)>,
    /// The number of the piece of work that is open, and how many have been opened.
    pub(super) work_number: u64,
    pub(super) work_count: u64,
    pub(super) history: UndoHistory,
    /// The way back from the command that is being carried out.
    pub(super) step: Step,
    /// Whether that command goes on with a gesture which has put the run aside already.
    pub(super) is_run_kept: bool,
}

impl Default for Session {
    /// Frame 0 of the default scene, running.
    fn default() -> Self {
        let Ok(run) = Run::new(Scene::default()) else { unreachable!("the default scene is valid") };
        Self {
            run,
            run_number: 0,
            view: View::default(),
            clock: Clock::default(),
            is_holding: false,
            is_finished: false,
            trials: Vec::new(),
            seek: None,
            seek_count: 0,
            chosen_part: None,
            work_number: 0,
            work_count: 0,
            history: UndoHistory::default(),
            step: Step::default(),
            is_run_kept: false,
        }
    }
}

impl Session {
    /// The present state, for reading.
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            run: &self.run,
            view: &self.view,
            selected: self.view.follow.checked_sub(1),
            selected_part: self.chosen_part.filter(|_| self.view.follow == 0),
            is_holding: self.is_holding,
            is_finished: self.is_finished,
            trials: &self.trials,
            seek: self.seek,
            slowed_to: self.clock.shortfall().map(|share| share * self.view.speed),
            run_number: self.run_number,
            work_number: self.work_number,
            revision: self.history.revision,
            can_undo: self.history.has(Direction::Undo),
            can_redo: self.history.has(Direction::Redo),
            balls: OnceCell::new(),
            instant: OnceCell::new(),
            report: OnceCell::new(),
        }
    }

    /// The run with its past, for work on a copy of it.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Carries out a command, or refuses it and changes nothing. A seek is only begun: see [`Session::continue_seek`].
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.carry_out(command, false)?;
        self.follow_the_pupil();
        self.run.trail(self.view.chosen_trail.then(|| self.view.follow.saturating_sub(1)));
        let snapshot = self.snapshot();
        if snapshot.shows_graph() {
            self.run.sample(snapshot.graph_measurands());
        }
        Ok(())
    }

    fn carry_out(&mut self, command: Command, continues: bool) -> Result<(), Refusal> {
        match command {
            Command::Pause | Command::Advance(0) => self.pause(),
            Command::Resume => self.configure(&Change::Paused(false).into())?,
            Command::Advance(frames) => self.begin_seek(self.run.world().frame() + frames)?,
            Command::Seek(frame) => self.begin_seek(frame)?,
            Command::SkipTheWait => self.skip_the_wait()?,
            Command::StopSeeking => self.seek = None,
            Command::Select(ball) => self.select(ball)?,
            Command::SelectPart(item, index) => {
                self.select(None)?;
                self.chosen_part = Some((item, index));
            }
            Command::LetGo => self.let_go()?,
            Command::Undo => self.take_step(Direction::Undo),
            Command::Redo => self.take_step(Direction::Redo),
            Command::ClearUndo => self.history.clear(),
            Command::Continuing(command) => self.carry_out(*command, true)?,
            Command::Reset => self.undoably(continues, |it| it.restart(it.run.scene()))?,
            Command::Configure(changes) => self.undoably(continues, |it| it.configure(&changes))?,
            Command::Adjust(changes) => self.undoably(continues, |it| it.adjust(&changes))?,
            Command::Vary(input, value) => self.undoably(continues, |it| it.vary(input, value))?,
            Command::SetWorksheet(worksheet) => self.undoably(continues, |it| it.set_worksheet(worksheet))?,
            Command::Load(scene) => self.undoably(continues, |it| it.open(*scene, &[]))?,
            Command::Open(scene, view) => self.undoably(continues, |it| it.open(*scene, &view))?,
            Command::Edit(edit) => self.undoably(continues, |it| it.edit(*edit))?,
            Command::Describe(title, note) => self.undoably(continues, |it| it.describe(title, note))?,
            Command::Pull(hand) => self.undoably(continues || self.is_holding, |it| it.pull(hand))?,
        }
        Ok(())
    }
}
