//! Untyped data from outside, and the checks that turn it into typed values.

mod allowed;
pub mod colour;
mod error;
mod range;
mod read;
mod texts;
mod value;

pub use allowed::Allowed;
pub use error::{BadInput, Subject};
pub use range::Range;
pub use texts::{LABEL_LENGTH, TextKind, items};
pub use value::Value;
