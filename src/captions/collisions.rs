//! One collision, and the search for another.

use crate::catalogue::{Argument, Message};
use crate::msg;
use crate::notation::{exact, fixed};
use crate::physics::{Collision, DVec2, MOST_COLLISIONS, Movement, Partner};
use crate::quantities::Instant;
use crate::run::collisions::{SEARCH_SECONDS, energy_lost};

/// The sentences about a collision, each for a line of its own. `label` gives the text on a ball, by index.
pub fn account(collision: &Collision, now: &Instant, label: impl Fn(usize) -> String) -> Vec<Message> {
    let (time, ball, lost) = (fixed(collision.time, 3), label(collision.ball), energy_lost(now, collision));
    let (impulse, energy) = (fixed(collision.impulse, 3), fixed(lost.abs(), 3));
    let mut lines = vec![
        match collision.other {
            Partner::Ball(other) => msg!("collision-of-balls", time = time, first = ball, second = label(other)),
            Partner::Wall(_) => msg!("collision-with-wall", time = time, ball = ball),
            Partner::Obstacle(_) => msg!("collision-with-obstacle", time = time, ball = ball),
        },
        match lost < -5e-4 {
            true => msg!("collision-gain", impulse = impulse, energy = energy),
            false => msg!("collision-loss", impulse = impulse, energy = energy),
        },
    ];
    if let Partner::Ball(other) = collision.other {
        let (first, second) = (now.balls[collision.ball].mass, now.balls[other].mass);
        let total =
            |[of_first, of_second]: [Movement; 2]| vector(first * of_first.velocity + second * of_second.velocity);
        lines.push(msg!("collision-momentum", before = total(collision.before), after = total(collision.after)));
    }
    lines
}

/// A momentum, as its two components.
pub fn vector(DVec2 { x, y }: DVec2) -> Message {
    msg!("vector", components = Argument::Components(vec![fixed(x, 3).into(), fixed(y, 3).into()]))
}

/// That Next, or Previous, found nothing. The search was of one ball's collisions or of all.
pub fn none_found(is_next: bool, is_of_one_ball: bool) -> Message {
    match (is_next, is_of_one_ball) {
        (true, false) => msg!("collision-none-ahead", seconds = exact(SEARCH_SECONDS)),
        (true, true) => msg!("collision-none-ahead-of-ball", seconds = exact(SEARCH_SECONDS)),
        (false, false) => msg!("collision-none-before", kept = MOST_COLLISIONS),
        (false, true) => msg!("collision-none-before-of-ball", kept = MOST_COLLISIONS),
    }
}
