//! What can be read from a world.

use super::accuracy::{AccuracyInForce, Bottleneck};
use super::boundary::{Boundary, Obstacle, Shape};
use super::collisions::Collision;
use super::conditions::Conditions;
use super::contact::Contact;
use super::forces::Force;
use super::forces::hand::Hand;
use super::ledger::{Energy, FrameSummary};
use super::schedule::FRAME_RATE;
use super::world::World;

/// The top speed that a run may reach, in drum radii a second. A frame's cost grows with it.
pub const SPEED_LIMIT_IN_RADII: f64 = 200.0;

impl World {
    /// The hold on a ball, if there is one.
    pub fn hand(&self) -> Option<Hand> {
        self.force().copied()
    }

    /// The force of one kind, if there is one.
    pub fn force<F: Force>(&self) -> Option<&F> {
        self.forces.get()
    }

    /// Completed frames.
    pub fn frame(&self) -> u64 {
        self.control.frame
    }

    /// Steps taken since frame 0.
    pub fn steps(&self) -> u64 {
        self.control.steps
    }

    /// The length of a step at present, s.
    pub fn step_seconds(&self) -> f64 {
        self.step.dt
    }

    /// The container.
    pub fn boundary(&self) -> &Boundary {
        &self.boundary
    }

    /// The drum's walls, unturned.
    pub fn shape(&self) -> &Shape {
        self.boundary.shape()
    }

    /// The obstacles and then the lifters, unturned.
    pub fn obstacles(&self) -> &[Obstacle] {
        self.boundary.obstacles()
    }

    /// The drum's angular velocity after any braking, rad/s.
    pub fn drum_spin(&self) -> f64 {
        self.boundary.spin()
    }

    /// The drum's angle, rad, not wrapped.
    pub fn drum_angle(&self) -> f64 {
        self.boundary.angle_at(self.time())
    }

    /// The conditions in force.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// I / (m r²).
    pub fn inertia(&self) -> f64 {
        self.inertia
    }

    /// How many contacts are loaded, walls included.
    pub fn contact_count(&self) -> usize {
        self.solver.contact_count()
    }

    /// Visits the loaded contacts.
    pub fn contacts(&self, visit: &mut dyn FnMut(Contact)) {
        self.solver.contacts(&self.step.pose, None, visit);
    }

    /// The latest collisions, in the order in which they ended. There are none among more than
    /// `MOST_BALLS_LOGGED` balls.
    pub fn collisions(&self) -> impl DoubleEndedIterator<Item = &Collision> + ExactSizeIterator {
        self.log.finished.iter()
    }

    /// What the last whole frame came to. At frame 0 it has only the overlap of the start.
    pub fn last_frame(&self) -> FrameSummary {
        self.last_frame
    }

    /// The accuracy at present, whether it was set or chosen.
    pub fn accuracy(&self) -> AccuracyInForce {
        AccuracyInForce {
            overlap: self.control.guard.allowed,
            collision_steps: self.control.calibration.steps,
            frame_steps: 1.0 / (self.step.dt * FRAME_RATE),
            is_double_precision: self.solver.is_double_precision(),
        }
    }

    /// What does most to make a frame costly.
    pub fn bottleneck(&self) -> Bottleneck {
        self.control.bottleneck(&self.boundary, &self.conditions)
    }

    /// The ledger.
    pub fn energy(&self) -> Energy {
        let stored = self.forces.stored_energy(&self.kinematics());
        let elastic = self.solver.elastic_energy(&self.step) + stored.elastic;
        let energy = self.ledger.energy(&self.balls(), self.inertia, self.conditions.gravity, elastic);
        Energy { potential: energy.potential + stored.potential, ..energy }
    }

    /// The index and the speed of a ball that began this frame past the speed limit.
    pub fn speeding(&self) -> Option<(usize, f64)> {
        let limit = SPEED_LIMIT_IN_RADII * self.shape().radius();
        let index = self.balls.iter().position(|ball| ball.velocity().length_squared() > limit * limit)?;
        Some((index, self.balls[index].speed()))
    }

    /// A digest of the balls' and the drum's positions and velocities: 64-bit FNV-1a.
    pub fn hash(&self) -> u64 {
        let balls = self.balls();
        let motions = balls.iter().flat_map(|ball| [ball.x, ball.y, ball.vx, ball.vy, ball.angle, ball.spin]);
        // Adding zero turns -0 into 0.
        let bytes =
            motions.chain([self.drum_angle(), self.last_drum_spin]).flat_map(|value| (value + 0.0).to_le_bytes());
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.balls[..]) + self.solver.bytes() + self.forces.bytes() + self.log.bytes()
    }
}
