//! The presets' values. Their starting layouts are in `scene::layouts`.

use super::Key::{self, *};

/// A named set of base values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // each is described by its `about`
pub enum Preset {
    Classic,
    Lively,
    Marbles,
    Drop,
    Cradle,
    Roll,
    Gas,
    Centrifuge,
    Sand,
    Sort,
}

pub(super) const PRESET_NAMES: [&str; 10] =
    ["classic", "lively", "marbles", "drop", "cradle", "roll", "gas", "centrifuge", "sand", "sort"];

/// What every experiment starts from: a still drum of 1 m, and nothing that a formula leaves out.
const TEXTBOOK: &[(Key, f64)] = &[(DrumRadius, 1.0), (Rpm, 0.0), (Friction, 0.0), (Drag, 0.0), (SpinDrag, 0.0)];

impl Preset {
    /// In the order of their names.
    pub const ALL: [Self; 10] = {
        use self::Preset::*;
        [Classic, Lively, Marbles, Drop, Cradle, Roll, Gas, Centrifuge, Sand, Sort]
    };

    /// The public name.
    pub fn name(self) -> &'static str {
        PRESET_NAMES[self as usize]
    }

    /// Whether the preset measures something.
    pub fn is_experiment(self) -> bool {
        !matches!(self, Self::Classic | Self::Lively | Self::Marbles)
    }

    /// What to watch.
    pub fn about(self) -> &'static str {
        match self {
            Self::Classic => "Twenty balls fall into a turning drum. Friction alone makes them spin.",
            Self::Lively => "Bouncier balls that start out spinning, in a drum that turns the other way.",
            Self::Marbles => "Small, dull marbles under strong gravity ride up the wall and slide back.",
            Self::Drop => "Watch each bounce reach the same fraction of the one before: the restitution, squared.",
            Self::Cradle => "Watch the blow pass down the row, so that only the last ball leaves.",
            Self::Roll => {
                "Watch the ball gain speed down the slope. The more inertia, the more goes into spin instead."
            }
            Self::Gas => "All start at one speed. Watch collisions spread the speeds into the Maxwell–Boltzmann curve.",
            Self::Centrifuge => {
                "The drum slows down. Watch for the turn on which the smooth ball first slips from its corner."
            }
            Self::Sand => {
                "Watch the weight run through chains of grains, and the slope hold its angle as grains avalanche."
            }
            Self::Sort => {
                "Two sizes start mixed. Watch the small ones sift to the core and leave the large ones outside."
            }
        }
    }

    /// The values that differ from the defaults. Later ones override earlier ones.
    pub(super) fn values(self) -> impl Iterator<Item = &'static (Key, f64)> {
        #[rustfmt::skip]
        let own: &[(Key, f64)] = match self {
            Self::Classic => &[],
            Self::Lively => &[
                (DrumRadius, 3.4), (BallRadius, 0.24), (Gravity, 9.0), (Restitution, 0.86), (WallRestitution, 0.68),
                (Friction, 0.28), (Drag, 0.22), (SpinDrag, 0.8), (Rpm, -12.0),
            ],
            Self::Marbles => &[
                (DrumRadius, 3.1), (BallRadius, 0.15), (Gravity, 14.0), (Restitution, 0.55), (Friction, 0.35),
                (SpinDrag, 0.9), (Rpm, -12.0), (Drag, 0.0),
            ],
            Self::Drop => &[(Balls, 1.0), (Restitution, 0.8)],
            Self::Cradle => &[(Balls, 5.0), (Gravity, 0.0), (Restitution, 1.0)],
            Self::Roll => &[(Balls, 1.0), (DrumRadius, 3.0), (DrumAngle, -0.1745), (Friction, 0.4), (Restitution, 0.5)],
            Self::Gas => &[(Balls, 200.0), (BallRadius, 0.022), (Gravity, 0.0), (Restitution, 1.0)],
            Self::Centrifuge => &[(Balls, 1.0), (Rpm, 52.0), (Brake, 0.5), (Restitution, 0.3)],
            Self::Sand => &[(Balls, 2500.0), (SizeSpread, 0.25), (Rpm, 3.0), (Restitution, 0.5), (Friction, 0.9)],
            Self::Sort => &[(Balls, 1200.0), (SizeSpread, 0.35), (Rpm, 8.0), (Restitution, 0.5), (Friction, 0.7)],
        };
        if self.is_experiment() { TEXTBOOK } else { &[] }.iter().chain(own)
    }
}
