//! From a message to its words.

use super::direction;
use super::locale::Locale;
use super::message::{Argument, Message, WORDED_UNITS};
use super::translation::Catalogue;
use crate::notation;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentValue};
use std::fmt;

/// Of a text that someone gave, a message repeats this many characters.
const MOST_REPEATED: usize = 40;

/// What a message calls the settings that it mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// Their labels in the lab, such as "Drum radius".
    Labels,
    /// Their public names, such as `drumRadius`, for someone who writes a call, an address or a file.
    PublicNames,
}

impl Locale {
    /// The words of a `message`, unless no catalogue has it or it lacks an argument.
    fn try_message(&self, message: &Message, naming: Naming) -> Option<String> {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            arguments.set(name.as_ref(), self.value(argument, naming));
        }
        let text_in = |catalogue: &Catalogue| catalogue.text(&message.id, &arguments, self.numerals);
        text_in(&self.catalogue).or_else(|| text_in(&Catalogue::english()))
    }

    /// A fault in the catalogue shows as the id.
    pub(super) fn message(&self, message: &Message, naming: Naming) -> String {
        self.try_message(message, naming).unwrap_or_else(|| message.id.to_string())
    }

    /// A whole number stays one, so that a plural can depend on it.
    fn value(&self, argument: &Argument, naming: Naming) -> FluentValue<'static> {
        match argument {
            Argument::Count(count) => count.into(),
            Argument::Number(digits) => match digits.parse::<u32>() {
                Ok(whole) => {
                    let options = FluentNumberOptions { use_grouping: false, ..Default::default() };
                    FluentNumber::new(whole.into(), options).into()
                }
                Err(_) => self.argument(argument, naming).into(),
            },
            _ => self.argument(argument, naming).into(),
        }
    }

    fn argument(&self, argument: &Argument, naming: Naming) -> String {
        let fixed = |id| self.message(&Message::unchecked(id), naming);
        let each = |items: &[Argument]| Vec::from_iter(items.iter().map(|item| self.argument(item, naming)));
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Typed(text) => {
                let start = match text.char_indices().nth(MOST_REPEATED) {
                    Some((end, _)) => format!("{}…", &text[..end]),
                    None => text.clone(),
                };
                // It stands in quotation marks, which it must not seem to close.
                start.replace(['“', '”', '„', '«', '»'], "\"")
            }
            Argument::Count(count) => self.numerals.count(*count),
            Argument::Number(digits) => self.numerals.write(digits),
            Argument::Unit(symbol) => match WORDED_UNITS.iter().find(|(worded, _)| worded == symbol) {
                Some(&(_, id)) => fixed(id),
                None => symbol.to_string(),
            },
            Argument::Amount(parts) => {
                notation::with_unit(&self.argument(&parts[0], naming), &self.argument(&parts[1], naming))
            }
            Argument::Unbroken(whole) => self.argument(whole, naming).replace(' ', "\u{a0}"),
            Argument::Setting(name) if naming == Naming::Labels => self.message(&Message::setting_label(name), naming),
            Argument::Setting(name) => name.to_string(),
            Argument::Renamed(names) => self.argument(&names[usize::from(naming == Naming::PublicNames)], naming),
            Argument::Message(message) => self.message(message, naming),
            Argument::Components(all) => {
                each(all).join(if self.numerals.needs_semicolons() { ";\u{a0}" } else { ",\u{a0}" })
            }
            Argument::List(items) => {
                let (items, separator) = (each(items), fixed("list-separator"));
                let has_numbers = items.iter().any(|item| item.contains(char::is_numeric));
                let is_in_doubt = has_numbers && self.numerals.needs_semicolons() && separator.contains(',');
                items.join(if is_in_doubt { "; " } else { &separator })
            }
            Argument::Sentences(all) => {
                Vec::from_iter(all.iter().map(|it| self.message(it, naming))).join(&fixed("sentence-separator"))
            }
        }
    }

    fn arranged(&self, words: String) -> String {
        if self.is_right_to_left() { direction::arrange(&words) } else { words }
    }
}

impl Message {
    /// Its words for the reader, unless no catalogue has it or it lacks an argument.
    pub fn try_words(&self, naming: Naming) -> Option<String> {
        let locale = Locale::of_the_reader();
        locale.try_message(self, naming).map(|words| locale.arranged(words))
    }

    /// Its words for the reader. A fault in the catalogue shows as the id.
    pub fn words(&self, naming: Naming) -> String {
        self.try_words(naming).unwrap_or_else(|| self.id.to_string())
    }

    /// Its words for a program, a link or a file, which are the same in every browser.
    pub fn english(&self, naming: Naming) -> String {
        Locale::of_programs().message(self, naming)
    }
}

impl Argument {
    /// Its words for the reader, without the marks that set their direction. Those come when they are shown.
    pub fn bare_words(&self) -> String {
        Locale::of_the_reader().argument(self, Naming::Labels)
    }
}

/// Its words on the screen.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.words(Naming::Labels))
    }
}

/// Its words on the screen.
impl fmt::Display for Argument {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Locale::of_the_reader().arranged(self.bare_words()))
    }
}

/// In a template, a message is text.
impl maud::Render for Message {
    fn render_to(&self, markup: &mut String) {
        self.to_string().render_to(markup);
    }
}

/// Likewise.
impl maud::Render for Argument {
    fn render_to(&self, markup: &mut String) {
        self.to_string().render_to(markup);
    }
}
