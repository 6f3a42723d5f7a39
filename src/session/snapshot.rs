//! A session at one instant, for reading only.

use super::refusal::Refusal;
use crate::experiments::Paint;
use crate::physics::{Ball, FRAME_RATE, World};
use crate::quantities::Instant;
use crate::run::{MOST_FRAMES, Run};
use crate::scene::{Scene, Setting, link};
use crate::settings::{ColourBy, Tab, View};
use crate::validation::Value;
use std::cell::OnceCell;

/// The most work that one blocking call may do, in steps of one ball: a few minutes' computing.
const MOST_BLOCKING_WORK: f64 = 1e10;

/// A seek in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seek {
    /// How many seeks came before it.
    pub number: u64,
    /// The frame that it set off from.
    pub from: u64,
    /// The frame that it is bound for.
    pub to: u64,
}

/// All that the picture, the panels and the exports may know. What is costly is worked out on first use.
pub struct Snapshot<'a> {
    /// The run, with its past.
    pub run: &'a Run,
    /// The view settings.
    pub view: &'a View,
    /// The index of the chosen ball.
    pub selected: Option<usize>,
    /// Whether a person has hold of it. The world's hand may also be one that is being replayed.
    pub is_holding: bool,
    /// The seek in progress.
    pub seek: Option<Seek>,
    /// Simulated seconds in a second, if the machine cannot keep up.
    pub slowed_to: Option<f64>,
    /// How many runs came before this one.
    pub run_number: u64,
    /// Whether there is something to undo.
    pub can_undo: bool,
    /// Whether there is something to redo.
    pub can_redo: bool,
    pub(super) instant: OnceCell<Instant<'a>>,
}

impl<'a> Snapshot<'a> {
    /// The world.
    pub fn world(&self) -> &'a World {
        self.run.world()
    }

    /// The present, as the quantities read it.
    pub fn instant(&self) -> &Instant<'a> {
        self.instant.get_or_init(|| self.run.instant())
    }

    /// The balls.
    pub fn balls(&self) -> &[Ball] {
        &self.instant().balls
    }

    /// The chosen ball, and its index.
    pub fn selected_ball(&self) -> Option<(usize, &Ball)> {
        self.selected.map(|index| (index, &self.balls()[index]))
    }

    /// Whether the canvas belongs to the editor: it is open, and the run is paused at its very start.
    pub fn is_editing(&self) -> bool {
        self.view.shows(Tab::Build) && self.view.paused && self.world().steps() == 0
    }

    /// The view that this preset opens with.
    pub fn default_view(&self) -> View {
        link::usual_view(self.run.origin())
    }

    /// The present setup.
    pub fn scene(&self) -> Scene {
        self.run.scene()
    }

    /// A setting's value in its public form, if this scene has it.
    pub fn value(&self, setting: Setting) -> Option<Value> {
        let of_the_view = if let Setting::Common(key) = setting { self.view.value(key) } else { None };
        let of_the_moment = if let Setting::Common(key) = setting { self.run.live().value(key) } else { None };
        of_the_view.or(of_the_moment).or_else(|| self.run.origin().value(setting))
    }

    /// Every setting, by name.
    pub fn settings(&self) -> Value {
        Value::object(Setting::all().into_iter().filter_map(|setting| Some((setting.name(), self.value(setting)?))))
    }

    /// What the balls' colours stand for, with `auto` worked out.
    pub fn paint(&self) -> Paint {
        match self.view.colour {
            ColourBy::Auto => self.run.origin().preset.look.paint,
            ColourBy::Number => Paint::Number,
            ColourBy::Speed => Paint::Speed,
            ColourBy::Spin => Paint::Spin,
            ColourBy::Size => Paint::Size,
            ColourBy::Start => Paint::Start,
        }
    }

    /// The names of what the graph plots, with commas between.
    pub fn graph(&self) -> &str {
        if self.view.graph.is_empty() { self.run.origin().preset.look.graph } else { &self.view.graph }
    }

    /// Whether contact forces are drawn, with `auto` worked out.
    pub fn shows_forces(&self) -> bool {
        self.view.forces.is_on_or(self.run.origin().preset.look.forces)
    }

    /// Refuses to block for `frames` frames if, at the present step, they are too much work.
    pub fn check_blocking(&self, frames: u64) -> Result<(), Refusal> {
        let frame_work = (self.world().count() + 8) as f64 / (self.world().step_seconds() * FRAME_RATE);
        let most = ((MOST_BLOCKING_WORK / frame_work) as u64).clamp(1, MOST_FRAMES);
        if frames > most { Err(Refusal::TooLong { frames, most }) } else { Ok(()) }
    }
}
