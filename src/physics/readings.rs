//! What can be read from a world.

use super::accuracy::{AccuracyInForce, Bottleneck};
use super::ball::Ball;
use super::boundary::{Boundary, Obstacle, Shape, rotation};
use super::collisions::Collision;
use super::conditions::Conditions;
use super::connector::{Connector, MOST_STRAIN, Span};
use super::contact::Contact;
use super::forces::Force;
use super::forces::hand::Hand;
use super::forces::springs;
use super::ledger::{Energy, FrameSummary};
use super::schedule::FRAME_RATE;
use super::world::{SPEED_LIMIT_IN_RADII, World};
use glam::DVec2;

/// From this many balls, attraction costs a step more than the contacts do.
const MANY_ATTRACTING: usize = 50;

/// This many bonds cost a frame about as much as the default scene does.
const MANY_BONDS: f64 = 40.0;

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

    /// The obstacles and then the lifters, unturned. Gates that have opened keep their places among them.
    pub fn obstacles(&self) -> &[Obstacle] {
        self.boundary.obstacles()
    }

    /// The springs, rods and strings, each with its length.
    pub fn connectors(&self) -> &[Connector] {
        self.constraints.connectors()
    }

    /// How the connector at `index` lies among the present `balls`.
    pub fn span(&self, index: usize, balls: &[Ball]) -> Span {
        self.connectors()[index].span(|ball| balls[ball].position(), rotation(self.drum_angle()))
    }

    /// Its tension, N. That of a rod or a spring is negative while it pushes.
    pub fn tension(&self, index: usize, balls: &[Ball]) -> f64 {
        self.constraints.tension(index).unwrap_or_else(|| {
            let (spring, span) = (&self.connectors()[index], self.span(index, balls));
            let lengthening = spring.lengthening(&span, |ball| balls[ball].velocity(), self.last_drum_spin);
            springs::tensions(spring, &span, lengthening).iter().sum()
        })
    }

    /// The change of a ball's velocity over the last whole frame, divided by the frame's length, m/s². At frame 0 it is
    /// zero.
    pub fn acceleration(&self, ball: usize) -> DVec2 {
        self.accelerations.get(ball).copied().unwrap_or_default()
    }

    /// The bonds of sticky balls. A normal force is negative while its bond pulls.
    pub fn bonds(&self) -> impl Iterator<Item = Contact> {
        self.constraints.contacts(self.solver.as_ref(), false)
    }

    /// About how many balls would cost a step as much as its connectors, bonds and attraction do.
    pub fn extra_step_cost(&self) -> usize {
        let pairs = if self.conditions.attraction > 0.0 { self.count() * self.count() / 2 } else { 0 };
        self.connectors().len() + self.constraints.count() + pairs / 8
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

    /// The mean number of loaded contacts that a ball has, walls included: its coordination number.
    pub fn contacts_per_ball(&self) -> f64 {
        (self.contact_count() + self.solver.pair_count()) as f64 / self.count().max(1) as f64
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
            overlap_to_hold: self.control.gaps.overlap_to_hold(self.control.guard.allowed),
            collision_steps: self.control.calibration.steps,
            frame_steps: 1.0 / (self.step.dt * FRAME_RATE),
            is_double_precision: self.solver.is_double_precision(),
        }
    }

    /// What does most to make a frame costly.
    pub fn bottleneck(&self) -> Bottleneck {
        let (now, constraints) = (self.kinematics(), &self.constraints);
        let [for_forces, for_ties] = self.control.excess_steps(&self.boundary, &self.conditions, self.time_scale);
        // A strain that is not being held back by its guard tells nothing.
        let strained = constraints.most_strained().filter(|&(_, strain)| strain > MOST_STRAIN / 2.0);
        let is_attracting_crowd = self.conditions.attraction > 0.0 && self.count() >= MANY_ATTRACTING;
        let (for_contacts, of_contacts) = self.control.bottleneck(&self.boundary, &self.conditions);
        // What makes each step dearer is blamed only if it does more than what makes the steps many.
        let if_greater =
            |factor| if factor > for_contacts || of_contacts == Bottleneck::BallCount { factor } else { 1.0 };
        let causes = [
            (for_forces, self.forces.bottleneck(&now)),
            (for_ties, strained.or(constraints.shortest()).map(|(index, _)| Bottleneck::ConnectorLength(index))),
            (
                if_greater(self.extra_step_cost() as f64 / self.count() as f64),
                is_attracting_crowd.then_some(Bottleneck::AttractingPairs),
            ),
            (if_greater(self.bonds().count() as f64 / MANY_BONDS), Some(Bottleneck::Bonds)),
        ];
        let telling = causes.into_iter().filter(|&(factor, cause)| factor > 1.5 && cause.is_some());
        let worst = telling.max_by(|a, b| a.0.total_cmp(&b.0)).and_then(|(_, cause)| cause);
        worst.unwrap_or(of_contacts)
    }

    /// The ledger.
    pub fn energy(&self) -> Energy {
        let stored = self.forces.stored_energy(&self.kinematics());
        let (balls, dt) = (self.balls(), self.step.dt);
        let held = if self.constraints.count() > 0 { self.constraints.stored_energy() - self.ripple() } else { 0.0 };
        let in_constraints = held + self.constraints.ringing_energy(&balls, dt, self.last_drum_spin);
        let ripple = if self.has_contacts_alone() { self.ripple() } else { 0.0 };
        let elastic = (self.solver.elastic_energy(&self.step) - ripple).max(0.0) + stored.elastic + in_constraints;
        let energy = self.ledger.energy(&balls, self.inertia, self.conditions.gravity, elastic);
        Energy { potential: energy.potential + stored.potential, ..energy }
    }

    /// The index and the speed of a ball that began this frame past the speed limit, or [has run
    /// away](Self::has_run_away).
    pub fn speeding(&self) -> Option<(usize, f64)> {
        let balls = if self.is_thrown { self.balls() } else { self.balls[..].into() };
        let limit = SPEED_LIMIT_IN_RADII * self.shape().radius();
        let index = balls.iter().position(|ball| ball.velocity().length_squared() > limit * limit)?;
        Some((index, balls[index].speed()))
    }

    /// Whether the rest of the frame could take any time. Either a force has thrown a ball far past the speed limit,
    /// and [`Self::speeding`] names it, or forces, rods, strings or a jam need millions of steps in a frame, and
    /// [`Self::bottleneck`] names the cause.
    pub fn has_run_away(&self) -> bool {
        self.is_thrown || self.control.is_endless()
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
        let of_the_balls = size_of_val(&self.balls[..]) + self.count() * size_of::<DVec2>() + self.solver.bytes();
        size_of::<Self>() + of_the_balls + self.forces.bytes() + self.constraints.bytes() + self.log.bytes()
    }
}
