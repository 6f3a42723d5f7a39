//! The unit in which work is measured out. It reads no clock, so the same work is the same on every machine.

use crate::physics::World;

/// A step costs as much as this many balls, before it has moved any.
const FIXED_EFFORT: usize = 8;

/// The cost of one step of `count` balls, in steps of one ball.
pub fn step_effort(count: usize) -> usize {
    count + FIXED_EFFORT
}

/// That of one step of a `world`, with its connectors and its attraction.
pub fn world_effort(world: &World) -> usize {
    step_effort(world.count() + world.extra_step_cost())
}
