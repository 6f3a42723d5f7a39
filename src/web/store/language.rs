//! The language that the reader has chosen, and the catalogue that they have loaded.

use crate::web::{address, dom};

const CHOICE: &str = "heptagon-lang";

fn key_of_the_choice_here() -> String {
    format!("{CHOICE} {}", address::whole())
}

fn key_of_the_catalogue() -> String {
    format!("heptagon-catalogue {}", dom::window().location().pathname().unwrap_or_default())
}

/// The value of `lang` that was last chosen in this browser.
pub fn choice() -> Option<String> {
    dom::local_storage()?.get_item(CHOICE).ok()?
}

/// The one that was last chosen in this tab, at this very address.
pub fn choice_here() -> Option<String> {
    dom::session_storage()?.get_item(&key_of_the_choice_here()).ok()?
}

pub fn keep_choice(lang: &str) {
    dom::local_storage().map(|store| store.set_item(CHOICE, lang));
    dom::session_storage().map(|store| store.set_item(&key_of_the_choice_here(), lang));
}

/// The text of the catalogue that was last loaded into this file. Only this tab has it, since it goes into every page
/// that is saved.
pub fn catalogue() -> Option<String> {
    dom::session_storage()?.get_item(&key_of_the_catalogue()).ok()?
}

pub fn keep_catalogue(text: &str) {
    dom::session_storage().map(|store| store.set_item(&key_of_the_catalogue(), text));
}
