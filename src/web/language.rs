//! The reader's language: which it is, the catalogue that they have loaded, and the change from one language to another.

use super::entry::{self, Entry};
use super::{dom, localise, region};
use crate::catalogue::{Catalogue, Locale};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

thread_local! {
    static LOADED: RefCell<Option<Rc<Catalogue>>> = const { RefCell::new(None) };
    /// The value of `lang` that the page is in, unless what that comes to may have changed.
    static IN_FORCE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The catalogue that was loaded from a file, or came with a saved page.
pub fn loaded() -> Option<Rc<Catalogue>> {
    LOADED.with_borrow(Clone::clone)
}

/// Takes a `catalogue` in place of that.
pub fn load(catalogue: Catalogue) {
    LOADED.set(Some(catalogue.into()));
    reconsider();
}

/// Has the language chosen again at the next change.
pub fn reconsider() {
    IN_FORCE.take();
}

/// The browser's list of languages, the best first.
pub fn preferred() -> Vec<String> {
    dom::window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// What a value of `lang` comes to for someone who has these `preferred` languages.
pub fn locale_for(lang: &str, preferred: &[String]) -> Locale {
    Locale::choose(lang, preferred, loaded().as_ref(), region::numerals)
}

/// Gives an `element` the reader's `lang` and `dir`.
pub fn declare(element: &Element) {
    let (lang, dir) = Locale::of_the_reader().lang_and_dir();
    _ = element.set_attribute("lang", &lang).and(element.set_attribute("dir", dir));
}

/// Puts the page into the language of a value of `lang`. Returns whether it was in another, in which case the panels have
/// their own words to mend.
pub fn follow(lang: &str) -> bool {
    if IN_FORCE.with_borrow(|in_force| in_force.as_deref() == Some(lang)) {
        return false;
    }
    IN_FORCE.set(Some(lang.into()));
    if let Some(before) = locale_for(lang, &preferred()).adopt() {
        entry::retype_all(&before);
    }
    declare(&dom::element("root"));
    localise::translate();
    // A panel may replace a field, and a refusal has to be given in the new words.
    let drafts = Entry::texts_of_the_drafts();
    entry::revert_all("lab");
    if !drafts.is_empty() {
        dom::after(0, move || entry::restore(&drafts));
    }
    true
}
