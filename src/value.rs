//! Untyped data from outside or for it: an argument, a message, a parsed scene file.

use crate::Checked;
use crate::text;

/// The shapes of JSON.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// `null` or `undefined`.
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
    /// Something that no argument can be, by its description.
    Other(String),
}

impl Value {
    /// An object with these fields.
    pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        Self::Fields(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// How to mention this value in a message.
    pub fn describe(&self) -> String {
        match self {
            Self::Nothing => "nothing".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => text::exact(*number),
            Self::Text(typed) => text::quote(typed),
            Self::List(items) => format!("a list of {}", items.len()),
            Self::Fields(_) => "an object".into(),
            Self::Other(description) => description.clone(),
        }
    }

    /// The fields of an object, which a message would call `what`.
    pub fn fields(&self, what: &str) -> Checked<&[(String, Value)]> {
        match self {
            Self::Fields(fields) => Ok(fields),
            _ => Err(format!("{what} must be an object, not {}.", self.describe())),
        }
    }

    /// The values of the fields called `names`, in any letter case. Any other field is refused.
    pub fn pick<const N: usize>(&self, what: &str, names: [&str; N]) -> Checked<[&Value; N]> {
        let mut picked = [&Self::Nothing; N];
        for (name, value) in self.fields(what)? {
            let index = names.iter().position(|known| text::same_name(known, name));
            let unknown = || format!("{what} has no field {}. Its fields are {}.", text::quote(name), names.join(", "));
            picked[index.ok_or_else(unknown)?] = value;
        }
        Ok(picked)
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

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}
