//! The length of a step, and the contact law that goes with it.

use super::accuracy::{Bottleneck, auto_collision_steps, auto_overlap};
use super::ball::Ball;
use super::bodies::Kick;
use super::boundary::{Boundary, NarrowGaps};
use super::calibration::Calibration;
use super::conditions::Conditions;
use super::constraints::ALLOWED_STRAIN;
use super::overlap_guard::{OverlapGuard, Overlaps};
use super::packing::Packing;
use super::precision::PrecisionInputs;
use super::schedule::{FRAME_RATE, Schedule};
use super::step::Step;
use super::stiffness::{BallStatistics, Speeds};
use serde::{Deserialize, Serialize};

/// The fewest steps in a frame, so that drag and the drum's turning are followed closely.
const FEWEST_FRAME_STEPS: f64 = 24.0;

/// The fewest steps in the time scale of a force that is not a contact. Velocity Verlet shortens a spring's period by
/// (ω dt)² / 24 and makes its energy ripple by (ω dt)² / 4: here 0.01 % and 0.06 %, within the ledger's 0.1 %.
const TIME_SCALE_STEPS: f64 = 20.0;

/// A frame is as good as endless if forces, rods or strings ask for more steps than this.
const ENDLESS_STEPS: f64 = 1e7;

/// No snap shortens the step by this factor. A jam does, as when the drum's rods would turn a clump with a block in it.
const JAMMED_BOOST: f64 = 1e5;

/// A sudden blow can do so for a moment, but not for this many steps of a frame.
const JAMMED_STEPS: f64 = 1e5;

/// Contacts that are this many times as stiff as was foreseen are being crushed.
const CRUSHING_BOOST: f64 = 100.0;

/// Unless they are far too stiff, the contacts soften only after this many frames in a row that needed
/// less. They keep at least this share of their frequency each time.
const SOFTENING_DELAY_FRAMES: u32 = 20;
const GENTLEST_FALL: f64 = 0.6;

/// The guard may lower its boost every so many steps.
const RELAX_STEPS: u64 = 8;

/// Keeps the time, and fits the step to the stiffness that the contacts need and to the other forces.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StepControl {
    statistics: BallStatistics,
    packing: Packing,
    has_blocks: bool,
    /// The gaps beside the obstacles that soft balls could squeeze through.
    pub gaps: NarrowGaps,
    pub calibration: Calibration,
    pub guard: OverlapGuard,
    /// If there are rods, strings or sticky balls: the guard of their strains, and the shortest length, m.
    strain_guard: Option<OverlapGuard>,
    shortest_tie: f64,
    /// As they were last measured, and the greatest so far, m/s.
    speeds: Speeds,
    pub top_speed: f64,
    /// The contact frequency that is asked for, rad/s. The guard and whole steps make the true one higher.
    frequency: f64,
    /// The steps in a frame, before the guard's boost.
    frame_steps: f64,
    /// Whether forces, rods or strings ask for an endless frame, and the count of steps as this frame began.
    asks_too_much: bool,
    steps_before: u64,
    /// For how many frames less has been needed, and the most that any of them needed.
    too_stiff_frames: u32,
    recent_need: f64,
    schedule: Schedule,
    /// Completed frames and steps.
    pub frame: u64,
    pub steps: u64,
}

/// What must follow a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    SameStep,
    OtherStep,
    NewFrame,
}

impl StepControl {
    /// A control that has yet to `adapt`.
    pub fn new(balls: &[Ball], inertia: f64, drum: &Boundary, conditions: &Conditions) -> Self {
        let statistics = BallStatistics::new(balls, drum.shape().radius());
        let packing =
            Packing { inertia, crowding: statistics.crowding, count: statistics.count, is_constrained: false };
        Self {
            statistics,
            packing,
            gaps: NarrowGaps::of(drum, balls),
            has_blocks: balls.iter().any(|ball| ball.is_block),
            calibration: calibrate(conditions, &packing),
            guard: OverlapGuard::new(1.0, 0.0),
            strain_guard: None,
            shortest_tie: f64::INFINITY,
            speeds: Speeds::default(),
            top_speed: 0.0,
            frequency: 0.0,
            frame_steps: 0.0,
            asks_too_much: false,
            steps_before: 0,
            too_stiff_frames: 0,
            recent_need: 0.0,
            schedule: Schedule::new(0.0, 1.0),
            frame: 0,
            steps: 0,
        }
    }

