//! One step of the balls and their contacts, in either precision.

use super::ball::Ball;
use super::bodies::{Bodies, Kick, WideKick};
use super::boundary::{Boundary, Pose, Reaction};
use super::collisions::Movement;
use super::contact::Contact;
use super::contacts::{Contacts, Deepest, Sums};
use super::lanes::Lanes;
use super::law::Law;
use super::neighbours::Neighbours;
use super::overlap_guard::Overlaps;
use super::step::Step;
use dyn_clone::DynClone;
use glam::DVec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::any::Any;
use wide::{f32x4, f64x4};

/// What came of a step.
#[derive(Default)]
pub struct Outcome {
    /// Energy taken by damping, friction and drag, J.
    pub lost: f64,
    /// What the container does to the balls at the step's end.
    pub reaction: Reaction,
    pub overlaps: Overlaps,
    /// The most by which any gap closed, m.
    pub travel: f64,
}

/// How far to ease the contacts.
#[derive(Clone, Copy, Default)]
pub struct Recovery<'a> {
    /// By this share of the way, and by at most this much, m.
    pub share: f64,
    pub most: f64,
    /// Not those whose springs are compressed by this much, m, nor these pairs of balls, which are sorted.
    pub jammed: f64,
    pub held: &'a [[usize; 2]],
}

/// The solver, with its precision out of sight.
pub trait Solver: Any + DynClone + Send + Sync {
    /// Takes up the kick, step and laws. It must be called whenever one of them has changed.
    fn prepare(&mut self, step: &Step);
    /// Kicks the velocities, moves the balls and finds the contacts' forces at their new places.
    fn step(&mut self, step: &Step) -> Outcome;
    /// Kicks the velocities alone. Returns the energy that drag took, J.
    fn kick(&mut self, kick: &Kick) -> f64;
    /// Prepares the contacts and their forces for normal springs whose frequency is `ratio` times
    /// as high, and tangential ones at `slip_ratio`.
    fn stiffen(&mut self, ratio: f64, slip_ratio: f64);
    /// Brings `balls`, as they were when the frame began, up to date.
    fn read(&self, kick: &Kick, balls: &mut [Ball]);
    fn begin_frame(&mut self);
    /// Eases the contacts that are sunk, or that push from afar, towards their true size. Returns the energy that this
    /// took, J, and the deepest overlap in radii.
    fn recover(&mut self, recovery: Recovery) -> (f64, f64);
    /// Lists the neighbours anew if a longer `step` could outrun the lists.
    fn relist(&mut self, step: &Step);
    /// Drops the contacts with the gates that have opened in `boundary`, but not their forces on the balls.
    fn follow_gates(&mut self, boundary: &Boundary, step: &Step);
    fn is_double_precision(&self) -> bool;
    /// This solver in the other precision. `balls` and `boundary` are those that it was made for.
    fn to_other(&mut self, balls: &[Ball], boundary: &Boundary, step: &Step) -> Box<dyn Solver>;
    /// One ball's position, and its movement over the last step.
    fn locate(&self, id: usize) -> (DVec2, Movement);
    /// One ball's position alone.
    fn centre(&self, id: usize) -> DVec2;
    /// Every ball's position and its velocity over the last step, by index.
    fn gather(&self, motions: &mut Vec<[DVec2; 2]>);
    /// Adds a force on one ball's centre, and one along its rim, anticlockwise, until the next step.
    fn add_force(&mut self, id: usize, force: DVec2, at_the_rim: f64);
    /// Adds the sum of some forces, times `factor`, on the centre of each ball from the first on.
    fn add_forces(&mut self, forces: &[[DVec2; 3]], factor: f64);
    /// Takes away the torque on some balls.
    fn stop_turning(&mut self, ids: &[usize]);
    /// The energy in the contacts' springs, J.
    fn elastic_energy(&self, step: &Step) -> f64;
    /// Σ F² / m over the balls' centres and rims, gravity aside, N²/kg.
    fn squared_forces(&self) -> f64;
    /// How many contacts are loaded, and how many of those are between balls.
    fn contact_count(&self) -> usize;
    fn pair_count(&self) -> usize;
    /// Visits the contacts that are loaded, or with `Some` steps, that have had a force for no more than those.
    fn contacts(&self, pose: &Pose, most_steps: Option<f64>, visit: &mut dyn FnMut(Contact));
    /// The memory that a clone takes.
    fn bytes(&self) -> usize;
}

dyn_clone::clone_trait_object!(Solver);

/// A solver as it is serialised.
#[derive(Serialize, Deserialize)]
enum ByPrecision<Single, Double> {
    Single(Single),
    Double(Double),
}

