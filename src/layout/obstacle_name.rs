//! What an obstacle is called.

use crate::catalogue::Argument;
use crate::physics::Obstacle;

/// A program knows an obstacle by its place in a scene's list. On the screen, bars and pegs are each counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObstacleName {
    /// Its index in the list.
    pub index: usize,
    /// Whether it is a peg, and not a bar.
    pub is_peg: bool,
    /// Its number among those of its kind.
    pub number: usize,
}

impl ObstacleName {
    /// That of the obstacle at `index`.
    pub fn of(obstacles: &[Obstacle], index: usize) -> Self {
        Self::after(&obstacles[..index], obstacles[index].is_peg())
    }

    /// That of a peg or a bar which comes after the `earlier` obstacles.
    pub fn after(earlier: &[Obstacle], is_a_peg: bool) -> Self {
        let alike = earlier.iter().filter(|other| other.is_peg() == is_a_peg).count();
        Self { index: earlier.len(), is_peg: is_a_peg, number: alike + 1 }
    }

    /// Its kind and its number, for a message.
    pub(super) fn arguments(self) -> (Argument, Argument) {
        let kind = if self.is_peg { "peg" } else { "bar" };
        (Argument::renamed(kind, "obstacle"), Argument::renamed(self.number, self.index + 1))
    }
}
