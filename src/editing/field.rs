//! The values that can be typed.

use super::connector_field::ConnectorField;
use super::editable::EditableScene;
use super::fill::sites;
use super::part::{Kind, Part};
use crate::catalogue::Message;
use crate::layout::{BallValue, PartValue, limits};
use crate::notation::round_down;
use crate::physics::rotation;
use crate::settings::{Key, MOST_BALLS};
use crate::validation::{Allowed, BadInput, FieldName, Range, Scalar, TextKind};
use crate::{msg, spelling};
use glam::dvec2;

/// A value of a part, or of the scene. Each is named for what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Field {
    Mass,
    Speed,
    Direction,
    X,
    Y,
    Radius,
    Vx,
    Vy,
    Spin,
    Label,
    Colour,
    /// Of the second end or corner.
    X2,
    Y2,
    /// How many balls a region is to get.
    Count,
    /// The one value that is the scene's.
    DrumRadius,
    /// Of a ball's lowest point above the floor.
    Height,
    AppliedX,
    AppliedY,
    /// Whether a ball cannot turn.
    Block,
    Sticky,
    /// When a bar or a peg goes.
    Until,
    OfConnector(ConnectorField),
}

use Field::*;

impl Field {
    /// Those that a `part` has now, the most wanted first.
    pub fn of(part: &Part) -> Vec<Self> {
        Self::of_a_kind(part.kind).into_iter().filter(|field| field.applies_to(part)).collect()
    }

    /// Whether a `part` has it now, if it is one of its kind's. A connector's point is there only in place of a ball.
    pub fn applies_to(self, part: &Part) -> bool {
        match self {
            X2 | Y2 => part.joining.balls[1].is_none(),
            OfConnector(field) => field.applies_to(part),
            _ => true,
        }
    }

