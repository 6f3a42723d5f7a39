//! The whole simulation: the balls, the drum, the other forces, the step's control and the energy ledger.
//! `assembly.rs` makes it, this file moves it on, and `readings.rs` reads it.

use super::ball::Ball;
use super::bodies::Kick;
use super::boundary::Boundary;
use super::collisions::{CollisionLog, MOST_BALLS_LOGGED};
use super::conditions::Conditions;
use super::constraints::Constraints;
use super::forces::attraction::Attraction;
use super::forces::hand::Hand;
use super::forces::{Force, ForceStage, Kinematics};
use super::gates;
use super::invalid::Invalid;
use super::ledger::{ForceRates, FrameSummary, Ledger};
use super::schedule::FRAME_RATE;
use super::solver::{Recovery, Solver};
use super::step::Step;
use super::step_control::{Next, StepControl};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::Arc;

/// Sunk contacts are eased apart every so many steps. They recover with this time constant, s, and no
/// faster than this share of the top speed that the scene has had, so that nothing is flung.
const RECOVERY_STEPS: u64 = 32;
const RECOVERY_SECONDS: f64 = 0.25;
const RECOVERY_SPEED: f64 = 5e-4;

/// Rods, strings and bonds can hold balls in each other, and easing those apart would only wind up a spring. Among
/// them, a contact is left alone while it is compressed by this share of the depth that is allowed.
const JAMMED: f64 = 0.01;

/// A contact that lasts this many times as long as a lone collision is not logged as one.
const LASTING_COLLISIONS: f64 = 4.0;

/// A step that is this many times shorter than planned may need more precision before the frame is over.
const LARGE_BOOST: f64 = 4.0;

/// A hand may move a ball this share of the allowed depth further in a step than was foreseen.
const UNFORESEEN: f64 = 0.05;

/// The top speed that a run may reach, in drum radii a second. A frame's cost grows with it.
pub const SPEED_LIMIT_IN_RADII: f64 = 200.0;

/// If gaps close at this many times that speed, some ball is past it.
const RUNAWAY: f64 = 4.0;

/// Balls in a drum at one instant. A clone goes on exactly as the original does.
///
/// So does one that was serialised, in a format that keeps every bit of a number. That is for sending a world to a worker:
/// only the same build can read it, and it fails for a world with a [`Force`] from outside this crate.
#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub(super) solver: Box<dyn Solver>,
    /// The balls as they were when this frame began.
    pub(super) balls: Vec<Ball>,
    /// The change of each one's velocity over the last frame, over its length, m/s². There are none at frame 0.
    pub(super) accelerations: Vec<DVec2>,
    /// The indices of those that cannot turn.
    pub(super) blocks: Arc<[usize]>,
    pub(super) inertia: f64,
    pub(super) conditions: Conditions,
    pub(super) boundary: Boundary,
    /// The drum's angular velocity in the last step. A new one takes hold with the next.
    pub(super) last_drum_spin: f64,
    pub(super) forces: ForceStage,
    /// Theirs, s, until the frame ends or they are changed.
    pub(super) time_scale: f64,
    pub(super) constraints: Constraints,
    pub(super) control: StepControl,
    pub(super) step: Step,
    /// How far the velocities lag the positions, s: half a step, or nothing.
    pub(super) lag: f64,
    /// Whether a force has thrown a ball so fast that the frame might never end.
    pub(super) is_thrown: bool,
    pub(super) ledger: Ledger,
    pub(super) last_frame: FrameSummary,
    pub(super) log: CollisionLog,
}

