//! How the session's scene, run and view are changed.

use super::kept::{Fate, Kept};
use super::pupil;
use super::references;
use super::refusal::Refusal;
use super::state::Session;
use super::trials;
use crate::physics::{Hand, Invalid};
use crate::run::Run;
use crate::scene::worksheet::Worksheet;
use crate::scene::{BadScene, Changes, Edit, Input, Renumbering, Scene};
use crate::settings::{Change, Effect, Key, View};
use crate::validation::{FieldName, Range, Scalar};
use std::rc::Rc;

impl Session {
    /// Starts another piece of work.
    pub(super) fn open(&mut self, scene: Scene, view: &[Change]) -> Result<(), Refusal> {
        self.restart_for(scene, &pupil::changed(&self.view, view))?;
        self.begin_new_work();
        self.change_view(view);
        Ok(())
    }

    fn begin_new_work(&mut self) {
        self.trials.clear();
        self.work_count += 1;
        self.work_number = self.work_count;
    }

    /// Starts from a scene whose parts may be any.
    pub(super) fn restart(&mut self, scene: Scene) -> Result<(), Refusal> {
        self.restart_for(scene, &self.view.clone())
    }

    /// Likewise, for whoever a `view` is for.
    fn restart_for(&mut self, scene: Scene, view: &View) -> Result<(), Refusal> {
        let (run, before) = (pupil::new_run(scene, view)?, self.run.origin());
        let (is_another_preset, looks) =
            (run.origin().preset != before.preset, [before, run.origin()].map(|it| it.preset.look));
        let drops_own_balls = before.own_balls.is_some() && run.origin().own_balls.is_none();
        if !run.origin().has_the_parts_of(before) {
            self.step.renumberings.push(Renumbering::Replaced);
            self.chosen_part = None;
        }
        trials::keep(&mut self.trials, &self.run);
        self.replace_the_run(run);
        self.run_if_finished();
        // A ball stays chosen through a restart, so that its graph can be compared.
        if is_another_preset {
            self.view.follow = 0;
        }
        if is_another_preset || drops_own_balls {
            self.begin_new_work();
        }
        // A preset's own overlays come and go with it.
        let [old, new] = looks;
        let hand_over = |is_on: &mut bool, old: bool, new: bool| *is_on = if old == new { *is_on } else { new };
        hand_over(&mut self.view.arrows, old.arrows, new.arrows);
        hand_over(&mut self.view.momentum, old.momentum, new.momentum);
        hand_over(&mut self.view.force_arrows, old.force_arrows, new.force_arrows);
        hand_over(&mut self.view.trails, old.trails, new.trails);
        hand_over(&mut self.view.long_trails, old.long_trails, new.long_trails);
        Ok(())
    }

    pub(super) fn edit(&mut self, Edit { mut scene, renumberings }: Edit) -> Result<(), Refusal> {
        for moved in &renumberings {
            scene.renumber_worksheet(|item, index| moved.index_of(item, index));
        }
        let run = pupil::new_run(scene, &self.view)?;
        for renumbering in renumberings {
            self.renumber_choice(renumbering);
            references::renumber_looks(&mut self.view, renumbering);
            self.step.renumberings.insert(0, renumbering.inverse());
        }
        self.replace_the_run(run);
        Ok(())
    }

