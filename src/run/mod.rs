//! A run: a world with a past. Going back restores a checkpoint and replays the record from there,
//! which is exact because the world reads no clock.

mod bottleneck;
pub mod collisions;
mod contacts;
mod effort;
mod halt;
mod history;
mod record;
mod replay;
mod results;
mod samples;
mod state;
mod stepper;
mod timeline;
pub mod traces;

pub use bottleneck::how_to_speed_up;
pub use effort::{EFFORT_BETWEEN_CHECKS, step_effort, world_effort};
pub use halt::Halt;
pub use replay::Replay;
pub use results::Takers;
pub use samples::Sample;
pub use stepper::Stepper;
pub use timeline::{MOST_FRAMES, Run, frames_in};
