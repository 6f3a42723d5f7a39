//! The list of languages, in the View menu and on the pupil's screen.

use super::choices::choices;
use crate::catalogue::{AUTO, LANGUAGES, Locale};
use crate::msg;
use crate::session::Snapshot;
use crate::settings::{Change, Key};
use crate::web::field::{self, Field, Layout};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, events, lists, store};
use web_sys::Event;

struct Chooser {
    is_up_to_date: bool,
}

fn fields() -> [Field; 2] {
    let spec = Key::Lang.spec();
    ["set-lang", "pupil-lang"].map(|id| Field {
        name: Some(spec.name),
        description: Some(msg!("language-note")),
        ..lists::list(id, spec.label(), Layout::Bare)
    })
}

pub fn mount() {
    events::mount(|events| {
        for field in fields() {
            let place = format!("{}-place", field.id);
            field::mount(&place, [field]);
            events.on(&place, "change", |_, page, event| choose(page, event));
        }
        Chooser { is_up_to_date: false }
    });
}

fn choose(page: &mut Page, event: &Event) {
    if let Some(field) = fields().into_iter().find(|field| field.is_source_of(event)) {
        store::language::keep_choice(&field.text());
        page.request(Change::Lang(field.text()));
    }
}

impl Panel for Chooser {
    fn translate(&mut self) {
        self.is_up_to_date = false;
    }

    fn show(&mut self, snapshot: &Snapshot, _: &Page) {
        let lang = &snapshot.view.lang;
        if std::mem::replace(&mut self.is_up_to_date, true) {
            return;
        }
        let choices = choices(msg!("language-auto"), lang);
        for field in fields() {
            field.set_choices(&choices);
            field.set(if choices.iter().any(|choice| choice.value == *lang) { lang } else { AUTO });
        }
        dom::show("pupil-lang-note", Locale::of_the_reader().catalogue.tag.language != LANGUAGES[0].tag);
    }
}
