//! How the session records a step, and takes one back or again.

use super::kept::{Fate, Kept};
use super::refusal::Refusal;
use super::state::Session;
use super::undo::{Direction, Step};
use crate::run::Run;

impl Session {
    /// Makes a change, and records the way back from it.
    pub(super) fn undoably(
        &mut self,
        continues: bool,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let view = self.view.clone();
        self.step = Step { work_number: self.work_number, ..Step::default() };
        self.is_run_kept = continues && self.history.has_kept_the_run();
        change(self)?;
        self.step.view = self.view.changes_in_place_to(&view);
        self.history.record(std::mem::take(&mut self.step), continues);
        Ok(())
    }

    pub(super) fn keep_the_run(&mut self, fate: Fate) {
        if !self.is_run_kept {
            self.step.run = Some(Kept::of(&self.run, fate, self.is_holding));
        }
    }

    /// Undoes or redoes a step, if there is one.
    pub(super) fn take_step(&mut self, direction: Direction) {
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
        back.view = self.view.changes_in_place_to(&view);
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
            Kept::Worksheet(worksheet) => return Kept::Worksheet(self.run.set_worksheet(worksheet)),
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
}
