//! What a scene is made of, and how it becomes frame 0.

use super::changes::Changes;
use super::setting::Setting;
use super::worksheet::Worksheet;
use crate::experiments::{Caveat, Look, Meter, PRESETS, Preset};
use crate::layout::{BadLayout, BallValue, PartValue, Plan, fit};
use crate::msg;
use crate::physics::{Ball, Obstacle, World};
use crate::quantities::floor_of;
use crate::settings::{Settings, Setup};
use crate::validation::Scalar;
use std::rc::Rc;

/// Up to this many balls of a scene's own each get a line in its graph.
const MOST_COMPARED: usize = 5;

/// So many characters of four bytes each, and an ending, fit in a file's name.
const LONGEST_FILE_STEM: usize = 60;

/// A setup from which a run can start.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The preset, which gives the layout and the experiment.
    pub preset: &'static Preset,
    /// The settings.
    pub settings: Settings,
    /// Balls that were given one by one, in place of the preset's layout.
    pub own_balls: Option<Rc<[Ball]>>,
    /// How its own balls are marked, by index. Any past the end of this are plain.
    pub markings: Rc<[Marking]>,
    /// Obstacles that were given one by one, in place of the preset's, for a drum angle of 0.
    pub own_obstacles: Option<Rc<[Obstacle]>>,
    /// Values that take the place of those that its balls and obstacles would have, in the order in which they were set.
    pub part_values: Vec<(PartValue, f64)>,
    /// Its own controls and results, and what a class is to do with it.
    pub worksheet: Option<Rc<Worksheet>>,
    /// A title in place of the preset's, unless it is empty.
    pub title: String,
    /// A note in place of the preset's words, unless it is empty.
    pub note: String,
}

