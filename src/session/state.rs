//! The session: it carries out commands, and lets time pass.

use super::clock::Clock;
use super::command::Command;
use super::kept::{Fate, Kept};
use super::references;
use super::refusal::Refusal;
use super::snapshot::{Seek, Snapshot};
use super::undo::{Direction, Step, UndoHistory};
use crate::physics::{FRAME_RATE, Hand, Invalid};
use crate::run::{MOST_FRAMES, Run, step_effort};
use crate::scene::{Changes, Edit, Item, Renumbering, Scene};
use crate::settings::{Change, Effect, View};
use crate::validation::{FieldName, Range};
use std::cell::OnceCell;

/// The most work that one blocking call may do, in steps of one ball: a few minutes' computing.
const MOST_BLOCKING_WORK: f64 = 1e10;

/// A run and its view.
pub struct Session {
    run: Run,
    run_number: u64,
    view: View,
    clock: Clock,
    is_holding: bool,
    seek: Option<Seek>,
    seek_count: u64,
    /// The index of the chosen obstacle. A chosen ball comes before it.
    obstacle: Option<usize>,
    /// The number of the piece of work that is open, and how many have been opened.
    work_number: u64,
    work_count: u64,
    history: UndoHistory,
    /// The way back from the command that is being carried out.
    step: Step,
    /// Whether that command goes on with a gesture which has put the run aside already.
    is_run_kept: bool,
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
            seek: None,
            seek_count: 0,
            obstacle: None,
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
            selected_obstacle: self.obstacle.filter(|_| self.view.follow == 0),
            is_holding: self.is_holding,
            seek: self.seek,
            slowed_to: self.clock.shortfall().map(|share| share * self.view.speed),
            run_number: self.run_number,
            work_number: self.work_number,
            revision: self.history.revision,
            can_undo: self.history.has(Direction::Undo),
            can_redo: self.history.has(Direction::Redo),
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
            Command::StopSeeking => self.seek = None,
            Command::Select(ball) => self.select(ball)?,
            Command::SelectObstacle(index) => {
                self.select(None)?;
                self.obstacle = Some(index);
            }
            Command::LetGo => self.let_go()?,
            Command::Undo => self.take_step(Direction::Undo),
            Command::Redo => self.take_step(Direction::Redo),
            Command::ClearUndo => self.history.clear(),
            Command::Continuing(command) => self.carry_out(*command, true)?,
            Command::Reset => self.undoably(continues, |it| it.restart(it.run.scene()))?,
            Command::Configure(changes) => self.undoably(continues, |it| it.configure(&changes))?,
            Command::Adjust(changes) => self.undoably(continues, |it| it.adjust(&changes))?,
            Command::Load(scene) => self.undoably(continues, |it| it.open(*scene, &[]))?,
            Command::Open(scene, view) => self.undoably(continues, |it| it.open(*scene, &view))?,
            Command::Edit(edit) => self.undoably(continues, |it| it.edit(*edit))?,
            Command::Describe(title, note) => self.undoably(continues, |it| it.describe(title, note))?,
            Command::Pull(hand) => self.undoably(continues || self.is_holding, |it| it.pull(hand))?,
        }
        Ok(())
    }

    /// As [`Session::apply`], but a seek is over on return. One that would block for too long is refused.
    pub fn complete(&mut self, command: Command) -> Result<(), Refusal> {
        let destination = match command {
            Command::Advance(frames) => self.run.world().frame() + frames,
            Command::Seek(frame) => frame,
            _ => return self.apply(command),
        };
        self.check_blocking(self.run.frames_to(destination))?;
        self.seek = None;
        self.apply(command)?;
        while !self.continue_seek(1 << 24)? {}
        Ok(())
    }

    /// Refuses to block for `frames` frames if, at the present step, they are too much work.
    pub fn check_blocking(&self, frames: u64) -> Result<(), Refusal> {
        let world = self.run.world();
        let frame_work = step_effort(world.count()) as f64 / (world.step_seconds() * FRAME_RATE);
        let most = ((MOST_BLOCKING_WORK / frame_work) as u64).clamp(1, MOST_FRAMES);
        if frames > most { Err(Refusal::TooLong { frames, most }) } else { Ok(()) }
    }

    /// Fills in the graph's past by about `effort` steps of one ball. Returns whether it has no gaps left.
    pub fn fill_graph(&mut self, effort: usize) -> bool {
        self.run.fill_samples(effort)
    }

    /// Takes the seek in progress on by about `effort` steps of one ball. Returns whether it is over.
    pub fn continue_seek(&mut self, effort: usize) -> Result<bool, Refusal> {
        if let Some(seek) = self.seek.take()
            && !self.run.work_to_frame(seek.to, effort)?
        {
            self.seek = Some(seek);
        }
        Ok(self.seek.is_none())
    }

    /// The simulated time, s, to reach for the picture at `timestamp_ms`.
    pub fn goal(&mut self, timestamp_ms: f64) -> f64 {
        self.clock.goal(timestamp_ms, self.run.world().time(), self.view.speed)
    }

    /// Steps towards the time `goal` by about `effort` steps of one ball. Returns whether there is no
    /// further to go: it has arrived, or the run has halted and is paused.
    pub fn run_until(&mut self, goal: f64, effort: usize) -> bool {
        let has_arrived = self.run.work(goal, effort);
        if self.run.halt().is_some() {
            self.pause();
        }
        has_arrived || self.run.halt().is_some()
    }

    /// Notes that no pictures are being shown, so that the time until the next is not simulated.
    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }

    fn pause(&mut self) {
        self.view.paused = true;
        self.clock.stop();
    }

    /// Makes a change, and records the way back from it.
    fn undoably(
        &mut self,
        continues: bool,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let view = self.view.clone();
        self.step = Step { work_number: self.work_number, ..Step::default() };
        self.is_run_kept = continues && self.history.has_kept_the_run();
        change(self)?;
        self.step.note_view(&view, &self.view);
        self.history.record(std::mem::take(&mut self.step), continues);
        Ok(())
    }

    fn keep_the_run(&mut self, fate: Fate) {
        if !self.is_run_kept {
            self.step.run = Some(Kept::of(&self.run, fate, self.is_holding));
        }
    }

    /// Undoes or redoes a step, if there is one.
    fn take_step(&mut self, direction: Direction) {
        let Some(step) = self.history.take(direction) else { return };
        let (view, work_number) = (self.view.clone(), std::mem::replace(&mut self.work_number, step.work_number));
        step.renumberings.iter().for_each(|&renumbering| self.renumber_choice(renumbering));
        let mut back = Step {
            run: step.run.map(|kept| self.bring_back(kept)),
            renumberings: step.renumberings.iter().rev().map(|it| it.inverse()).collect(),
            work_number,
            ..Step::default()
        };
        self.change_view(&step.view);
        back.note_view(&view, &self.view);
        self.history.leave(direction, back);
    }

    /// Goes back to what was `kept`, and gives as much of the present run in its place.
    fn bring_back(&mut self, kept: Kept) -> Kept {
        let mut scene = self.run.scene();
        let (run, fate) = match kept {
            Kept::Whole(run, fate) => (Some(*run), fate),
            Kept::Setup(scene) => (Run::new(*scene).ok(), Fate::Dropped),
            Kept::Live(live) if self.run.world().steps() == 0 => {
                scene.settings.live = *live;
                (Run::new(scene).ok(), Fate::Steered)
            }
            Kept::Live(live) => {
                self.run.set_live(*live);
                return Kept::Live(scene.settings.live.into());
            }
            Kept::Texts(title, note) => {
                self.run.describe(title, note);
                return Kept::Texts(scene.title, scene.note);
            }
        };
        let present = Kept::of(&self.run, fate, self.is_holding);
        if let Some(run) = run {
            self.take_up(run);
            self.pause();
        }
        present
    }

    /// Starts another piece of work.
    fn open(&mut self, scene: Scene, view: &[Change]) -> Result<(), Refusal> {
        self.restart(scene)?;
        self.begin_new_work();
        self.change_view(view);
        Ok(())
    }

    fn begin_new_work(&mut self) {
        self.work_count += 1;
        self.work_number = self.work_count;
    }

    /// Starts from a scene whose parts may be any.
    fn restart(&mut self, scene: Scene) -> Result<(), Refusal> {
        let (run, before) = (Run::new(scene)?, self.run.origin());
        let (is_another_preset, looks) =
            (run.origin().preset != before.preset, [before, run.origin()].map(|it| it.preset.look));
        if !run.origin().has_the_parts_of(before) {
            self.step.renumberings.push(Renumbering::Replaced);
            self.obstacle = None;
        }
        self.replace_the_run(run);
        // A ball stays chosen through a restart, so that its graph can be compared.
        if is_another_preset {
            self.view.follow = 0;
            self.begin_new_work();
        }
        // A preset's own overlays come and go with it.
        let [old, new] = looks;
        let hand_over = |is_on: &mut bool, old: bool, new: bool| *is_on = if old == new { *is_on } else { new };
        hand_over(&mut self.view.arrows, old.arrows, new.arrows);
        hand_over(&mut self.view.momentum, old.momentum, new.momentum);
        hand_over(&mut self.view.long_trails, old.long_trails, new.long_trails);
        Ok(())
    }

    fn edit(&mut self, Edit { scene, renumbering }: Edit) -> Result<(), Refusal> {
        let run = Run::new(scene)?;
        if let Some(renumbering) = renumbering {
            self.renumber_choice(renumbering);
            references::renumber_looks(&mut self.view, run.origin().preset.look.graph, renumbering);
            self.step.renumberings.push(renumbering.inverse());
        }
        self.replace_the_run(run);
        Ok(())
    }

    fn renumber_choice(&mut self, renumbering: Renumbering) {
        references::renumber_choice(&mut self.view, renumbering);
        self.obstacle = self.obstacle.and_then(|index| renumbering.index_of(Item::Obstacle, index));
    }

    fn replace_the_run(&mut self, run: Run) {
        if *run.origin() != self.run.scene() {
            self.history.forget_redo();
        }
        if self.run.world().steps() > 0 || self.run.latest_frame() > 0 || run.origin() != self.run.origin() {
            self.keep_the_run(Fate::Dropped);
        }
        self.take_up(run);
    }

    fn take_up(&mut self, run: Run) {
        (self.run, self.is_holding, self.seek) = (run, false, None);
        self.run_number += 1;
        self.clock.stop();
        self.change_view(&[]);
    }

    /// Makes some `changes` to the view, which then names no ball that is not there.
    fn change_view(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| self.view.apply(change));
        if self.view.follow > self.run.world().count() {
            self.view.follow = 0;
        }
    }

    fn describe(&mut self, title: String, note: String) -> Result<(), Refusal> {
        let before = self.run.origin();
        if (&title, &note) != (&before.title, &before.note) {
            self.step.run = Some(Kept::Texts(before.title.clone(), before.note.clone()));
            self.history.forget_redo();
            self.run.describe(title, note);
        }
        Ok(())
    }

    fn pull(&mut self, hand: Hand) -> Result<(), Refusal> {
        hand.check(self.run.world().count())?;
        self.keep_the_run(Fate::Steered);
        self.run.hold(Some(hand))?;
        (self.view.follow, self.is_holding, self.seek) = (hand.ball + 1, true, None);
        Ok(())
    }

    fn adjust(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let (before, mut specs) = (self.run.scene(), changes.common.iter().map(|change| change.key().spec()));
        let is_a_live_number = specs.any(|spec| spec.effect == Effect::Live && spec.allowed.range().is_some());
        let scene = before.changed(changes);
        if is_a_live_number && before.preset.probe.is_some() && scene != before {
            self.restart(scene)
        } else {
            self.configure(changes)
        }
    }

    fn configure(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let before = self.run.scene();
        changes.check_parameters(before.preset)?;
        let scene = before.changed(changes);
        let (mut follow, mut paused) = (self.view.follow, self.view.paused);
        for change in &changes.common {
            match *change {
                Change::Follow(number) => follow = number,
                Change::Paused(is_paused) => paused = is_paused,
                _ => {}
            }
        }
        let keeps_its_ball = follow == self.view.follow;
        if !keeps_its_ball {
            Range::whole(0.0, scene.ball_count() as f64).read(FieldName::Setting("follow"), &follow.into())?;
        }
        let is_live = scene.settings.live != before.settings.live;
        // Before the first step, a live change is simply part of the setup.
        if !scene.starts_like(&before) || is_live && self.run.world().steps() == 0 {
            self.restart(scene)?;
        } else if let Some(halt) = self.run.halt().filter(|_| !paused) {
            return Err(halt.into());
        } else if is_live {
            self.keep_the_run(Fate::Steered);
            self.history.forget_redo();
            self.run.set_live(scene.settings.live);
        }
        // A restart brings its preset's view, and what was asked for comes after that.
        self.change_view(&changes.common);
        if !keeps_its_ball {
            self.let_go()?;
        }
        if self.view.paused {
            self.clock.stop()
        } else {
            self.seek = None
        }
        Ok(())
    }

    fn begin_seek(&mut self, frame: u64) -> Result<(), Refusal> {
        self.run.reachable_frames().read("frame", &(frame as f64).into())?;
        self.pause();
        // A hold that was left in the past would never be let go.
        if frame < self.run.world().frame() {
            self.let_go()?;
        }
        self.run.approach(frame);
        self.seek_count += 1;
        self.seek = Some(Seek { number: self.seek_count, from: self.run.world().frame(), to: frame });
        Ok(())
    }

    fn select(&mut self, ball: Option<usize>) -> Result<(), Invalid> {
        if let Some(missing) = ball.filter(|&index| index >= self.run.world().count()) {
            return Err(Invalid::NoSuchBall(missing));
        }
        (self.view.follow, self.obstacle) = (ball.map_or(0, |index| index + 1), None);
        self.let_go()
    }

    fn let_go(&mut self) -> Result<(), Invalid> {
        if std::mem::take(&mut self.is_holding) { self.run.hold(None) } else { Ok(()) }
    }
}
