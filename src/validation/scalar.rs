//! A single value that has been checked.

use crate::catalogue::Argument;
use crate::notation::{self, ScreenUnit};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt;

/// The value of a setting or a field, in its public form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Scalar {
    /// True or false.
    Flag(bool),
    /// A number.
    Number(f64),
    /// A name, such as `auto`, or free text.
    Text(String),
}

impl Scalar {
    /// It as a field on the screen has it, in this `unit` if it is a number.
    pub fn in_unit(self, unit: ScreenUnit) -> Self {
        self.number().map_or(self, |number| unit.for_a_field(number).into())
    }

    /// The same value, if it is one of JSON's that is no null, list or object.
    pub fn of(given: &Value) -> Option<Self> {
        match given {
            Value::Bool(flag) => Some(Self::Flag(*flag)),
            Value::Number(number) => number.as_f64().map(Self::Number),
            Value::String(text) => Some(Self::Text(text.clone())),
            Value::Null | Value::Array(_) | Value::Object(_) => None,
        }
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

/// As one would type it. It reads back exactly.
impl fmt::Display for Scalar {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(formatter),
            Self::Number(number) => notation::exact(*number).fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

impl From<bool> for Scalar {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Scalar {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Scalar {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Scalar> for Value {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Flag(flag) => flag.into(),
            Scalar::Number(number) => number.into(),
            Scalar::Text(text) => text.into(),
        }
    }
}

impl From<Scalar> for Argument {
    fn from(scalar: Scalar) -> Self {
        scalar.number().map_or_else(|| Self::keyword(&scalar.to_string()), |number| notation::exact(number).into())
    }
}
