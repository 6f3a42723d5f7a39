//! The language that the page opens in, and a change of the browser's.

use crate::catalogue::{AUTO, CUSTOM, Catalogue, clean_lang};
use crate::settings::{Change, Key};
use crate::web::page::Page;
use crate::web::{dom, embedder, language, runner, saved_page, store};

/// Comes after the address has been read, and before any words are needed.
pub fn mount(page: &mut Page) {
    let text = saved_page::catalogue().or_else(store::language::catalogue);
    if let Some(catalogue) = text.and_then(|text| Catalogue::read(&text).ok()) {
        language::load(catalogue);
    }
    // An author's choice comes before the reader's earlier one, and a host expects what its address says.
    let is_free = embedder::window().is_none() && page.opened.view.iter().all(|change| change.key() != Key::Lang);
    let chosen = store::language::choice().and_then(|lang| clean_lang(&lang));
    let chosen = chosen.filter(|lang| is_free && lang != AUTO && (lang != CUSTOM || language::loaded().is_some()));
    if let Some(lang) = chosen {
        page.request(Change::Lang(lang));
    }
    language::follow(&page.snapshot().view.lang);
    let follow_the_browser = |_: &_| {
        language::reconsider();
        runner::submit(Box::new(Page::refresh));
    };
    runner::listen(&dom::window(), "languagechange", Box::new(follow_the_browser));
}
