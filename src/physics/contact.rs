//! A contact, as seen from outside.

use glam::DVec2;

/// What a ball touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Partner {
    /// The ball of this index.
    Ball(usize),
    /// The drum's side of this index; 0 in a round drum.
    Wall(usize),
    /// The obstacle of this index.
    Obstacle(usize),
}

/// Two bodies that touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// A ball's index. Of two balls it is the lesser.
    pub ball: usize,
    /// What it touches.
    pub other: Partner,
    /// N.
    pub normal_force: f64,
    /// Where the force acts, on the rim of `ball`, m.
    pub point: DVec2,
    /// The unit vector along which the normal force pushes `ball`.
    pub normal: DVec2,
    /// The force of friction on `ball`, N.
    pub friction: DVec2,
}
