//! The length of a step, and the contact law that goes with it.

use super::ball::Ball;
use super::bodies::Kick;
use super::boundary::Boundary;
use super::calibration::Calibration;
use super::conditions::Conditions;
use super::lanes::larger;
use super::schedule::{FRAME_RATE, Schedule};
use super::solver::Step;
use super::stiffness::StiffnessControl;

/// Keeps the time, and fits the step to the stiffness that the contacts need.
#[derive(Clone, Debug)]
pub struct StepControl {
    stiffness: StiffnessControl,
    calibration: Calibration,
    /// The contact frequency that is asked for, rad/s. Whole steps make the true one higher.
    frequency: f64,
    schedule: Schedule,
    /// The deepest compression in this frame, in radii.
    deepest: f64,
    /// Completed frames and steps.
    pub frame: u64,
    pub steps: u64,
}

/// What must follow a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    SameStep,
    ShorterStep,
    NewFrame,
}

impl StepControl {
    pub fn new(balls: &[Ball], inertia: f64, boundary: &Boundary, conditions: &Conditions) -> Self {
        let stiffness = StiffnessControl::new(balls, boundary);
        let calibration = calibrate(conditions, inertia, &stiffness);
        let frequency = stiffness.foresee(balls, boundary, conditions);
        Self { stiffness, calibration, frequency, schedule: Schedule::new(0.0, 1.0), deepest: 0.0, frame: 0, steps: 0 }
    }

    /// Counts a step of `dt` seconds that ended with the `deepest` compression.
    #[inline]
    pub fn count_step(&mut self, deepest: f64, dt: f64) -> Next {
        self.deepest = larger(self.deepest, deepest);
        self.steps += 1;
        if self.schedule.advance() {
            self.frame += 1;
            self.schedule = Schedule::new(0.0, 1.0);
            Next::NewFrame
        } else if deepest > self.stiffness.alarm() {
            self.frequency = self.stiffness.leap() * self.frequency_at(dt);
            Next::ShorterStep
        } else {
            Next::SameStep
        }
    }

    /// Chooses the stiffness for the frame that begins.
    pub fn begin_frame(&mut self, balls: &[Ball], boundary: &Boundary, conditions: &Conditions) {
        let foreseen = self.stiffness.foresee(balls, boundary, conditions);
        self.frequency = self.stiffness.choose(self.frequency, foreseen, std::mem::take(&mut self.deepest));
    }

    /// Takes up new `conditions`.
    pub fn adapt(&mut self, balls: &[Ball], inertia: f64, boundary: &Boundary, conditions: &Conditions) {
        self.frequency = self.frequency.max(self.stiffness.foresee(balls, boundary, conditions));
        self.calibration = calibrate(conditions, inertia, &self.stiffness);
    }

    /// Cuts the rest of the frame into steps that suit the stiffness.
    pub fn plan(&mut self, boundary: &Boundary, conditions: &Conditions) -> Step {
        let time = self.time();
        let frame_steps = self.frequency / self.calibration.phase_per_step / FRAME_RATE;
        self.schedule = Schedule::new(self.schedule.phase(), frame_steps.max(self.stiffness.frame_steps()));
        let dt = self.schedule.dt();
        // With this rate, 1 - rate dt equals exp(-drag dt) to second order.
        let [drag, spin_drag] = [conditions.drag, conditions.spin_drag].map(|drag| drag / (1.0 + drag * dt / 2.0));
        Step {
            kick: Kick { span: 0.0, gravity: conditions.gravity, drag, spin_drag },
            dt,
            frequency: self.frequency_at(dt),
            laws: self.calibration.laws(dt, conditions.contact.friction),
            pose: boundary.pose(time, dt),
        }
    }

    fn frequency_at(&self, dt: f64) -> f64 {
        self.calibration.phase_per_step / dt
    }

    /// Whether no step of the next frame has been taken.
    pub fn is_between_frames(&self) -> bool {
        self.schedule.phase() == 0.0
    }

    /// Simulated time, s.
    pub fn time(&self) -> f64 {
        (self.frame as f64 + self.schedule.phase()) / FRAME_RATE
    }
}

fn calibrate(conditions: &Conditions, inertia: f64, stiffness: &StiffnessControl) -> Calibration {
    let restitutions = [conditions.contact.restitution, conditions.contact.wall_restitution];
    Calibration::new(restitutions, inertia, stiffness.collision_steps(), stiffness.crowding)
}
