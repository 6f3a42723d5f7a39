//! Why theory and measurement may not agree, or why nothing is measured.

use crate::catalogue::Message;
use crate::msg;
use crate::settings::Key;
use crate::validation::Scalar;

/// A reason not to take a result at its word.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// The balls were placed by hand, not as the experiment needs.
    OwnBalls,
    /// The scene has obstacles that the theory knows nothing of.
    OwnObstacles,
    /// The scene has connectors of its own.
    OwnConnectors,
    /// The theory needs a setting to have this value.
    Needs(Key, Scalar),
    /// A setting was changed or a ball was pulled in mid-run.
    Disturbed,
    /// An average misses its prediction, but has not yet had the time to settle.
    Rough,
    /// The experiment's own reason. The settings to change are among its arguments.
    Because(Message),
}

impl Caveat {
    /// The reason, and what to change.
    pub fn message(&self) -> Message {
        match self {
            Self::OwnBalls => msg!("caveat-own-balls"),
            Self::OwnObstacles => msg!("caveat-own-obstacles"),
            Self::OwnConnectors => msg!("caveat-own-connectors"),
            Self::Needs(key, value) => {
                msg!("caveat-needs", setting = *key, value = key.spec().to_screen(value.clone()))
            }
            Self::Disturbed => msg!("caveat-disturbed"),
            Self::Rough => msg!("caveat-rough"),
            Self::Because(reason) => reason.clone(),
        }
    }
}
