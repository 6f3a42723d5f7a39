//! Every sentence and label that a person reads is in `locales/en.ftl`, in [Fluent](https://projectfluent.org).
//!
//! Code holds a [`Message`]: an id and some values. It becomes words only where it is shown.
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

mod format;
mod message;
mod signatures;

pub use format::Naming;
pub use message::{Argument, Message};
pub use signatures::{SIGNATURES, check};

/// A [`Message`], from its id and its named arguments. The compiler checks both against the catalogue.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::catalogue::check($id, &[$(stringify!($name)),*]);
        $crate::catalogue::Message::unchecked($id)$(.with(stringify!($name), $value))*
    }};
}
