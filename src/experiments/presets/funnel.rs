//! What the hourglass and the Galton board share: a funnel full of balls, and whether it still flows.

use crate::catalogue::Message;
use crate::layout::{Plan, Random};
use crate::msg;
use crate::physics::{Ball, Obstacle, World};
use crate::settings::{Key, Parameter};
use glam::{DVec2, dvec2};

/// Adds a bar and its mirror image in the upright axis. Lengths are in drum radii. An end that is beyond
/// the wall is drawn in to it.
pub fn add_pair(plan: &Plan, obstacles: &mut Vec<Obstacle>, from: DVec2, to: DVec2, radius: f64) {
    let (shape, scale) = (&plan.shape, plan.shape.radius());
    for mirror in [dvec2(scale, scale), dvec2(-scale, scale)] {
        let inside = |end: DVec2| end * (shape.apothem() / shape.extent(end).max(shape.apothem()));
        obstacles.push(Obstacle::bar(inside(mirror * from), inside(mirror * to), scale * radius));
    }
}

/// Half the width of an opening that is wider than a ball by `clearance`, in drum radii.
pub fn half_opening(plan: &Plan, clearance: &Parameter) -> f64 {
    ((1.0 + plan.settings.parameters.get(clearance)) * plan.ball_radius() / plan.shape.radius()).min(0.3)
}

/// Fills the funnel above the height `bottom`, m, row by row, each from the middle out to the sides.
pub fn fill_funnel(plan: &Plan, balls: &mut [Ball], bottom: f64) -> bool {
    let largest = balls.iter().map(|ball| ball.radius).fold(0.0, f64::max);
    let (pitch, mut random) = (2.06 * largest, Random::new(plan.settings.setup.seed, 1));
    let is_free = |place: DVec2| {
        plan.shape.extent(place) + pitch / 2.0 < plan.shape.apothem()
            && plan.boundary.deepest_obstacle(place, pitch / 2.0).is_none()
    };
    let (mut balls, mut y, mut stagger) = (balls.iter_mut().peekable(), bottom + pitch, 0.0);
    while y < plan.shape.radius() {
        for (mut x, stride) in [(stagger, pitch), (stagger - pitch, -pitch)] {
            while let Some(ball) = balls.next_if(|_| is_free(dvec2(x, y))) {
                plan.put(ball, dvec2(x, y) + 0.01 * largest * dvec2(random.signed(), random.signed()));
                x += stride;
            }
        }
        (y, stagger) = (y + 0.87 * pitch, pitch / 2.0 - stagger);
    }
    balls.peek().is_none()
}

/// Whether grains that last made headway at the time `since` have had the time to fall the drum's height.
pub fn has_stalled(world: &World, since: f64) -> bool {
    let wait = world.time() - since;
    wait * wait * world.conditions().gravity > 4.0 * world.shape().radius()
}

/// About how long `balls` take to get through an opening of `clearance`, at Beverloo's rate, s.
pub fn seconds_to_pass(world: &World, balls: f64, clearance: f64) -> f64 {
    let diameter = 2.0 * world.balls()[0].radius;
    balls / (clearance * (clearance * world.conditions().gravity / diameter).sqrt())
}

/// Whether that is too long to wait for.
pub fn is_too_slow(world: &World, balls: f64, clearance: f64) -> bool {
    seconds_to_pass(world, balls, clearance) > 50.0
}

/// What to say then.
pub fn too_slow() -> Message {
    msg!("caveat-too-slow", gravity = Key::Gravity, balls = Key::Balls)
}