    /// All that a `kind` of part can have.
    pub fn of_a_kind(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Ball => vec![
                Mass, Speed, Direction, X, Y, Height, Radius, Vx, Vy, Spin, AppliedX, AppliedY, Label, Colour, Block,
                Sticky,
            ],
            Kind::Bar => vec![X, Y, Radius, X2, Y2, Until],
            Kind::Peg => vec![X, Y, Radius, Until],
            Kind::Region => vec![Count, Radius, Mass, X, Y, Speed, X2, Y2, Colour],
            Kind::Connector(kind) => ConnectorField::of(kind).into_iter().map(OfConnector).chain([X2, Y2]).collect(),
        }
    }

    /// What it is called, on a `kind` of part.
    pub fn label(self, kind: Kind) -> Message {
        match self {
            X if kind.has_ends() => msg!("part-from-x"),
            Y if kind.has_ends() => msg!("part-from-y"),
            X => msg!("part-x"),
            Y => msg!("part-y"),
            X2 => msg!("part-to-x"),
            Y2 => msg!("part-to-y"),
            Height => BallValue::Height.label(),
            Mass => msg!("part-mass"),
            Speed => msg!("part-speed"),
            Direction => msg!("part-direction"),
            Radius => msg!("part-radius"),
            Vx => msg!("part-vx"),
            Vy => msg!("part-vy"),
            Spin => msg!("part-spin"),
            Label => msg!("part-label"),
            Colour => msg!("part-colour"),
            Count => msg!("part-count"),
            AppliedX => BallValue::AppliedX.label(),
            AppliedY => BallValue::AppliedY.label(),
            Block => msg!("part-block"),
            Sticky => msg!("part-sticky"),
            Until => msg!("part-until"),
            OfConnector(field) => field.label(kind),
            DrumRadius => Key::DrumRadius.spec().label(),
        }
    }

    /// The symbol of its unit, or nothing.
    pub fn unit(self) -> &'static str {
        match self {
            X | Y | X2 | Y2 | Height | Radius | DrumRadius => "m",
            Speed | Vx | Vy => "m/s",
            Mass => "kg",
            Direction => "°",
            Spin => "rad/s",
            Until => limits::UNTIL.unit,
            AppliedX | AppliedY => limits::APPLIED.unit,
            OfConnector(field) => field.unit(),
            Label | Colour | Count | Block | Sticky => "",
        }
    }

    /// Its value, for this `part` or for the scene.
    pub fn value(self, editable: &EditableScene, part: &Part) -> Scalar {
        Scalar::Number(match self {
            Mass => part.body.mass,
            Speed => part.body.speed(),
            Direction => part.direction().to_degrees(),
            X => part.body.x,
            Y => part.body.y,
            Height => BallValue::Height.get(&part.body, editable.scene.floor()),
            Radius => part.body.radius,
            Vx => part.body.vx,
            Vy => part.body.vy,
            Spin => part.body.spin,
            X2 => part.second().x,
            Y2 => part.second().y,
            Count => part.count.unwrap_or_else(|| sites(editable, part).len()) as f64,
            DrumRadius => editable.drum_radius(),
            AppliedX => part.body.applied_x,
            AppliedY => part.body.applied_y,
            Block => return part.body.is_block.into(),
            Sticky => return part.body.is_sticky.into(),
            OfConnector(field) => return field.value(part).map_or("".into(), Scalar::Number),
            Until => return part.until.map_or("".into(), Scalar::Number),
            Label => return part.marking.label.as_str().into(),
            Colour => return part.marking.colour.as_str().into(),
        })
    }

    /// What it may hold. A scene file allows all of this, so whatever is built can be opened again.
    fn allowed(self, editable: &EditableScene, part: &Part) -> Allowed {
        let (size, limit) = (editable.drum_radius(), editable.speed_limit());
        let range = |min, max| Range::real(min, max, self.unit());
        Allowed::Number(match self {
            Mass => limits::MASS,
            Speed => range(0.0, limit),
            Direction => range(-360.0, 360.0),
            X | Y | X2 | Y2 => limits::coordinate(size),
            Height => PartValue::Ball(0, BallValue::Height).range(size),
            Vx | Vy => limits::velocity(size),
            Spin => Range::either_way(round_down(limit / part.body.radius), self.unit()),
            Radius => match part.kind {
                Kind::Bar | Kind::Peg | Kind::Connector(_) => limits::obstacle_radius(size),
                Kind::Ball => {
                    let largest = size.min(0.99 * limit / part.body.spin.abs());
                    range(round_down(limits::least_chosen_radius(size)), round_down(largest))
                }
                // Balls of this radius fill the drum with more than a scene may have.
                Kind::Region => range(round_down(size / 300.0), size),
            },
            Count => Range::whole(1.0, MOST_BALLS as f64),
            DrumRadius => editable.drum_radii(),
            AppliedX | AppliedY => limits::APPLIED,
            Until => limits::UNTIL,
            OfConnector(field) => field.range(editable),
            Block | Sticky => return Allowed::Flag,
            Label => return Allowed::Text(TextKind::Label),
            Colour => return Allowed::Text(TextKind::Colour),
        })
    }

    /// Checks what was `typed` against its range. A colour, a count, a time or a second ball may be left empty, or be `auto`.
    /// A time may also be `never`.
    pub fn read(self, typed: &str, editable: &EditableScene, part: &Part) -> Result<Option<Scalar>, BadInput> {
        if matches!(self, Colour | Count | Until | OfConnector(ConnectorField::ToBall))
            && ["", "auto"].iter().any(|word| spelling::same_name(word, typed))
            || self == Until && spelling::same_name("never", typed)
        {
            return Ok(None);
        }
        self.allowed(editable, part).read(FieldName::Labelled(self.label(part.kind)), &typed.into()).map(Some)
    }

    /// Gives a part a `value` that has been checked, or none.
    pub(super) fn set(self, editable: &EditableScene, part: &mut Part, value: Option<&Scalar>) {
        let (number, text) = (value.and_then(Scalar::number).unwrap_or_default(), value.map(Scalar::to_string));
        part.heading = if self == Direction { number.to_radians() } else { part.direction() };
        match self {
            Mass => part.body.mass = number,
            Speed => part.set_velocity(number * rotation(part.heading)),
            Direction => part.set_velocity(part.body.speed() * rotation(part.heading)),
            X if part.has_ends() => part.move_first(dvec2(number, part.body.y)),
            Y if part.has_ends() => part.move_first(dvec2(part.body.x, number)),
            X => part.body.x = number,
            Y => part.body.y = number,
            Height => BallValue::Height.set(&mut part.body, number, editable.scene.floor()),
            Radius => part.body.radius = number,
            Vx => part.body.vx = number,
            Vy => part.body.vy = number,
            Spin => part.body.spin = number,
            X2 => part.span.x = number - part.body.x,
            Y2 => part.span.y = number - part.body.y,
            Count => part.count = value.map(|_| number as usize),
            Until => part.until = value.map(|_| number),
            Label => part.marking.label = text.unwrap_or_default(),
            Colour => part.marking.colour = text.unwrap_or_default(),
            AppliedX => part.body.applied_x = number,
            AppliedY => part.body.applied_y = number,
            Block if value == Some(&true.into()) => (part.body.is_block, part.body.spin) = (true, 0.0),
            Block => part.body.is_block = false,
            Sticky => part.body.is_sticky = value == Some(&true.into()),
            OfConnector(field) => field.set(editable, part, value.and_then(Scalar::number)),
            DrumRadius => {}
        }
    }
}
