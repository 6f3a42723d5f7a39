//! What a scene is made of.

use super::changes::Changes;
use super::item::{Item, renumbered_value};
use super::setting::Setting;
use super::worksheet::Worksheet;
use crate::catalogue::authored;
use crate::experiments::{Look, PRESETS, Preset};
use crate::layout::PartValue;
use crate::msg;
use crate::physics::{Ball, Connector, Obstacle};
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
    /// Connectors that were given one by one, in place of the preset's, for a drum angle of 0.
    pub own_connectors: Option<Rc<[Connector]>>,
    /// Values that take the place of those that its parts would have, in the order in which they were set.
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
            own_connectors: None,
            part_values: Vec::new(),
            worksheet: None,
            title: String::new(),
            note: String::new(),
        }
    }

    /// This scene after those of `changes` that are to settings of the run. A new preset, count or size drops its own
    /// balls, and what joins them.
    pub fn changed(&self, changes: &Changes) -> Self {
        let mut scene = changes.preset.filter(|&preset| preset != self.preset).map_or_else(|| self.clone(), Self::of);
        let before = scene.settings.clone();
        apply(changes, &mut scene.settings);
        (scene.preset.follow)(&before, &mut scene.settings);
        // What was asked for comes before what follows from it.
        apply(changes, &mut scene.settings);
        let sizes = |setup: &Setup| (setup.balls, setup.drum_radius, setup.ball_radius, setup.size_spread);
        let is_laid_out_afresh = sizes(&scene.settings.setup) != sizes(&self.settings.setup);
        if is_laid_out_afresh {
            let (had_own_balls, count) = (scene.own_balls.take().is_some(), scene.settings.setup.balls);
            scene.markings = Rc::default();
            scene.own_connectors.take_if(|_| had_own_balls);
            scene.part_values.retain(|&(part, _)| !had_own_balls || matches!(part, PartValue::Obstacle(..)));
            scene.drop_past(Item::Ball, count);
        }
        // A preset's obstacles and connectors come and go with its settings.
        if scene.worksheet.is_some() || !scene.part_values.is_empty() {
            if scene.own_obstacles.is_none() {
                scene.drop_past(Item::Obstacle, (scene.preset.obstacles)(&scene.plan()).len());
            }
            if scene.own_connectors.is_none() {
                scene.drop_past(Item::Connector, scene.connectors().len());
            }
        }
        scene
    }

    /// Drops whatever names an `item` past the first `count`.
    fn drop_past(&mut self, item: Item, count: usize) {
        let kept = |other, index| (other != item || index < count).then_some(index);
        self.part_values.retain(|&(part, _)| renumbered_value(part, kept).is_some());
        self.renumber_worksheet(kept);
    }

    /// Keeps its worksheet true of parts that have moved in their lists: see [`Worksheet::renumber`].
    pub fn renumber_worksheet(&mut self, index_of: impl Fn(Item, usize) -> Option<usize>) {
        if let Some(worksheet) = &mut self.worksheet {
            Rc::make_mut(worksheet).renumber(index_of);
        }
    }

    /// Whether the two differ in nothing but their live settings.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.preset == other.preset
            && self.settings.setup == other.settings.setup
            && self.settings.parameters == other.settings.parameters
            && self.part_values == other.part_values
    }

    /// Whether the two have the same parts, wherever their settings may put them.
    pub fn has_the_parts_of(&self, other: &Self) -> bool {
        (self.preset, self.ball_count(), &self.own_balls, &self.own_obstacles, &self.own_connectors)
            == (other.preset, other.ball_count(), &other.own_balls, &other.own_obstacles, &other.own_connectors)
    }

    /// Whether it has parts in place of its preset's.
    pub fn has_own_parts(&self) -> bool {
        self.own_balls.is_some() || self.own_obstacles.is_some() || self.own_connectors.is_some()
    }

    /// Whether it has a title or a note.
    pub fn has_texts(&self) -> bool {
        !(self.title.is_empty() && self.note.is_empty())
    }

    /// What its graph plots unless the view says otherwise, as the setting `graph` would name it.
    pub fn usual_graph(&self) -> String {
        if let Some((_, period)) = self.oscillation() {
            return period.measurand.name(false);
        }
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
        if self.title.is_empty() { msg!("product").to_string() } else { authored(&self.title).bare_words() }
    }

    /// The name of a file that holds it: its title and then `ending`, or else `untitled`. It is safe on any system.
    pub fn file_name(&self, ending: &str, untitled: &str) -> String {
        // The marks that set the direction of text could make one ending look like another.
        let is_a_gap = |c: char| {
            c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() || ('\u{2000}'..='\u{206f}').contains(&c)
        };
        let title = authored(&self.title).bare_words();
        let words: Vec<_> = title.split(is_a_gap).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST_FILE_STEM).collect();
        if stem.is_empty() { untitled.into() } else { stem + ending }
    }

    /// How many balls it starts with.
    pub fn ball_count(&self) -> usize {
        self.own_balls.as_ref().map_or(self.settings.setup.balls, |balls| balls.len())
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let (balls, obstacles) =
            (self.own_balls.as_deref().unwrap_or(&[]), self.own_obstacles.as_deref().unwrap_or(&[]));
        let connectors = self.own_connectors.as_deref().unwrap_or(&[]);
        let lists = size_of_val(balls) + size_of_val(obstacles) + size_of_val(connectors);
        size_of::<Self>() + lists + size_of_val(&*self.markings)
    }
}

fn apply(changes: &Changes, settings: &mut Settings) {
    changes.common.iter().for_each(|change| settings.apply(change));
    changes.parameters.iter().for_each(|&(parameter, value)| settings.parameters.set(parameter, value));
}
