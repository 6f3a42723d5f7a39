//! How exact a run is: what may be asked for, and what is chosen when nothing is.

use super::invalid::{Invalid, check};
use serde::{Deserialize, Serialize};

/// How exact a run is to be. The solver chooses whatever is `None`, from the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    /// The deepest overlap allowed at any step, as a share of the smaller radius: 0.001 to 0.3.
    pub overlap: Option<f64>,
    /// The fewest steps in a collision, 5 to 200. The solver may need more.
    pub collision_steps: Option<u32>,
}

impl Accuracy {
    pub(super) fn check(&self) -> Result<(), Invalid> {
        // The slack lets a percentage that was divided by 100 through.
        check("overlap", self.overlap.unwrap_or(SOFTEST), STIFFEST - 1e-12..=SOFTEST + 1e-12)?;
        check("collision_steps", self.collision_steps.map_or(FEWEST_STEPS, f64::from), FEWEST_STEPS..=200.0)
    }
}

/// The accuracy that a world has at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AccuracyInForce {
    /// The deepest overlap allowed, as a share of the smaller radius.
    pub overlap: f64,
    /// If that could let a ball through a gap narrower than itself, an overlap that would not. It may be below the least
    /// that can be set.
    pub overlap_to_hold: Option<f64>,
    /// Steps in an undamped collision. It need not be a whole number.
    pub collision_steps: f64,
    /// Steps in a frame.
    pub frame_steps: f64,
    /// Whether the arithmetic is in double precision, not single.
    pub is_double_precision: bool,
}

/// What does most to make a frame costly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bottleneck {
    /// Nothing but the number of balls.
    BallCount,
    /// Balls that are small for their drum, and so must be stiff.
    SmallBalls,
    /// Very unequal masses or sizes.
    MassRatio,
    /// A set [`Accuracy::overlap`].
    Overlap,
    /// A gap beside an obstacle that is only a little narrower than a ball, which must be stiff to be held by it.
    NarrowGap,
    /// A set [`Accuracy::collision_steps`].
    CollisionSteps,
    /// A stiff tangential spring.
    ShearStiffness,
    /// A restitution near 0, whose strong damper needs short steps.
    LowRestitution,
    /// A restitution near 1, which leaves nothing to damp the errors of stepping.
    HighRestitution,
    /// Fast balls.
    Speed,
    /// A fast drum.
    DrumSpeed,
    /// Gravity that is strong for the drum's size.
    Gravity,
    /// The stiffness of the spring with this index among the connectors.
    SpringStiffness(usize),
    /// Its damping.
    SpringDamping(usize),
    /// A rod or a string that is short for its speed or its load, and so must be stiff.
    ConnectorLength(usize),
    /// Balls that attract each other strongly, and come close.
    CloseOrbit,
    /// Many balls that attract each other.
    AttractingPairs,
    /// The applied force on the ball with this index.
    AppliedForce(usize),
    /// A crowd of sticky balls.
    Bonds,
    /// Contacts that are being crushed, as when a turning drum grips a block.
    Jam,
}

/// The least overlap that can be asked for.
pub const STIFFEST: f64 = 0.001;

/// The deepest overlap and the fewest steps that still make a collision.
pub const SOFTEST: f64 = 0.3;
const FEWEST_STEPS: f64 = 5.0;

/// The overlap for `count` balls in a drum that is `drum_in_radii` of their radii in radius.
///
/// A frame's cost goes as the count over the depth allowed. A few balls can afford 0.5 %, which cannot
/// be seen. From there the overlap grows in proportion to the count, and levels off at the softest that
/// is allowed. Balls that are a dot in their drum get up to 2 % more.
pub fn auto_overlap(count: f64, drum_in_radii: f64) -> f64 {
    let smallness = drum_in_radii * drum_in_radii / (drum_in_radii * drum_in_radii + 1e4);
    let of_few = 0.005 + 0.02 * smallness;
    SOFTEST - (SOFTEST - of_few) * libm::exp(-count / 1800.0)
}

/// The fewest steps in a collision among `count` balls. One ball's bounces are looked at one by one,
/// and a crowd's only on average.
pub fn auto_collision_steps(count: f64) -> f64 {
    (FEWEST_STEPS + 700.0 / (14.0 + count)).floor()
}
