//! The fields of the chosen part and of the drum's size, and the switch for snapping.

use crate::captions::parts;
use crate::editing::{self, EditableScene, Field::*, Kind, Part};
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
        Count => Control::Number(Keys::Digits),
        Mass | Speed | Height | Radius | DrumRadius => Control::Number(Keys::DigitsAndMark),
        Direction | X | Y | X2 | Y2 | Vx | Vy | Spin => Control::Number(Keys::All),
    };
    // The drum's radius stands among the settings.
    let layout = if value == DrumRadius { Layout::Inline } else { Layout::Stacked };
    Field {
        unit: value.unit(),
        placeholder: (value == Colour).then(|| msg!("part-colour.placeholder").into()),
        stops: match value {
            DrumRadius => &[Action::Run, Action::Record, Action::Sweep, Action::Share],
            _ => &[Action::Run, Action::Record, Action::Sweep, Action::Share, Action::Build],
        },
        long_text: (value == Label).then_some(TextKind::Label),
        ..Field::new(format!("edit-{}", value as usize), value.label(kind), control, layout)
    }
}

/// The switch for snapping to the grid.
pub fn snap() -> Field {
    Field::new("edit-snap", msg!("snap-to-grid"), Control::Flag, Layout::Inline)
}

/// The field from which an event came, and which value it is for: one of this `kind` of part, or the drum's radius.
pub fn source(event: &Event, kind: Kind) -> Option<(Field, editing::Field)> {
    let values = editing::Field::of(kind).iter().chain(&[DrumRadius]);
    values.map(|&value| (field_for(value, kind), value)).find(|(field, _)| field.is_source_of(event))
}

/// Shows the `values` of a `part` in the element `home`.
pub fn show(home: &str, values: &[editing::Field], editable: &EditableScene, part: &Part) {
    let fields: Vec<_> = values.iter().map(|&value| field_for(value, part.kind)).collect();
    dom::fill(home, &field::markup(&fields));
    for (field, value) in fields.iter().zip(values) {
        field.show(&match value.value(editable, part) {
            Scalar::Number(number) => Scalar::Text(parts::number(number).to_string()),
            text => text,
        });
    }
}
