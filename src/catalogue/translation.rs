//! One language's catalogue, parsed.

use super::checking::{self, BadCatalogue};
use super::languages::{LANGUAGES, Language, read_tag};
use super::signatures::SIGNATURES;
use crate::notation::Numerals;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::Cell;
use std::rc::Rc;
use unic_langid::LanguageIdentifier;

/// A text of more bytes than this is taken for a fault. A message can repeat an argument, which repeats its own.
const LONGEST_TEXT: usize = 100_000;

thread_local! {
    static ENGLISH: Rc<Catalogue> = Rc::new(Catalogue::built_in(&LANGUAGES[0]));
    /// Those of the text that is being written. Fluent takes a bare function to write numbers, and no closure.
    static NUMERALS: Cell<Numerals> = const { Cell::new(Numerals::PLAIN) };
}

/// The messages of one language.
pub struct Catalogue {
    /// Its language.
    pub tag: LanguageIdentifier,
    /// The name of that in itself.
    pub name: String,
    /// How many of our messages it has.
    pub count: usize,
    resource: Rc<FluentResource>,
    bundle: FluentBundle<Rc<FluentResource>>,
}

fn write_number(value: &FluentValue, _: &impl Sized) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let is_a_count = number.options.use_grouping && number.options.minimum_fraction_digits.is_none();
    Some(match NUMERALS.get() {
        numerals if is_a_count && number.value >= 0.0 => numerals.count(number.value as u64),
        numerals => numerals.write(&number.as_string()),
    })
}

impl Catalogue {
    fn new(resource: Rc<FluentResource>, tag: LanguageIdentifier, name: String, count: usize) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.clone()]);
        // Fluent's marks would part a number from its unit. `direction.rs` sets ours.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
        bundle.add_resource_overriding(resource.clone());
        Self { tag, name, count, resource, bundle }
    }

    fn parsed(source: &str) -> Rc<FluentResource> {
        Rc::new(FluentResource::try_new(source.into()).unwrap_or_else(|(sound_part, _)| sound_part))
    }

    fn built_in(language: &Language) -> Self {
        let tag = read_tag(language.tag).unwrap_or_default();
        Self::new(Self::parsed(language.source), tag, language.name.into(), SIGNATURES.len())
    }

    /// The English one.
    pub fn english() -> Rc<Self> {
        ENGLISH.with(Rc::clone)
    }

    /// That of one of our languages. `tests/languages.rs` checks each.
    pub fn of(language: &Language) -> Rc<Self> {
        if language.tag == LANGUAGES[0].tag { Self::english() } else { Rc::new(Self::built_in(language)) }
    }

    /// The one in the text of a file. Unless it says otherwise, it is a wording of English.
    pub fn read(text: &str) -> Result<Self, BadCatalogue> {
        let source = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let (count, english) = (checking::check(&source)?, read_tag(LANGUAGES[0].tag).unwrap_or_default());
        let unnamed = Self::new(Self::parsed(&source), english, String::new(), count);
        let own = |id| unnamed.text(id, &FluentArgs::new(), Numerals::PLAIN);
        let tag = own("language-tag").and_then(|tag| read_tag(&tag)).unwrap_or(unnamed.tag.clone());
        let name = own("language-name").or(Language::of(&tag).map(|it| it.name.into())).unwrap_or(tag.to_string());
        Ok(Self::new(unnamed.resource, tag, name, count))
    }

    /// The text of its file.
    pub fn source(&self) -> &str {
        self.resource.source()
    }

    /// The text of a message, unless it lacks that or cannot make sense of it.
    pub(super) fn text(&self, id: &str, arguments: &FluentArgs, numerals: Numerals) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        NUMERALS.set(numerals);
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        let is_english = || ENGLISH.with(|english| std::ptr::eq(self, &**english));
        (errors.is_empty() && (text.len() <= LONGEST_TEXT || is_english())).then(|| text.into_owned())
    }
}
