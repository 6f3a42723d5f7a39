//! What a force may read.

use crate::physics::ball::Ball;
use crate::physics::boundary::{Boundary, Pose};
use crate::physics::connector::{Connector, Span};
use crate::physics::solver::Solver;
use glam::DVec2;

/// The balls and the drum at the end of a step, in double precision whichever the solver has. Balls are named by
/// their index, from 0.
#[derive(Clone, Copy)]
pub struct Kinematics<'a> {
    solver: &'a dyn Solver,
    /// For their masses. Their places are those of the frame's start.
    balls: &'a [Ball],
    /// Each one's position and velocity, if those have been gathered. That is quicker than asking for most of them.
    pub(super) motions: &'a [[DVec2; 2]],
    /// The cosine and sine of the drum's angle, and its angular velocity, rad/s.
    drum_turn: DVec2,
    pub(super) drum_spin: f64,
}

impl<'a> Kinematics<'a> {
    pub(in crate::physics) fn new(solver: &'a dyn Solver, balls: &'a [Ball], pose: &Pose, drum: &Boundary) -> Self {
        Self { solver, balls, motions: &[], drum_turn: pose.turn, drum_spin: drum.spin() }
    }

    /// The same, with the balls' positions and velocities gathered in `motions`.
    pub(super) fn gathered_in(&self, motions: &'a mut Vec<[DVec2; 2]>) -> Self {
        self.solver.gather(motions);
        Self { motions, ..*self }
    }

    /// How many balls there are.
    pub fn count(&self) -> usize {
        self.balls.len()
    }

    /// A ball's mass, kg.
    pub fn mass(&self, ball: usize) -> f64 {
        self.balls[ball].mass
    }

    /// A ball's radius, m.
    pub fn radius(&self, ball: usize) -> f64 {
        self.balls[ball].radius
    }

    /// A ball's centre, m.
    #[inline]
    pub fn position(&self, ball: usize) -> DVec2 {
        self.motions.get(ball).map_or_else(|| self.solver.centre(ball), |motion| motion[0])
    }

    /// A ball's velocity over the last step, m/s. It is up to half a step older than the position.
    #[inline]
    pub fn velocity(&self, ball: usize) -> DVec2 {
        self.motions.get(ball).map_or_else(|| self.solver.locate(ball).1.velocity, |motion| motion[1])
    }

    /// How a connector lies.
    #[inline]
    pub fn span(&self, connector: &Connector) -> Span {
        connector.span(|ball| self.position(ball), self.drum_turn)
    }

    /// The position, m, and the velocity, m/s, of the point of the drum that is at `point` when it is unturned.
    pub fn drum_point(&self, point: DVec2) -> (DVec2, DVec2) {
        let position = self.drum_turn.rotate(point);
        (position, self.drum_spin * position.perp())
    }
}
