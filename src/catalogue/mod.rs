//! Every sentence and label that a person reads is in `locales`, in [Fluent](https://projectfluent.org), one file to a language.
//!
//! Code holds a [`Message`]: an id and some values. It becomes words only where it is shown, in the reader's [`Locale`].
//! What goes to a program, a link or a file is [`Message::english`].
//!
//! ```
//! use heptagon::msg;
//!
//! assert_eq!(msg!("ball-selected", number = 3).to_string(), "Ball 3 selected.");
//! ```
//!
//! An id that the catalogue lacks does not compile, and nor does a wrong set of arguments.
//!
//! ```compile_fail,E0080
//! heptagon::msg!("ball-chosen", number = 3);
//! ```
//!
//! ```compile_fail,E0080
//! heptagon::msg!("ball-selected");
//! ```

mod checking;
mod direction;
mod format;
mod languages;
mod locale;
mod mentions;
mod message;
mod shipped_texts;
mod signatures;
mod translation;
mod typing;

pub use checking::{BadCatalogue, Fault, MOST_CATALOGUE_BYTES};
pub use format::Naming;
pub use languages::{AUTO, CUSTOM, LANGUAGES, Language, clean_lang, read_tag};
pub use locale::Locale;
pub use mentions::Mentions;
pub use message::{Argument, Message};
pub use shipped_texts::authored;
pub use signatures::{SIGNATURES, check};
pub use translation::Catalogue;
pub use typing::Typing;

/// A [`Message`], from its id and its named arguments. The compiler checks both against the catalogue.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::catalogue::check($id, &[$(stringify!($name)),*]);
        $crate::catalogue::Message::unchecked($id)$(.with(stringify!($name), $value))*
    }};
}
