//! The values that can be typed.

use super::editable::EditableScene;
use super::fill::{free_sites, sites};
use super::part::{Kind, Part};
use crate::notation::round_down;
use crate::physics::rotation;
use crate::validation::{Allowed, BadInput, Range, TextKind, Value};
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
    DrumRadius,
    Title,
    Note,
}

use Field::*;

impl Field {
    /// Those of the scene as a whole.
    pub const OF_THE_SCENE: [Self; 3] = [DrumRadius, Title, Note];

    /// Those of a kind of part, the most wanted first.
    pub fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Ball => &[Mass, Speed, Direction, X, Y, Radius, Vx, Vy, Spin, Label, Colour],
            Kind::Bar => &[X, Y, Radius, X2, Y2],
            Kind::Peg => &[X, Y, Radius],
            Kind::Region => &[Count, Radius, Mass, X, Y, Speed, X2, Y2, Colour],
        }
    }

    /// The symbol of its unit, or nothing.
    pub fn unit(self) -> &'static str {
        match self {
            X | Y | X2 | Y2 | Radius | DrumRadius => "m",
            Speed | Vx | Vy => "m/s",
            Mass => "kg",
            Direction => "°",
            Spin => "rad/s",
            Label | Colour | Count | Title | Note => "",
        }
    }

    /// Its value, for this `part` or for the scene.
    pub fn value(self, editable: &EditableScene, part: &Part) -> Value {
        Value::Number(match self {
            Mass => part.body.mass,
            Speed => part.body.speed(),
            Direction => part.direction().to_degrees(),
            X => part.body.x,
            Y => part.body.y,
            Radius => part.body.radius,
            Vx => part.body.vx,
            Vy => part.body.vy,
            Spin => part.body.spin,
            X2 => part.second().x,
            Y2 => part.second().y,
            Count => sites(editable, part).len() as f64,
            DrumRadius => editable.drum_radius(),
            Label => return part.marking.label.as_str().into(),
            Colour => return part.marking.colour.as_str().into(),
            Title => return editable.scene.title.as_str().into(),
            Note => return editable.scene.note.as_str().into(),
        })
    }

    /// What it may hold. A scene file allows all of this, so whatever is built can be opened again.
    fn allowed(self, editable: &EditableScene, part: &Part) -> Allowed {
        let (size, limit) = (editable.drum_radius(), editable.speed_limit());
        let (min, max) = match self {
            Mass => (1e-6, 1e6),
            Speed => (0.0, limit),
            Direction => (-360.0, 360.0),
            X | Y | X2 | Y2 => (-size, size),
            Vx | Vy => (-limit, limit),
            Spin => (-round_down(limit / part.body.radius), round_down(limit / part.body.radius)),
            Radius => match part.kind {
                Kind::Bar | Kind::Peg => (0.0, size),
                Kind::Ball => (round_down(size / 1000.0), round_down(size.min(0.99 * limit / part.body.spin.abs()))),
                // Balls of this radius fill the drum with more than a scene may have.
                Kind::Region => (round_down(size / 300.0), size),
            },
            Count => return Allowed::Number(Range::whole(1.0, free_sites(editable, part).len().max(1) as f64)),
            DrumRadius => return Allowed::Number(editable.drum_radii()),
            Label => return Allowed::Text(TextKind::Label),
            Colour => return Allowed::Text(TextKind::Colour),
            Title => return Allowed::Text(TextKind::Title),
            Note => return Allowed::Text(TextKind::Note),
        };
        Allowed::Number(Range::real(min, max, self.unit()))
    }

    /// Checks what was `typed`. A colour or a count may be left empty. The refusal calls the field by its `name`.
    pub(super) fn read(
        self,
        name: &'static str,
        typed: &str,
        editable: &EditableScene,
        part: &Part,
    ) -> Result<Value, BadInput> {
        if matches!(self, Colour | Count) && crate::spelling::trim(typed).is_empty() {
            return Ok(Value::Nothing);
        }
        self.allowed(editable, part).read(name, &typed.into())
    }

    /// Gives a part a `value` that has been checked.
    pub(super) fn set(self, part: &mut Part, value: &Value) {
        let number = value.number().unwrap_or_default();
        part.heading = if self == Direction { number.to_radians() } else { part.direction() };
        match self {
            Mass => part.body.mass = number,
            Speed => part.set_velocity(number * rotation(part.heading)),
            Direction => part.set_velocity(part.body.speed() * rotation(part.heading)),
            X if part.has_ends() => part.move_first(dvec2(number, part.body.y)),
            Y if part.has_ends() => part.move_first(dvec2(part.body.x, number)),
            X => part.body.x = number,
            Y => part.body.y = number,
            Radius => part.body.radius = number,
            Vx => part.body.vx = number,
            Vy => part.body.vy = number,
            Spin => part.body.spin = number,
            X2 => part.span.x = number - part.body.x,
            Y2 => part.span.y = number - part.body.y,
            Count => part.count = value.given().map(|_| number as usize),
            Label => part.marking.label = value.typed(),
            Colour => part.marking.colour = value.typed(),
            DrumRadius | Title | Note => {}
        }
    }
}
