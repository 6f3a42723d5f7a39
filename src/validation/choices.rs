//! Values that are one of a few names.

/// Declares enums whose variants have public names. Those are how they are read, and how serde writes them.
macro_rules! choices {
    ($($(#[$doc:meta])* $choice:ident { $($variant:ident $name:literal),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $choice {
            $(#[doc = concat!("`", $name, "`")] #[serde(rename = $name)] $variant,)*
        }

        impl $choice {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// Their public names.
            pub const NAMES: &[&str] = &[$($name),*];

            /// The public name.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The one with this name, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| $crate::spelling::same_name(it.name(), name))
            }

            /// The one that was `given` for a `field`.
            pub fn read(field: &'static str, given: &serde_json::Value) -> Result<Self, $crate::validation::error::BadInput> {
                let refuse = || $crate::validation::allowed::Allowed::Choice(Self::NAMES).refuse(field, given);
                given.as_str().and_then(Self::named).ok_or_else(refuse)
            }
        }
    )*};
}
pub(crate) use choices;
