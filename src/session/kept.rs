//! What is put aside of a run before a change, so that the change can be undone.

use crate::run::Run;
use crate::scene::Scene;
use crate::scene::worksheet::Worksheet;
use crate::settings::Live;
use std::rc::Rc;

/// The memory for the runs that are kept in each direction.
pub const MOST_BYTES: usize = 16_000_000;

/// A program may change a setting in every frame, so a run that loses nothing by a change is copied only up to this size.
const MOST_BYTES_FOR_A_LIVE_CHANGE: usize = 4_000_000;

/// What a change does to a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// Another takes its place.
    Dropped,
    /// It goes on differently from here.
    Steered,
}

/// What is kept of a run.
pub enum Kept {
    /// Its present and its record.
    Whole(Box<Run>, Fate),
    /// Only what it takes to start it again.
    Setup(Box<Scene>),
    /// Only the live settings that it had. It has gone on since.
    Live(Box<Live>),
    /// Only its scene's title and note, which are all that was changed.
    Texts(String, String),
    /// Only its scene's worksheet, likewise.
    Worksheet(Option<Rc<Worksheet>>),
}

impl Kept {
    /// As much of `run` as is worth keeping. A ball that someone `is_holding` is let go in the copy, since nobody
    /// will be holding it when that comes back.
    pub fn of(run: &Run, fate: Fate, is_holding: bool) -> Self {
        let loses_nothing = fate == Fate::Steered && run.world().frame() == run.latest_frame();
        let most_bytes = if loses_nothing { MOST_BYTES_FOR_A_LIVE_CHANGE } else { MOST_BYTES };
        // At frame 0 there is nothing more to a run than its scene.
        if run.latest_frame() == 0 || run.light_copy_bytes() > most_bytes {
            return Self::least_of(run, fate);
        }
        let mut copy = run.light_copy();
        if is_holding {
            _ = copy.hold(None);
        }
        Self::Whole(copy.into(), fate)
    }

    fn least_of(run: &Run, fate: Fate) -> Self {
        match fate {
            Fate::Dropped => Self::Setup(run.scene().into()),
            Fate::Steered => Self::Live(run.live().clone().into()),
        }
    }

    /// Gives up a whole run for the least that will do.
    pub fn shrink(&mut self) {
        if let Self::Whole(run, fate) = self {
            *self = Self::least_of(run, *fate);
        }
    }

    /// About how much memory a whole run takes, and how much a scene alone.
    pub fn bytes(&self) -> [usize; 2] {
        match self {
            Self::Whole(run, _) => [run.light_copy_bytes(), 0],
            Self::Setup(scene) => [0, scene.bytes()],
            Self::Live(_) | Self::Texts(..) | Self::Worksheet(_) => [0, 0],
        }
    }
}
