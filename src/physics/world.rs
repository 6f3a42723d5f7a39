//! The whole simulation: the balls, the drum, the step's control and the energy ledger.

use super::accuracy::{AccuracyInForce, Bottleneck};
use super::ball::{Ball, check_balls};
use super::bodies::Kick;
use super::boundary::{Boundary, Obstacle, Shape};
use super::collisions::{Collision, CollisionLog, MOST_BALLS_LOGGED, Movement};
use super::conditions::Conditions;
use super::contact::Contact;
use super::hand::Hand;
use super::invalid::Invalid;
use super::ledger::{Energy, FrameSummary, Ledger};
use super::schedule::FRAME_RATE;
use super::solver::{self, Solver};
use super::step::Step;
use super::step_control::{Next, StepControl};
use glam::DVec2;
use std::borrow::Cow;

/// The top speed that a run may reach, in drum radii a second. A frame's cost grows with it.
pub const SPEED_LIMIT_IN_RADII: f64 = 200.0;

/// Sunk contacts are eased apart every so many steps. They recover with this time constant, s, and no
/// faster than this share of the top speed that the scene has had, so that nothing is flung.
const RECOVERY_STEPS: u64 = 32;
const RECOVERY_SECONDS: f64 = 0.25;
const RECOVERY_SPEED: f64 = 5e-4;

/// A contact that lasts this many times as long as a lone collision is not logged as one.
const LASTING_COLLISIONS: f64 = 4.0;

/// Balls in a drum at one instant. A clone goes on exactly as the original does.
#[derive(Clone)]
pub struct World {
    solver: Box<dyn Solver>,
    /// The balls as they were when this frame began.
    balls: Vec<Ball>,
    inertia: f64,
    conditions: Conditions,
    boundary: Boundary,
    /// The drum's angular velocity in the last step. A new one takes hold with the next.
    last_drum_spin: f64,
    hand: Option<Hand>,
    /// The ball that the hand pulled at the end of the last step, and the force, N.
    pulled: Option<(usize, DVec2)>,
    control: StepControl,
    step: Step,
    /// How far the velocities lag the positions, s: half a step, or nothing.
    lag: f64,
    ledger: Ledger,
    last_frame: FrameSummary,
    log: CollisionLog,
}

