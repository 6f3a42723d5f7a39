//! The macro that turns the table of settings into types.

/// Each group becomes a struct. Each row, `Key "publicName" field: Type = default, kind;`, becomes a
/// field of it, a variant of `Key` and a variant of `Change`. A live row ends with what it does to the physics.
macro_rules! declare_settings {
    (
        $(#[$setup_doc:meta])* Setup { $($setup:tt)* }
        $(#[$live_doc:meta])* Live {
            $($key:ident $name:literal $field:ident: $type:ty = $default:expr, $kind:expr, $apply:expr;)*
        }
        $(#[$view_doc:meta])* View { $($view:tt)* }
    ) => {
        declare_groups! {
            $(#[$setup_doc])* Setup: Restarts { $($setup)* }
            $(#[$live_doc])* Live: Live { $($key $name $field: $type = $default, $kind;)* }
            $(#[$view_doc])* View: View { $($view)* }
        }

        impl Live {
            /// These settings in SI units, as the physics takes them.
            pub fn conditions(&self) -> Conditions {
                let mut conditions = Conditions::default();
                $(
                    let apply: fn(&mut Conditions, $type) = $apply;
                    apply(&mut conditions, self.$field);
                )*
                conditions
            }
        }
    };
}

macro_rules! declare_groups {
    ($($(#[$doc:meta])* $group:ident: $effect:ident {
        $($key:ident $name:literal $field:ident: $type:ty = $default:expr, $kind:expr;)*
    })*) => {
        /// A setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $($(#[doc = concat!("`", $name, "`")] $key,)*)*
        }

        /// A new value for a setting.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Change {
            $($(#[doc = concat!("`", $name, "`")] $key($type),)*)*
        }

        impl Key {
            /// Every setting, in the table's order.
            pub const ALL: &[Self] = &[$($(Self::$key,)*)*];

            /// This setting's name, effect and values.
            pub fn spec(self) -> &'static Spec {
                static SPECS: &[Spec] = &[$($(Spec::new($name, Effect::$effect, $kind),)*)*];
                &SPECS[self as usize]
            }

            /// Checks a value for this setting, given as itself or as typed text.
            pub fn read(self, given: &Value) -> Result<Change, BadInput> {
                let clean = self.spec().read(given)?;
                Ok(match self {
                    $($(Self::$key => Change::$key(Field::from_clean(clean)),)*)*
                })
            }
        }

        impl Change {
            /// The setting that it is for.
            pub fn key(&self) -> Key {
                match self {
                    $($(Self::$key(_) => Key::$key,)*)*
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq)]
            pub struct $group {
                $(#[doc = concat!("`", $name, "`")] pub $field: $type,)*
            }

            impl Default for $group {
                fn default() -> Self {
                    Self { $($field: $default,)* }
                }
            }

            impl $group {
                /// Makes a change, if it is for one of these settings.
                pub fn apply(&mut self, change: &Change) {
                    match change {
                        $(Change::$key(value) => self.$field.clone_from(value),)*
                        _ => {}
                    }
                }

                /// The changes that would make these settings the same as `other`.
                pub fn changes_to(&self, other: &Self) -> Vec<Change> {
                    let changes = [$((self.$field != other.$field).then(|| Change::$key(other.$field.clone())),)*];
                    changes.into_iter().flatten().collect()
                }

                /// A setting's value in its public form, if it is one of these.
                pub fn value(&self, key: Key) -> Option<Scalar> {
                    match key {
                        $(Key::$key => Some(self.$field.to_value()),)*
                        _ => None,
                    }
                }
            }
        )*
    };
}

pub(super) use {declare_groups, declare_settings};
