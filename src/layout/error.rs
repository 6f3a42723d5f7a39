//! Why balls cannot stand where they are.

use super::limits::MOST_MASS_RATIO;
use super::obstacle_name::ObstacleName;
use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{exact, grouped, round_down, significant};
use crate::physics::{ConnectorKind, Invalid, MOST_ATTRACTING, MOST_CONNECTORS, MOST_OBSTACLES, SPEED_LIMIT_IN_RADII};
use crate::settings::{Key, MOST_BALLS};

/// A fault in the balls of frame 0. Parts are given by index, an `allowed` overlap in radii, and all else in SI units.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)] // each variant describes its fields
pub enum BadLayout {
    /// A `ball`'s edge is `depth` past a wall. A drum of `drum_radius` would hold it.
    InWall { ball: usize, depth: f64, is_outside: bool, drum_radius: f64, allowed: f64 },
    /// Two `balls` have their centres `distance` apart, and would touch at `touching`.
    Overlap { balls: [usize; 2], distance: f64, touching: f64, allowed: f64 },
    /// A `ball`'s edge is `depth` inside an `obstacle`, or else inside a lifter.
    OnObstacle { ball: usize, obstacle: Option<ObstacleName>, depth: f64 },
    /// An obstacle reaches outside the drum.
    ObstacleOutside(ObstacleName),
    /// A `ball` has a `speed` over the `limit`.
    TooFast { ball: usize, speed: f64, limit: f64 },
    /// The `heaviest` ball has `ratio` times the mass of the `lightest`, which is too many.
    MassRatio { heaviest: usize, lightest: usize, ratio: f64 },
    /// `radius` is under the `least` that this drum allows.
    TooSmall { radius: f64, least: f64 },
    /// The drum has `room` for fewer than `count` balls of `radius`. They would fit at `would_fit`.
    NoRoom { drum_radius: f64, room: usize, count: usize, radius: f64, would_fit: f64 },
    /// The ball at this index cannot turn, but has a spin.
    SpinningBlock(usize),
    /// A `connector` ends on a `ball` that is not there.
    ConnectorLacksBall { connector: usize, ball: usize },
    /// A `connector` has both ends on one `ball`.
    ConnectorOnOneBall { connector: usize, ball: usize },
    /// A `connector` is a rod or a string that is shorter than the `least`.
    ConnectorTooShort { connector: usize, least: f64 },
    /// A `connector` of a `kind` and a `length` cannot lie over the `distance` between its ends.
    OutOfReach { connector: usize, kind: ConnectorKind, length: f64, distance: f64 },
    /// The physics cannot take the balls or the obstacles.
    Physics(Invalid),
}

impl From<Invalid> for BadLayout {
    fn from(cause: Invalid) -> Self {
        Self::Physics(cause)
    }
}

