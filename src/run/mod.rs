//! A run: a world with a past. Going back restores a checkpoint and replays the record from there,
//! which is exact because the world reads no clock.

pub mod collisions;
mod contacts;
mod history;
mod moment;
mod record;
mod replay;
mod samples;
mod timeline;
pub mod traces;

pub use moment::Halt;
pub use replay::Replay;
pub use timeline::{MOST_FRAMES, Run};
