//! One value of one part, by a name such as `1.mass`, `obstacle2.y1` or `connector1.length`.

use super::limits;
use crate::catalogue::Message;
use crate::notation::tidy;
use crate::physics::{Ball, Connector, ConnectorKind, Obstacle, rotation};
use crate::settings::DRUM_RADII;
use crate::validation::{Range, choices};
use crate::{msg, spelling};
use glam::DVec2;
use std::f64::consts::TAU;

/// What an obstacle's number follows in a name.
const OBSTACLE: &str = "obstacle";

/// Likewise for a connector.
pub const CONNECTOR: &str = "connector";

choices! {
    /// A value of a ball at frame 0. Its height is that of its lowest point above the floor.
    BallValue {
        Mass "mass", Height "height", Speed "speed", Direction "direction", X "x", Y "y", Vx "vx", Vy "vy",
        Spin "spin", Radius "radius", Angle "angle", AppliedX "appliedX", AppliedY "appliedY",
    }
    /// A value of an obstacle. A peg has one place, which is its first end's. Setting the last makes it a gate.
    ObstacleValue { X1 "x1", Y1 "y1", X2 "x2", Y2 "y2", Radius "radius", Until "until" }
    /// A value of a connector. Only a spring has the last two.
    ConnectorValue { Length "length", Stiffness "stiffness", Damping "damping" }
}

/// A value of the ball, the obstacle or the connector at an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum PartValue {
    Ball(usize, BallValue),
    Obstacle(usize, ObstacleValue),
    Connector(usize, ConnectorValue),
}

impl PartValue {
    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (owner, value) = name.split_once('.')?;
        let owner = spelling::trim(owner).to_ascii_lowercase();
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        match (owner.strip_prefix(OBSTACLE), owner.strip_prefix(CONNECTOR)) {
            (Some(number), _) => Some(Self::Obstacle(index(number)?, ObstacleValue::named(value)?)),
            (_, Some(number)) => Some(Self::Connector(index(number)?, ConnectorValue::named(value)?)),
            _ => Some(Self::Ball(index(&owner)?, BallValue::named(value)?)),
        }
    }

    /// If a `name` is of a part, but of no value that it has, the names of those that it has.
    pub fn known_beside(name: &str) -> Option<&'static [&'static str]> {
        let (owner, _) = name.split_once('.')?;
        match ["radius", "length"].iter().find_map(|value| Self::named(&format!("{owner}.{value}")))? {
            Self::Ball(..) => Some(BallValue::NAMES),
            Self::Obstacle(..) => Some(ObstacleValue::NAMES),
            Self::Connector(..) => Some(ConnectorValue::NAMES),
        }
    }

    /// Its public name.
    pub fn name(self) -> String {
        match self {
            Self::Ball(index, value) => format!("{}.{}", index + 1, value.name()),
            Self::Obstacle(index, value) => format!("{OBSTACLE}{}.{}", index + 1, value.name()),
            Self::Connector(index, value) => format!("{CONNECTOR}{}.{}", index + 1, value.name()),
        }
    }

    /// Its name on the screen.
    pub fn label(self) -> Message {
        match self {
            Self::Ball(index, value) => msg!("value-of-ball", value = value.label(), number = index + 1),
            Self::Obstacle(index, value) => msg!("value-of-obstacle", value = value.label(), number = index + 1),
            Self::Connector(index, value) => msg!("value-of-connector", value = value.label(), number = index + 1),
        }
    }

    /// What it may be in a drum of this radius. Whether the part then fits is for the scene to say.
    pub fn range(self, drum_radius: f64) -> Range {
        use BallValue::*;
        match self {
            Self::Ball(_, Mass) => limits::MASS,
            Self::Ball(_, Height) => Range::real(0.0, 2.0 * drum_radius, "m"),
            Self::Ball(_, X | Y) => limits::coordinate(drum_radius),
            Self::Ball(_, Speed) => Range { min: 0.0, ..limits::velocity(drum_radius) },
            Self::Ball(_, Vx | Vy) => limits::velocity(drum_radius),
            Self::Ball(_, Direction) => Range::either_way(TAU, "rad"),
            Self::Ball(_, Angle) => Range::either_way(1e6, "rad"),
            // This is within the limit for a ball of any size.
            Self::Ball(_, Spin) => limits::spin(drum_radius, drum_radius),
            Self::Ball(_, Radius) => limits::ball_radius(drum_radius),
            Self::Ball(_, AppliedX | AppliedY) => limits::APPLIED,
            Self::Connector(_, ConnectorValue::Length) => limits::length(drum_radius),
            Self::Connector(_, ConnectorValue::Stiffness) => limits::STIFFNESS,
            Self::Connector(_, ConnectorValue::Damping) => limits::DAMPING,
            Self::Obstacle(_, ObstacleValue::Radius) => limits::obstacle_radius(drum_radius),
            Self::Obstacle(_, ObstacleValue::Until) => limits::UNTIL,
            Self::Obstacle(..) => limits::obstacle_coordinate(drum_radius),
        }
    }

    /// What it may be in some drum.
    pub fn widest_range(self) -> Range {
        let [smallest, largest] = [DRUM_RADII.min, DRUM_RADII.max].map(|radius| self.range(radius));
        Range { min: smallest.min.min(largest.min), ..largest }
    }
}

