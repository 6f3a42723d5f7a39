//! One step of the balls and their contacts, in either precision.

use super::ball::Ball;
use super::bodies::{Bodies, Kick, WideKick};
use super::boundary::{Boundary, Pose, Reaction};
use super::contact::Contact;
use super::lanes::Lanes;
use super::law::{Law, Sums};
use super::neighbours::Neighbours;
use dyn_clone::DynClone;
use glam::DVec2;
use wide::{f32x4, f64x4};

/// Up to this many balls run in double precision. They take so many steps that in single precision
/// a step's gravity or drag would be lost in rounding; a crowd takes few, and needs the speed.
const MOST_IN_DOUBLE_PRECISION: usize = 200;

/// All that a step depends on besides the balls.
#[derive(Clone)]
pub struct Step {
    pub kick: Kick,
    /// The length of the step, s.
    pub dt: f64,
    /// The contact frequency, rad/s.
    pub frequency: f64,
    /// For ball on ball and for ball on wall.
    pub laws: [Law<f64>; 2],
    pub pose: Pose,
}

/// What came of a step.
pub struct Outcome {
    /// Energy taken by damping, friction and drag, J.
    pub lost: f64,
    /// What the container does to the balls at the step's end.
    pub reaction: Reaction,
    /// The deepest compression, in radii of the smaller ball.
    pub deepest: f64,
}

/// The solver, with its precision out of sight.
pub trait Solver: DynClone + Send + Sync {
    /// Takes up the kick, step and laws. It must be called whenever one of them has changed.
    fn prepare(&mut self, step: &Step);
    /// Kicks the velocities, moves the balls and finds the forces at their new places.
    fn step(&mut self, step: &Step) -> Outcome;
    /// Kicks the velocities alone. Returns the energy that drag took, J.
    fn kick(&mut self, kick: &Kick) -> f64;
    /// Prepares the contacts and their forces for normal springs whose frequency is `ratio` times
    /// as high, and tangential ones at `slip_ratio`.
    fn stiffen(&mut self, ratio: f64, slip_ratio: f64);
    /// Brings `balls`, as they were when the frame began, up to date.
    fn read(&self, kick: &Kick, balls: &mut [Ball]);
    fn begin_frame(&mut self);
    /// One ball's position and its velocity over the last step.
    fn locate(&mut self, id: usize) -> (DVec2, DVec2);
    /// Adds a force on one ball's centre, until the next step.
    fn pull(&mut self, id: usize, force: DVec2);
    /// The energy in the contacts' springs, J.
    fn elastic_energy(&self, step: &Step) -> f64;
    fn contact_count(&self) -> usize;
    fn contacts(&self, pose: &Pose, visit: &mut dyn FnMut(Contact));
    /// The memory that a clone takes.
    fn bytes(&self) -> usize;
}

dyn_clone::clone_trait_object!(Solver);

/// A solver for `balls`, at the precision that suits their number.
pub fn for_balls(balls: &[Ball], inertia: f64, boundary: &Boundary, step: &Step) -> Box<dyn Solver> {
    if balls.len() <= MOST_IN_DOUBLE_PRECISION {
        Box::new(InLanes::<f64x4>::new(balls, inertia, boundary, step))
    } else {
        Box::new(InLanes::<f32x4>::new(balls, inertia, boundary, step))
    }
}

#[derive(Clone)]
struct InLanes<V: Lanes> {
    bodies: Bodies<V>,
    neighbours: Neighbours<V>,
    kick: WideKick<V>,
    laws: [Law<V>; 2],
    /// The slot in which `slot_of` last found its ball.
    last_found: usize,
}

impl<V: Lanes> InLanes<V> {
    fn new(balls: &[Ball], inertia: f64, boundary: &Boundary, step: &Step) -> Self {
        let mut bodies = Bodies::new(balls, inertia);
        let mut neighbours = Neighbours::new(balls, boundary);
        let top_speed = balls.iter().map(Ball::speed).fold(0.0, f64::max);
        let closing = 2.0 * top_speed * step.dt + step.pose.swept.abs() * boundary.shape().radius();
        neighbours.rebuild(&mut bodies, &step.pose, closing);
        Self { bodies, neighbours, kick: step.kick.widen(step.dt), laws: [Law::default(); 2], last_found: 0 }
    }

    fn slot_of(&mut self, id: usize) -> usize {
        let ids = &self.bodies.ids;
        if usize::from(ids[self.last_found]) != id {
            self.last_found = ids.iter().position(|&other| usize::from(other) == id).unwrap_or(0);
        }
        self.last_found
    }
}

impl<V: Lanes> Solver for InLanes<V> {
    fn prepare(&mut self, step: &Step) {
        (self.kick, self.laws) = (step.kick.widen(step.dt), [step.laws[0].widen(), step.laws[1].widen()]);
    }

    fn step(&mut self, step: &Step) -> Outcome {
        let Self { bodies, neighbours, kick, laws, .. } = self;
        let drift = bodies.integrate(kick);
        let mut sums = Sums { twice_lost: V::zero(), deepest: V::zero() };
        neighbours.add_pair_forces(bodies, &laws[0], &mut sums);
        let reaction = neighbours.boundary.add_forces(bodies, &laws[1], &step.pose, &mut sums);
        neighbours.follow(&drift, step.dt, bodies, &step.pose);
        Outcome { lost: drift.lost + sums.twice_lost.sum() / 2.0, reaction, deepest: sums.deepest.largest() }
    }

    fn kick(&mut self, kick: &Kick) -> f64 {
        self.bodies.kick(kick)
    }

    fn stiffen(&mut self, ratio: f64, slip_ratio: f64) {
        let (ratio, slip_ratio) = (V::all(ratio), V::all(slip_ratio));
        self.neighbours.pairs.iter_mut().for_each(|pairs| pairs.contacts.stiffen(ratio, slip_ratio));
        self.neighbours.boundary.states_mut().for_each(|contacts| contacts.stiffen(ratio, slip_ratio));
        self.bodies.force.iter_mut().for_each(|force| *force = *force * ratio);
    }

    fn read(&self, kick: &Kick, balls: &mut [Ball]) {
        self.bodies.read(kick, balls);
    }

    fn begin_frame(&mut self) {
        self.bodies.begin_frame();
    }

    fn locate(&mut self, id: usize) -> (DVec2, DVec2) {
        let slot = self.slot_of(id);
        let ([x, y, ..], [vx, vy, ..]) =
            (self.bodies.position[slot].lanes(), self.bodies.motion[slot].velocity.lanes());
        (DVec2::new(x, y), DVec2::new(vx, vy))
    }

    fn pull(&mut self, id: usize, force: DVec2) {
        let slot = self.slot_of(id);
        self.bodies.force[slot] += V::of([force.x, force.y, 0.0, 0.0]);
    }

    fn elastic_energy(&self, step: &Step) -> f64 {
        // The two laws differ only in their dampers.
        let law = step.laws[0].widen::<V>();
        self.neighbours.contacts().fold(V::zero(), |sum, contacts| sum + contacts.twice_stored(&law)).sum() / 2.0
    }

    fn contact_count(&self) -> usize {
        self.neighbours.contacts().map(|contacts| contacts.compression.positive().count_ones() as usize).sum()
    }

    fn contacts(&self, pose: &Pose, visit: &mut dyn FnMut(Contact)) {
        for pairs in &self.neighbours.pairs {
            pairs.contacts.loaded().for_each(|lane| visit(pairs.contact(lane, &self.bodies)));
        }
        self.neighbours.boundary.visit(&self.bodies, pose, visit);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.bodies.bytes() + self.neighbours.bytes()
    }
}
