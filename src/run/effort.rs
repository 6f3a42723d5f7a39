//! The unit in which work is measured out. It reads no clock, so the same work is the same on every machine.

use crate::physics::World;

/// A step costs as much as this many balls, before it has moved any.
const FIXED_EFFORT: usize = 8;

/// Work that goes by a clock reads that after about this many steps of one ball: under a millisecond.
pub const EFFORT_BETWEEN_CHECKS: usize = 20_000;

/// The cost of one step of `count` balls, in steps of one ball.
pub fn step_effort(count: usize) -> usize {
    count + FIXED_EFFORT
}

/// That of one step of a `world`, with its connectors and its attraction.
pub fn world_effort(world: &World) -> usize {
    step_effort(world.count() + world.extra_step_cost())
}

/// How many steps of a `world` can be taken for about `effort` steps of one ball. It is at least one.
pub fn steps_for(world: &World, effort: usize) -> usize {
    effort / world_effort(world) + 1
}