    /// Takes up a new contact model or number of steps in a collision.
    pub fn recalibrate(&mut self, conditions: &Conditions) {
        self.calibration = calibrate(conditions, &self.packing);
    }

    /// Makes room for constraints, at frame 0.
    pub fn constrain(&mut self, conditions: &Conditions) {
        self.packing.is_constrained = true;
        self.guard_ties(f64::INFINITY, 0.0);
        self.recalibrate(conditions);
    }

    /// Takes up rods and strings, of which the `shortest` is so long, m, and the greatest `strain` is this.
    pub fn guard_ties(&mut self, shortest: f64, strain: f64) {
        (self.strain_guard, self.shortest_tie) = (Some(OverlapGuard::new(ALLOWED_STRAIN, strain)), shortest);
    }

    /// Takes up new `conditions`, at an instant when the deepest overlap is `present`. The guard predicts
    /// a step from the last one. If walls have gained a speed since, m/s, that is the `speed_jump`; `None` is for
    /// when the last step tells nothing. The next is then made too short for that speed to pass the overlap.
    pub fn adapt(
        &mut self,
        balls: &[Ball],
        drum: &Boundary,
        conditions: &Conditions,
        present: f64,
        speed_jump: Option<f64>,
    ) {
        let overlap = conditions.accuracy.overlap.unwrap_or(self.auto_overlap(drum).min(self.gaps.overlap_on_auto));
        let is_new = overlap != self.guard.allowed;
        if is_new || self.steps == 0 {
            self.guard = OverlapGuard::new(overlap, present);
        }
        self.frequency = self.predict_frequency(balls, drum, conditions).max(self.frequency);
        let unpredicted = speed_jump.filter(|_| !is_new).unwrap_or(self.speeds.closing);
        let steps_a_second = unpredicted / (self.guard.headroom() * self.statistics.smallest_radius);
        self.frequency = self.frequency.max(self.calibration.phase_per_step * steps_a_second / self.guard.boost);
        self.frequency = self.frequency.max(self.frequency_for_a_jerk(unpredicted));
    }

    fn auto_overlap(&self, drum: &Boundary) -> f64 {
        auto_overlap(self.statistics.count, drum.shape().radius() / self.statistics.mean_radius)
    }

    fn predict_frequency(&mut self, balls: &[Ball], drum: &Boundary, conditions: &Conditions) -> f64 {
        self.speeds = self.statistics.speeds(balls, drum, conditions.gravity);
        self.top_speed = self.top_speed.max(self.speeds.closing).max(self.speeds.fall);
        self.frequency_for_contacts(drum, conditions).max(self.frequency_for_ties(drum))
    }

    fn frequency_for_contacts(&self, drum: &Boundary, conditions: &Conditions) -> f64 {
        self.statistics.frequency(self.guard.allowed, self.calibration.impact_depth, self.speeds, drum, conditions)
    }

    /// The drum can stop with no warning. The guard sees that after one step, which must not use up more than half of
    /// the strain. A collision takes many steps to pass on a ball's speed, so that counts for less.
    fn frequency_for_ties(&self, drum: &Boundary) -> f64 {
        self.frequency_for_a_jerk(self.speeds.closing / 4.0 + drum.spin().abs() * drum.shape().radius())
    }

    fn frequency_for_a_jerk(&self, speed: f64) -> f64 {
        self.calibration.phase_per_step * 2.0 * speed / (ALLOWED_STRAIN * self.shortest_tie)
    }

    /// The factor by which the guards have shortened the step.
    fn boost(&self) -> f64 {
        self.guard.boost * self.strain_guard.map_or(1.0, |guard| guard.boost)
    }

