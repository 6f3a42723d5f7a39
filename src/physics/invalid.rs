//! Why a world cannot be built or changed.

use std::fmt;
use std::ops::RangeInclusive;

/// Input that the physics refuses. Balls, obstacles and connectors are named by their index, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    /// There are this many balls: more than `MOST_BALLS`.
    BallCount(usize),
    /// This ball has a value that is not finite, or a radius or mass that is not positive, or is a block that spins.
    Ball(usize),
    /// This ball's centre is not inside the drum.
    Outside(usize),
    /// There are this many obstacles: more than `MOST_OBSTACLES`.
    ObstacleCount(usize),
    /// This obstacle has an end that is not finite, or a radius that is negative or more than the drum's.
    Obstacle(usize),
    /// An end of this obstacle lies wholly outside the drum.
    ObstacleOutside(usize),
    /// A ball's centre is in an obstacle.
    InObstacle {
        /// The ball's index.
        ball: usize,
        /// The obstacle's index.
        obstacle: usize,
    },
    /// There are this many connectors: more than `MOST_CONNECTORS`.
    ConnectorCount(usize),
    /// This connector has both ends on one ball, a value that is negative or not finite, or pulleys that only a string
    /// may have.
    Connector(usize),
    /// This rod is not as long as the distance between its ends, or this string is shorter.
    OutOfReach(usize),
    /// So many balls would attract each other: more than `MOST_ATTRACTING`.
    TooManyAttracting(usize),
    /// A force acts on this ball, which does not exist.
    NoSuchBall(usize),
    /// The field or argument of this name is not finite, or is outside its documented range.
    OutOfRange(&'static str),
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BallCount(count) => write!(f, "a world holds up to 65,535 balls, not {count}"),
            Self::Ball(index) => write!(f, "ball {index} needs finite values, and a positive radius and mass"),
            Self::Outside(index) => write!(f, "ball {index} is outside the drum"),
            Self::ObstacleCount(count) => write!(f, "a drum holds up to 2,000 obstacles, not {count}"),
            Self::Obstacle(index) => write!(f, "obstacle {index} needs finite ends, and a radius from 0 to the drum's"),
            Self::ObstacleOutside(index) => write!(f, "obstacle {index} is outside the drum"),
            Self::InObstacle { ball, obstacle } => write!(f, "ball {ball} is inside obstacle {obstacle}"),
            Self::ConnectorCount(count) => write!(f, "a world holds up to 2,000 connectors, not {count}"),
            Self::Connector(index) => write!(f, "connector {index} needs two different ends, and values from 0 up"),
            Self::OutOfReach(index) => write!(f, "connector {index} cannot reach from end to end"),
            Self::TooManyAttracting(count) => write!(f, "up to 500 balls can attract each other, not {count}"),
            Self::NoSuchBall(index) => write!(f, "there is no ball {index}"),
            Self::OutOfRange(name) => write!(f, "{name} is out of range"),
        }
    }
}

impl std::error::Error for Invalid {}

/// Any finite number.
pub const FINITE: RangeInclusive<f64> = f64::MIN..=f64::MAX;

/// Any finite number from zero up.
pub const NOT_NEGATIVE: RangeInclusive<f64> = 0.0..=f64::MAX;

/// Refuses a `value` that is outside `range`, or is not a number.
pub fn check(name: &'static str, value: f64, range: RangeInclusive<f64>) -> Result<(), Invalid> {
    if range.contains(&value) { Ok(()) } else { Err(Invalid::OutOfRange(name)) }
}
