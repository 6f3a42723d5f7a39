//! From a message to its words.

use super::message::{Argument, Message, WORDED_UNITS};
use crate::notation::{self, Figure};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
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

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = {
        let source = include_str!("../../locales/en.ftl");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language's tag")]);
        // The marks that keep right-to-left text apart would reach programs, in errors and in exports.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(notation::grouped(count.value as u64).to_string()),
            _ => None,
        }));
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("build.rs has parsed it"));
        bundle
    };
}

impl Message {
    /// Its words, unless the catalogue lacks it or it lacks an argument.
    pub fn try_words(&self, naming: Naming) -> Option<String> {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            let value: FluentValue = match argument {
                Argument::Count(count) => count.into(),
                _ => argument.words(naming).into(),
            };
            arguments.set(name.as_ref(), value);
        }
        ENGLISH.with(|bundle| {
            let pattern = match self.id.split_once('.') {
                Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(&self.id)?.value()?,
            };
            let mut errors = Vec::new();
            let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            errors.is_empty().then_some(words)
        })
    }

    /// Its words. A fault in the catalogue shows as the id.
    pub fn words(&self, naming: Naming) -> String {
        self.try_words(naming).unwrap_or_else(|| self.id.to_string())
    }
}

impl Argument {
    /// Its words.
    pub fn words(&self, naming: Naming) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Typed(text) => {
                let start = match text.char_indices().nth(MOST_REPEATED) {
                    Some((end, _)) => format!("{}…", &text[..end]),
                    None => text.clone(),
                };
                // It stands in quotation marks, which it must not seem to close.
                start.replace(['“', '”'], "\"")
            }
            Self::Count(count) => notation::grouped(*count).to_string(),
            Self::Figure(figure) => {
                notation::with_unit(&Figure { unit: "", ..*figure }.to_string(), &Self::Unit(figure.unit).words(naming))
            }
            Self::Unit(symbol) => match WORDED_UNITS.iter().find(|(worded, _)| worded == symbol) {
                Some(&(_, id)) => Message::unchecked(id).words(naming),
                None => (*symbol).into(),
            },
            Self::Setting(name) if naming == Naming::Labels => Message::setting_label(name).words(naming),
            Self::Setting(name) => (*name).into(),
            Self::Renamed(names) => names[usize::from(naming == Naming::PublicNames)].words(naming),
            Self::Message(message) => message.words(naming),
            Self::List(items) => items.iter().map(|item| item.words(naming)).collect::<Vec<_>>().join(", "),
            Self::Sentences(all) => all.iter().map(|sentence| sentence.words(naming)).collect::<Vec<_>>().join(" "),
        }
    }
}

/// Its words in the lab.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.words(Naming::Labels))
    }
}

/// Its words in the lab.
impl fmt::Display for Argument {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.words(Naming::Labels))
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
