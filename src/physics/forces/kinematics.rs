//! What a force may read.

use crate::physics::ball::Ball;
use crate::physics::boundary::{Boundary, Pose};
use crate::physics::solver::Solver;
use glam::DVec2;

/// The balls and the drum at the end of a step, in double precision whichever the solver has. Balls are named by
/// their index, from 0.
pub struct Kinematics<'a> {
    solver: &'a dyn Solver,
    /// For their masses. Their places are those of the frame's start.
    balls: &'a [Ball],
    /// The cosine and sine of the drum's angle, and its angular velocity, rad/s.
    drum_turn: DVec2,
    pub(super) drum_spin: f64,
}

impl<'a> Kinematics<'a> {
    pub(in crate::physics) fn new(solver: &'a dyn Solver, balls: &'a [Ball], pose: &Pose, drum: &Boundary) -> Self {
        Self { solver, balls, drum_turn: pose.turn, drum_spin: drum.spin() }
    }

    /// How many balls there are.
    pub fn count(&self) -> usize {
        self.balls.len()
    }

    /// A ball's mass, kg.
    pub fn mass(&self, ball: usize) -> f64 {
        self.balls[ball].mass
    }

    /// A ball's centre, m.
    pub fn position(&self, ball: usize) -> DVec2 {
        self.solver.locate(ball).0
    }

    /// A ball's velocity over the last step, m/s. It is up to half a step older than the position.
    pub fn velocity(&self, ball: usize) -> DVec2 {
        self.solver.locate(ball).1.velocity
    }

    /// The position, m, and the velocity, m/s, of the point of the drum that is at `point` when it is unturned.
    pub fn drum_point(&self, point: DVec2) -> (DVec2, DVec2) {
        let position = self.drum_turn.rotate(point);
        (position, self.drum_spin * position.perp())
    }
}