impl Serialize for dyn Solver {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let solver: &dyn Any = self;
        let single = solver.downcast_ref::<InLanes<f32x4>>().map(ByPrecision::Single);
        let either = single.or_else(|| solver.downcast_ref::<InLanes<f64x4>>().map(ByPrecision::Double));
        either.expect("there are two precisions").serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Box<dyn Solver> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match ByPrecision::<Box<InLanes<f32x4>>, Box<InLanes<f64x4>>>::deserialize(deserializer)? {
            ByPrecision::Single(solver) => solver,
            ByPrecision::Double(solver) => solver,
        })
    }
}

/// A solver for `balls`.
pub fn for_balls(balls: &[Ball], inertia: f64, boundary: &Boundary, step: &Step, is_double: bool) -> Box<dyn Solver> {
    if is_double {
        InLanes::<f64x4>::new(Bodies::new(balls, inertia), Neighbours::new(balls, boundary), step)
    } else {
        InLanes::<f32x4>::new(Bodies::new(balls, inertia), Neighbours::new(balls, boundary), step)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct InLanes<V: Lanes> {
    bodies: Bodies<V>,
    neighbours: Neighbours<V>,
    kick: WideKick<V>,
    laws: [Law<V>; 2],
}

impl<V: Lanes> InLanes<V> {
    fn new(mut bodies: Bodies<V>, mut neighbours: Neighbours<V>, step: &Step) -> Box<Self> {
        neighbours.rebuild(&mut bodies, step);
        bodies.look_no_further();
        neighbours.promote(&bodies, 0.0);
        let (kick, laws) = (step.kick.widen(step.dt), [step.laws[0].widen(), step.laws[1].widen()]);
        Box::new(Self { bodies, neighbours, kick, laws })
    }
}

impl<V: Lanes> Solver for InLanes<V> {
    fn prepare(&mut self, step: &Step) {
        (self.kick, self.laws) = (step.kick.widen(step.dt), [step.laws[0].widen(), step.laws[1].widen()]);
    }

    fn step(&mut self, step: &Step) -> Outcome {
        let Self { bodies, neighbours, kick, laws } = self;
        if bodies.ids().is_empty() {
            return Outcome::default();
        }
        let mut drift = bodies.integrate(kick);
        let mut sums = Sums { twice_lost: V::zero(), deepest: Deepest { now: V::zero(), next: V::zero() } };
        let travel = neighbours.follow(&drift, bodies, step);
        neighbours.pairs.add_forces(bodies, &laws[0], &mut sums);
        let mut reaction = neighbours.boundary.add_forces(bodies, &laws[1], &step.pose, &mut sums);
        if step.rolling.friction > 0.0 || neighbours.pairs.rolling.is_some() {
            let (torque, lost) = neighbours.resist_rolling(bodies, step);
            (reaction.torque, drift.lost) = (reaction.torque + torque, drift.lost + lost);
        }
        neighbours.renew(bodies, step);
        let overlaps = Overlaps { now: sums.deepest.now.largest(), next: sums.deepest.next.largest(), travel: 0.0 };
        Outcome { lost: drift.lost + sums.twice_lost.sum() / 2.0, reaction, overlaps, travel }
    }

    fn kick(&mut self, kick: &Kick) -> f64 {
        self.bodies.kick(kick)
    }

    fn stiffen(&mut self, ratio: f64, slip_ratio: f64) {
        let (ratio, slip_ratio) = (V::all(ratio), V::all(slip_ratio));
        self.neighbours.states_mut().for_each(|contacts| contacts.stiffen(ratio, slip_ratio));
        self.neighbours.rolling_states_mut().for_each(|rolling| rolling.stiffen(ratio));
        self.bodies.force.iter_mut().for_each(|force| *force = *force * ratio);
    }

    fn read(&self, kick: &Kick, balls: &mut [Ball]) {
        self.bodies.read(kick, balls);
    }

    fn begin_frame(&mut self) {
        self.bodies.begin_frame();
    }

    fn recover(&mut self, Recovery { share, most, jammed, held }: Recovery) -> (f64, f64) {
        let (law, share, most) = (self.laws[0], V::all(share), V::all(most));
        let (mut twice_work, mut deepest) = (V::zero(), V::zero());
        let mut recover = |contacts: &mut Contacts<V>, share: V, only_loaded: bool| {
            let share = share.where_above(V::all(jammed), contacts.compression);
            let (work, overlap) = contacts.recover(&law, share, most, only_loaded);
            (twice_work, deepest) = (twice_work + work, deepest.max(overlap));
        };
        for ([firsts, seconds], contacts) in self.neighbours.pairs.states_mut() {
            let is_free = |lane: usize| {
                let (a, b) = (self.bodies.id(firsts[lane]), self.bodies.id(seconds[lane]));
                f64::from(held.binary_search(&[a.min(b), a.max(b)]).is_err())
            };
            let share = if held.is_empty() { share } else { share * V::of([0, 1, 2, 3].map(is_free)) };
            recover(contacts, share, false);
        }
        let may_be_joined = self.neighbours.boundary.has_joints();
        self.neighbours.boundary.states_mut().for_each(|contacts| recover(contacts, share, may_be_joined));
        (twice_work.sum() / 2.0, deepest.largest())
    }

    fn relist(&mut self, step: &Step) {
        self.neighbours.renew(&mut self.bodies, step);
    }

    fn follow_gates(&mut self, boundary: &Boundary, step: &Step) {
        self.neighbours.boundary.follow_gates(boundary);
        self.neighbours.rebuild(&mut self.bodies, step);
    }

    fn is_double_precision(&self) -> bool {
        size_of::<V>() == size_of::<f64x4>()
    }

    fn to_other(&mut self, balls: &[Ball], boundary: &Boundary, step: &Step) -> Box<dyn Solver> {
        // The search for walls is in single precision either way, so both make the very same list.
        self.neighbours.boundary.expire();
        self.neighbours.rebuild(&mut self.bodies, step);
        let mut neighbours = Neighbours::new(balls, boundary);
        (neighbours.pairs, neighbours.closing_speeds) =
            (self.neighbours.pairs.to_other(), self.neighbours.closing_speeds);
        let mut other = InLanes::<V::Other>::new(self.bodies.to_other(), neighbours, step);
        let (new, old) = (&mut other.neighbours.boundary, &self.neighbours.boundary);
        new.states_mut().zip(old.states()).for_each(|(new, old)| *new = old.to_other());
        new.rolling_mut().zip(old.rolling()).for_each(|(new, old)| *new = old.to_other());
        other
    }

    fn locate(&self, id: usize) -> (DVec2, Movement) {
        let slot = self.bodies.slot_of(id);
        let [x, y, _, radius] = self.bodies.position[slot].lanes();
        let [vx, vy, rim, _] = self.bodies.motion[slot].velocity.lanes();
        (DVec2::new(x, y), Movement { velocity: DVec2::new(vx, vy), spin: rim / radius })
    }

    fn centre(&self, id: usize) -> DVec2 {
        let [x, y, ..] = self.bodies.position[self.bodies.slot_of(id)].lanes();
        DVec2::new(x, y)
    }

    fn gather(&self, motions: &mut Vec<[DVec2; 2]>) {
        motions.clear();
        motions.extend((0..self.bodies.ids().len()).map(|id| {
            let [vx, vy, ..] = self.bodies.motion[self.bodies.slot_of(id)].velocity.lanes();
            [self.centre(id), DVec2::new(vx, vy)]
        }));
    }

    fn add_force(&mut self, id: usize, force: DVec2, at_the_rim: f64) {
        let slot = self.bodies.slot_of(id);
        self.bodies.force[slot] += V::of([force.x, force.y, at_the_rim, at_the_rim]);
    }

    fn add_forces(&mut self, forces: &[[DVec2; 3]], factor: f64) {
        for (id, &[first, second, third]) in forces.iter().enumerate() {
            self.add_force(id, (first + second + third) * factor, 0.0);
        }
    }

    fn stop_turning(&mut self, ids: &[usize]) {
        for &id in ids {
            let slot = self.bodies.slot_of(id);
            self.bodies.force[slot] = self.bodies.force[slot] * V::of([1.0, 1.0, 0.0, 0.0]);
        }
    }

    fn elastic_energy(&self, step: &Step) -> f64 {
        // The two laws have the same springs.
        let (law, rolling_law) = (step.laws[0].widen::<V>(), step.rolling.widen::<V>());
        let twice = self.neighbours.states().fold(V::zero(), |sum, contacts| sum + contacts.twice_stored(&law));
        let rolling = self.neighbours.rolling_states().zip(self.neighbours.states());
        rolling.fold(twice, |sum, (rolling, contacts)| sum + rolling.twice_stored(&rolling_law, contacts)).sum() / 2.0
    }

    fn squared_forces(&self) -> f64 {
        let each = self.bodies.force.iter().zip(&self.bodies.motion);
        let [x, y, rim, _] =
            each.fold(V::zero(), |sum, (&force, motion)| sum + force * force * motion.response).lanes();
        x + y + rim
    }

    fn contact_count(&self) -> usize {
        self.neighbours.states().map(|contacts| contacts.compression.positive().count_ones() as usize).sum()
    }

    fn pair_count(&self) -> usize {
        self.neighbours.pairs.packets().iter().map(|pairs| pairs.contacts.loaded().count()).sum()
    }

    fn contacts(&self, pose: &Pose, most_steps: Option<f64>, visit: &mut dyn FnMut(Contact)) {
        for (index, pairs) in self.neighbours.pairs.packets().iter().enumerate() {
            for lane in pairs.contacts.selected(most_steps) {
                let rolling = self.neighbours.pairs.rolling.as_ref().map(|all| &all[index]);
                visit(pairs.contact(lane, &self.bodies, &self.laws[0], rolling));
            }
        }
        self.neighbours.boundary.visit(&self.bodies, &self.laws[1], pose, most_steps, visit);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.bodies.bytes() + self.neighbours.bytes()
    }
}
