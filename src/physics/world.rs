//! The whole simulation: time, the drum, the solver and the energy ledger.

use super::bodies::Kick;
use super::drum::{Drum, Turn};
use super::lanes::larger;
use super::material::Material;
use super::solver::{self, Solver, Stage};
use super::stiffness::Governor;
use super::{Ball, Conditions, Energy, FRAME_RATE, Hand, Touch};
use std::borrow::Cow;

/// The top speed that a run may reach, in drum radii a second. A frame's cost grows with it.
pub const SPEED_LIMIT_IN_RADII: f64 = 200.0;

/// The rest of the present frame, cut into equal steps.
#[derive(Clone, Copy, Debug, Default)]
struct Schedule {
    /// The part of the frame that had passed when it was cut.
    start: f64,
    steps: u64,
    taken: u64,
}

impl Schedule {
    /// A cut from `start` on, at no fewer than `frame_steps` to the frame.
    fn new(start: f64, frame_steps: f64) -> Self {
        // The allowance keeps rounding from adding a step when the rate is meant to stay.
        Self { start, steps: ((1.0 - start) * frame_steps - 1e-6).ceil().max(1.0) as u64, taken: 0 }
    }

    fn phase(&self) -> f64 {
        self.start + (1.0 - self.start) * self.taken as f64 / self.steps as f64
    }

    fn dt(&self) -> f64 {
        (1.0 - self.start) / self.steps as f64 / FRAME_RATE
    }
}

/// Balls in a drum at one instant. A clone goes on exactly as the original does.
#[derive(Clone)]
pub struct World {
    solver: Box<dyn Solver>,
    /// The balls as they were when this frame began.
    balls: Vec<Ball>,
    inertia: f64,
    conditions: Conditions,
    drum: Drum,
    /// The drum's angular velocity in the last step. A new one takes hold with the next.
    last_drum_spin: f64,
    hand: Option<Hand>,
    /// The ball that the hand pulled at the end of the last step, and the force, N.
    pulled: Option<(usize, [f64; 2])>,

    governor: Governor,
    material: Material,
    /// The contact frequency that the governor asked for, rad/s. Whole steps make the true one higher.
    frequency: f64,
    stage: Stage,
    turn_per_step: Turn,

    frame: u64,
    schedule: Schedule,
    steps: u64,
    /// How far the velocities lag the positions, s: half a step, or nothing.
    lag: f64,
    /// The deepest compression in this frame, in radii.
    deepest: f64,
    torque: f64,
    work: f64,
    lost: f64,
}

impl World {
    /// Frame 0 of `balls`, of which there must be 1 to 65,000, all inside `drum`, with I = `inertia` m r².
    pub fn new(balls: Vec<Ball>, mut drum: Drum, inertia: f64, conditions: Conditions) -> Self {
        drum.set_spin(conditions.drum_spin, 0.0);
        let governor = Governor::new(&balls, &drum);
        let material = material_for(&conditions, inertia, &governor);
        let frequency = governor.foresee(&balls, &drum, &conditions);
        let schedule = Schedule::new(0.0, frame_steps(frequency, &material, &governor));
        let stage = stage_for(schedule.dt(), 0.0, &drum, &material, &conditions);
        let solver = solver::for_balls(&balls, inertia, &stage);
        Self {
            solver,
            balls,
            inertia,
            conditions,
            last_drum_spin: drum.spin,
            drum,
            hand: None,
            pulled: None,
            governor,
            material,
            frequency,
            turn_per_step: Turn::by(stage.swept),
            stage,
            frame: 0,
            schedule,
            steps: 0,
            lag: 0.0,
            deepest: 0.0,
            torque: 0.0,
            work: 0.0,
            lost: 0.0,
        }
    }

