//! Giving out the catalogue, and loading one that has been translated.

use crate::api::BadFile;
use crate::catalogue::{Argument, CUSTOM, Catalogue, Locale, MOST_CATALOGUE_BYTES, Message, SIGNATURES};
use crate::msg;
use crate::notation::{exact, fixed};
use crate::session::Snapshot;
use crate::settings::Change;
use crate::web::events::{self, Events};
use crate::web::output::{self, Format};
use crate::web::page::Page;
use crate::web::runner::Panel;
use crate::web::{dom, language, store};
use wasm_bindgen::JsValue;
use web_sys::Event;

struct CatalogueFiles {
    events: Events<Self>,
    /// The name of the file that was last chosen, and what came of it.
    name: String,
    outcome: Option<Result<Message, Message>>,
}

pub fn mount() {
    events::mount(|events: Events<CatalogueFiles>| {
        events.on("catalogue-download", "click", |_, _, _| download());
        events.on("catalogue-load", "click", |_, _, _| dom::input("catalogue-file").click());
        events.on("catalogue-file", "change", CatalogueFiles::read_chosen);
        CatalogueFiles { events, name: String::new(), outcome: None }
    });
}

/// It is that of the language in use, so that a translation can be corrected too.
fn download() {
    let catalogue = &Locale::of_the_reader().catalogue;
    output::clear();
    output::tell(output::save(&format!("heptagon-{}.ftl", catalogue.tag), Format::Fluent, &catalogue.source().into()));
    // The menu would cover what a frame offers in place of the file.
    _ = dom::input("view-menu").hide_popover();
}

impl CatalogueFiles {
    fn read_chosen(&mut self, page: &mut Page, _: &Event) {
        let Some(chosen) = dom::take_files("catalogue-file").pop() else { return };
        self.name = chosen.name();
        if chosen.size() > MOST_CATALOGUE_BYTES {
            let (size, most) = (fixed((chosen.size() / 1e5).ceil() / 10.0, 1), exact(MOST_CATALOGUE_BYTES / 1e6));
            return self.conclude(page, Err(msg!("file-too-large", file = self.file(), size = size, most = most)));
        }
        self.events.when(&chosen.text(), Self::load, |files, page, _| {
            files.conclude(page, Err(BadFile::Unreadable.message(&files.name)))
        });
    }

    fn file(&self) -> Argument {
        Argument::Typed(self.name.clone())
    }

    fn load(&mut self, page: &mut Page, text: &JsValue) {
        let catalogue = match Catalogue::read(&text.as_string().unwrap_or_default()) {
            Ok(catalogue) => catalogue,
            Err(cause) => {
                return self.conclude(page, Err(msg!("file-refused", file = self.file(), reason = cause.message())));
            }
        };
        let [count, all] = [catalogue.count, SIGNATURES.len()].map(Argument::count);
        let news = msg!("catalogue-loaded", name = Argument::Typed(catalogue.name.clone()), count = count, all = all);
        store::language::keep_catalogue(catalogue.source());
        store::language::keep_choice(CUSTOM);
        language::load(catalogue);
        page.request(Change::Lang(CUSTOM.into()));
        self.conclude(page, Ok(news));
    }

    fn conclude(&mut self, page: &mut Page, outcome: Result<Message, Message>) {
        self.outcome = Some(outcome);
        page.refresh();
        dom::after(0, || dom::reveal("view-menu", "catalogue-problem"));
    }
}

impl Panel for CatalogueFiles {
    fn show(&mut self, _: &Snapshot, _: &Page) {
        let Some(outcome) = &self.outcome else { return };
        dom::set_text_if_any("catalogue-news", outcome.as_ref().ok());
        dom::set_text_if_any("catalogue-problem", outcome.as_ref().err());
    }
}