    /// Counts a step that ended with `overlaps`, and with `strains` if there are constraints.
    #[inline]
    pub fn count_step(&mut self, mut overlaps: Overlaps, travel: f64, strains: Option<Overlaps>) -> Next {
        self.steps += 1;
        overlaps.travel = travel / self.statistics.smallest_radius;
        let (may_relax, boost) = (self.steps.is_multiple_of(RELAX_STEPS), self.guard.boost);
        let mut is_changed = self.guard.watch(overlaps) || may_relax && self.guard.relax();
        if let (Some(strain_guard), Some(strains)) = (&mut self.strain_guard, strains) {
            // Each guard allows for what the other has done to the step.
            let (strains, boost) = (strains.at_step(boost / self.guard.boost), strain_guard.boost);
            if strain_guard.watch(strains) || may_relax && !is_changed && strain_guard.relax() {
                self.guard.rescale(boost / strain_guard.boost);
                is_changed = true;
            }
        }
        if self.schedule.advance() {
            (self.frame, self.steps_before) = (self.frame + 1, self.steps);
            self.schedule = Schedule::new(0.0, 1.0);
            return Next::NewFrame;
        }
        if is_changed { Next::OtherStep } else { Next::SameStep }
    }

    /// Chooses the stiffness for the frame that begins. It rises at once, and falls seldom and gently.
    /// Returns the deepest overlap of the frame that ended.
    pub fn begin_frame(&mut self, balls: &[Ball], drum: &Boundary, conditions: &Conditions) -> f64 {
        let (deepest, share_needed) = self.guard.end_frame();
        self.strain_guard.as_mut().map(OverlapGuard::end_frame);
        let present = self.frequency;
        let need = self.predict_frequency(balls, drum, conditions).max(present * share_needed.min(1.0));
        (self.too_stiff_frames, self.recent_need) = (self.too_stiff_frames + 1, self.recent_need.max(need));
        if need > 0.9 * present || need < 0.3 * present || self.too_stiff_frames == SOFTENING_DELAY_FRAMES {
            self.frequency = match need {
                // A little more than is needed saves rising again in the next frame.
                need if need > present => 1.05 * need,
                need if need > 0.9 * present => present,
                _ => self.recent_need.max(GENTLEST_FALL * present),
            };
            (self.too_stiff_frames, self.recent_need) = (0, 0.0);
        }
        deepest
    }

    /// Cuts the rest of the frame into steps that suit the stiffness, and the other forces' `time_scale`, s.
    pub fn plan(&mut self, drum: &Boundary, conditions: &Conditions, time_scale: f64) -> Step {
        let time = self.time();
        let steps_a_second = (self.frequency / self.calibration.phase_per_step).max(TIME_SCALE_STEPS / time_scale);
        let for_ties = self.frequency_for_ties(drum) / self.calibration.phase_per_step;
        self.asks_too_much = for_ties.max(TIME_SCALE_STEPS / time_scale) > ENDLESS_STEPS * FRAME_RATE;
        let frame_steps = (steps_a_second / FRAME_RATE).max(FEWEST_FRAME_STEPS).ceil();
        let lengthening = std::mem::replace(&mut self.frame_steps, frame_steps) / frame_steps;
        [&mut self.guard].into_iter().chain(&mut self.strain_guard).for_each(|guard| guard.rescale(lengthening));
        self.schedule = Schedule::new(self.schedule.phase(), frame_steps * self.boost());
        let dt = self.schedule.dt();
        // With this rate, 1 - rate dt equals exp(-drag dt) to second order.
        let [drag, spin_drag] = [conditions.drag, conditions.spin_drag].map(|drag| drag / (1.0 + drag * dt / 2.0));
        let mut laws = self.calibration.laws(dt);
        if self.has_blocks || conditions.contact.rolling_friction > 0.0 {
            let weight = conditions.gravity + drum.spin() * drum.spin() * drum.shape().radius();
            laws = laws.map(|law| law.settling(weight, dt));
        }
        Step {
            kick: Kick { span: 0.0, gravity: conditions.gravity, drag, spin_drag },
            dt,
            frequency: self.calibration.phase_per_step / dt,
            allowed_depth: self.guard.allowed * self.statistics.smallest_radius,
            laws,
            rolling: self.calibration.rolling(dt),
            string: self.calibration.string,
            wall_speed: drum.spin().abs() * drum.shape().radius(),
            pose: drum.pose(time, dt),
        }
    }

