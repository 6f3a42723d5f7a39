//! The checks that turn JSON from outside into typed values.

pub(crate) mod allowed;
mod choices;
pub mod colour;
pub(crate) mod error;
mod given;
mod object;
mod range;
mod read;
mod scalar;
mod texts;

pub use allowed::Allowed;
pub(crate) use choices::choices;
pub use error::{BadInput, FieldName, Subject};
pub use given::{Foreign, Given};
pub use object::{Object, fields};
pub use range::Range;
pub use scalar::Scalar;
pub use texts::{LABEL_LENGTH, TextKind, items};