impl World {
    /// Takes one step. Returns whether it completed a frame.
    pub fn step(&mut self) -> bool {
        let dt = self.step.dt;
        // Velocity Verlet, with one step's closing half kick joined to the next one's opening half.
        // A newly planned step has a span of zero, so it too is taken up here.
        if self.step.kick.span != self.lag + dt / 2.0 {
            self.step.kick.span = self.lag + dt / 2.0;
            self.solver.prepare(&self.step);
        }
        self.step.pose.advance();
        let mut outcome = self.solver.step(&self.step);
        let strains = (!self.constraints.is_idle()).then(|| {
            if self.boundary.spin() != self.last_drum_spin {
                self.constraints.settle();
            }
            let (strains, recovered) =
                self.constraints.step(self.solver.as_mut(), &self.balls, &self.step, &mut outcome);
            self.ledger.book_recovery(recovered);
            strains
        });
        if !self.blocks.is_empty() {
            self.solver.stop_turning(&self.blocks);
        }
        self.lag = dt / 2.0;
        self.last_drum_spin = self.boundary.spin();
        self.ledger.book_step(outcome.lost, outcome.reaction, self.step.pose.swept, dt);
        if !self.forces.is_idle() {
            self.apply_forces();
        }
        if !self.forces.is_idle() || strains.is_some() {
            self.is_thrown = outcome.travel > RUNAWAY * SPEED_LIMIT_IN_RADII * self.boundary.shape().radius() * dt;
        }
        if self.control.steps.is_multiple_of(RECOVERY_STEPS) {
            let seconds = RECOVERY_STEPS as f64 * dt;
            let most = RECOVERY_SPEED * self.control.top_speed * seconds;
            let (share, held) = (seconds / RECOVERY_SECONDS, self.constraints.held());
            let jammed = if strains.is_some() { JAMMED * self.step.allowed_depth } else { f64::INFINITY };
            let (energy, deepest) = self.solver.recover(Recovery { share, most, jammed, held });
            self.ledger.book_recovery(energy + self.constraints.recover(share, most));
            // This takes in the balls that are sunk without a force, which a step passes over.
            outcome.overlaps.now = outcome.overlaps.now.max(deepest);
        }
        let next = self.control.count_step(outcome.overlaps, outcome.travel, strains);
        if self.balls.len() <= MOST_BALLS_LOGGED {
            self.log_collisions();
        }
        if self.boundary.next_opening().is_some_and(|due| self.time() >= due) {
            self.open_gates();
        }
        match next {
            Next::SameStep => {}
            Next::OtherStep => self.change_step(),
            Next::NewFrame => self.begin_frame(),
        }
        next == Next::NewFrame
    }

    #[cold]
    fn open_gates(&mut self) {
        self.synchronise_velocities();
        self.boundary.open_gates(self.time());
        gates::release(self.solver.as_mut(), &self.balls, &self.boundary, &self.step, &mut self.ledger);
        self.solver.stop_turning(&self.blocks);
    }

    fn log_collisions(&mut self) {
        let Self { solver, log, control, step, constraints, .. } = self;
        let lasting_steps = (LASTING_COLLISIONS * control.calibration.steps).floor();
        let (movement, time) = (|ball: usize| solver.locate(ball).1, control.time());
        solver.contacts(&step.pose, Some(lasting_steps), &mut |contact| {
            if !constraints.bonds(&contact) {
                log.note(contact, time, step.dt, &movement);
            }
        });
        // The hit of a sticky ball is the work of its bond and its contact together.
        for mut hit in constraints.contacts(solver.as_ref(), true) {
            solver.contacts(&step.pose, Some(lasting_steps), &mut |contact| {
                if (contact.ball, contact.other) == (hit.ball, hit.other) {
                    hit.normal_force += contact.normal_force;
                }
            });
            log.note(hit, time, step.dt, &movement);
        }
        if !log.is_idle() {
            log.end_step(lasting_steps, &movement);
        }
    }

    /// The stage of a step for the forces that are not contacts. It books their work and loss over the step by the
    /// trapezium rule, from the loads at its two ends, and leaves the new loads for the next kick.
    fn apply_forces(&mut self) {
        for rates in self.add_loads() {
            self.ledger.book_forces(rates, self.step.dt / 2.0);
        }
    }

    /// Evaluates the forces that are not contacts, and adds them to the contacts'. Returns their rates before and after.
    fn add_loads(&mut self) -> [ForceRates; 2] {
        let now = Kinematics::new(self.solver.as_ref(), &self.balls, &self.step.pose, &self.boundary);
        let rates = self.forces.evaluate(&now);
        self.forces.add_to(self.solver.as_mut(), 1.0);
        rates
    }

