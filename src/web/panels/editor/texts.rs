//! The scene's title and note. One that is too long stays in its field even when another scene is opened, since it may
//! have taken long to write.

use crate::catalogue::{Message, authored};
use crate::msg;
use crate::scene::Scene;
use crate::session::{Command, Snapshot};
use crate::validation::{Allowed, FieldName, Scalar, TextKind};
use crate::web::entry::Action;
use crate::web::events::{self, Events};
use crate::web::field::{self, Control, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use web_sys::Event;

struct Texts;

fn fields() -> [Field; 3] {
    let field = |id, label, control, kind| Field {
        stops: &[Action::Share],
        long_text: Some(kind),
        ..Field::new(id, label, control, Layout::Stacked)
    };
    [
        field("edit-title", msg!("scene-title"), Control::Words, TextKind::Title),
        field("edit-note", msg!("scene-note"), Control::Paragraph, TextKind::Note),
        // A worksheet is known by its scene's title, so its form has that too.
        Field { class: "whole", ..field("author-title", msg!("author-title"), Control::Words, TextKind::Title) },
    ]
}

pub fn mount() {
    field::mount("edit-texts", &fields()[..2]);
    field::mount("author-title-place", &fields()[2..]);
    events::mount(|events: Events<Texts>| {
        events.on("lab-settings", "input", |_, _, event| {
            read(event).inspect(|(field, text)| field.check_again(|_| text.clone().err()));
        });
        events.on("lab-settings", "change", |_, page, event| describe(page, event));
        Texts
    });
}

/// The field that an event came from, and its text or why that is not allowed.
fn read(event: &Event) -> Option<(Field, Result<String, Message>)> {
    let field = fields().into_iter().find(|field| field.is_source_of(event))?;
    let text = Allowed::Text(field.long_text?).read(FieldName::Labelled(field.label.clone()), &field.given());
    Some((field, text.map(|text| text.to_string()).map_err(|cause| cause.message())))
}

fn describe(page: &mut Page, event: &Event) {
    let Some((field, text)) = read(event).filter(|(field, _)| field.has_draft()) else { return };
    let (title, note) = (page.snapshot().origin().title.clone(), page.snapshot().origin().note.clone());
    field.conclude(text.map(|text| match field.long_text {
        Some(TextKind::Title) => page.request(Command::Describe(text, note)),
        _ => page.request(Command::Describe(title, text)),
    }));
    page.refresh();
}

impl Panel for Texts {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if snapshot.view.shows_tools() {
            let Scene { title, note, .. } = snapshot.origin();
            fields()
                .iter()
                .zip([title, note, title])
                .for_each(|(field, text)| field.show(&Scalar::Text(authored(text).bare_words())));
        }
    }
}