impl BadLayout {
    /// Why the balls cannot stand there, and what would do. Balls and obstacles are numbered from 1.
    pub fn message(&self) -> Message {
        let brief = |number: f64| significant(number, 3);
        let per_cent = |share: f64| exact((100.0 * share).round());
        match *self {
            Self::InWall { ball, depth, is_outside, drum_radius, allowed } => msg!(
                "ball-in-wall",
                ball = ball + 1,
                place = if is_outside { "outside" } else { "inside" },
                depth = brief(depth),
                allowed = per_cent(allowed),
                drumRadius = Key::DrumRadius,
                needed = brief(drum_radius),
            ),
            Self::Overlap { balls: [first, second], distance, touching, allowed } => msg!(
                "balls-overlap",
                first = first + 1,
                second = second + 1,
                allowed = per_cent(allowed),
                distance = brief(distance),
                touching = brief(touching),
            ),
            Self::OnObstacle { ball, obstacle: Some(obstacle), depth } => {
                let (kind, number) = obstacle.arguments();
                msg!("ball-on-obstacle", ball = ball + 1, kind = kind, number = number, depth = brief(depth))
            }
            Self::ObstacleOutside(obstacle) => {
                let (kind, number) = obstacle.arguments();
                msg!("obstacle-outside", kind = kind, number = number)
            }
            Self::OnObstacle { ball, obstacle: None, depth } => {
                msg!("ball-on-lifter", ball = ball + 1, depth = brief(depth))
            }
            Self::TooFast { ball, speed, limit } => msg!(
                "ball-too-fast",
                ball = ball + 1,
                speed = significant(speed, 4),
                radii = exact(SPEED_LIMIT_IN_RADII),
                drumRadius = Key::DrumRadius,
                limit = significant(limit, 4),
            ),
            Self::MassRatio { heaviest, lightest, ratio } => msg!(
                "masses-too-unequal",
                heaviest = heaviest + 1,
                ratio = brief(ratio),
                lightest = lightest + 1,
                most = grouped(MOST_MASS_RATIO as u64),
            ),
            Self::TooSmall { radius, least } => msg!(
                "balls-too-small",
                ballRadius = Key::BallRadius,
                drumRadius = Key::DrumRadius,
                least = brief(least),
                given = exact(radius),
            ),
            Self::NoRoom { drum_radius, room, count, radius, would_fit } => msg!(
                "balls-do-not-fit",
                drumRadius = Key::DrumRadius,
                drum = exact(drum_radius),
                ballRadius = Key::BallRadius,
                radius = exact(radius),
                room = Argument::count(room),
                count = Argument::count(count),
                fits = exact(round_down(would_fit)),
            ),
            Self::SpinningBlock(ball) => msg!("block-spins", ball = ball + 1),
            Self::ConnectorLacksBall { connector, ball } => {
                msg!("connector-lacks-ball", connector = connector + 1, ball = ball + 1)
            }
            Self::ConnectorOnOneBall { connector, ball } => {
                msg!("connector-on-one-ball", connector = connector + 1, ball = ball + 1)
            }
            Self::ConnectorTooShort { connector, least } => {
                msg!("connector-too-short", connector = connector + 1, least = brief(least))
            }
            Self::OutOfReach { connector, kind, length, distance } => msg!(
                "connector-out-of-reach",
                connector = connector + 1,
                kind = if kind == ConnectorKind::Rod { "rod" } else { "string" },
                length = significant(length, 4),
                distance = significant(distance, 4),
            ),
            Self::Physics(cause) => invalid(cause),
        }
    }
}

/// The physics knows no words, so its refusals get theirs here.
fn invalid(cause: Invalid) -> Message {
    let list = |length: usize| msg!("given-list", length = length);
    match cause {
        Invalid::BallCount(count) => msg!("no-list", list = "balls", most = MOST_BALLS, given = list(count)),
        Invalid::ObstacleCount(count) => {
            msg!("no-list", list = "obstacles", most = MOST_OBSTACLES, given = list(count))
        }
        Invalid::Ball(index) => msg!("ball-invalid", ball = index + 1),
        Invalid::Outside(index) => msg!("ball-outside", ball = index + 1),
        Invalid::ConnectorCount(count) => {
            msg!("no-list", list = "connectors", most = MOST_CONNECTORS, given = list(count))
        }
        Invalid::Connector(index) | Invalid::OutOfReach(index) => msg!("connector-invalid", connector = index + 1),
        Invalid::TooManyAttracting(count) => msg!(
            "too-many-attracting",
            attraction = Key::Attraction,
            most = Argument::count(MOST_ATTRACTING),
            count = Argument::count(count),
        ),
        Invalid::NoSuchBall(index) => msg!("ball-missing", ball = index + 1),
        Invalid::Obstacle(index) => msg!("obstacle-invalid", obstacle = index + 1, drumRadius = Key::DrumRadius),
        Invalid::ObstacleOutside(index) => msg!("obstacle-outside", kind = "obstacle", number = index + 1),
        Invalid::InObstacle { ball, obstacle } => msg!("ball-in-obstacle", ball = ball + 1, obstacle = obstacle + 1),
        Invalid::OutOfRange(name) => msg!("out-of-range", name = name),
    }
}
