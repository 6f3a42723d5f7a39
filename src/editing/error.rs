//! Why an edit was not made. `words` puts it into sentences.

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
    /// No free place was found.
    NoRoom,
}

impl From<BadInput> for BadEdit {
    fn from(cause: BadInput) -> Self {
        Self::Input(cause)
    }
}
