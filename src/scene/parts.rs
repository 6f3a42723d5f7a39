//! What a scene is made of, and how it becomes frame 0.

use super::changes::{Changes, Setting};
use crate::experiments::{Meter, PRESETS, Preset};
use crate::input::Value;
use crate::layout::{Misfit, Plan, fit};
use crate::physics::{Ball, Boundary, World};
use crate::settings::{Settings, Setup};
use std::rc::Rc;

/// A setup from which a run can start.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The preset, which gives the layout and the experiment.
    pub preset: &'static Preset,
    /// The settings.
    pub settings: Settings,
    /// Balls that were given one by one, in place of the preset's layout.
    pub own_balls: Option<Rc<[Ball]>>,
}

/// Frame 0 of a scene.
pub struct Start {
    /// The world, ready to step.
    pub world: World,
    /// What measures the preset's experiment.
    pub meter: Meter,
}

impl Default for Scene {
    fn default() -> Self {
        Self::of(PRESETS[0])
    }
}

impl Scene {
    /// A preset, with its own values.
    pub fn of(preset: &'static Preset) -> Self {
        Self { preset, settings: preset.settings(), own_balls: None }
    }

    /// This scene after those of `changes` that are not about the view. A new preset, count or size
    /// drops its own balls.
    pub fn changed(&self, changes: &Changes) -> Self {
        let mut scene = changes.preset.filter(|&preset| preset != self.preset).map_or_else(|| self.clone(), Self::of);
        changes.common.iter().for_each(|change| scene.settings.apply(change));
        let sizes = |setup: &Setup| (setup.balls, setup.drum_radius, setup.ball_radius, setup.size_spread);
        if sizes(&scene.settings.setup) != sizes(&self.settings.setup) {
            scene.own_balls = None;
        }
        scene
    }

    /// Whether the two differ in nothing but their live settings.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.preset == other.preset && self.settings.setup == other.settings.setup
    }

    /// A setting's value in its public form, unless it is not part of this scene.
    pub fn value(&self, setting: Setting) -> Option<Value> {
        match setting {
            Setting::Preset => Some(self.preset.name.into()),
            Setting::Common(key) => self.settings.value(key),
        }
    }

    /// Every setting that is part of this scene, by name.
    pub fn values(&self) -> Vec<(&'static str, Value)> {
        Setting::all().into_iter().filter_map(|setting| Some((setting.name(), self.value(setting)?))).collect()
    }

    /// What the settings say about the balls before they are placed.
    pub fn plan(&self) -> Plan<'_> {
        Plan::new(&self.settings, self.preset.sizes)
    }

    /// Builds frame 0, or says why the balls cannot be placed.
    pub fn start(&self) -> Result<Start, Misfit> {
        let (plan, Settings { setup, live }) = (self.plan(), &self.settings);
        plan.check_ball_radius()?;
        let (balls, has_layout) = match &self.own_balls {
            Some(balls) => fit::check(balls, setup, fit::MOST_OVERLAP + 1e-9).map(|()| (balls.to_vec(), false))?,
            None => self.preset.lay_out(&plan)?,
        };
        let boundary = Boundary::new(plan.shape, setup.drum_angle);
        let world = World::new(balls, setup.inertia, boundary, live.conditions()).expect("the balls were checked");
        Ok(Start { meter: Meter::new(self.preset, &self.settings, &world, has_layout), world })
    }
}