impl BallValue {
    /// Its name on the screen.
    pub fn label(self) -> Message {
        match self {
            Self::Direction => msg!("part-direction"),
            Self::AppliedX => msg!("part-applied-x"),
            Self::AppliedY => msg!("part-applied-y"),
            _ => Message::unchecked(format!("quantity-ball-{}", self.name())),
        }
    }

    /// That of a `ball`, above a `floor` at this y.
    pub fn get(self, ball: &Ball, floor: f64) -> f64 {
        match self {
            Self::Mass => ball.mass,
            Self::Height => tidy(ball.y - ball.radius - floor),
            Self::Speed => tidy(ball.speed()),
            Self::Direction => libm::atan2(ball.vy, ball.vx),
            Self::X => ball.x,
            Self::Y => ball.y,
            Self::Vx => ball.vx,
            Self::Vy => ball.vy,
            Self::Spin => ball.spin,
            Self::Radius => ball.radius,
            Self::Angle => ball.angle,
            Self::AppliedX => ball.applied_x,
            Self::AppliedY => ball.applied_y,
        }
    }

    /// Whether two of its values are the same, but for rounding and whole turns.
    pub fn is_alike(self, first: f64, second: f64) -> bool {
        let difference = if self == Self::Direction { libm::remainder(first - second, TAU) } else { first - second };
        difference.abs() <= 1e-9 * first.abs().max(1.0)
    }

    /// Gives it to a `ball`. A speed keeps the ball's direction, which for one at rest is to the right.
    pub fn set(self, ball: &mut Ball, value: f64, floor: f64) {
        match self {
            Self::Mass => ball.mass = value,
            Self::Height => ball.y = floor + ball.radius + value,
            Self::Speed => (ball.vx, ball.vy) = (value * ball.velocity().normalize_or(DVec2::X)).map(tidy).into(),
            Self::Direction => (ball.vx, ball.vy) = (ball.speed() * rotation(value)).map(tidy).into(),
            Self::X => ball.x = value,
            Self::Y => ball.y = value,
            Self::Vx => ball.vx = value,
            Self::Vy => ball.vy = value,
            Self::Spin => ball.spin = value,
            Self::Radius => ball.radius = value,
            Self::Angle => ball.angle = value,
            Self::AppliedX => ball.applied_x = value,
            Self::AppliedY => ball.applied_y = value,
        }
    }
}

impl ObstacleValue {
    fn label(self) -> Message {
        match self {
            Self::X1 => msg!("part-from-x"),
            Self::Y1 => msg!("part-from-y"),
            Self::X2 => msg!("part-to-x"),
            Self::Y2 => msg!("part-to-y"),
            Self::Radius => msg!("part-radius"),
            Self::Until => msg!("part-until.name"),
        }
    }

    /// That of an obstacle, if it has it.
    pub fn get(self, &Obstacle { from, to, radius, until }: &Obstacle) -> Option<f64> {
        [Some(from.x), Some(from.y), Some(to.x), Some(to.y), Some(radius), until][self as usize]
    }

    /// Gives it to an `obstacle`.
    pub fn set(self, obstacle: &mut Obstacle, value: f64) {
        let stays_a_peg = obstacle.is_peg() && matches!(self, Self::X1 | Self::Y1);
        match self {
            Self::X1 => obstacle.from.x = value,
            Self::Y1 => obstacle.from.y = value,
            Self::X2 => obstacle.to.x = value,
            Self::Y2 => obstacle.to.y = value,
            Self::Radius => obstacle.radius = value,
            Self::Until => obstacle.until = Some(value),
        }
        if stays_a_peg {
            obstacle.to = obstacle.from;
        }
    }
}

impl ConnectorValue {
    /// Those that a `connector` has.
    pub fn of(connector: &Connector) -> &'static [Self] {
        if connector.kind == ConnectorKind::Spring { Self::ALL } else { &[Self::Length] }
    }

    /// Its name on the screen.
    pub fn label(self) -> Message {
        match self {
            Self::Length => msg!("part-length"),
            Self::Stiffness => msg!("part-stiffness"),
            Self::Damping => msg!("part-damping"),
        }
    }

    /// That of a `connector` whose ends are a `distance` apart at frame 0.
    pub fn get(self, connector: &Connector, distance: f64) -> f64 {
        [connector.length.unwrap_or(tidy(distance)), connector.stiffness, connector.damping][self as usize]
    }
}
