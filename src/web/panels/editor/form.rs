//! The fields of the chosen part and of the scene, and the switch for snapping.

use crate::captions::parts;
use crate::editing::{self, EditableScene, Field::*, Kind, Part};
use crate::msg;
use crate::validation::Scalar;
use crate::web::dom;
use crate::web::field::{self, Control, Field, Layout};

/// The controls of the part's and the scene's fields.
pub const CONTROLS: &str = ".edit-fields :is(input, textarea)";

/// The field for a value of a `kind` of part, or of the scene.
fn field_for(value: editing::Field, kind: Kind) -> Field {
    let control = match value {
        Title | Label => Control::Words,
        Note => Control::Paragraph,
        Colour => Control::Colour,
        Mass | Speed | Radius | Count => Control::Decimal,
        Direction | X | Y | X2 | Y2 | Vx | Vy | Spin | DrumRadius => Control::Code,
    };
    Field {
        unit: value.unit(),
        placeholder: (value == Colour).then(|| msg!("part-colour.placeholder").into()),
        ..Field::new(format!("edit-{}", value as usize), value.label(kind), control, Layout::Stacked)
    }
}

/// The switch for snapping to the grid.
pub fn snap() -> Field {
    Field::new("edit-snap", msg!("snap-to-grid"), Control::Flag, Layout::Inline)
}

/// What has been typed and not yet entered, for this `kind` of part or for the scene. It is a draft no longer.
pub fn take_draft(kind: Kind) -> Option<(editing::Field, String)> {
    let mut values = editing::Field::of(kind).iter().chain(&editing::Field::OF_THE_SCENE);
    values.find_map(|&value| Some((value, field_for(value, kind).take_draft()?)))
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
