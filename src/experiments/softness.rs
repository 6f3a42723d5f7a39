//! Whether the balls are so soft that it may bend what is measured on them.

use crate::catalogue::Message;
use crate::msg;
use crate::notation::{brief, round_down};
use crate::physics::{STIFFEST, World};
use serde::{Deserialize, Serialize};

/// Up to this `overlap`, %, a crowd's means are within a few per cent of those of hard balls. `docs/physics.md` has the
/// figures.
const HARD_ENOUGH: f64 = 5.0;

/// A check is run at no more than this share of the overlap, so that most of what softness does is gone from it.
const STIFFER: f64 = 0.25;

/// A warning that goes with every result of a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Softness {
    /// The `overlap` that is in force, %.
    pub overlap: f64,
    /// The `overlap` with which to run it again, %. There is none if it is at its least already.
    pub stiffer: Option<f64>,
    /// Whether a ball could squeeze through a gap that is narrower than itself.
    pub may_squeeze_through: bool,
}

impl Softness {
    /// That of a `world`, unless its balls are as good as hard.
    pub fn of(world: &World) -> Option<Self> {
        let accuracy = world.accuracy();
        let (overlap, least) = (100.0 * accuracy.overlap, 100.0 * STIFFEST);
        let to_hold = accuracy.overlap_to_hold.map(|share| 100.0 * share);
        let stiffer = (STIFFER * overlap).min(HARD_ENOUGH).min(to_hold.unwrap_or(overlap));
        // The slack lets a percentage that was divided by 100 through.
        (overlap > HARD_ENOUGH + 1e-9 || to_hold.is_some()).then(|| Self {
            overlap,
            stiffer: (overlap > least + 1e-9).then(|| round_down(stiffer).max(least)),
            may_squeeze_through: to_hold.is_some(),
        })
    }

    /// The warning in a few words.
    pub fn brief(&self) -> Message {
        if self.may_squeeze_through { msg!("soft-gap.brief") } else { msg!("soft-crowd.brief") }
    }

    /// The whole of it.
    pub fn message(&self) -> Message {
        let overlap = brief(self.overlap, 2);
        if self.may_squeeze_through {
            msg!("soft-gap", overlap = overlap)
        } else {
            msg!("soft-crowd", overlap = overlap)
        }
    }
}
