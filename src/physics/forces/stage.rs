//! The forces that a world has, taken together.

use super::force::{Force, StoredEnergy};
use super::kinematics::Kinematics;
use super::loads::Loads;
use super::set::ForceSet;
use crate::physics::accuracy::Bottleneck;
use crate::physics::ledger::ForceRates;
use crate::physics::scratch::Scratch;
use crate::physics::solver::Solver;
use glam::DVec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ForceStage {
    forces: ForceSet,
    /// What they last came to. The solver's forces include these, up to its next step.
    loads: Loads,
    motions: Scratch<Vec<[DVec2; 2]>>,
}

impl ForceStage {
    pub fn get<F: Force>(&self) -> Option<&F> {
        self.forces.get()
    }

    /// Replaces or removes the force of one kind. The loads stay as they are until they are next evaluated.
    pub fn set<F: Force>(&mut self, force: Option<F>) {
        self.forces.set(force);
    }

    /// Whether there is nothing to apply or to book.
    pub fn is_idle(&self) -> bool {
        self.forces.is_empty() && self.loads.is_empty()
    }

    /// Finds the loads anew. Returns what the old ones and the new ones put in and take out at the velocities of `now`.
    pub fn evaluate(&mut self, now: &Kinematics) -> [ForceRates; 2] {
        let Self { forces, loads, motions: Scratch(motions) } = self;
        let is_widespread = forces.iter().any(|force| force.is_widespread(now.count()));
        let now = &if is_widespread || !loads.sums_mut().is_empty() { now.gathered_in(motions) } else { *now };
        let before = loads.rates(now);
        loads.clear(if is_widespread { now.count() } else { 0 });
        forces.iter().for_each(|force| force.add_loads(now, loads));
        [before, loads.rates(now)]
    }

    /// Adds the loads, times `factor`, to the solver's forces.
    pub fn add_to(&self, solver: &mut dyn Solver, factor: f64) {
        self.loads.add_to(solver, factor);
    }

    /// The sum of the loads on each of `count` balls, N.
    pub fn sums(&self, count: usize) -> Vec<DVec2> {
        let mut sums = vec![DVec2::ZERO; count];
        self.loads.visit(|ball, force| sums[ball] += force);
        sums
    }

    pub fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let each = self.forces.iter().map(|force| force.stored_energy(now));
        each.fold(StoredEnergy::default(), |sum, energy| StoredEnergy {
            potential: sum.potential + energy.potential,
            elastic: sum.elastic + energy.elastic,
        })
    }

    /// The shortest of the forces' time scales, s.
    pub fn time_scale(&self, now: &Kinematics) -> f64 {
        self.forces.iter().map(|force| force.time_scale(now)).fold(f64::INFINITY, f64::min)
    }

    /// The value that makes that so short.
    pub fn bottleneck(&self, now: &Kinematics) -> Option<Bottleneck> {
        let each = self.forces.iter().map(|force| (force.time_scale(now), force.bottleneck()));
        each.min_by(|a, b| a.0.total_cmp(&b.0))?.1
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        self.forces.iter().map(size_of_val).sum::<usize>() + self.loads.bytes()
    }
}
