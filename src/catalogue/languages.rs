//! The languages that the page comes with, and the tags that name them.

use unic_langid::LanguageIdentifier;

/// The value of `lang` that follows the browser.
pub const AUTO: &str = "auto";

/// The value of `lang` that stands for a catalogue that was loaded.
pub const CUSTOM: &str = "custom";

/// One file of `locales`.
#[derive(Debug)]
pub struct Language {
    /// Its code, such as `es`.
    pub tag: &'static str,
    /// Its name in itself.
    pub name: &'static str,
    /// Its catalogue, which is parsed only if it is used.
    pub source: &'static str,
}

/// All of them, English first. `build.rs` lists them.
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// The one that a `tag` is of, whatever its region.
    pub fn of(tag: &LanguageIdentifier) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| tag.language == language.tag)
    }
}

/// The tag of any language, such as `pt-PT`, in any letter case and with a hyphen or an underscore.
pub fn read_tag(typed: &str) -> Option<LanguageIdentifier> {
    typed.parse().ok().filter(|tag: &LanguageIdentifier| !tag.language.is_empty() && tag.language.as_str().len() <= 3)
}

/// A value of `lang` in its clean form, if it is one. Nothing at all is `auto`.
pub fn clean_lang(typed: &str) -> Option<String> {
    match typed.to_ascii_lowercase().as_str() {
        "" | AUTO => Some(AUTO.into()),
        CUSTOM => Some(CUSTOM.into()),
        tag => read_tag(tag).filter(|tag| Language::of(tag).is_some()).map(|tag| tag.to_string()),
    }
}