    /// Takes one step. Returns whether it completed a frame.
    pub fn step(&mut self) -> bool {
        let dt = self.stage.dt;
        // Velocity Verlet, with one step's closing half kick joined to the next one's opening half.
        // A new stage has a span of zero, so it too is taken up here.
        if self.stage.kick.span != self.lag + dt / 2.0 {
            self.stage.kick.span = self.lag + dt / 2.0;
            self.solver.prepare(&self.stage);
        }
        self.stage.turn = self.stage.turn.then(self.turn_per_step);
        let outcome = self.solver.step(&self.stage);
        self.lag = dt / 2.0;
        self.last_drum_spin = self.drum.spin;
        self.lost += outcome.lost;
        self.work += (self.torque + outcome.torque) / 2.0 * self.stage.swept;
        self.torque = outcome.torque;
        if self.hand.is_some() || self.pulled.is_some() {
            self.pull();
        }
        self.deepest = larger(self.deepest, outcome.deepest);
        self.steps += 1;
        self.schedule.taken += 1;

        let frame_is_over = self.schedule.taken == self.schedule.steps;
        if frame_is_over {
            self.begin_frame();
        } else if outcome.deepest > self.governor.alarm() {
            self.frequency = self.governor.leap() * self.true_frequency();
            self.reschedule(self.material);
        }
        frame_is_over
    }

    /// Books the hand's work over the last step, by the trapezium rule, and applies its new force.
    fn pull(&mut self) {
        let half_step = self.stage.dt / 2.0;
        if let Some((ball, [fx, fy])) = self.pulled.take() {
            let (_, [vx, vy]) = self.solver.locate(ball);
            self.work += (fx * vx + fy * vy) * half_step;
        }
        if let Some(hand) = self.hand {
            let (position, velocity @ [vx, vy]) = self.solver.locate(hand.ball);
            let force @ [fx, fy] = hand.acceleration(position, velocity).map(|a| a * self.balls[hand.ball].mass);
            self.solver.pull(hand.ball, force);
            self.work += (fx * vx + fy * vy) * half_step;
            self.pulled = Some((hand.ball, force));
        }
    }

    fn begin_frame(&mut self) {
        self.solver.read(&self.closing_kick(), &mut self.balls);
        self.solver.begin_frame();
        self.frame += 1;
        self.schedule = Schedule::new(0.0, 1.0);

        let spin = self.drum.spin;
        self.drum.set_spin((spin.abs() - self.conditions.brake / FRAME_RATE).max(0.0).copysign(spin), self.time());
        let foreseen = self.governor.foresee(&self.balls, &self.drum, &self.conditions);
        self.frequency = self.governor.choose(self.frequency, foreseen, std::mem::take(&mut self.deepest));
        self.reschedule(self.material);
    }

    /// Cuts the rest of the frame into steps that suit `self.frequency` and `material`.
    fn reschedule(&mut self, material: Material) {
        let (time, before) = (self.time(), self.true_frequency());
        self.schedule = Schedule::new(self.schedule.phase(), frame_steps(self.frequency, &material, &self.governor));
        let dt = self.schedule.dt();
        let ratio = material.phase_per_step / dt / before;
        let slip_spring = material.laws(dt, 0.0)[0].slip_spring;
        let slip_ratio = (slip_spring / self.stage.laws[0].slip_spring).sqrt();
        if ratio != 1.0 || slip_ratio != 1.0 {
            self.catch_up();
            self.solver.stiffen(ratio, slip_ratio);
            self.torque *= ratio;
            if let Some((ball, force)) = self.pulled {
                // That scaled every force, and the hand's is no contact's.
                self.solver.pull(ball, force.map(|f| f * (1.0 - ratio)));
            }
        }
        self.material = material;
        self.stage = stage_for(dt, time, &self.drum, &material, &self.conditions);
        self.turn_per_step = Turn::by(self.stage.swept);
    }

    /// Brings the velocities to the same instant as the positions.
    fn catch_up(&mut self) {
        self.lost += self.solver.kick(&self.closing_kick());
        self.lag = 0.0;
    }

    fn closing_kick(&self) -> Kick {
        Kick { span: self.lag, ..self.stage.kick }
    }

    fn true_frequency(&self) -> f64 {
        self.material.phase_per_step / self.stage.dt
    }

