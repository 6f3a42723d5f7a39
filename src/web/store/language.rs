//! The language that the reader has chosen, and the catalogue that they have loaded.

use crate::web::dom;

const CHOICE: &str = "heptagon-lang";
const CATALOGUE: &str = "heptagon-catalogue";

/// The value of `lang` that was last chosen in this browser.
pub fn choice() -> Option<String> {
    dom::local_storage()?.get_item(CHOICE).ok()?
}

pub fn keep_choice(lang: &str) -> Option<()> {
    dom::local_storage()?.set_item(CHOICE, lang).ok()
}

/// The text of the catalogue that was last loaded. Only this tab has it, since it goes into every page that is saved.
pub fn catalogue() -> Option<String> {
    dom::session_storage()?.get_item(CATALOGUE).ok()?
}

pub fn keep_catalogue(text: &str) -> Option<()> {
    dom::session_storage()?.set_item(CATALOGUE, text).ok()
}
