//! A contact, as seen from outside.

use glam::DVec2;
use serde::{Deserialize, Serialize};

/// What a ball touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Partner {
    /// The ball of this index.
    Ball(usize),
    /// The drum's side of this index; 0 in a round drum.
    Wall(usize),
    /// The obstacle of this index.
    Obstacle(usize),
}

/// Two bodies that touch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    /// A ball's index. Of two balls it is the lesser.
    pub ball: usize,
    /// What it touches.
    pub other: Partner,
    /// N.
    pub normal_force: f64,
    /// Where the force acts, m: on the rim of `ball` or, between balls that overlap, as far within both rims.
    pub point: DVec2,
    /// The unit vector along which the normal force pushes `ball`.
    pub normal: DVec2,
    /// The force of friction on `ball`, N.
    pub friction: DVec2,
    /// The torque of rolling friction on `ball`, anticlockwise, N m.
    pub rolling_torque: f64,
    /// Whether the force of friction is at its limit. With no friction it always is.
    pub slips: bool,
}

impl Contact {
    /// The whole force on `ball`, N.
    pub fn force(&self) -> DVec2 {
        self.normal_force * self.normal + self.friction
    }

    /// The whole torque on `ball` about a `centre`, N m.
    pub fn torque_about(&self, centre: DVec2) -> f64 {
        (self.point - centre).perp_dot(self.force()) + self.rolling_torque
    }
}
