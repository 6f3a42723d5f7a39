//! Takes results from a run at every step of the solver.

mod first_collision;
mod period;
mod takers;

pub use takers::Takers;
