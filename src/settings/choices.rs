//! The settings that are one of a few names.

use super::field::Field;
use crate::validation::{Scalar, choices};

/// Declares such values, as types that a setting can have.
macro_rules! setting_choices {
    ($($(#[$doc:meta])* $choice:ident $variants:tt)*) => {$(
        choices! { $(#[$doc])* $choice $variants }

        impl Field for $choice {
            fn from_clean(clean: Scalar) -> Self {
                clean.text().and_then(Self::named).unwrap_or(Self::ALL[0])
            }

            fn to_value(&self) -> Scalar {
                self.name().into()
            }
        }
    )*};
}

setting_choices! {
    /// Something that can be left to the page.
    Switch { Auto "auto", On "on", Off "off" }
    /// What the balls' colours stand for.
    ColourBy { Auto "auto", Number "number", Speed "speed", Spin "spin", Size "size", Start "start" }
    /// The drum's outline.
    Outline { Polygon "polygon", Round "round" }
    /// A part of the lab.
    Tab { Experiment "experiment", Gallery "gallery", Build "build", Measure "measure", Settings "settings", Share "share" }
    /// The colour scheme.
    Scheme { Auto "auto", Light "light", Dark "dark" }
    /// Which controls the page has.
    Controls { Full "full", Basic "basic", None "none", Worksheet "worksheet" }
}

impl Switch {
    /// Whether it is on, `auto` standing for `otherwise`.
    pub fn is_on_or(self, otherwise: bool) -> bool {
        if self == Self::Auto { otherwise } else { self == Self::On }
    }
}
