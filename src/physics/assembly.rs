//! How a world is put together at frame 0.

use super::ball::{Ball, check_balls};
use super::boundary::Boundary;
use super::collisions::CollisionLog;
use super::conditions::Conditions;
use super::connector::{Connector, ConnectorKind, MOST_CONNECTORS};
use super::constraints::Constraints;
use super::forces::applied::Applied;
use super::forces::attraction::Attraction;
use super::forces::springs::Springs;
use super::forces::{Force, ForceStage};
use super::invalid::Invalid;
use super::ledger::{FrameSummary, Ledger};
use super::solver;
use super::step_control::StepControl;
use super::world::World;
use glam::DVec2;
use std::sync::Arc;

impl World {
    /// Frame 0 of `balls`, of which there may be none. Each has I = `inertia` m r² (0.01 to 1), and its
    /// centre inside `boundary`. Balls that overlap are eased apart, not flung.
    pub fn new(balls: Vec<Ball>, inertia: f64, boundary: Boundary, conditions: Conditions) -> Result<Self, Invalid> {
        Self::connected(balls, &[], inertia, boundary, conditions)
    }

    /// The same, with up to [`MOST_CONNECTORS`] `connectors`.
    pub fn connected(
        balls: Vec<Ball>,
        connectors: &[Connector],
        inertia: f64,
        boundary: Boundary,
        conditions: Conditions,
    ) -> Result<Self, Invalid> {
        // Constraints need double precision, from before the balls' places are first rounded.
        let is_constrained =
            connectors.iter().any(|it| it.kind != ConnectorKind::Spring) || balls.iter().any(|ball| ball.is_sticky);
        let mut world = Self::of_contacts_alone(balls, inertia, boundary, conditions, is_constrained)?;
        let connectors = world.with_their_lengths(connectors)?;
        world.start_with(Applied::of(&world.balls))?;
        world.start_with(Attraction::of(&conditions))?;
        world.start_with(Springs::of(&connectors, &world.balls))?;
        world.constrain(connectors);
        Ok(world)
    }

    /// This world with a force that is part of its start, so that the energy which it stores is not booked as work.
    pub fn with_force<F: Force>(mut self, force: F) -> Result<Self, Invalid> {
        self.start_with(Some(force)).map(|()| self)
    }

    fn start_with<F: Force>(&mut self, force: Option<F>) -> Result<(), Invalid> {
        if force.is_some() {
            let work = self.ledger.work;
            self.set_force(force)?;
            self.ledger.work = work;
        }
        Ok(())
    }

    fn of_contacts_alone(
        balls: Vec<Ball>,
        inertia: f64,
        mut boundary: Boundary,
        conditions: Conditions,
        is_constrained: bool,
    ) -> Result<Self, Invalid> {
        check_balls(&balls, inertia)?;
        boundary.check(&balls)?;
        conditions.check()?;
        boundary.set_spin(conditions.drum_spin, 0.0);
        let mut control = StepControl::new(&balls, inertia, &boundary, &conditions);
        if is_constrained {
            control.constrain(&conditions);
        }
        control.adapt(&balls, &boundary, &conditions, 0.0, None);
        let step = control.plan(&boundary, &conditions, f64::INFINITY);
        let is_double = control.precision_inputs(&balls, &boundary, &step, 0, 0.0).need_double(false);
        let mut world = Self {
            solver: solver::for_balls(&balls, inertia, &boundary, &step, is_double),
            accelerations: Vec::new(),
            blocks: (0..balls.len()).filter(|&index| balls[index].is_block).collect(),
            balls,
            inertia,
            conditions,
            last_drum_spin: boundary.spin(),
            boundary,
            forces: ForceStage::default(),
            time_scale: f64::INFINITY,
            constraints: Constraints::default(),
            control,
            step,
            lag: 0.0,
            is_thrown: false,
            ledger: Ledger::default(),
            last_frame: FrameSummary::default(),
            log: CollisionLog::default(),
        };
        // Only the solver can tell how deep the balls were placed.
        world.last_frame.overlap = world.adapt(None);
        Ok(world)
    }

    /// Checks some `connectors`, and gives each that has no length the one that it has now.
    fn with_their_lengths(&self, connectors: &[Connector]) -> Result<Arc<[Connector]>, Invalid> {
        if connectors.len() > MOST_CONNECTORS {
            return Err(Invalid::ConnectorCount(connectors.len()));
        }
        let with_its_length = |(index, connector): (usize, &Connector)| {
            connector.check(index, self.count())?;
            let distance = connector.span(|ball| self.balls[ball].position(), self.step.pose.turn).length;
            let whole = Connector { length: connector.length.or(Some(distance)), ..connector.clone() };
            if connector.reaches(distance) { Ok(whole) } else { Err(Invalid::OutOfReach(index)) }
        };
        connectors.iter().enumerate().map(with_its_length).collect()
    }

    /// Adds the rods and the strings among some `connectors`, and the sticky balls' bonds.
    fn constrain(&mut self, connectors: Arc<[Connector]>) {
        let Conditions { gravity, drag, contact, .. } = self.conditions;
        self.constraints = Constraints::new(&self.balls, self.inertia, connectors, &self.step, &contact);
        if self.constraints.is_idle() {
            return;
        }
        let shortest = self.constraints.shortest().map_or(f64::INFINITY, |(_, length)| length);
        let strain = self.constraints.most_strained().map_or(0.0, |(_, strain)| strain.max(0.0));
        self.control.guard_ties(shortest, strain);
        self.adapt(None);
        let acceleration =
            |(ball, force): (&Ball, DVec2)| force / ball.mass - gravity * DVec2::Y - drag * ball.velocity();
        let accelerations = self.balls.iter().zip(self.forces.sums(self.count())).map(acceleration).collect();
        self.constraints.preload(&self.balls, accelerations, self.step.pose.turn, self.boundary.spin());
        self.constraints.add_to(self.solver.as_mut(), 1.0);
        self.ledger.shift_torque(self.constraints.drum_torque());
    }
}
