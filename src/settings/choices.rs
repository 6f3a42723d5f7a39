//! The settings that are one of a few names.

use super::field::Field;
use crate::validation::Scalar;

macro_rules! choices {
    ($($(#[$doc:meta])* $choice:ident { $($variant:ident $name:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $choice {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $choice {
            /// The public names.
            pub const NAMES: &[&str] = &[$($name),*];

            /// The public name.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl Field for $choice {
            fn from_clean(clean: Scalar) -> Self {
                [$(Self::$variant),*][place_among(Self::NAMES, &clean)]
            }

            fn to_value(&self) -> Scalar {
                self.name().into()
            }
        }
    )*};
}

fn place_among(names: &[&str], clean: &Scalar) -> usize {
    names.iter().position(|&name| Some(name) == clean.text()).unwrap_or_default()
}

choices! {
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
    Controls { Full "full", Basic "basic", None "none" }
}

impl Switch {
    /// Whether it is on, `auto` standing for `otherwise`.
    pub fn is_on_or(self, otherwise: bool) -> bool {
        if self == Self::Auto { otherwise } else { self == Self::On }
    }
}
