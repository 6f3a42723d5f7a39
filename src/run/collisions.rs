//! Going from one collision to another. A world logs them as they end; here they go by when they began.

use super::moment::Halt;
use super::replay::Replay;
use super::timeline::Run;
use crate::physics::{Ball, Collision, FRAME_RATE, Movement, Partner, World};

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

/// The indices of the one or two balls in a collision.
pub fn balls_of(collision: &Collision) -> Vec<usize> {
    if let Partner::Ball(other) = collision.other { vec![collision.ball, other] } else { vec![collision.ball] }
}

/// A ball as it was when it moved so, but for its place.
pub fn moving(ball: &Ball, Movement { velocity, spin }: Movement) -> Ball {
    Ball { vx: velocity.x, vy: velocity.y, spin, ..*ball }
}

/// The energy of motion and spin that the balls lost in a collision, J. A moving wall can make it negative.
pub fn energy_lost(run: &Run, collision: &Collision) -> f64 {
    let mut lost = 0.0;
    for (side, index) in balls_of(collision).into_iter().enumerate() {
        let Ball { mass, radius, .. } = run.first_balls()[index];
        let gyration = run.world().inertia() * radius * radius;
        let energy = |it: Movement| mass * (it.velocity.length_squared() + gyration * it.spin * it.spin) / 2.0;
        lost += energy(collision.before[side]) - energy(collision.after[side]);
    }
    lost
}

/// The logged collisions of the ball at an index, or of any, oldest first.
pub fn logged(world: &World, ball: Option<usize>) -> Vec<Collision> {
    let mut list: Vec<Collision> = Vec::new();
    for collision in world.collisions() {
        if ball.is_none_or(|ball| collision.ball == ball || collision.other == Partner::Ball(ball)) {
            list.insert(list.partition_point(|earlier| place_of(earlier) < place_of(collision)), *collision);
        }
    }
    list
}

/// The last logged collision before a place.
pub fn previous(world: &World, ball: Option<usize>, place: Place) -> Option<Collision> {
    logged(world, ball).into_iter().rfind(|collision| place_of(collision) < place)
}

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
            for collision in logged(self.replay.world(), self.ball) {
                let place = place_of(&collision);
                if place > self.after && self.found.is_none_or(|best| place < place_of(&best)) {
                    // One that began sooner may still be under way, so there is one more frame to go.
                    (self.found, self.last_frame) = (Some(collision), self.next_frame + 1);
                }
            }
            self.next_frame += 1;
        }
        Ok(self.next_frame > self.last_frame)
    }
}
