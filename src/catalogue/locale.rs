//! A language together with a way of writing numbers, and which of those a reader gets.

use super::languages::{CUSTOM, Language, read_tag};
use super::translation::Catalogue;
use crate::notation::Numerals;
use std::cell::RefCell;
use std::rc::Rc;
use unic_langid::{CharacterDirection, LanguageIdentifier};

thread_local! {
    /// Until the page sets one, it is that of programs.
    static OF_THE_READER: RefCell<Option<Rc<Locale>>> = const { RefCell::new(None) };
    static OF_PROGRAMS: Rc<Locale> =
        Rc::new(Locale { catalogue: Catalogue::english(), region: "en".into(), numerals: Numerals::PLAIN });
}

/// How things are put to someone.
pub struct Locale {
    /// Their words. Any that it lacks are English.
    pub catalogue: Rc<Catalogue>,
    /// The tag by which `Intl` writes their numbers and dates.
    pub region: String,
    /// What it makes of that.
    pub numerals: Numerals,
}

impl Locale {
    /// That for a value of `lang`, in a browser that has these `preferred` tags and perhaps a `loaded` catalogue.
    pub fn choose(
        lang: &str,
        preferred: &[String],
        loaded: Option<&Rc<Catalogue>>,
        numerals_of: impl FnOnce(&str) -> Numerals,
    ) -> Self {
        let preferred: Vec<_> = preferred.iter().filter_map(|tag| read_tag(tag)).collect();
        let built_in = |tag: &LanguageIdentifier| Language::of(tag).map(Catalogue::of);
        let fixed = match lang {
            CUSTOM => loaded.map(|loaded| (loaded.clone(), loaded.tag.clone())),
            _ => read_tag(lang).and_then(|tag| Some((built_in(&tag)?, tag))),
        };
        let (catalogue, region) = match fixed {
            Some((catalogue, tag)) => {
                let own = preferred.iter().find(|it| tag.region.is_none() && it.language == tag.language);
                (catalogue, own.cloned().unwrap_or(tag))
            }
            None => {
                let suiting = |tag: &LanguageIdentifier| {
                    loaded.filter(|it| it.tag.language == tag.language).cloned().or_else(|| built_in(tag))
                };
                let catalogue = preferred.iter().find_map(suiting).unwrap_or_else(Catalogue::english);
                let region = preferred.first().unwrap_or(&catalogue.tag).clone();
                (catalogue, region)
            }
        };
        // A script's own digits go only with its own words.
        let region = format!("{region}{}", if region.language == catalogue.tag.language { "" } else { "-u-nu-latn" });
        Self { catalogue, numerals: numerals_of(&region), region }
    }

    /// English with decimal points, which programs, links and files have in every browser.
    pub fn of_programs() -> Rc<Self> {
        OF_PROGRAMS.with(Rc::clone)
    }

    /// That of the screen.
    pub fn of_the_reader() -> Rc<Self> {
        OF_THE_READER.with_borrow(Clone::clone).unwrap_or_else(Self::of_programs)
    }

    /// Makes it that of the screen, and gives the one that was set before.
    pub fn adopt(self) -> Option<Rc<Self>> {
        OF_THE_READER.replace(Some(self.into()))
    }

    /// Makes it that of the screen only while something is written for another reader.
    pub fn during<T>(self, write: impl FnOnce() -> T) -> T {
        let (before, written) = (self.adopt(), write());
        OF_THE_READER.set(before);
        written
    }

    /// Whether its lines run from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.catalogue.tag.character_direction() == CharacterDirection::RTL
    }

    /// The values of HTML's `lang` and `dir`.
    pub fn lang_and_dir(&self) -> (String, &'static str) {
        (self.catalogue.tag.to_string(), if self.is_right_to_left() { "rtl" } else { "ltr" })
    }
}
