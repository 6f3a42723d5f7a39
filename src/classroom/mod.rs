//! A worksheet in use: a pupil's work on it, what they hand in, and how a class's hand-ins are marked.

mod answers;
mod gradebook;
mod hand_in;
mod marking;
mod rerun;
mod shipped;
mod work;

pub use answers::{Mark, read_answer, unit_of};
pub use hand_in::{BadHandIn, HandIn, MOST_FILES};
pub use marking::{Class, Marked, Upload};
pub use rerun::{Rerun, RowCheck};
pub use shipped::{SHIPPED, Shipped};
pub use work::Work;
