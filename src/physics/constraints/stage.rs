//! A world's constraints, taken together.

use super::bond::Bond;
use super::penalty::PenaltyLaws;
use super::preload::Start;
use super::tie::{ALLOWED_STRAIN, Tie};
use crate::physics::ball::Ball;
use crate::physics::conditions::ContactModel;
use crate::physics::connector::{Connector, ConnectorKind, MOST_STRAIN};
use crate::physics::contact::{Contact, Partner};
use crate::physics::lanes::larger;
use crate::physics::overlap_guard::Overlaps;
use crate::physics::schedule::FRAME_RATE;
use crate::physics::scratch::Scratch;
use crate::physics::solver::{Outcome, Solver};
use crate::physics::step::Step;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The constraints on one ball share its mass, so that together they are no stiffer than one alone (Tonge, Benevolenski
/// and Voroshilov, ACM Transactions on Graphics 31, 105, 2012). Strings are softer, and so many of them need not.
const STRINGS_AT_FULL_MASS: f64 = 3.0;

/// For how long rods are damped after frame 0, a change of the drum's speed or a sticky hit, s.
const SETTLING_SECONDS: f64 = 1.0 / FRAME_RATE;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Constraints {
    /// All of the world's, springs too, each with its length.
    connectors: Arc<[Connector]>,
    ties: Vec<Tie>,
    /// For how much longer those that are settling will be, s.
    settling_seconds: f64,
    held: Arc<[[usize; 2]]>,
    has_sticky_balls: bool,
    bonds: Vec<Bond>,
    bonded: BTreeSet<[usize; 2]>,
    inertia: f64,
    laws: PenaltyLaws,
    /// How many constraints each ball has.
    shares: Scratch<Vec<f64>>,
}

impl Constraints {
    /// For frame 0 of `balls` with I = `inertia` m r², and `connectors` that have been checked and given their lengths.
    pub fn new(balls: &[Ball], inertia: f64, connectors: Arc<[Connector]>, step: &Step, model: &ContactModel) -> Self {
        let (laws, has_sticky_balls) = (PenaltyLaws::new(step, model), balls.iter().any(|ball| ball.is_sticky));
        let tie = |(index, connector): (usize, &Connector)| {
            Tie::new(index, connector, Tie::measure(connector, |ball| balls[ball].position(), step.pose.turn), &laws)
        };
        let ties = connectors.iter().enumerate().filter(|(_, it)| it.kind != ConnectorKind::Spring).map(tie).collect();
        let bonds = if has_sticky_balls { Bond::at_the_start(balls, &laws.bond) } else { Vec::new() };
        let bonded = bonds.iter().map(|bond| bond.balls).collect();
        let held_by = |connector: &Connector| {
            let (a, b) = (connector.from, connector.to_ball()?);
            let is_short = connector.length? * (1.0 - MOST_STRAIN) < balls[a].radius + balls[b].radius;
            (is_short && connector.kind != ConnectorKind::Spring).then_some([a.min(b), a.max(b)])
        };
        let held = connectors.iter().filter_map(held_by).collect::<BTreeSet<_>>().into_iter().collect();
        Self {
            connectors,
            ties,
            settling_seconds: SETTLING_SECONDS,
            held,
            has_sticky_balls,
            bonds,
            bonded,
            inertia,
            laws,
            shares: Scratch::default(),
        }
    }

    /// Whether there is none, and never will be.
    pub fn is_idle(&self) -> bool {
        self.ties.is_empty() && !self.has_sticky_balls
    }

    pub fn connectors(&self) -> &[Connector] {
        &self.connectors
    }

    /// The tension of the rod or the string with this index among the connectors, N.
    pub fn tension(&self, index: usize) -> Option<f64> {
        let place = self.ties.binary_search_by_key(&index, |tie| tie.index).ok()?;
        Some(self.ties[place].penalty.tension)
    }

    /// The index and the length of the shortest rod or string.
    pub fn shortest(&self) -> Option<(usize, f64)> {
        self.ties.iter().map(|tie| (tie.index, tie.length)).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The index and the strain of the one that is furthest from its length.
    pub fn most_strained(&self) -> Option<(usize, f64)> {
        self.ties.iter().map(|tie| (tie.index, tie.strain())).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// How many distances are held.
    pub fn count(&self) -> usize {
        self.ties.len() + 3 * self.bonds.len()
    }

    /// Gives the rods and the taut strings their tensions at frame 0, when the `balls` have these other
    /// `accelerations`.
    pub fn preload(&mut self, balls: &[Ball], accelerations: Vec<DVec2>, turn: DVec2, drum_spin: f64) {
        Start { balls, connectors: &self.connectors, turn, drum_spin }.preload(&mut self.ties, accelerations);
    }

    /// Damps the rods for a while, whatever the restitution. A blow that comes at once is too quick for them to pass
    /// on, and would leave them ringing.
    pub fn settle(&mut self) {
        self.settling_seconds = SETTLING_SECONDS;
        self.ties.iter_mut().for_each(|tie| tie.is_settling |= !tie.is_a_string());
    }

    /// The pairs of balls that a rod or a string holds in each other, sorted. Easing them apart would only strain it.
    pub fn held(&self) -> &[[usize; 2]] {
        &self.held
    }

    /// The torque of the drum on the balls, through the rods and the strings, N m.
    pub fn drum_torque(&self) -> f64 {
        self.ties.iter().map(|tie| tie.penalty.tension * tie.span.drum_lever).sum()
    }

    /// Takes up a new `step`. Returns the energy that this put into the springs, J. In mid-frame the guards may change
    /// the step many times, so there it puts none in.
    pub fn retune(&mut self, balls: &[Ball], step: &Step, model: &ContactModel, is_between_frames: bool) -> f64 {
        self.laws = PenaltyLaws::new(step, model);
        self.share_out_masses(balls, if is_between_frames { ALLOWED_STRAIN / 2.0 } else { 0.0 })
    }

    /// A tie that softens keeps its steady load up to `most_strain`.
    fn share_out_masses(&mut self, balls: &[Ball], most_strain: f64) -> f64 {
        let Self { connectors, ties, bonds, laws, inertia, shares: Scratch(shares), .. } = self;
        let mut energy = 0.0;
        shares.clear();
        shares.resize(balls.len(), 0.0);
        let tied = ties.iter().flat_map(|tie| connectors[tie.index].balls());
        tied.chain(bonds.iter().flat_map(|bond| bond.balls)).for_each(|ball| shares[ball] += 1.0);
        for tie in ties {
            let at_full_mass = if tie.is_a_string() { STRINGS_AT_FULL_MASS } else { 1.0 };
            let mobility = |ball: usize| larger(shares[ball] / at_full_mass, 1.0) / balls[ball].mass;
            let mass = 1.0 / connectors[tie.index].balls().map(mobility).sum::<f64>();
            energy += tie.penalty.retune(mass, tie.law(laws), Some(most_strain * tie.length));
        }
        for bond in bonds {
            energy += bond.retune(|ball| shares[ball] / balls[ball].mass, *inertia, &laws.bond);
        }
        energy
    }

    /// Adds their forces at the end of a `step`, and their loss and torque to its `outcome`. Returns the greatest
    /// strains, and the energy that easing and new bonds put into their springs, J.
    pub fn step(
        &mut self,
        solver: &mut dyn Solver,
        balls: &[Ball],
        step: &Step,
        outcome: &mut Outcome,
    ) -> (Overlaps, f64) {
        let mut recovered = if self.has_sticky_balls { self.bond_those_that_hit(solver, balls, step) } else { 0.0 };
        let mut strains = Overlaps::default();
        self.settling_seconds -= step.dt;
        for tie in &mut self.ties {
            tie.span = Tie::measure(&self.connectors[tie.index], |ball| solver.centre(ball), step.pose.turn);
            let (error, before) = (tie.span.length - tie.length, tie.penalty.error);
            // A string that has gone slack is no longer taking up its first load.
            tie.is_settling &= self.settling_seconds > 0.0 && (!tie.is_a_string() || tie.penalty.tension > 0.0);
            let (shift, tension) = (tie.ease(step.dt), tie.penalty.tension);
            outcome.lost += tie.penalty.respond(error, shift, tie.law(&self.laws), tie.is_settling);
            recovered -= (tension + tie.penalty.tension) / 2.0 * shift;
            outcome.reaction.torque += tie.penalty.tension * tie.span.drum_lever;
            strains = strains.or_greater(tie.strains(error - before, step.dt, &self.laws));
        }
        for bond in &mut self.bonds {
            outcome.lost += bond.respond(solver, step.dt, &self.laws.bond);
        }
        self.add_to(solver, 1.0);
        (strains, recovered)
    }

    /// Returns the energy that making room for the new bonds put into the other springs, J.
    fn bond_those_that_hit(&mut self, solver: &mut dyn Solver, balls: &[Ball], step: &Step) -> f64 {
        let count = self.bonds.len();
        solver.contacts(&step.pose, Some(1.0), &mut |Contact { ball, other, .. }| {
            if let Partner::Ball(other) = other
                && (balls[ball].is_sticky || balls[other].is_sticky)
                && !self.bonded.contains(&[ball, other])
            {
                let a_step_ago = |ball| solver.centre(ball) - step.dt * solver.locate(ball).1.velocity;
                if let Some(bond) = Bond::new([ball, other], balls, a_step_ago(other) - a_step_ago(ball)) {
                    self.bonded.insert(bond.balls);
                    self.bonds.push(bond);
                }
            }
        });
        if self.bonds.len() == count {
            return 0.0;
        }
        self.settle();
        self.share_out_masses(balls, ALLOWED_STRAIN / 2.0)
    }

    /// Adds their forces, times `factor`, to the solver's.
    pub fn add_to(&self, solver: &mut dyn Solver, factor: f64) {
        for Tie { index, span, penalty, .. } in self.ties.iter().filter(|tie| tie.penalty.tension != 0.0) {
            let (connector, tension) = (&self.connectors[*index], factor * penalty.tension);
            solver.add_force(connector.from, tension * span.pulls[0], 0.0);
            connector.to_ball().inspect(|&ball| solver.add_force(ball, tension * span.pulls[1], 0.0));
        }
        for (ball, force, at_the_rim) in self.bonds.iter().flat_map(Bond::loads) {
            solver.add_force(ball, factor * force, factor * at_the_rim);
        }
    }

    /// As [`Solver::recover`], for the bonds, which keep pace with their balls' contacts. Returns the energy that this
    /// took, J.
    pub fn recover(&mut self, share: f64, most: f64) -> f64 {
        self.bonds.iter_mut().map(|bond| bond.recover(share, most, &self.laws.bond)).sum()
    }

    /// The energy in their springs, J. At this stiffness, Verlet integration's ripple is 6 % of it.
    pub fn stored_energy(&self) -> f64 {
        let of_ties = self.ties.iter().map(|tie| tie.penalty.stored(tie.law(&self.laws)));
        let of_bonds = self.bonds.iter().flat_map(|bond| &bond.penalties).map(|it| it.stored(&self.laws.bond));
        of_ties.chain(of_bonds).sum()
    }

    /// What is to be added to that for rods that vibrate without a damper, among the present `balls`. As the rods turn,
    /// vibration passes from slow modes to fast ones, and what is kept then is greater by (ω dt)² / 6 of each mode's
    /// energy: dt² (k L′² + F² / m) / 12 (Hairer, Lubich and Wanner, Acta Numerica 12, 399, 2003).
    pub fn ringing_energy(&self, balls: &[Ball], dt: f64, drum_spin: f64) -> f64 {
        let (mut forces, mut sum) = (Vec::new(), 0.0);
        for tie in self.ties.iter().filter(|tie| !tie.is_a_string() && !tie.is_settling && self.laws.rod.is_undamped())
        {
            let connector = &self.connectors[tie.index];
            let lengthening = connector.lengthening(&tie.span, |ball| balls[ball].velocity(), drum_spin);
            sum += tie.penalty.stiffness * lengthening * lengthening;
            forces.resize(balls.len(), DVec2::ZERO);
            connector.balls().zip(tie.span.pulls).for_each(|(ball, pull)| forces[ball] += tie.penalty.tension * pull);
        }
        sum += forces.iter().zip(balls).map(|(force, ball)| force.length_squared() / ball.mass).sum::<f64>();
        dt * dt / 12.0 * sum
    }

    /// Whether a `contact` is between two balls that are bonded.
    pub fn bonds(&self, contact: &Contact) -> bool {
        matches!(contact.other, Partner::Ball(other) if self.bonded.contains(&[contact.ball, other]))
    }

    /// The bonds as contacts, or `only_new` ones, whose hit is still under way.
    pub fn contacts<'a>(&'a self, solver: &'a dyn Solver, only_new: bool) -> impl Iterator<Item = Contact> + 'a {
        let bonds = self.bonds.iter().rev().take_while(move |bond| !only_new || bond.is_new());
        bonds.map(|bond| bond.contact(solver.centre(bond.balls[0])))
    }

    /// The memory that a clone takes, beyond its own size.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.ties[..]) + self.bonds.len() * (size_of::<Bond>() + 2 * size_of::<[usize; 2]>())
    }
}
