//! The moment after a hit, in which the balls can be seen to part.

use crate::physics::{Ball, FRAME_RATE, World, rotation};

/// It lasts this long at most, s.
const LONGEST: f64 = 1.0;

/// Whether the moment after a hit that was measured at the time `since` is over. It ends before any ball can reach a
/// wall, which would change what was measured.
pub fn has_passed(world: &World, since: f64) -> bool {
    let (shape, unturn) = (world.shape(), rotation(-world.drum_angle()));
    let is_about_to_hit = |ball: &Ball| {
        let place = unturn.rotate(ball.position() + 2.0 / FRAME_RATE * ball.velocity());
        shape.extent(place) + ball.radius >= shape.apothem()
    };
    world.time() >= since + LONGEST || world.balls().iter().any(is_about_to_hit)
}