    pub(super) fn renumber_choice(&mut self, renumbering: Renumbering) {
        references::renumber_choice(&mut self.view, renumbering);
        self.chosen_part = self.chosen_part.and_then(|(item, index)| Some((item, renumbering.index_of(item, index)?)));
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

    pub(super) fn take_up(&mut self, run: Run) {
        (self.run, self.is_holding, self.seek) = (run, false, None);
        self.run_number += 1;
        self.clock.stop();
        self.change_view(&[]);
    }

    /// Makes some `changes` to the view, which then names no ball that is not there.
    pub(super) fn change_view(&mut self, changes: &[Change]) {
        self.view = pupil::changed(&self.view, changes);
        self.is_finished &= !changes.iter().any(|change| change.key() == Key::Paused);
        if self.view.follow > self.run.world().count() {
            self.view.follow = 0;
        }
    }

    pub(super) fn describe(&mut self, title: String, note: String) -> Result<(), Refusal> {
        let before = self.run.origin();
        if (&title, &note) != (&before.title, &before.note) {
            self.step.run = Some(Kept::Texts(before.title.clone(), before.note.clone()));
            self.history.forget_redo();
            self.run.describe(title, note);
        }
        Ok(())
    }

    pub(super) fn set_worksheet(&mut self, worksheet: Option<Rc<Worksheet>>) -> Result<(), Refusal> {
        if let Some(worksheet) = &worksheet {
            worksheet.check().map_err(BadScene::from)?;
            self.run.scene().with_worksheet(Worksheet::clone(worksheet))?;
        }
        if worksheet != self.run.origin().worksheet {
            self.step.run = Some(Kept::Worksheet(self.run.set_worksheet(worksheet)));
            self.history.forget_redo();
        }
        Ok(())
    }

    pub(super) fn vary(&mut self, input: Input, value: Scalar) -> Result<(), Refusal> {
        let scene = self.run.scene().with_input(input, &value.into())?;
        self.is_finished &= self.view.theory;
        self.restart(scene)
    }

    pub(super) fn adjust(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let (before, mut specs) = (self.run.scene(), changes.common.iter().map(|change| change.key().spec()));
        let is_a_live_number = specs.any(|spec| spec.effect == Effect::Live && spec.allowed.range().is_some());
        let scene = before.with_changes(changes)?;
        // A class that is to predict first needs it to wait.
        self.is_finished &= self.view.theory;
        if is_a_live_number && before.preset.probe.is_some() && scene != before {
            self.restart(scene)
        } else {
            self.configure(changes)
        }
    }

    pub(super) fn configure(&mut self, changes: &Changes) -> Result<(), Refusal> {
        let before = self.run.scene();
        let (scene, view) = (before.with_changes(changes)?, pupil::changed(&self.view, &changes.common));
        let View { follow, paused, .. } = view;
        let keeps_its_ball = follow == self.view.follow;
        if !keeps_its_ball {
            Range::whole(0.0, scene.ball_count() as f64).read(FieldName::Setting("follow"), &follow.into())?;
        }
        let is_live = scene.settings.live != before.settings.live;
        let is_another_pupils = pupil::secrets_for(&scene, &view).as_ref() != self.run.secrets();
        // Before the first step, a live change is simply part of the setup.
        if !scene.starts_like(&before) || is_live && self.run.world().steps() == 0 || is_another_pupils {
            self.restart_for(scene, &view)?;
        } else if let Some(halt) = self.run.halt().filter(|_| !paused) {
            return Err(halt.into());
        } else if is_live {
            self.keep_the_run(Fate::Steered);
            self.history.forget_redo();
            self.run.set_live(scene.settings.live);
            self.run_if_finished();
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

    pub(super) fn select(&mut self, ball: Option<usize>) -> Result<(), Invalid> {
        if let Some(missing) = ball.filter(|&index| index >= self.run.world().count()) {
            return Err(Invalid::NoSuchBall(missing));
        }
        (self.view.follow, self.chosen_part) = (ball.map_or(0, |index| index + 1), None);
        self.let_go()
    }

    pub(super) fn pull(&mut self, hand: Hand) -> Result<(), Refusal> {
        hand.check(self.run.world().count())?;
        self.keep_the_run(Fate::Steered);
        self.run.hold(Some(hand))?;
        (self.view.follow, self.is_holding, self.seek) = (hand.ball + 1, true, None);
        Ok(())
    }

    pub(super) fn let_go(&mut self) -> Result<(), Invalid> {
        if std::mem::take(&mut self.is_holding) { self.run.hold(None) } else { Ok(()) }
    }
}
