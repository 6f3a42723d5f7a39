//! The language that the page opens in, and a change of the browser's.

use crate::catalogue::{CUSTOM, Catalogue, clean_lang};
use crate::settings::{Change, Key};
use crate::web::page::Page;
use crate::web::{dom, embedder, language, runner, saved_page, store};

/// Comes after the address has been read, and before any words are needed.
pub fn mount(page: &mut Page) {
    let text = store::language::catalogue().or_else(saved_page::catalogue);
    if let Some(catalogue) = text.and_then(|text| Catalogue::read(&text).ok()) {
        language::load(catalogue);
    }
    // An author's choice comes before one that the reader has made elsewhere, and a host expects what its address says.
    let is_free = embedder::window().is_none() && page.opened.view.iter().all(|change| change.key() != Key::Lang);
    let chosen = store::language::choice_here().or_else(|| store::language::choice().filter(|_| is_free));
    if let Some(lang) =
        chosen.and_then(|lang| clean_lang(&lang)).filter(|lang| lang != CUSTOM || language::loaded().is_some())
    {
        page.request(Change::Lang(lang));
    }
    language::follow(&page.snapshot().view.lang);
    let follow_the_browser = |_: &_| {
        language::reconsider();
        runner::submit(Box::new(Page::refresh));
    };
    runner::listen(&dom::window(), "languagechange", Box::new(follow_the_browser));
}
