//! The values of a connector that can be typed.

use super::editable::EditableScene;
use super::part::{Kind, Part};
use crate::catalogue::Message;
use crate::layout::ConnectorValue;
use crate::layout::limits::{self, MOST_PULLEYS};
use crate::msg;
use crate::physics::ConnectorKind;
use crate::validation::Range;
use glam::DVec2;

/// Pulleys whose number is typed stand this share of the drum's radius above their string's ends.
const PULLEY_RISE: f64 = 0.3;

/// A value of a connector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectorField {
    /// A spring's is its rest length.
    Length,
    /// Of its ball from straight below its fixed point, anticlockwise.
    Angle,
    /// A spring's.
    Stiffness,
    /// A spring's.
    Damping,
    /// By how much a string is longer than its way.
    Slack,
    /// The number of the ball at its first end.
    FromBall,
    /// That of the ball at its second end. It has none while that end is a fixed point.
    ToBall,
    /// How many pulleys a string runs over.
    Pulleys,
    /// The x of the pulley with this index.
    PulleyX(usize),
    /// Its y.
    PulleyY(usize),
}

use ConnectorField::*;

impl ConnectorField {
    /// Those that a `kind` of connector can have, the most wanted first. None that comes and goes follows one that makes
    /// it do so, or the Tab key would have nowhere to go.
    pub fn of(kind: ConnectorKind) -> Vec<Self> {
        match kind {
            ConnectorKind::Spring => vec![Length, Stiffness, Damping, Angle, ToBall, FromBall],
            ConnectorKind::Rod => vec![Length, Angle, ToBall, FromBall],
            ConnectorKind::String => {
                let of_pulleys = (0..MOST_PULLEYS).flat_map(|index| [PulleyX(index), PulleyY(index)]);
                [Length, Slack, Angle, Pulleys, ToBall, FromBall].into_iter().chain(of_pulleys).collect()
            }
        }
    }

    /// Whether a `part` of such a kind has it now.
    pub(super) fn applies_to(self, part: &Part) -> bool {
        match self {
            Angle => part.joining.balls[1].is_none() && part.joining.via.is_empty(),
            PulleyX(index) | PulleyY(index) => index < part.joining.via.len(),
            _ => true,
        }
    }

    /// What it is called, on a `kind` of part.
    pub fn label(self, kind: Kind) -> Message {
        match self {
            Length if kind == Kind::Connector(ConnectorKind::Spring) => msg!("part-rest-length"),
            Length => ConnectorValue::Length.label(),
            Stiffness => ConnectorValue::Stiffness.label(),
            Damping => ConnectorValue::Damping.label(),
            Angle => msg!("part-swing"),
            Slack => msg!("part-slack"),
            FromBall => msg!("part-from-ball"),
            ToBall => msg!("part-to-ball"),
            Pulleys => msg!("part-pulleys"),
            PulleyX(index) => msg!("part-pulley-x", number = index + 1),
            PulleyY(index) => msg!("part-pulley-y", number = index + 1),
        }
    }

    /// The symbol of its unit, or nothing.
    pub fn unit(self) -> &'static str {
        match self {
            Length | Slack | PulleyX(_) | PulleyY(_) => "m",
            Angle => "°",
            Stiffness => limits::STIFFNESS.unit,
            Damping => limits::DAMPING.unit,
            FromBall | ToBall | Pulleys => "",
        }
    }

    /// What it may hold.
    pub(super) fn range(self, editable: &EditableScene) -> Range {
        let size = editable.drum_radius();
        match self {
            Length => limits::length(size),
            Slack => Range::real(0.0, 2.0 * size, self.unit()),
            Angle => Range::either_way(360.0, self.unit()),
            Stiffness => limits::STIFFNESS,
            Damping => limits::DAMPING,
            FromBall | ToBall => Range::whole(1.0, editable.balls.len() as f64),
            Pulleys => Range::whole(0.0, MOST_PULLEYS as f64),
            PulleyX(_) | PulleyY(_) => limits::coordinate(size),
        }
    }

    /// Its value for a `part`, if that has one.
    pub(super) fn value(self, part: &Part) -> Option<f64> {
        let (joining, distance) = (&part.joining, part.distance());
        Some(match self {
            Length => joining.length.unwrap_or(distance),
            Slack => joining.length.map_or(0.0, |length| length - distance),
            Angle => libm::atan2(-part.span.x + 0.0, part.span.y).to_degrees(),
            Stiffness => joining.stiffness,
            Damping => joining.damping,
            FromBall => (joining.balls[0]? + 1) as f64,
            ToBall => (joining.balls[1]? + 1) as f64,
            Pulleys => joining.via.len() as f64,
            PulleyX(index) => joining.via.get(index)?.x,
            PulleyY(index) => joining.via.get(index)?.y,
        })
    }

    /// Gives a `part` a `value` that has been checked. A length and an angle move balls, which is for the scene to do.
    pub(super) fn set(self, editable: &EditableScene, part: &mut Part, value: Option<f64>) {
        let number = value.unwrap_or_default();
        match self {
            Length | Angle => {}
            Slack => part.joining.length = (number > 0.0).then(|| part.distance() + number),
            Stiffness => part.joining.stiffness = number,
            Damping => part.joining.damping = number,
            FromBall | ToBall => {
                let ball = value.map(|number| number as usize - 1);
                let place = ball.map_or(part.second(), |index| editable.balls[index].position());
                part.fix_end(usize::from(self == ToBall), place, ball);
            }
            Pulleys => part.joining.via = pulleys(editable, part, number as usize),
            PulleyX(index) => part.joining.via[index].x = number,
            PulleyY(index) => part.joining.via[index].y = number,
        }
    }
}

/// Places for a `count` of pulleys, in a row above the ends of a `string`. Two stand over its ends, as in Atwood's machine.
fn pulleys(editable: &EditableScene, string: &Part, count: usize) -> Vec<DVec2> {
    let (first, second, rise) = (string.first(), string.second(), PULLEY_RISE * editable.drum_radius());
    let width = if string.span.x.abs() < rise / 2.0 { rise } else { string.span.x };
    let place = |index: usize| {
        let share = if count == 1 { 0.5 } else { index as f64 / (count - 1) as f64 };
        editable.within_walls(DVec2::new(first.x + share * width, first.y.max(second.y) + rise))
    };
    (0..count).map(place).collect()
}