/// How a ball looks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marking {
    /// Text in place of its number, unless it is empty.
    pub label: String,
    /// Its colour as `#rrggbb`, unless it is empty.
    pub colour: String,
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
        Self {
            preset,
            settings: preset.settings(),
            own_balls: None,
            markings: Rc::default(),
            own_obstacles: None,
            part_values: Vec::new(),
            worksheet: None,
            title: String::new(),
            note: String::new(),
        }
    }

    /// This scene after those of `changes` that are to settings of the run. A new preset, count or size drops its own
    /// balls.
    pub fn changed(&self, changes: &Changes) -> Self {
        let mut scene = changes.preset.filter(|&preset| preset != self.preset).map_or_else(|| self.clone(), Self::of);
        let before = scene.settings.clone();
        apply(changes, &mut scene.settings);
        (scene.preset.follow)(&before, &mut scene.settings);
        // What was asked for comes before what follows from it.
        apply(changes, &mut scene.settings);
        let sizes = |setup: &Setup| (setup.balls, setup.drum_radius, setup.ball_radius, setup.size_spread);
        if sizes(&scene.settings.setup) != sizes(&self.settings.setup) {
            let (had_own_balls, count) = (scene.own_balls.take().is_some(), scene.settings.setup.balls);
            scene.markings = Rc::default();
            scene
                .part_values
                .retain(|&(part, _)| !matches!(part, PartValue::Ball(index, _) if had_own_balls || index >= count));
            scene.renumber_worksheet(|index| (index < count).then_some(index), Some);
        }
        // A preset's obstacles come and go with its settings.
        if scene.own_obstacles.is_none() && (scene.worksheet.is_some() || !scene.part_values.is_empty()) {
            let count = (scene.preset.obstacles)(&scene.plan()).len();
            scene.part_values.retain(|&(part, _)| !matches!(part, PartValue::Obstacle(index, _) if index >= count));
            scene.renumber_worksheet(Some, |index| (index < count).then_some(index));
        }
        scene
    }

    /// Keeps its worksheet true of parts that have moved in their lists: see [`Worksheet::renumber`].
    pub fn renumber_worksheet(
        &mut self,
        ball: impl Fn(usize) -> Option<usize>,
        obstacle: impl Fn(usize) -> Option<usize>,
    ) {
        if let Some(worksheet) = &mut self.worksheet {
            Rc::make_mut(worksheet).renumber(ball, obstacle);
        }
    }

    /// The same scene, with the values that were set for its own parts written into those.
    pub fn folded(&self) -> Self {
        let mut scene = self.clone();
        if !self.part_values.is_empty() {
            scene.own_balls = self.own_balls.as_ref().map(|own| self.with_their_values(own.to_vec()).into());
            scene.own_obstacles = self.own_obstacles.as_ref().map(|_| self.obstacles().into());
            scene.part_values.retain(|(part, _)| match part {
                PartValue::Ball(..) => self.own_balls.is_none(),
                PartValue::Obstacle(..) => self.own_obstacles.is_none(),
            });
        }
        scene
    }

    /// Whether the two differ in nothing but their live settings.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.preset == other.preset
            && self.settings.setup == other.settings.setup
            && self.settings.parameters == other.settings.parameters
            && self.part_values == other.part_values
    }

    /// Whether the two have the same balls and obstacles, wherever their settings may put them.
    pub fn has_the_parts_of(&self, other: &Self) -> bool {
        (self.preset, self.ball_count(), &self.own_balls, &self.own_obstacles)
            == (other.preset, other.ball_count(), &other.own_balls, &other.own_obstacles)
    }

    /// Whether it has balls or obstacles in place of its preset's.
    pub fn has_own_parts(&self) -> bool {
        self.own_balls.is_some() || self.own_obstacles.is_some()
    }

    /// Whether it has a title or a note.
    pub fn has_texts(&self) -> bool {
        !(self.title.is_empty() && self.note.is_empty())
    }

    /// What its graph plots unless the view says otherwise, as the setting `graph` would name it.
    pub fn usual_graph(&self) -> String {
        // A scene that someone has built does not ask its preset's question. A few balls are compared with each other.
        let quantity = if self.settings.live.gravity > 0.0 { "height" } else { "speed" };
        match self.own_balls.as_deref().map(<[Ball]>::len) {
            None => (self.preset.look.graph)(&self.settings),
            Some(count @ 1..=MOST_COMPARED) => {
                Vec::from_iter((1..=count).map(|ball| format!("{ball}.{quantity}"))).join(",")
            }
            Some(_) => (Look::PLAIN.graph)(&self.settings),
        }
    }

    /// A setting's value in its public form, unless it is not part of this scene.
    pub fn value(&self, setting: Setting) -> Option<Scalar> {
        match setting {
            Setting::Preset => Some(self.preset.name.into()),
            Setting::Common(key) => self.settings.value(key),
            Setting::Parameter(parameter) => self.settings.parameters.find(parameter).map(Scalar::from),
        }
    }

    /// Every setting that is part of this scene, by name.
    pub fn values(&self) -> Vec<(&'static str, Scalar)> {
        Setting::all().into_iter().filter_map(|setting| Some((setting.name(), self.value(setting)?))).collect()
    }

    /// The title of a saved page or a frame that opens on it.
    pub fn page_title(&self) -> String {
        if self.title.is_empty() { msg!("product").to_string() } else { self.title.clone() }
    }

    /// The name of a file that holds it: its title and then `ending`, or else `untitled`. It is safe on any system.
    pub fn file_name(&self, ending: &str, untitled: &str) -> String {
        // The marks that set the direction of text could make one ending look like another.
        let is_a_gap = |c: char| {
            c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() || ('\u{2000}'..='\u{206f}').contains(&c)
        };
        let words: Vec<_> = self.title.split(is_a_gap).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST_FILE_STEM).collect();
        if stem.is_empty() { untitled.into() } else { stem + ending }
    }

    /// How many balls it starts with.
    pub fn ball_count(&self) -> usize {
        self.own_balls.as_ref().map_or(self.settings.setup.balls, |balls| balls.len())
    }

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
        Ok(self.with_their_values(match &self.own_balls {
            Some(own) => own.to_vec(),
            None => self.preset.lay_out(&self.plan().among(self.obstacles())?)?.0,
        }))
    }

    /// The values that were set for its balls, each with its ball's index.
    fn ball_values(&self) -> impl Iterator<Item = (usize, BallValue, f64)> {
        self.part_values.iter().filter_map(|&(part, number)| match part {
            PartValue::Ball(index, value) => Some((index, value, number)),
            PartValue::Obstacle(..) => None,
        })
    }

    /// Some `balls` with those values. Radii come first, since a height is that of a ball's lowest point.
    fn with_their_values(&self, mut balls: Vec<Ball>) -> Vec<Ball> {
        let (radii, others): (Vec<_>, Vec<_>) =
            self.ball_values().partition(|&(_, value, _)| value == BallValue::Radius);
        for (index, value, number) in radii.into_iter().chain(others) {
            if let Some(ball) = balls.get_mut(index) {
                value.set(ball, number, self.floor());
            }
        }
        balls
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let (balls, obstacles) =
            (self.own_balls.as_deref().unwrap_or(&[]), self.own_obstacles.as_deref().unwrap_or(&[]));
        size_of::<Self>() + size_of_val(balls) + size_of_val(obstacles) + size_of_val(&*self.markings)
    }

    /// Builds frame 0, or says why the balls cannot be placed.
    pub fn start(&self) -> Result<Start, BadLayout> {
        // Every part is named, so that a new one cannot be added without saying what it does to the experiment.
        let Self {
            preset,
            settings,
            own_balls,
            own_obstacles,
            part_values,
            worksheet: _,
            markings: _,
            title: _,
            note: _,
        } = self;
        let (plan, Settings { setup, live, .. }) = (self.plan().among(self.obstacles())?, settings);
        plan.check_ball_radius()?;
        let (balls, is_laid_out) = match own_balls {
            Some(balls) => (balls.to_vec(), false),
            None => preset.lay_out(&plan)?,
        };
        let balls = self.with_their_values(balls);
        if own_balls.is_some() || !part_values.is_empty() {
            let allowed = fit::allowed_overlap(balls.len(), live) + 1e-9;
            fit::check(&balls, setup, allowed)?;
            fit::check_obstacles(&balls, &plan.boundary, setup, allowed)?;
        }
        let is_by_hand =
            own_balls.is_some() || self.ball_values().any(|(_, value, _)| !preset.tolerated_values.contains(&value));
        let world = World::new(balls, setup.inertia, plan.boundary, live.conditions())?;
        let meter = if is_laid_out && !is_by_hand {
            let may_be_altered = own_obstacles.is_some() || !part_values.is_empty();
            Meter::new(preset, settings, &world, may_be_altered && self.obstacles() != (preset.obstacles)(&self.plan()))
        } else {
            let reason = if is_by_hand { Caveat::OwnBalls } else { Caveat::Because((preset.needs)()) };
            Meter::idle(preset, reason)
        };
        Ok(Start { meter, world })
    }
}

fn apply(changes: &Changes, settings: &mut Settings) {
    changes.common.iter().for_each(|change| settings.apply(change));
    changes.parameters.iter().for_each(|&(parameter, value)| settings.parameters.set(parameter, value));
}
