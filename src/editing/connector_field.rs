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

/// A new pulley stands this share of the drum's radius above the middle of its leg.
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
    /// Those of a `part` that is a connector of a `kind`, the most wanted first.
    pub fn of(part: &Part, kind: ConnectorKind) -> Vec<Self> {
        let (is_fixed, pulleys) = (part.joining.balls[1].is_none(), part.joining.via.len());
        let of_its_kind: &[_] = match kind {
            ConnectorKind::Spring => &[Stiffness, Damping],
            ConnectorKind::Rod => &[],
            ConnectorKind::String => &[Slack, Pulleys],
        };
        let angle = (is_fixed && pulleys == 0).then_some(Angle);
        let of_pulleys = (0..pulleys).flat_map(|index| [PulleyX(index), PulleyY(index)]);
        [Length]
            .into_iter()
            .chain(of_its_kind.iter().copied())
            .chain(angle)
            .chain(of_pulleys)
            .chain([FromBall, ToBall])
            .collect()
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
            Pulleys => {
                part.joining.via.truncate(number as usize);
                add_pulleys(editable, part, number as usize);
            }
            PulleyX(index) => part.joining.via[index].x = number,
            PulleyY(index) => part.joining.via[index].y = number,
        }
    }
}

/// Adds pulleys to a string until it has a `count`. Two stand above its ends, as in Atwood's machine.
fn add_pulleys(editable: &EditableScene, part: &mut Part, count: usize) {
    let (ends, rise) = ([part.first(), part.second()], PULLEY_RISE * editable.drum_radius());
    let top = ends[0].y.max(ends[1].y) + rise;
    let via = &mut part.joining.via;
    if via.is_empty() && count >= 2 {
        via.push(editable.within_walls(ends[0].with_y(top)));
    }
    let (last, missing) = (via.last().copied(), count - via.len());
    for index in 1..=missing {
        let place: DVec2 = match last {
            Some(last) => last.lerp(ends[1].with_y(top), index as f64 / missing as f64),
            None => ends[0].midpoint(ends[1]).with_y(top),
        };
        via.push(editable.within_walls(place));
    }
}