    /// Changes the conditions from this instant on. No position or velocity changes.
    pub fn set_conditions(&mut self, conditions: Conditions) {
        self.catch_up();
        let old = std::mem::replace(&mut self.conditions, conditions);
        if conditions.drum_spin != old.drum_spin {
            self.drum.set_spin(conditions.drum_spin, self.time());
        }
        let balls = self.balls();
        let work = balls.iter().map(|ball| ball.mass * (conditions.gravity - old.gravity) * ball.y).sum::<f64>();
        self.frequency = larger(self.frequency, self.governor.foresee(&balls, &self.drum, &conditions));
        self.work += work;
        self.reschedule(material_for(&conditions, self.inertia, &self.governor));
    }

    /// Takes hold of a ball, moves the hold, or lets go.
    pub fn set_hand(&mut self, hand: Option<Hand>) {
        self.hand = hand;
    }

    /// The hold on a ball, if there is one.
    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }

    /// Completed frames.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// Whether no step of the next frame has been taken.
    pub fn is_between_frames(&self) -> bool {
        self.schedule.phase() == 0.0
    }

    /// Steps taken since frame 0.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The length of a step at present, s.
    pub fn step_seconds(&self) -> f64 {
        self.stage.dt
    }

    /// Simulated time, s.
    pub fn time(&self) -> f64 {
        (self.frame as f64 + self.schedule.phase()) / FRAME_RATE
    }

    /// The drum's shape and angular velocity.
    pub fn drum(&self) -> &Drum {
        &self.drum
    }

    /// The drum's angle, rad, not wrapped.
    pub fn drum_angle(&self) -> f64 {
        self.drum.angle_at(self.time())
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
    pub fn touches(&self, visit: &mut dyn FnMut(Touch)) {
        self.solver.touches(visit);
    }

    /// The ledger.
    pub fn energy(&self) -> Energy {
        let elastic = self.solver.elastic_energy(&self.stage);
        let mut energy = Energy { elastic, work: self.work, lost: self.lost, ..Energy::default() };
        for ball in self.balls().iter() {
            let rim = ball.spin * ball.radius;
            energy.kinetic += ball.mass * (ball.vx * ball.vx + ball.vy * ball.vy) / 2.0;
            energy.rotational += self.inertia * ball.mass * rim * rim / 2.0;
            energy.potential += ball.mass * self.conditions.gravity * ball.y;
        }
        energy
    }

    /// The index and the speed of a ball that began this frame past the speed limit.
    pub fn speeding(&self) -> Option<(usize, f64)> {
        let limit = SPEED_LIMIT_IN_RADII * self.drum.shape.radius;
        let index = self.balls.iter().position(|ball| ball.vx * ball.vx + ball.vy * ball.vy > limit * limit)?;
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
        size_of::<Self>() + size_of_val(&self.balls[..]) + self.solver.bytes()
    }
}

fn material_for(conditions: &Conditions, inertia: f64, governor: &Governor) -> Material {
    let restitutions = [conditions.restitution, conditions.wall_restitution];
    Material::new(restitutions, inertia, governor.collision_steps(), governor.crowding)
}

fn frame_steps(frequency: f64, material: &Material, governor: &Governor) -> f64 {
    larger(frequency / material.phase_per_step / FRAME_RATE, governor.frame_steps())
}

fn stage_for(dt: f64, time: f64, drum: &Drum, material: &Material, conditions: &Conditions) -> Stage {
    // With this rate, 1 - rate dt equals exp(-drag dt) to second order.
    let stepped = |drag: f64| drag / (1.0 + drag * dt / 2.0);
    Stage {
        kick: Kick {
            span: 0.0,
            gravity: conditions.gravity,
            drag: stepped(conditions.drag),
            spin_drag: stepped(conditions.spin_drag),
        },
        dt,
        laws: material.laws(dt, conditions.friction),
        shape: drum.shape.clone(),
        turn: Turn::by(drum.angle_at(time)),
        swept: drum.spin * dt,
    }
}
