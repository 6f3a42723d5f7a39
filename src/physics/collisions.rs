//! A log of the latest collisions among a few balls. It only watches, and changes nothing in a run.

use super::contact::{Contact, Partner};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Collisions are logged among up to this many balls.
pub const MOST_BALLS_LOGGED: usize = 100;

/// The log holds this many.
pub const MOST_COLLISIONS: usize = 100;

/// How a ball moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Movement {
    /// m/s.
    pub velocity: DVec2,
    /// rad/s.
    pub spin: f64,
}

/// A contact that began and ended. One that lasts, as in resting or rolling, is no collision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collision {
    /// When it began, s.
    pub time: f64,
    /// A ball's index. Of two balls it is the lesser.
    pub ball: usize,
    /// What it hit.
    pub other: Partner,
    /// The normal force summed over the collision, N s.
    pub impulse: f64,
    /// Of `ball` and of `other`, as the force began. The second is zero unless `other` is a ball.
    pub before: [Movement; 2],
    /// The same, as the force ended.
    pub after: [Movement; 2],
}

/// A collision that is under way.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Open {
    collision: Collision,
    /// How many steps it has lasted.
    steps: f64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CollisionLog {
    /// Those that have been noted in this step come first, in the order of noting, which seldom changes.
    open: Vec<Open>,
    noted: usize,
    pub finished: VecDeque<Collision>,
}

/// Gives the movement of the ball of an index, between the last kick and the next.
pub type MovementOf<'a> = &'a dyn Fn(usize) -> Movement;

fn movements(ball: usize, other: Partner, of: MovementOf) -> [Movement; 2] {
    [of(ball), if let Partner::Ball(other) = other { of(other) } else { Movement::default() }]
}

impl CollisionLog {
    pub fn is_idle(&self) -> bool {
        self.open.is_empty()
    }

    /// Notes a recent `contact` that has a force at `time`, the end of a step of `dt` seconds.
    pub fn note(&mut self, Contact { ball, other, normal_force, .. }: Contact, time: f64, dt: f64, of: MovementOf) {
        let is_it = |open: &Open| open.collision.ball == ball && open.collision.other == other;
        let at = self.open[self.noted..].iter().position(is_it).map_or(self.open.len(), |at| self.noted + at);
        if at == self.open.len() {
            let before = movements(ball, other, of);
            // Room for all that will ever be open at once, as a rule, so that later steps allocate nothing.
            self.open.reserve(if self.open.is_empty() { 32 } else { 1 });
            self.open.push(Open {
                collision: Collision { time, ball, other, impulse: 0.0, before, after: before },
                steps: 0.0,
            });
        }
        if at != self.noted {
            self.open.swap(at, self.noted);
        }
        let open = &mut self.open[self.noted];
        open.collision.impulse += normal_force * dt;
        open.steps += 1.0;
        self.noted += 1;
    }

    /// Ends the collisions that were not noted in this step. Those of `lasting_steps` are dropped.
    pub fn end_step(&mut self, lasting_steps: f64, of: MovementOf) {
        for Open { collision, .. } in self.open[self.noted..].iter().filter(|open| open.steps < lasting_steps) {
            if self.finished.len() == MOST_COLLISIONS {
                self.finished.pop_front();
            }
            self.finished.push_back(Collision { after: movements(collision.ball, collision.other, of), ..*collision });
        }
        self.open.truncate(std::mem::take(&mut self.noted));
    }

    /// The memory that a clone takes, beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.open[..]) + self.finished.len() * size_of::<Collision>()
    }
}