    pub(super) fn kinematics(&self) -> Kinematics<'_> {
        Kinematics::new(self.solver.as_ref(), &self.balls, &self.step.pose, &self.boundary)
    }

    fn begin_frame(&mut self) {
        self.accelerations.clear();
        self.accelerations.extend(self.balls.iter().map(Ball::velocity));
        self.solver.read(&self.closing_kick(), &mut self.balls);
        for (change, ball) in self.accelerations.iter_mut().zip(&self.balls) {
            *change = (ball.velocity() - *change) * FRAME_RATE;
        }
        self.solver.begin_frame();
        self.boundary.begin_frame(self.conditions.brake, self.time());
        let deepest = self.control.begin_frame(&self.balls, &self.boundary, &self.conditions);
        self.time_scale = self.forces.time_scale(&self.kinematics());
        self.replan();
        self.last_frame = self.ledger.end_frame(deepest, self.boundary.shape().perimeter());
        self.choose_precision();
    }

    /// Follows the guard of the overlap in mid-frame.
    fn change_step(&mut self) {
        self.replan();
        if self.control.guard.boost > LARGE_BOOST && !self.solver.is_double_precision() {
            self.choose_precision();
        }
    }

    fn choose_precision(&mut self) {
        let (contacts, is_double) = (self.solver.contact_count(), self.solver.is_double_precision());
        let inputs =
            self.control.precision_inputs(&self.balls, &self.boundary, &self.step, contacts, self.ledger.loss_rate);
        if inputs.need_double(is_double) != is_double {
            self.solver = self.solver.to_other(&self.balls, &self.boundary, &self.step);
        }
    }

    /// Fits the step to the conditions. Returns the deepest overlap at present.
    pub(super) fn adapt(&mut self, speed_jump: Option<f64>) -> f64 {
        let (balls, (_, deepest)) = (self.balls().into_owned(), self.solver.recover(Recovery::default()));
        self.control.adapt(&balls, &self.boundary, &self.conditions, deepest, speed_jump);
        self.replan();
        deepest
    }

    /// Plans the rest of the frame, and carries the contacts over to its stiffness.
    fn replan(&mut self) {
        let step = self.control.plan(&self.boundary, &self.conditions, self.time_scale);
        let ratio = step.frequency / self.step.frequency;
        let slip_ratio = (step.laws[0].slip_spring / self.step.laws[0].slip_spring).sqrt();
        let ripple = if ratio != 1.0 && !self.has_contacts_alone() { self.ripple_among_contacts() } else { None };
        if !self.constraints.is_idle() {
            // They find their own way to the new step, so their forces are taken out meanwhile.
            self.synchronise_velocities();
            self.constraints.add_to(self.solver.as_mut(), -1.0);
            self.ledger.shift_torque(-self.constraints.drum_torque());
        }
        if ratio != 1.0 || slip_ratio != 1.0 {
            self.synchronise_velocities();
            self.solver.stiffen(ratio, slip_ratio);
            self.ledger.scale_forces(ratio);
            // That scaled every force, so those that are not contacts are made up to their true size.
            self.forces.add_to(self.solver.as_mut(), 1.0 - ratio);
        }
        if !self.constraints.is_idle() {
            let (model, is_between_frames) = (&self.conditions.contact, self.control.is_between_frames());
            self.ledger.book_recovery(self.constraints.retune(&self.balls, &step, model, is_between_frames));
            self.ledger.shift_torque(self.constraints.drum_torque());
            self.constraints.add_to(self.solver.as_mut(), 1.0);
            self.solver.stop_turning(&self.blocks);
        }
        if step.dt > 1.05 * self.step.dt {
            self.solver.relist(&step);
        }
        self.step = step;
        self.book_ripple_since(ripple);
    }

    fn ripple_among_contacts(&self) -> Option<f64> {
        (self.solver.contact_count() > 0).then(|| self.ripple())
    }

    /// Where other forces hold the contacts' in balance, a new stiffness or force upsets that, and so changes the energy
    /// that the steps keep. This books the change, from the ripple `before` it.
    fn book_ripple_since(&mut self, before: Option<f64>) {
        if let Some(before) = before {
            self.ledger.book_recovery(before - self.ripple());
        }
    }

    /// Whether nothing pulls on the balls but gravity and drag.
    pub(super) fn has_contacts_alone(&self) -> bool {
        self.constraints.count() == 0 && self.forces.is_idle()
    }

    /// By how much the energy that Verlet integration keeps is less than the springs' and the balls', J: dt² F² / 8 m
    /// (Hairer, Lubich and Wanner, Acta Numerica 12, 399, 2003).
    pub(super) fn ripple(&self) -> f64 {
        self.step.dt * self.step.dt / 8.0 * self.solver.squared_forces()
    }

    /// Brings the velocities to the same instant as the positions.
    fn synchronise_velocities(&mut self) {
        let lost = self.solver.kick(&self.closing_kick());
        self.ledger.book_loss(lost);
        self.lag = 0.0;
    }

    fn closing_kick(&self) -> Kick {
        Kick { span: self.lag, ..self.step.kick }
    }

    /// Changes the conditions from this instant on. No ball's position or velocity changes.
    /// Without a brake, the drum turns at `drum_spin`, even if it had been braked.
    pub fn set_conditions(&mut self, conditions: Conditions) -> Result<(), Invalid> {
        conditions.check()?;
        if conditions.attraction != self.conditions.attraction {
            self.set_force(Attraction::of(&conditions))?;
        }
        self.synchronise_velocities();
        let old = std::mem::replace(&mut self.conditions, conditions);
        if conditions.drum_spin != old.drum_spin || conditions.brake == 0.0 {
            self.boundary.set_spin(conditions.drum_spin, self.time());
        }
        if conditions.turned_over != old.turned_over {
            self.boundary.turn_over();
        }
        let balls = self.balls().into_owned();
        self.ledger.book_gravity(&balls, conditions.gravity - old.gravity);
        let steps = self.control.calibration.steps;
        if (conditions.contact, conditions.accuracy) != (old.contact, old.accuracy) {
            self.control.recalibrate(&conditions);
        }
        let speed_jump = (self.boundary.spin() - self.last_drum_spin).abs() * self.boundary.shape().radius();
        self.adapt((self.control.calibration.steps > 0.9 * steps).then_some(speed_jump));
        Ok(())
    }

    /// Adds, changes or removes the force of one kind, from this instant on. What that adds to the stored energy is
    /// booked as work.
    pub fn set_force<F: Force>(&mut self, force: Option<F>) -> Result<(), Invalid> {
        if let Some(force) = &force {
            force.check(self.count())?;
        }
        self.synchronise_velocities();
        let before = self.forces.stored_energy(&self.kinematics());
        self.forces.set(force);
        let after = self.forces.stored_energy(&self.kinematics());
        self.ledger.work += (after.potential - before.potential) + (after.elastic - before.elastic);
        let ripple = self.ripple_among_contacts();
        // The old loads are taken back out of the solver's forces.
        self.forces.add_to(self.solver.as_mut(), -1.0);
        self.add_loads();
        self.book_ripple_since(ripple);
        self.time_scale = self.forces.time_scale(&self.kinematics());
        self.replan();
        self.choose_precision();
        Ok(())
    }

    /// Takes hold of a ball, moves the hold, or lets go, from the end of the next step. A pointer does this many
    /// times a second. The hand stores nothing, and the step is planned anew only if it is too long for the pull.
    pub fn set_hand(&mut self, hand: Option<Hand>) -> Result<(), Invalid> {
        if let Some(hand) = hand {
            hand.check(self.count())?;
        }
        // The guard foresees a step from the last one, and a pull adds to that.
        let pull = hand.map_or(0.0, |hand| hand.acceleration(self.solver.centre(hand.ball), DVec2::ZERO).length());
        if pull * self.step.dt * self.step.dt > UNFORESEEN * self.step.allowed_depth {
            self.synchronise_velocities();
            self.adapt(Some((pull * self.step.allowed_depth / UNFORESEEN).sqrt()));
        }
        self.forces.set(hand);
        Ok(())
    }

    /// Whether no step of the next frame has been taken.
    pub fn is_between_frames(&self) -> bool {
        self.control.is_between_frames()
    }

    /// Simulated time, s.
    pub fn time(&self) -> f64 {
        self.control.time()
    }

    /// How many balls there are.
    pub fn count(&self) -> usize {
        self.balls.len()
    }

    /// The balls, in their first order, with velocities at the same instant as positions.
    pub fn balls(&self) -> Cow<'_, [Ball]> {
        let mut balls = Cow::Borrowed(&self.balls[..]);
        if !self.is_between_frames() {
            self.solver.read(&self.closing_kick(), balls.to_mut());
        }
        balls
    }
}
