//! The fields that are typed into.

use crate::editing::{EditableScene, Field, Kind, Part};
use crate::web::dom;
use crate::words::editor as words;
use web_sys::Event;

fn id(field: Field) -> String {
    format!("edit-{}", field as usize)
}

/// The field that an event came from, if it is one of the scene's or of this `kind` of part.
pub fn source(event: &Event, kind: Kind) -> Option<Field> {
    let named = dom::source_attribute(event, "data-for")?;
    Field::of(kind).iter().chain(&Field::OF_THE_SCENE).copied().find(|&field| id(field) == named)
}

/// A field's label and control. It holds nothing but the program's own constants.
fn markup(field: Field, kind: Kind) -> String {
    let (id, label, unit) = (id(field), words::label(field, kind), field.unit());
    let (tag, rest) = match field {
        Field::Note => ("textarea", r#"rows="3"></textarea>"#),
        Field::Colour => ("input", r#"type="text" placeholder="auto">"#),
        // Such a keypad has no minus, so it is only for what cannot be negative.
        Field::Mass | Field::Speed | Field::Radius | Field::Count => ("input", r#"type="text" inputmode="decimal">"#),
        _ => ("input", r#"type="text">"#),
    };
    let mut markup = format!(
        r#"<label><span>{label} <i>{unit}</i></span><{tag} id="{id}" data-for="{id}" autocomplete="off" {rest}</label>"#
    );
    if field == Field::Colour {
        markup += &format!(r#"<input type="color" id="edit-picker" data-for="{id}" aria-label="{}">"#, words::PICKER);
    }
    markup
}

/// Shows the `fields` of a `part` in the element `home`. The one that is being typed into is left alone.
pub fn show(home: &str, fields: &[Field], editable: &EditableScene, part: &Part, being_typed: Option<Field>) {
    dom::fill(home, &fields.iter().fold(String::new(), |all, &field| all + &markup(field, part.kind)));
    for &field in fields.iter().filter(|&&field| Some(field) != being_typed) {
        let value = field.value(editable, part);
        let text = value.number().map_or(value.typed(), words::number);
        dom::field(&id(field)).set_value(&text);
        if field == Field::Colour {
            dom::field("edit-picker").set_value(if text.is_empty() { "#888888" } else { &text });
        }
    }
}
