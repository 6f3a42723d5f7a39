//! Rods, strings and the bonds of sticky balls, by the penalty method: each is a very stiff spring. As with a contact,
//! its stiffness follows the step, and the step is shortened to keep it from stretching.

mod bond;
mod penalty;
mod preload;
mod stage;
mod tie;

pub(super) use stage::Constraints;
pub(super) use tie::ALLOWED_STRAIN;
