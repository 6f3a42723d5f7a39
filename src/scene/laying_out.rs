//! How a scene becomes frame 0: its parts, each with the values that were set for it, and the world of them.

use super::parts::Scene;
use crate::experiments::{Caveat, Meter};
use crate::layout::{BadLayout, BallValue, ConnectorValue, PartValue, Plan, connectors, fit};
use crate::physics::{Ball, Connector, Obstacle, World, rotation};
use crate::quantities::floor_of;
use crate::settings::Settings;

/// Frame 0 of a scene.
pub struct Start {
    /// The world, ready to step.
    pub world: World,
    /// What measures the preset's experiment.
    pub meter: Meter,
}

/// What moves in a scene, at frame 0.
#[derive(Clone, Default)]
pub struct Assembly {
    /// Its balls.
    pub balls: Vec<Ball>,
    /// Its connectors. A preset's own are there only with the balls that it has laid out for them.
    pub connectors: Vec<Connector>,
    /// Whether the preset has placed the balls as its experiment needs.
    is_laid_out: bool,
}

impl Scene {
    /// What the settings say about the balls before they are placed.
    pub fn plan(&self) -> Plan<'_> {
        Plan::new(&self.settings, self.preset.sizes, self.preset.cover)
    }

    /// Its own obstacles, or else the preset's, for a drum angle of 0. The lifters are not among them.
    pub fn obstacles(&self) -> Vec<Obstacle> {
        let mut obstacles =
            self.own_obstacles.as_deref().map_or_else(|| (self.preset.obstacles)(&self.plan()), <[_]>::to_vec);
        for &(part, number) in &self.part_values {
            if let PartValue::Obstacle(index, value) = part
                && let Some(obstacle) = obstacles.get_mut(index)
            {
                value.set(obstacle, number);
            }
        }
        obstacles
    }

    /// The y from which heights count, m.
    pub fn floor(&self) -> f64 {
        let Settings { setup, live, .. } = &self.settings;
        floor_of(&setup.shape(), setup.drum_angle, live.rpm != 0.0)
    }

    /// Its balls at frame 0, whether they fit or not.
    pub fn balls(&self) -> Result<Vec<Ball>, BadLayout> {
        Ok(self.assembly()?.balls)
    }

    /// Its connectors likewise. One that has no length of its own has that of frame 0.
    pub fn connectors(&self) -> Vec<Connector> {
        // A crowd is not laid out only to find that nothing joins it.
        let may_have_some =
            self.own_connectors.is_some() || self.own_balls.is_none() && self.preset.connectors.is_some();
        may_have_some.then(|| self.assembly().ok()).flatten().unwrap_or_default().connectors
    }

    /// Both of those.
    pub fn assembly(&self) -> Result<Assembly, BadLayout> {
        match self.own_balls {
            Some(_) => self.assemble(&self.plan()),
            None => self.assemble(&self.plan().among(self.obstacles())?),
        }
    }

    fn assemble(&self, plan: &Plan) -> Result<Assembly, BadLayout> {
        let (balls, is_laid_out) = match &self.own_balls {
            Some(balls) => (balls.to_vec(), false),
            None => self.preset.lay_out(plan)?,
        };
        let of_the_preset = || self.preset.connectors.filter(|_| is_laid_out).map(|connect| connect(plan, &balls));
        let connectors = self.own_connectors.as_deref().map(<[_]>::to_vec).or_else(of_the_preset).unwrap_or_default();
        Ok(self.with_their_values(Assembly { balls, connectors, is_laid_out }))
    }

    /// An `assembly` with the values that were set for its parts. Radii come first, since a height is that of a ball's
    /// lowest point. Connectors come last, since a length moves a ball from where it is.
    fn with_their_values(&self, mut assembly: Assembly) -> Assembly {
        let (mut values, Assembly { balls, connectors, .. }) = (self.part_values.clone(), &mut assembly);
        values.sort_by_key(|&(part, _)| match part {
            PartValue::Ball(_, BallValue::Radius) => 0,
            PartValue::Ball(..) | PartValue::Obstacle(..) => 1,
            PartValue::Connector(..) => 2,
        });
        let mut lengths = Vec::new();
        for (part, number) in values {
            match part {
                PartValue::Ball(index, value) if index < balls.len() => {
                    value.set(&mut balls[index], number, self.floor())
                }
                PartValue::Connector(index, value) if index < connectors.len() => match value {
                    ConnectorValue::Length => lengths.push((index, number)),
                    ConnectorValue::Stiffness => connectors[index].stiffness = number,
                    ConnectorValue::Damping => connectors[index].damping = number,
                },
                _ => {}
            }
        }
        connectors::set_lengths(connectors, &lengths, balls, rotation(self.settings.setup.drum_angle));
        assembly
    }

    /// The same scene, with the values that were set for its own parts written into those.
    pub fn folded(&self) -> Self {
        let mut scene = self.clone();
        if self.part_values.is_empty() {
            return scene;
        }
        scene.own_obstacles = self.own_obstacles.as_ref().map(|_| self.obstacles().into());
        if let Some(Ok(Assembly { balls, connectors, .. })) = self.own_balls.as_ref().map(|_| self.assembly()) {
            scene.own_balls = Some(balls.into());
            scene.own_connectors = self.own_connectors.as_ref().map(|_| connectors.into());
        }
        scene.part_values.retain(|(part, _)| match part {
            PartValue::Ball(..) | PartValue::Connector(..) => self.own_balls.is_none(),
            PartValue::Obstacle(..) => self.own_obstacles.is_none(),
        });
        scene
    }

    /// Builds frame 0, or says why the balls cannot be placed.
    pub fn start(&self) -> Result<Start, BadLayout> {
        // Every part is named, so that a new one cannot be added without saying what it does to the experiment.
        let Self {
            preset,
            settings,
            own_balls,
            own_obstacles,
            own_connectors,
            part_values,
            worksheet: _,
            markings: _,
            title: _,
            note: _,
        } = self;
        let (plan, Settings { setup, live, .. }) = (self.plan().among(self.obstacles())?, settings);
        plan.check_ball_radius()?;
        let Assembly { balls, connectors, is_laid_out } = self.assemble(&plan)?;
        if own_balls.is_some() || !part_values.is_empty() {
            let allowed = fit::allowed_overlap(balls.len(), live) + 1e-9;
            fit::check(&balls, setup, allowed)?;
            fit::check_obstacles(&balls, &plan.boundary, setup, allowed)?;
        }
        connectors::check(&connectors, &balls, plan.turn, setup.drum_radius)?;
        let is_by_hand = own_balls.is_some() || part_values.iter().any(|&(part, _)| !preset.tolerates_value(part));
        let world = World::connected(balls, &connectors, setup.inertia, plan.boundary, live.conditions())?;
        let meter = if is_by_hand {
            Meter::idle(preset, Caveat::OwnBalls)
        } else if own_connectors.as_ref().is_some_and(|own| !own.is_empty() || preset.connectors.is_some()) {
            Meter::idle(preset, Caveat::OwnConnectors)
        } else if is_laid_out {
            let may_be_altered = own_obstacles.is_some() || !part_values.is_empty();
            Meter::new(preset, settings, &world, may_be_altered && self.obstacles() != (preset.obstacles)(&self.plan()))
        } else {
            Meter::idle(preset, Caveat::Because((preset.needs)()))
        };
        Ok(Start { meter, world })
    }
}
