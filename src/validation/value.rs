//! Untyped data from outside or for it: an argument, a message, a parsed scene file.

use crate::notation;

/// The shapes of JSON.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// `null` or `undefined`.
    #[default]
    Nothing,
    /// `true` or `false`.
    Flag(bool),
    /// Any number, finite or not.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object's fields, in order.
    Fields(Vec<(String, Value)>),
    /// An array of this length, whose items were not kept.
    ListOf(usize),
    /// Something that no argument can be, by the name of its type.
    Other(String),
}

impl Value {
    /// An object with these fields.
    pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        Self::Fields(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// Enough of this value to mention it in a refusal.
    pub fn abridged(&self) -> Self {
        match self {
            Self::List(items) => Self::ListOf(items.len()),
            Self::Fields(_) => Self::Fields(Vec::new()),
            _ => self.clone(),
        }
    }

    /// A flag, a number or a text as one would type it. It reads back exactly.
    pub fn typed(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => notation::exact(*number),
            _ => self.text().unwrap_or_default().into(),
        }
    }

    /// This value, unless it is nothing.
    pub fn given(&self) -> Option<&Self> {
        (!matches!(self, Self::Nothing)).then_some(self)
    }

    /// The number, if it is one.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The text, if it is one.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}
