//! Why a run cannot go on.

use crate::catalogue::Message;
use crate::msg;
use crate::notation::{exact, significant};
use crate::physics::SPEED_LIMIT_IN_RADII;
use crate::settings::Key;

/// A ball is past the speed limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Halt {
    /// The ball's index.
    pub ball: usize,
    /// Its speed, m/s.
    pub speed: f64,
    /// The limit, m/s.
    pub limit: f64,
}

impl Halt {
    /// Why the run has stopped, and how to go on.
    pub fn message(&self) -> Message {
        msg!(
            "halted",
            ball = self.ball + 1,
            speed = significant(self.speed, 4),
            radii = exact(SPEED_LIMIT_IN_RADII),
            drumRadius = Key::DrumRadius,
            limit = significant(self.limit, 3),
            restitution = Key::Restitution,
            rpm = Key::Rpm,
        )
    }
}
