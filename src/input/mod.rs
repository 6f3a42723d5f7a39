//! Untyped data from outside, and the checks that turn it into typed values.

mod allowed;
mod error;
mod range;
mod read;
mod value;

pub use allowed::Allowed;
pub use error::{BadInput, Subject};
pub use range::Range;
pub use value::Value;
