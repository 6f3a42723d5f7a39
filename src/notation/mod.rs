//! Numbers as people write and read them.

mod figure;
mod reading;

pub use figure::{Digits, Figure, brief, exact, fixed, grouped, round_down, significant, with_unit};
pub use reading::{plain, readings};
