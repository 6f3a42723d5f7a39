//! Going from one collision to another. A world logs them as they end; here they go by when they began.

use super::halt::Halt;
use super::replay::Replay;
use super::timeline::Run;
use crate::physics::{Ball, Collision, FRAME_RATE, Movement, Partner, World};
use crate::quantities::Instant;

/// How far ahead the next collision is looked for, s.
pub const SEARCH_SECONDS: f64 = 60.0;

/// A place in the order of collisions: a time, s, and then who collided, for those that began together.
pub type Place = (f64, usize, Partner);

/// A collision's place.
pub fn place_of(collision: &Collision) -> Place {
    (collision.time, collision.ball, collision.other)
}

/// The place after all that has begun in `world`.
pub fn present(world: &World) -> Place {
    (world.time(), usize::MAX, Partner::Wall(0))
}

/// The first frame that ends after a collision has begun.
pub fn frame_of(collision: &Collision) -> u64 {
    (collision.time * FRAME_RATE).ceil() as u64
}

/// The index of the ball on one `side` of a collision, 0 or 1. A wall or an obstacle has none.
pub fn ball_on(collision: &Collision, side: usize) -> Option<usize> {
    match collision.other {
        _ if side == 0 => Some(collision.ball),
        Partner::Ball(other) => Some(other),
        _ => None,
    }
}

/// A ball as it was when it moved so, but for its place.
pub fn moving(ball: &Ball, Movement { velocity, spin }: Movement) -> Ball {
    Ball { vx: velocity.x, vy: velocity.y, spin, ..*ball }
}

/// The energy of motion and spin that the balls lost in a collision, J. A moving wall can make it negative.
pub fn energy_lost(now: &Instant, collision: &Collision) -> f64 {
    let mut lost = 0.0;
    for side in 0..2 {
        let Some(index) = ball_on(collision, side) else { break };
        let Ball { mass, radius, .. } = now.balls[index];
        let gyration = now.world.inertia() * radius * radius;
        let energy = |it: Movement| mass * (it.velocity.length_squared() + gyration * it.spin * it.spin) / 2.0;
        lost += energy(collision.before[side]) - energy(collision.after[side]);
    }
    lost
}

/// The logged collision that comes next after a place, or else last before it: of the ball at an index, or of any.
pub fn neighbour(world: &World, ball: Option<usize>, place: Place, is_next: bool) -> Option<&Collision> {
    let is_beyond = |one: Place, other: Place| one != other && (one > other) == is_next;
    let mut nearest: Option<&Collision> = None;
    for collision in world.collisions() {
        let is_wanted = ball.is_none() || ball == ball_on(collision, 0) || ball == ball_on(collision, 1);
        let here = place_of(collision);
        if is_wanted && is_beyond(here, place) && nearest.is_none_or(|nearest| is_beyond(place_of(nearest), here)) {
            nearest = Some(collision);
        }
    }
    nearest
}

/// The place before any collision.
pub const BEGINNING: Place = (-1.0, 0, Partner::Wall(0));

/// A search, on a copy of the run, for the first collision after a place.
pub struct Search {
    replay: Replay,
    ball: Option<usize>,
    after: Place,
    /// The frame that the copy is bound for, and the one at which the search ends.
    next_frame: u64,
    last_frame: u64,
    /// The best so far.
    pub found: Option<Collision>,
}

impl Search {
    /// Sets off from the present of `run`, for a collision of the ball at an index, or of any.
    pub fn new(run: &Run, ball: Option<usize>, after: Place) -> Self {
        let next_frame = run.world().frame();
        let last_frame = next_frame + (SEARCH_SECONDS * FRAME_RATE) as u64;
        Self { replay: run.replay_from_now(), ball, after, next_frame, last_frame, found: None }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.last_frame.saturating_sub(self.next_frame) as f64 / (SEARCH_SECONDS * FRAME_RATE)
    }

    /// Does at most about as much work as `effort` steps of one ball. Returns whether the search is over.
    pub fn work(&mut self, effort: usize) -> Result<bool, Halt> {
        self.replay.work_to_frame(self.next_frame, effort)?;
        if self.replay.world().frame() == self.next_frame {
            if let Some(collision) = neighbour(self.replay.world(), self.ball, self.after, true) {
                // One that began sooner may still be under way, so there is one more frame to go.
                (self.found, self.last_frame) = (Some(*collision), self.last_frame.min(self.next_frame + 1));
            }
            self.next_frame += 1;
        }
        Ok(self.next_frame > self.last_frame)
    }
}
