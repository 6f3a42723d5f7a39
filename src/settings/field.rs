//! Between a setting's own type and its public form.

use crate::validation::Value;

/// A type that a setting can have.
pub trait Field {
    /// From a value that the setting's `Allowed` has passed.
    fn from_clean(clean: Value) -> Self;
    /// As a call gives it back.
    fn to_value(&self) -> Value;
}

impl Field for f64 {
    fn from_clean(clean: Value) -> Self {
        clean.number().unwrap_or_default()
    }

    fn to_value(&self) -> Value {
        (*self).into()
    }
}

/// `None` is `auto`.
impl Field for Option<f64> {
    fn from_clean(clean: Value) -> Self {
        clean.number()
    }

    fn to_value(&self) -> Value {
        self.map_or_else(|| "auto".into(), Value::from)
    }
}

impl Field for usize {
    fn from_clean(clean: Value) -> Self {
        f64::from_clean(clean) as usize
    }

    fn to_value(&self) -> Value {
        (*self as f64).into()
    }
}

impl Field for u32 {
    fn from_clean(clean: Value) -> Self {
        f64::from_clean(clean) as u32
    }

    fn to_value(&self) -> Value {
        f64::from(*self).into()
    }
}

impl Field for bool {
    fn from_clean(clean: Value) -> Self {
        matches!(clean, Value::Flag(true))
    }

    fn to_value(&self) -> Value {
        (*self).into()
    }
}

impl Field for String {
    fn from_clean(clean: Value) -> Self {
        clean.typed()
    }

    fn to_value(&self) -> Value {
        self.as_str().into()
    }
}
