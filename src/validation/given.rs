//! What a refusal remembers of the value that it refused.

use super::scalar::Scalar;
use crate::catalogue::Argument;
use crate::msg;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Something that a caller gave, and JSON cannot hold. It is passed on as an object of one field, so that
/// a refusal can name the field that it was for and that field's range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Foreign {
    /// A number that is not finite, as the caller's language writes it.
    #[serde(rename = "$number")]
    Number(String),
    /// A value of the type with this name, such as a function.
    #[serde(rename = "$type")]
    Type(String),
    /// A list of this length, which was too long or too deep to be worth reading.
    #[serde(rename = "$length")]
    List(usize),
}

impl From<Foreign> for Value {
    fn from(foreign: Foreign) -> Self {
        json!(foreign)
    }
}

/// Enough of a value to mention it.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// Null, or nothing at all.
    Nothing,
    /// A flag, a number or a text.
    Scalar(Scalar),
    /// A list of this length.
    List(usize),
    /// An object.
    Object,
    /// Something that JSON cannot hold.
    Foreign(Foreign),
}

impl Given {
    /// It as a text, if it is one or is a number.
    pub fn as_text(&self) -> Option<String> {
        match self {
            Self::Scalar(scalar @ (Scalar::Text(_) | Scalar::Number(_))) => Some(scalar.to_string()),
            Self::Foreign(Foreign::Number(number)) => Some(number.clone()),
            _ => None,
        }
    }
}

impl From<&Value> for Given {
    fn from(value: &Value) -> Self {
        match value {
            Value::Array(items) => Self::List(items.len()),
            Value::Object(fields) if fields.len() == 1 => {
                Foreign::deserialize(value).map_or(Self::Object, Self::Foreign)
            }
            Value::Object(_) => Self::Object,
            _ => Scalar::of(value).map_or(Self::Nothing, Self::Scalar),
        }
    }
}

impl From<&Given> for Argument {
    fn from(given: &Given) -> Self {
        match given {
            Given::Nothing => msg!("given-nothing").into(),
            Given::Scalar(Scalar::Text(text)) if text.is_empty() => msg!("given-empty").into(),
            Given::Scalar(Scalar::Text(text)) => msg!("given-text", text = Self::Typed(text.clone())).into(),
            Given::Scalar(scalar) => scalar.clone().into(),
            Given::List(length) | Given::Foreign(Foreign::List(length)) => msg!("given-list", length = *length).into(),
            Given::Object => msg!("given-object").into(),
            Given::Foreign(Foreign::Number(number)) => Self::Typed(number.clone()),
            Given::Foreign(Foreign::Type(name)) => msg!("given-type", name = Self::Typed(name.clone())).into(),
        }
    }
}
