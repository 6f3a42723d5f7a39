//! Why an edit was not made.

use crate::catalogue::{Argument, Message};
use crate::layout::BadLayout;
use crate::msg;
use crate::notation::brief;
use crate::physics::{MOST_CONNECTORS, MOST_OBSTACLES};
use crate::settings::MOST_BALLS;
use crate::validation::BadInput;

/// The reason why an edit is refused. Balls and obstacles are given by index.
#[derive(Clone, Debug, PartialEq)]
pub enum BadEdit {
    /// A typed value is not allowed.
    Input(BadInput),
    /// The part would overlap this ball.
    OnBall(usize),
    /// The ball would overlap an obstacle or a lifter.
    OnObstacle,
    /// The part would be in a wall, or beyond it.
    InWall,
    /// The ball would be faster than this limit, m/s.
    TooFast(f64),
    /// There would be more than `MOST_BALLS`.
    TooManyBalls,
    /// There would be more than `MOST_OBSTACLES`.
    TooManyObstacles,
    /// There would be more than `MOST_CONNECTORS`.
    TooManyConnectors,
    /// A connector would have no ball at either end.
    NeedsABall,
    /// It would have the same one at both.
    OnOneBall,
    /// The scene could not start.
    Layout(BadLayout),
    /// No free place was found.
    NoRoom,
    /// A region has `room` for fewer balls than are `wanted`.
    #[allow(missing_docs)]
    TooFewPlaces { wanted: usize, room: usize },
}

impl From<BadInput> for BadEdit {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}

impl From<BadLayout> for BadEdit {
    fn from(cause: BadLayout) -> Self {
        Self::Layout(cause)
    }
}

impl BadEdit {
    /// Why the edit was not made.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(cause) => cause.message(),
            Self::OnBall(index) => msg!("edit-on-ball", number = index + 1),
            Self::OnObstacle => msg!("edit-on-obstacle"),
            Self::InWall => msg!("edit-in-wall"),
            Self::TooFast(limit) => msg!("edit-too-fast", limit = brief(*limit, 6)),
            Self::TooManyBalls => msg!("edit-too-many-balls", most = Argument::count(MOST_BALLS)),
            Self::TooManyObstacles => msg!("edit-too-many-obstacles", most = Argument::count(MOST_OBSTACLES)),
            Self::TooFewPlaces { wanted, room } => {
                msg!("edit-too-few-places", wanted = Argument::count(*wanted), room = Argument::count(*room))
            }
            Self::TooManyConnectors => msg!("edit-too-many-connectors", most = Argument::count(MOST_CONNECTORS)),
            Self::NeedsABall => msg!("edit-needs-a-ball"),
            Self::OnOneBall => msg!("edit-on-one-ball"),
            Self::Layout(cause) => cause.message(),
            Self::NoRoom => msg!("edit-no-room"),
        }
    }
}