impl World {
    /// Frame 0 of `balls`, of which there may be none, each with I = `inertia` m r² (0.01 to 1) and its centre inside `boundary`.
    pub fn new(
        balls: Vec<Ball>,
        inertia: f64,
        mut boundary: Boundary,
        conditions: Conditions,
    ) -> Result<Self, Invalid> {
        check_balls(&balls, inertia)?;
        boundary.check(&balls)?;
        conditions.check()?;
        boundary.set_spin(conditions.drum_spin, 0.0);
        let mut control = StepControl::new(&balls, inertia, &boundary, &conditions);
        control.adapt(&balls, &boundary, &conditions, 0.0, None);
        let step = control.plan(&boundary, &conditions);
        let is_double = control.demands(&balls, &boundary, &step, 0, 0.0).need_double(false);
        let mut world = Self {
            solver: solver::for_balls(&balls, inertia, &boundary, &step, is_double),
            balls,
            inertia,
            conditions,
            last_drum_spin: boundary.spin(),
            boundary,
            hand: None,
            pulled: None,
            control,
            step,
            lag: 0.0,
            ledger: Ledger::default(),
            last_frame: FrameSummary::default(),
            log: CollisionLog::default(),
        };
        // Only the solver can tell how deep the balls were placed.
        world.last_frame.overlap = world.adapt(None);
        Ok(world)
    }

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
        self.lag = dt / 2.0;
        self.last_drum_spin = self.boundary.spin();
        self.ledger.book_step(outcome.lost, outcome.reaction, self.step.pose.swept, dt);
        if self.hand.is_some() || self.pulled.is_some() {
            self.pull();
        }
        if self.control.steps.is_multiple_of(RECOVERY_STEPS) {
            let seconds = RECOVERY_STEPS as f64 * dt;
            let most = RECOVERY_SPEED * self.control.top_speed * seconds;
            let (energy, deepest) = self.solver.recover(seconds / RECOVERY_SECONDS, most);
            self.ledger.book_recovery(energy);
            // This takes in the balls that are sunk without a force, which a step passes over.
            outcome.overlaps.now = outcome.overlaps.now.max(deepest);
        }
        let next = self.control.count_step(outcome.overlaps, outcome.travel);
        if self.balls.len() <= MOST_BALLS_LOGGED {
            self.log_collisions();
        }
        match next {
            Next::SameStep => {}
            Next::OtherStep => self.replan(),
            Next::NewFrame => self.begin_frame(),
        }
        next == Next::NewFrame
    }

    fn log_collisions(&mut self) {
        let Self { solver, log, control, step, .. } = self;
        let lasting_steps = (LASTING_COLLISIONS * control.calibration.steps).floor();
        let (movement, time) = (|ball: usize| solver.locate(ball).1, control.time());
        solver.contacts(&step.pose, Some(lasting_steps), &mut |contact| {
            log.note(contact, time, step.dt, &movement);
        });
        if !log.is_idle() {
            log.end_step(lasting_steps, &movement);
        }
    }

    /// Books the hand's work over the last step, by the trapezium rule, and applies its new force.
    fn pull(&mut self) {
        let half_step = self.step.dt / 2.0;
        if let Some((ball, force)) = self.pulled.take() {
            self.ledger.work += force.dot(self.solver.locate(ball).1.velocity) * half_step;
        }
        if let Some(hand) = self.hand {
            let (position, Movement { velocity, .. }) = self.solver.locate(hand.ball);
            let force = hand.acceleration(position, velocity) * self.balls[hand.ball].mass;
            self.solver.pull(hand.ball, force);
            self.ledger.work += force.dot(velocity) * half_step;
            self.pulled = Some((hand.ball, force));
        }
    }

    fn begin_frame(&mut self) {
        self.solver.read(&self.closing_kick(), &mut self.balls);
        self.solver.begin_frame();
        self.boundary.begin_frame(self.conditions.brake, self.time());
        let deepest = self.control.begin_frame(&self.balls, &self.boundary, &self.conditions);
        self.replan();
        let loss_rate;
        (self.last_frame, loss_rate) = self.ledger.end_frame(deepest, self.shape().perimeter());
        self.choose_precision(loss_rate);
    }

    fn choose_precision(&mut self, loss_rate: f64) {
        let demands = self.control.demands(&self.balls, &self.boundary, &self.step, self.contact_count(), loss_rate);
        let is_double = self.solver.is_double_precision();
        if demands.need_double(is_double) != is_double {
            self.solver = self.solver.to_other(&self.balls, &self.boundary, &self.step);
        }
    }

    /// Fits the step to the conditions. Returns the deepest overlap at present.
    fn adapt(&mut self, jolt: Option<f64>) -> f64 {
        let (balls, (_, deepest)) = (self.balls().into_owned(), self.solver.recover(0.0, 0.0));
        self.control.adapt(&balls, &self.boundary, &self.conditions, deepest, jolt);
        self.replan();
        deepest
    }

    /// Plans the rest of the frame, and carries the contacts over to its stiffness.
    fn replan(&mut self) {
        let step = self.control.plan(&self.boundary, &self.conditions);
        let ratio = step.frequency / self.step.frequency;
        let slip_ratio = (step.laws[0].slip_spring / self.step.laws[0].slip_spring).sqrt();
        if ratio != 1.0 || slip_ratio != 1.0 {
            self.catch_up();
            self.solver.stiffen(ratio, slip_ratio);
            self.ledger.scale_forces(ratio);
            if let Some((ball, force)) = self.pulled {
                // That scaled every force, and the hand's is no contact's.
                self.solver.pull(ball, force * (1.0 - ratio));
            }
        }
        if step.dt > 1.05 * self.step.dt {
            self.solver.relist(&step);
        }
        self.step = step;
    }

    /// Brings the velocities to the same instant as the positions.
    fn catch_up(&mut self) {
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
        self.catch_up();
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
        let jolt = (self.boundary.spin() - self.last_drum_spin).abs() * self.shape().radius();
        self.adapt((self.control.calibration.steps > 0.9 * steps).then_some(jolt));
        Ok(())
    }

    /// Takes hold of a ball, moves the hold, or lets go.
    pub fn set_hand(&mut self, hand: Option<Hand>) -> Result<(), Invalid> {
        if let Some(hand) = hand {
            hand.check(self.count())?;
        }
        self.hand = hand;
        Ok(())
    }

    /// The hold on a ball, if there is one.
    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }

    /// Completed frames.
    pub fn frame(&self) -> u64 {
        self.control.frame
    }

    /// Whether no step of the next frame has been taken.
    pub fn is_between_frames(&self) -> bool {
        self.control.is_between_frames()
    }

    /// Steps taken since frame 0.
    pub fn steps(&self) -> u64 {
        self.control.steps
    }

    /// The length of a step at present, s.
    pub fn step_seconds(&self) -> f64 {
        self.step.dt
    }

    /// Simulated time, s.
    pub fn time(&self) -> f64 {
        self.control.time()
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
        let elastic = self.solver.elastic_energy(&self.step);
        self.ledger.energy(&self.balls(), self.inertia, self.conditions.gravity, elastic)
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
        size_of::<Self>() + size_of_val(&self.balls[..]) + self.solver.bytes() + self.log.bytes()
    }
}