    /// What a `step` asks of the arithmetic, with so many loaded `contacts` and a `loss_rate`, W.
    pub fn precision_inputs(
        &self,
        balls: &[Ball],
        drum: &Boundary,
        step: &Step,
        contacts: usize,
        loss_rate: f64,
    ) -> PrecisionInputs {
        PrecisionInputs {
            count: balls.len(),
            has_constraints: self.strain_guard.is_some(),
            drum_radius: drum.shape().radius(),
            dt: step.dt,
            allowed_depth: step.allowed_depth,
            touching_mass: contacts as f64 * self.statistics.mean_mass,
            loss_rate,
            kinetic: balls.iter().map(|ball| ball.mass * ball.velocity().length_squared() / 2.0).sum(),
        }
    }

    /// How many times as many steps as the contacts need are needed by forces with a `time_scale`, s, and by the rods
    /// and the strings.
    pub fn excess_steps(&self, drum: &Boundary, conditions: &Conditions, time_scale: f64) -> [f64; 2] {
        let for_contacts = self.frequency_for_contacts(drum, conditions);
        let for_ties = (self.frequency_for_ties(drum) / for_contacts).max(1.0) * self.boost() / self.guard.boost;
        [TIME_SCALE_STEPS / time_scale * self.calibration.phase_per_step / for_contacts, for_ties]
    }

    /// Of the causes that multiply the steps in a frame, beside as many ordinary balls in an ordinary
    /// drum, the greatest, with its factor. It has to double them at least.
    pub fn bottleneck(&self, drum: &Boundary, conditions: &Conditions) -> (f64, Bottleneck) {
        use Bottleneck::*;
        let BallStatistics { count, mean_radius, dispersity_factor, .. } = self.statistics;
        let (radius, steps) = (drum.shape().radius(), self.calibration.steps);
        // Ordinary balls cover 30 % of the drum, or are 9 % of it in radius. They cross it in half a second.
        let (ordinary_radius, ordinary_speed) = (radius * (0.26 / count).sqrt().min(0.09), 4.0 * radius);
        let causes = [
            (steps / auto_collision_steps(count), self.calibration.cause),
            (self.auto_overlap(drum) / self.guard.allowed, conditions.accuracy.overlap.map_or(NarrowGap, |_| Overlap)),
            (ordinary_radius / mean_radius, SmallBalls),
            (dispersity_factor, MassRatio),
            (if self.guard.boost > CRUSHING_BOOST { self.guard.boost } else { 1.0 }, Jam),
            (self.speeds.fall / ordinary_speed, Gravity),
            (drum.spin().abs() * radius / ordinary_speed, DrumSpeed),
            (self.speeds.closing / ordinary_speed, if self.is_driven(drum) { DrumSpeed } else { Speed }),
        ];
        causes.iter().fold((2.0, BallCount), |worst, &cause| if cause.0 > worst.0 { cause } else { worst })
    }

    /// A drum throws balls at up to twice its speed, and they may meet head-on.
    fn is_driven(&self, drum: &Boundary) -> bool {
        4.0 * drum.spin().abs() * drum.shape().radius() > self.speeds.closing
    }

    /// Whether forces, rods, strings or a jam keep this frame from ending. What the guards will ask for is not known
    /// beforehand, so that shows only once the steps have been taken.
    pub fn is_endless(&self) -> bool {
        let boost = self.strain_guard.map_or(1.0, |guard| guard.boost);
        let steps = (self.steps - self.steps_before) as f64;
        self.asks_too_much
            || self.guard.is_overcome()
            || boost > JAMMED_BOOST
            || self.boost() > JAMMED_BOOST && steps > JAMMED_STEPS
            || boost > 1.0 && steps > ENDLESS_STEPS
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

fn calibrate(conditions: &Conditions, packing: &Packing) -> Calibration {
    let least_steps = conditions.accuracy.collision_steps.map_or(auto_collision_steps(packing.count), f64::from);
    Calibration::new(&conditions.contact, packing, least_steps)
}
