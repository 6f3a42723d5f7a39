//! The runs that were dropped, so that they can be gone back to.

use crate::run::Run;
use crate::scene::Scene;

/// The most steps that can be undone.
const MOST_STEPS: usize = 100;

/// The memory for the runs that are kept in each direction. Past it, the older keep only their scenes.
const MOST_BYTES: usize = 16_000_000;

/// What is kept of a run.
enum Kept {
    /// Its present and its record.
    Whole(Box<Run>),
    /// Only what it takes to start it again.
    Setup(Box<Scene>),
}

/// Runs that are kept, the latest last.
#[derive(Default)]
pub struct UndoStack(Vec<Kept>);

impl UndoStack {
    pub fn keep(&mut self, run: &Run) {
        // At frame 0 there is nothing more to a run than its scene.
        let is_worth_keeping = run.latest_frame() > 0 && run.light_copy_bytes() <= MOST_BYTES;
        self.0.push(if is_worth_keeping {
            Kept::Whole(run.light_copy().into())
        } else {
            Kept::Setup(run.scene().into())
        });
        let mut bytes = 0;
        for kept in self.0.iter_mut().rev() {
            if let Kept::Whole(run) = kept {
                bytes += run.light_copy_bytes();
                if bytes > MOST_BYTES {
                    *kept = Kept::Setup(run.scene().into());
                }
            }
        }
        // Scenes with many balls of their own are large too. The latest always stays.
        let mut bytes = 0;
        let too_much = self.0.iter().rposition(|kept| {
            bytes += if let Kept::Setup(scene) = kept { scene.bytes() } else { 0 };
            bytes > MOST_BYTES
        });
        let oldest_kept = too_much.map_or(0, |index| index + 1).max(self.0.len().saturating_sub(MOST_STEPS));
        self.0.drain(..oldest_kept.min(self.0.len() - 1));
    }

    pub fn take(&mut self) -> Option<Run> {
        match self.0.pop()? {
            Kept::Whole(run) => Some(*run),
            Kept::Setup(scene) => Run::new(*scene).ok(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
