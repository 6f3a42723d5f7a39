//! Why a run cannot go on.

use super::bottleneck::how_to_speed_up;
use crate::catalogue::Message;
use crate::layout::limits::speed_limit;
use crate::msg;
use crate::notation::{exact, significant};
use crate::physics::{Bottleneck, SPEED_LIMIT_IN_RADII, World};
use crate::settings::Key;

/// The reason why a run has stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum Halt {
    /// The `ball` with this index has a `speed` that is past the `limit`, m/s.
    Speeding { ball: usize, speed: f64, limit: f64 },
    /// A frame would need millions of steps, because of this.
    Endless(Bottleneck),
}

impl Halt {
    /// That of a `world` which has just completed a frame or has run away, if it has one.
    pub(super) fn of(world: &World) -> Option<Self> {
        let limit = speed_limit(world.shape().radius());
        let speeding = world.speeding().map(|(ball, speed)| Self::Speeding { ball, speed, limit });
        speeding.or_else(|| world.has_run_away().then(|| Self::Endless(world.bottleneck())))
    }

    /// Why the run has stopped, and how to go on.
    pub fn message(&self) -> Message {
        match *self {
            Self::Speeding { ball, speed, limit } => msg!(
                "halted",
                ball = ball + 1,
                speed = significant(speed, 4),
                radii = exact(SPEED_LIMIT_IN_RADII),
                drumRadius = Key::DrumRadius,
                limit = significant(limit, 3),
                restitution = Key::Restitution,
                rpm = Key::Rpm,
            ),
            Self::Endless(cause) => msg!("halted-endless", advice = how_to_speed_up(cause)),
        }
    }
}
