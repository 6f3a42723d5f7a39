//! The fields of the chosen part and of the drum's size, and the switch for snapping.

use crate::captions::parts;
use crate::editing::{self, ConnectorField::*, EditableScene, Field::*, Kind, Part};
use crate::msg;
use crate::validation::{Scalar, TextKind};
use crate::web::dom;
use crate::web::entry::Action;
use crate::web::field::{self, Control, Field, Keys, Layout};
use web_sys::Event;

/// The controls of the part's and the scene's fields.
pub const CONTROLS: &str = ":is(.edit-fields, #edit-size) :is(input, textarea)";

/// The field for a value of a `kind` of part, or of the scene.
fn field_for(value: editing::Field, kind: Kind) -> Field {
    let control = match value {
        Label => Control::Words,
        Colour => Control::Colour,
        Block | Sticky => Control::Flag,
        Count | OfConnector(FromBall | ToBall | Pulleys) => Control::Number(Keys::Digits),
        OfConnector(Length | Slack | Stiffness | Damping) => Control::Number(Keys::DigitsAndMark),
        AppliedX | AppliedY | OfConnector(Angle | PulleyX(_) | PulleyY(_)) => Control::Number(Keys::All),
        Mass | Speed | Height | Radius | Until | DrumRadius => Control::Number(Keys::DigitsAndMark),
        Direction | X | Y | X2 | Y2 | Vx | Vy | Spin => Control::Number(Keys::All),
    };
    // The drum's radius stands among the settings.
    let layout = if matches!(value, DrumRadius | Block | Sticky) { Layout::Inline } else { Layout::Stacked };
    let help = match value {
        Block => Some(msg!("part-block.help")),
        Sticky => Some(msg!("part-sticky.help")),
        Until => Some(msg!("part-until.help")),
        OfConnector(Angle) => Some(msg!("part-swing.help")),
        _ => None,
    };
    let id = format!("edit-field-{value:?}").replace('(', "-").replace(')', "");
    Field {
        unit: value.unit(),
        placeholder: match value {
            Colour => Some(msg!("part-colour.placeholder").into()),
            Until => Some(msg!("part-until.placeholder").into()),
            OfConnector(ToBall) => Some(msg!("part-to-ball.placeholder").into()),
            _ => None,
        },
        tooltip: help.clone(),
        description: help,
        stops: match value {
            Block | Sticky => &[],
            DrumRadius => &[Action::Run, Action::Record, Action::Sweep, Action::Share],
            _ => &[Action::Run, Action::Record, Action::Sweep, Action::Share, Action::Build],
        },
        long_text: (value == Label).then_some(TextKind::Label),
        ..Field::new(id, value.label(kind), control, layout)
    }
}

/// The switch for snapping to the grid.
pub fn snap() -> Field {
    Field::new("edit-snap", msg!("snap-to-grid"), Control::Flag, Layout::Inline)
}

/// The field from which an event came, and which value it is for: one of this `part`, or the drum's radius.
pub fn source(event: &Event, part: &Part) -> Option<(Field, editing::Field)> {
    let values = editing::Field::of(part).into_iter().chain([DrumRadius]);
    values.map(|value| (field_for(value, part.kind), value)).find(|(field, _)| field.is_source_of(event))
}

/// Shows the `values` of a `part` in the element `home`. One that it lacks for now is only hidden, since a field must not
/// be replaced while it is being typed into.
pub fn show(home: &str, values: &[editing::Field], editable: &EditableScene, part: &Part) {
    let fields: Vec<_> = values.iter().map(|&value| field_for(value, part.kind)).collect();
    dom::fill(home, &field::markup(&fields));
    for (field, value) in fields.iter().zip(values) {
        field.set_hidden(!value.applies_to(part));
        field.show(&match value.value(editable, part) {
            Scalar::Number(number) => Scalar::Text(parts::number(number).to_string()),
            text => text,
        });
    }
}
