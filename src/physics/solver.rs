//! One step of the balls and their contacts, in either precision.

use super::bodies::{Bodies, Kick, WideKick};
use super::contact::{Law, Tally};
use super::drum::{Polygon, Turn};
use super::lanes::Lanes;
use super::neighbours::Neighbours;
use super::{Ball, Touch, walls};
use wide::{f32x4, f64x4};

/// Up to this many balls run in double precision. They take so many steps that in single precision
/// a step's gravity or drag would be lost in rounding; a crowd takes few, and needs the speed.
const MOST_IN_DOUBLE_PRECISION: usize = 200;

/// All that a step depends on besides the balls.
#[derive(Clone)]
pub struct Stage {
    pub kick: Kick,
    /// The length of the step, s.
    pub dt: f64,
    /// For ball on ball and for ball on wall.
    pub laws: [Law<f64>; 2],
    pub shape: Polygon,
    /// The drum's orientation, and the angle by which it turns in a step.
    pub turn: Turn,
    pub swept: f64,
}

/// What came of a step.
pub struct Outcome {
    /// Energy taken by damping, friction and drag, J.
    pub lost: f64,
    /// The drum's torque on the balls at the step's end, N m.
    pub torque: f64,
    /// The deepest compression, in radii of the smaller ball.
    pub deepest: f64,
}

/// The solver, with its precision out of sight.
pub trait Solver {
    /// Takes up the stage's kick, step and laws. It must be called whenever one of them has changed.
    fn prepare(&mut self, stage: &Stage);
    /// Kicks the velocities, moves the balls and finds the forces at their new places.
    fn step(&mut self, stage: &Stage) -> Outcome;
    /// Kicks the velocities alone. Returns the energy that drag took, J.
    fn kick(&mut self, kick: &Kick) -> f64;
    /// Prepares the contacts and their forces for normal springs whose frequency is `ratio` times
    /// as high, and tangential ones at `slip_ratio`.
    fn stiffen(&mut self, ratio: f64, slip_ratio: f64);
    /// Brings `balls`, as they were when the frame began, up to date.
    fn read(&self, kick: &Kick, balls: &mut [Ball]);
    fn begin_frame(&mut self);
    /// One ball's position and its velocity over the last step.
    fn locate(&mut self, id: usize) -> ([f64; 2], [f64; 2]);
    /// Adds a force on one ball's centre, until the next step.
    fn pull(&mut self, id: usize, force: [f64; 2]);
    /// The energy in the contacts' springs, J.
    fn elastic_energy(&self, stage: &Stage) -> f64;
    fn contact_count(&self) -> usize;
    fn touches(&self, visit: &mut dyn FnMut(Touch));
    fn duplicate(&self) -> Box<dyn Solver>;
    /// The memory that a duplicate takes.
    fn bytes(&self) -> usize;
}

impl Clone for Box<dyn Solver> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// A solver for `balls`, at the precision that suits their number.
pub fn for_balls(balls: &[Ball], inertia: f64, stage: &Stage) -> Box<dyn Solver> {
    if balls.len() <= MOST_IN_DOUBLE_PRECISION {
        Box::new(InLanes::<f64x4>::new(balls, inertia, stage))
    } else {
        Box::new(InLanes::<f32x4>::new(balls, inertia, stage))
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
    fn new(balls: &[Ball], inertia: f64, stage: &Stage) -> Self {
        let mut bodies = Bodies::new(balls, inertia);
        let mut neighbours = Neighbours::new(balls, &stage.shape);
        let top_speed = balls.iter().map(Ball::speed).fold(0.0, f64::max);
        let closing = 2.0 * top_speed * stage.dt + stage.swept.abs() * stage.shape.radius;
        neighbours.rebuild(&mut bodies, &stage.shape, stage.turn, closing);
        Self { bodies, neighbours, kick: stage.kick.widen(stage.dt), laws: [Law::default(); 2], last_found: 0 }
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
    fn prepare(&mut self, stage: &Stage) {
        (self.kick, self.laws) = (stage.kick.widen(stage.dt), [stage.laws[0].widen(), stage.laws[1].widen()]);
    }

    fn step(&mut self, stage: &Stage) -> Outcome {
        let Self { bodies, neighbours, kick, laws, .. } = self;
        let drift = bodies.integrate(kick);
        let mut tally = Tally { twice_lost: V::zero(), deepest: V::zero() };
        neighbours.add_pair_forces(bodies, &laws[0], &mut tally);
        let drum = (stage.shape.apothem, stage.turn, stage.swept);
        let torque = walls::add_forces(&mut neighbours.walls, bodies, &laws[1], drum, &mut tally);
        neighbours.follow(&drift, stage.dt, bodies, &stage.shape, stage.turn, stage.swept);
        Outcome { lost: drift.lost + tally.twice_lost.sum() / 2.0, torque, deepest: tally.deepest.largest() }
    }

    fn kick(&mut self, kick: &Kick) -> f64 {
        self.bodies.kick(kick)
    }

    fn stiffen(&mut self, ratio: f64, slip_ratio: f64) {
        let (ratio, slip_ratio) = (V::all(ratio), V::all(slip_ratio));
        self.neighbours.pairs.iter_mut().for_each(|pairs| pairs.contacts.stiffen(ratio, slip_ratio));
        self.neighbours.walls.iter_mut().for_each(|walls| walls.contacts.stiffen(ratio, slip_ratio));
        self.bodies.force.iter_mut().for_each(|force| *force = *force * ratio);
    }

    fn read(&self, kick: &Kick, balls: &mut [Ball]) {
        self.bodies.read(kick, balls);
    }

    fn begin_frame(&mut self) {
        self.bodies.begin_frame();
    }

    fn locate(&mut self, id: usize) -> ([f64; 2], [f64; 2]) {
        let slot = self.slot_of(id);
        let ([x, y, ..], [vx, vy, ..]) =
            (self.bodies.position[slot].lanes(), self.bodies.motion[slot].velocity.lanes());
        ([x, y], [vx, vy])
    }

    fn pull(&mut self, id: usize, [x, y]: [f64; 2]) {
        let slot = self.slot_of(id);
        self.bodies.force[slot] += V::of([x, y, 0.0, 0.0]);
    }

    fn elastic_energy(&self, stage: &Stage) -> f64 {
        // The two laws differ only in their dampers.
        let law = stage.laws[0].widen::<V>();
        self.neighbours.contacts().fold(V::zero(), |sum, contacts| sum + contacts.twice_stored(&law)).sum() / 2.0
    }

    fn contact_count(&self) -> usize {
        self.neighbours.contacts().map(|contacts| contacts.compression.positive().count_ones() as usize).sum()
    }

    fn touches(&self, visit: &mut dyn FnMut(Touch)) {
        let ids = &self.bodies.ids;
        let id = |slot: u16| usize::from(ids[usize::from(slot)]);
        for pairs in &self.neighbours.pairs {
            for lane in pairs.contacts.loaded() {
                let (a, b) = (id(pairs.slots(lane).0), id(pairs.slots(lane).1));
                visit(Touch { between: [a.min(b), a.max(b)], force: pairs.contacts.force(lane) });
            }
        }
        for walls in &self.neighbours.walls {
            for lane in walls.contacts.loaded() {
                let between = [id(walls.slots[lane]), ids.len() + usize::from(walls.sides[lane])];
                visit(Touch { between, force: walls.contacts.force(lane) });
            }
        }
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.bodies.bytes() + self.neighbours.bytes()
    }
}
