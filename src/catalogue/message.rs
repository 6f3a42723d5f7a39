//! A message as a value: its id in the catalogue, and its arguments.

use crate::notation::{self, Digits, Figure};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The units that differ from one language to another, and their messages.
pub(super) const WORDED_UNITS: [(&str, &str); 5] = [
    ("balls", "unit-balls"),
    ("balls/s", "unit-balls-a-second"),
    ("bins²", "unit-square-bins"),
    ("rpm", "unit-rpm"),
    ("rpm/s", "unit-rpm-a-second"),
];

/// The words that are typed in place of a number or between numbers, and their messages.
pub(super) const KEYWORDS: [(&str, &str); 8] = [
    ("auto", "choice-auto"),
    ("true", "choice-true"),
    ("false", "choice-false"),
    ("polygon", "choice-polygon"),
    ("round", "choice-round"),
    ("from", "typed-from"),
    ("to", "typed-to"),
    ("step", "typed-step"),
];

/// Something to tell a person, not yet put into words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// An id, or an id and one of its attributes, as in `setting-drag.help`.
    pub(super) id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// Text that stays as it is in any language: a public name, a reader's own label, or a variant's key.
    Text(String),
    /// Text that someone gave. Only its start is repeated to them.
    Typed(String),
    /// A number of things, on which a plural can depend.
    Count(u64),
    /// Any other number, in plain digits that have been rounded.
    Number(String),
    /// A unit, by its symbol.
    Unit(Cow<'static, str>),
    /// A number and its unit.
    Amount(Box<[Argument; 2]>),
    /// Something within which a line must not break.
    Unbroken(Box<Argument>),
    /// A setting, by its public name. A person is given its label.
    Setting(Cow<'static, str>),
    /// Something that a person knows by the first of two names, and a program by the second.
    Renamed(Box<[Argument; 2]>),
    /// A whole phrase or sentence.
    Message(Message),
    /// The components of a vector.
    Components(Vec<Argument>),
    /// Items, with commas or the like between.
    List(Vec<Argument>),
    /// Whole sentences, one after another.
    Sentences(Vec<Message>),
}

impl Message {
    /// The message with an id that is made from a table's row or read from markup. `tests/catalogue.rs`
    /// checks those. Any other comes from [`msg!`](crate::msg).
    pub fn unchecked(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// The label of the setting with this public name.
    pub fn setting_label(name: &str) -> Self {
        Self::unchecked(format!("setting-{name}"))
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::unchecked("sentences").with("sentences", Argument::Sentences(sentences.into_iter().collect()))
    }

    /// The same message with one more argument.
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// This label with a `unit` after it, if there is one.
    pub fn with_unit(self, unit: Option<Argument>) -> Self {
        match unit {
            Some(unit) => Self::unchecked("label-with-unit").with("label", self).with("unit", unit),
            None => self,
        }
    }

    /// Its id in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The public names of the settings that it mentions.
    pub fn settings(&self) -> Vec<&str> {
        self.arguments.iter().flat_map(|(_, argument)| argument.settings()).collect()
    }

    /// The same message, with a `change` made to each text in it that someone gave.
    pub fn with_typed(mut self, change: &impl Fn(&str) -> String) -> Self {
        for (_, argument) in &mut self.arguments {
            match argument {
                Argument::Typed(text) => *text = change(text),
                Argument::Message(inner) => *inner = inner.clone().with_typed(change),
                _ => {}
            }
        }
        self
    }
}

impl Argument {
    /// A list of `items`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// What a person knows `on_screen`, and a program as `public`.
    pub fn renamed(on_screen: impl Into<Self>, public: impl Into<Self>) -> Self {
        Self::Renamed(Box::new([on_screen.into(), public.into()]))
    }

    /// The unit with this `symbol`, unless that is empty.
    pub fn unit(symbol: &str) -> Option<Self> {
        (!symbol.is_empty()).then(|| Self::Unit(symbol.to_owned().into()))
    }

    /// This number with the unit that has this `symbol`, if any has.
    pub fn in_unit(self, symbol: &str) -> Self {
        match Self::unit(symbol) {
            Some(unit) => Self::Amount(Box::new([self, unit])),
            None => self,
        }
    }

    /// The same, all on one line.
    pub fn unbroken(self) -> Self {
        Self::Unbroken(self.into())
    }

    /// A value that is a `word`, such as `auto`.
    pub fn keyword(word: &str) -> Self {
        let id = KEYWORDS.iter().find(|(english, _)| *english == word);
        id.map_or_else(|| word.into(), |&(_, id)| Self::renamed(Message::unchecked(id), word))
    }

    /// A count of things.
    pub fn count(count: usize) -> Self {
        Self::Count(count as u64)
    }

    fn settings(&self) -> Vec<&str> {
        match self {
            Self::Setting(name) => vec![name],
            Self::Message(message) => message.settings(),
            Self::List(items) => items.iter().flat_map(Self::settings).collect(),
            Self::Sentences(sentences) => sentences.iter().flat_map(Message::settings).collect(),
            _ => Vec::new(),
        }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A number that names something, as a ball's does, or that can be typed back. Its thousands are not grouped.
impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        notation::exact(number as f64).into()
    }
}

impl From<Figure> for Argument {
    fn from(figure: Figure) -> Self {
        let number = match figure.digits {
            Digits::Grouped => Self::Count(figure.value as u64),
            _ => Self::Number(figure.in_unit("").to_string()),
        };
        number.in_unit(figure.unit)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
