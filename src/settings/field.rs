//! Between a setting's own type and its public form.

use crate::validation::Scalar;

/// A type that a setting can have.
pub trait Field {
    /// From a value that the setting's `Allowed` has passed.
    fn from_clean(clean: Scalar) -> Self;
    /// As a call gives it back.
    fn to_value(&self) -> Scalar;
}

impl Field for f64 {
    fn from_clean(clean: Scalar) -> Self {
        clean.number().unwrap_or_default()
    }

    fn to_value(&self) -> Scalar {
        (*self).into()
    }
}

/// `None` is `auto`.
impl Field for Option<f64> {
    fn from_clean(clean: Scalar) -> Self {
        clean.number()
    }

    fn to_value(&self) -> Scalar {
        self.map_or_else(|| "auto".into(), Scalar::from)
    }
}

impl Field for usize {
    fn from_clean(clean: Scalar) -> Self {
        f64::from_clean(clean) as usize
    }

    fn to_value(&self) -> Scalar {
        (*self as f64).into()
    }
}

impl Field for u32 {
    fn from_clean(clean: Scalar) -> Self {
        f64::from_clean(clean) as u32
    }

    fn to_value(&self) -> Scalar {
        f64::from(*self).into()
    }
}

impl Field for bool {
    fn from_clean(clean: Scalar) -> Self {
        matches!(clean, Scalar::Flag(true))
    }

    fn to_value(&self) -> Scalar {
        (*self).into()
    }
}

impl Field for String {
    fn from_clean(clean: Scalar) -> Self {
        clean.to_string()
    }

    fn to_value(&self) -> Scalar {
        self.as_str().into()
    }
}
