//! The steps that can be undone and redone.

use super::kept::{Kept, MOST_BYTES};
use crate::scene::Renumbering;
use crate::settings::Change;

/// The most steps that can be undone.
const MOST_STEPS: usize = 100;

/// The way back from one thing that was done.
#[derive(Default)]
pub struct Step {
    /// The run as it was, if it was touched.
    pub run: Option<Kept>,
    /// The values that the view had, of those settings that were changed.
    pub view: Vec<Change>,
    /// Where the parts go on the way back, in order.
    pub renumberings: Vec<Renumbering>,
    /// The number of the piece of work that was open.
    pub work_number: u64,
}

impl Step {
    /// Moving the camera is no step by itself, but goes back with a step that it was part of.
    fn is_worth_undoing(&self) -> bool {
        self.run.is_some() || self.view.iter().any(|change| change.key().is_of_the_looks())
    }

    /// Makes this the way back from a `later` step as well.
    fn absorb(&mut self, later: Self) {
        self.run = self.run.take().or(later.run);
        self.renumberings.splice(..0, later.renumberings);
        for change in later.view {
            if !self.view.iter().any(|earlier| earlier.key() == change.key()) {
                self.view.push(change);
            }
        }
    }
}

/// Which way to go through the steps.
#[derive(Clone, Copy)]
pub enum Direction {
    Undo,
    Redo,
}

/// The steps in each direction, the nearest last.
#[derive(Default)]
pub struct UndoHistory {
    to_undo: Vec<Step>,
    to_redo: Vec<Step>,
    /// Whether the last thing that was done made the nearest step to undo, so that a gesture can go on with that.
    is_open: bool,
    /// How often a step has been made, added to or taken.
    pub revision: u64,
}

impl UndoHistory {
    pub fn has(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.to_undo.is_empty(),
            Direction::Redo => !self.to_redo.is_empty(),
        }
    }

    /// Whether a gesture that goes on has put the run aside already.
    pub fn has_kept_the_run(&self) -> bool {
        self.is_open && self.to_undo.last().is_some_and(|step| step.run.is_some())
    }

    /// Records what was just done: as part of the last step if it `continues` that, or else as a new one.
    pub fn record(&mut self, step: Step, continues: bool) {
        match self.to_undo.last_mut().filter(|_| continues && self.is_open) {
            Some(last) => last.absorb(step),
            None if step.is_worth_undoing() => self.to_undo.push(step),
            None => return self.is_open = false,
        }
        trim(&mut self.to_undo);
        (self.is_open, self.revision) = (true, self.revision + 1);
    }

    /// Drops what was undone, once the scene has gone another way.
    pub fn forget_redo(&mut self) {
        self.to_redo.clear();
    }

    pub fn clear(&mut self) {
        *self = Self { revision: self.revision, ..Self::default() };
    }

    /// Gives the nearest step in a `direction`. The way back from it is to go to [`UndoHistory::leave`].
    pub fn take(&mut self, direction: Direction) -> Option<Step> {
        self.is_open = false;
        match direction {
            Direction::Undo => self.to_undo.pop(),
            Direction::Redo => self.to_redo.pop(),
        }
    }

    /// Keeps the way `back` from a step that was taken in a `direction`.
    pub fn leave(&mut self, direction: Direction, back: Step) {
        let steps = match direction {
            Direction::Undo => &mut self.to_redo,
            Direction::Redo => &mut self.to_undo,
        };
        steps.push(back);
        trim(steps);
        self.revision += 1;
    }
}

/// Past the limit on memory, the farther steps keep less of their runs. The nearest always stays.
fn trim(steps: &mut Vec<Step>) {
    let (mut of_runs, mut of_scenes, mut farthest) = (0, 0, steps.len().saturating_sub(MOST_STEPS));
    for (index, step) in steps.iter_mut().enumerate().rev() {
        let Some(kept) = &mut step.run else { continue };
        of_runs += kept.bytes()[0];
        if of_runs > MOST_BYTES {
            kept.shrink();
        }
        // Scenes with many balls of their own are large too.
        of_scenes += kept.bytes()[1];
        if of_scenes > MOST_BYTES {
            farthest = farthest.max(index + 1);
        }
    }
    steps.drain(..farthest.min(steps.len() - 1));
}
