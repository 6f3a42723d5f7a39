//! What is worked out from measured points: fits, the functions that straighten a curve, and the measures of a stretch.

mod fit;

mod request;
mod stretch;
mod transform;

pub use fit::{Fit, Model, NoFit};
pub use request::BadFit;
pub use stretch::Stretch;
pub use transform::Transform;
