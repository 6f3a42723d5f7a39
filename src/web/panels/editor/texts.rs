//! The scene's title and note. Each key takes effect at once, so whatever has been typed is part of the scene.

use crate::catalogue::Message;
use crate::msg;
use crate::session::{Command, Snapshot};
use crate::settings::Tab;
use crate::validation::{Allowed, FieldName, TextKind};
use crate::web::dom;
use crate::web::entry::{self, Action};
use crate::web::events::{self, Events};
use crate::web::field::{self, Control, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use web_sys::Event;

#[derive(Default)]
struct Texts {
    /// The revision that the last key made. Keys that follow each other are one step to undo.
    typed_revision: Option<u64>,
    /// The piece of work that the drafts were typed for.
    work_number: u64,
}

fn fields() -> [Field; 2] {
    let field = |id, label, control, kind| Field {
        stops: &[Action::Share],
        long_text: Some(kind),
        ..Field::new(id, label, control, Layout::Stacked)
    };
    [
        field("edit-title", msg!("scene-title"), Control::Words, TextKind::Title),
        field("edit-note", msg!("scene-note"), Control::Paragraph, TextKind::Note),
    ]
}

pub fn mount() {
    dom::fill("edit-texts", &field::markup(&fields()));
    events::mount(|events: Events<Texts>| {
        events.on("edit-texts", "input", |texts, page, event| _ = texts.describe(page, event));
        events.on("edit-texts", "change", |texts, page, event| {
            if let Some((field, outcome)) = texts.describe(page, event) {
                field.conclude(outcome);
            }
            texts.typed_revision = None;
        });
        events.on("edit-texts", "focusout", |texts, _, _| texts.typed_revision = None);
        Texts::default()
    });
}

impl Texts {
    /// Gives the scene the text of the field that an event came from, or has that say why not.
    fn describe(&mut self, page: &mut Page, event: &Event) -> Option<(Field, Result<(), Message>)> {
        let field = fields().into_iter().find(|field| field.is_source_of(event))?;
        let (kind, snapshot) = (field.long_text?, page.snapshot());
        let text = Allowed::Text(kind).read(FieldName::Labelled(field.label.clone()), &field.given());
        let text = text.map(|text| text.to_string()).map_err(|cause| cause.message());
        field.entry()?.set_reason(text.clone().err());
        if let Ok(text) = text.clone() {
            let (title, note) = (snapshot.origin().title.clone(), snapshot.origin().note.clone());
            let command =
                if kind == TextKind::Title { Command::Describe(text, note) } else { Command::Describe(title, text) };
            page.request(command.continuing_if(self.typed_revision == Some(snapshot.revision)));
            self.typed_revision = Some(page.snapshot().revision);
        }
        Some((field, text.map(drop)))
    }
}

impl Panel for Texts {
    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        if std::mem::replace(&mut self.work_number, snapshot.work_number) != snapshot.work_number {
            entry::revert_all("edit-texts");
        }
        if snapshot.view.shows(Tab::Build) {
            let [title, note] = fields();
            title.show(&snapshot.origin().title.as_str().into());
            note.show(&snapshot.origin().note.as_str().into());
        }
    }
}
