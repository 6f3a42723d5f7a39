//! A session at one instant, for reading only.

use super::trials::Trial;
use crate::experiments::{Meter, Paint, Plot, Report, Verdict};
use crate::physics::{Ball, Contact, FreeBody, World};
use crate::quantities::{Instant, Measurand};
use crate::run::traces::{Traces, Trail};
use crate::run::{Halt, Run, Sample};
use crate::scene::worksheet::Worksheet;
use crate::scene::{Input, Item, Scene, Setting, link, offered_among};
use crate::settings::{ColourBy, Controls, Live, Tab, View};
use crate::validation::{self, Scalar};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::RangeInclusive;

/// A seek in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seek {
    /// How many seeks came before it.
    pub number: u64,
    /// The frame that it began at.
    pub from: u64,
    /// The frame that it goes to.
    pub to: u64,
    pub(super) skip: Option<Skip>,
}

/// What makes a seek one to an experiment's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Skip {
    pub was_paused: bool,
}

/// All that the picture and the panels may know. Nothing can be simulated or replayed through it.
/// What is costly is worked out on first use.
pub struct Snapshot<'a> {
    pub(super) run: &'a Run,
    /// The view settings.
    pub view: &'a View,
    /// The index of the chosen ball.
    pub selected: Option<usize>,
    /// The chosen obstacle or connector, and its index.
    pub selected_part: Option<(Item, usize)>,
    /// Whether a person has hold of it. The world's hand may also be one that is being replayed.
    pub is_holding: bool,
    /// Whether the run is paused only because its experiment has ended.
    pub is_finished: bool,
    pub(super) trials: &'a [Trial],
    /// The seek in progress.
    pub seek: Option<Seek>,
    /// Simulated seconds in a second, if the machine cannot keep up.
    pub slowed_to: Option<f64>,
    /// How many runs came before this one.
    pub run_number: u64,
    /// Which piece of work is open. Opening a scene or a preset begins another, and editing does not.
    pub work_number: u64,
    /// A count that rises with each change that can be undone, and each that is.
    pub revision: u64,
    /// Whether there is something to undo.
    pub can_undo: bool,
    /// Whether there is something to redo.
    pub can_redo: bool,
    pub(super) balls: OnceCell<Cow<'a, [Ball]>>,
    pub(super) instant: OnceCell<Instant<'a>>,
    pub(super) report: OnceCell<Report>,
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

    /// The same, with potential energy counted from the floor, as the screen shows it.
    pub fn instant_above_floor(&self) -> Instant<'a> {
        self.run.instant().above_floor()
    }

    /// The scene as it started.
    pub fn origin(&self) -> &'a Scene {
        self.run.origin()
    }

    /// The live settings at present.
    pub fn live(&self) -> &'a Live {
        self.run.live()
    }

    /// Why the run cannot go on, if it cannot.
    pub fn halt(&self) -> Option<Halt> {
        self.run.halt()
    }

    /// Whether a setting was changed or a ball was pulled in mid-run.
    pub fn has_a_record(&self) -> bool {
        self.run.has_a_record()
    }

    /// The experiment's predictions and measurements so far.
    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| self.run.report())
    }

    /// What those come to, if this is an experiment.
    pub fn verdict(&self) -> Option<Verdict<'_>> {
        self.report().verdict(self.origin().preset.chief_reading())
    }

    /// What measures the experiment.
    pub fn meter(&self) -> &'a Meter {
        self.run.meter()
    }

    /// The earlier runs that differ from this one in the swept setting alone.
    pub fn earlier_trials(&self) -> impl Iterator<Item = &'a Trial> {
        self.trials.iter().filter(|trial| trial.compares_with(self.origin()))
    }

    /// Whether someone has paused the run. One that is only finished would still be running otherwise.
    pub fn was_paused_on_purpose(&self) -> bool {
        self.view.paused && !self.is_finished
    }

    /// Whether the drum stands still, and is set to.
    pub fn is_drum_still(&self) -> bool {
        self.live().rpm == 0.0 && self.world().drum_spin() == 0.0
    }

    /// The earliest frame that can be gone back to.
    pub fn earliest_frame(&self) -> u64 {
        self.run.earliest_frame()
    }

    /// The furthest frame that has been reached.
    pub fn latest_frame(&self) -> u64 {
        self.run.latest_frame()
    }

    /// The frame that the run is at or, during a seek, is going to. Where a skip will end is not known.
    pub fn destination(&self) -> u64 {
        self.seek.filter(|seek| seek.skip.is_none()).map_or(self.world().frame(), |seek| seek.to)
    }

    /// The y from which heights count, m.
    pub fn floor(&self) -> f64 {
        self.run.floor()
    }

    /// The contacts to draw.
    pub fn contacts(&self) -> Vec<Contact> {
        self.run.contacts()
    }

    /// The forces on the chosen ball, or else on the first, and that ball. Contacts have none until a frame has passed.
    pub fn free_body(&self) -> Option<(&Ball, FreeBody)> {
        let index = self.selected.unwrap_or(0);
        let ball = self.balls().get(index).filter(|_| self.world().frame() > 0)?;
        Some((ball, FreeBody::of(index, self.balls(), &self.contacts(), self.world())))
    }

    /// The indices of the connectors to offer. They are read from the world, so that nothing is laid out for a redraw.
    pub fn offered_connectors(&self) -> Vec<usize> {
        offered_among(self.world().connectors(), self.selected)
    }

    /// The trails to draw.
    pub fn trails(&self) -> Vec<Trail> {
        if self.view.chosen_trail {
            self.run.trail_of(self.selected.unwrap_or(0), self.view.long_trails).into_iter().collect()
        } else {
            self.run.trails(self.view.long_trails)
        }
    }

    /// The recent past, in brief.
    pub fn traces(&self) -> &'a Traces {
        self.run.traces()
    }

    /// The balls at frame 0.
    pub fn first_balls(&self) -> &'a [Ball] {
        self.run.first_balls()
    }

    /// The balls.
    pub fn balls(&self) -> &[Ball] {
        self.balls.get_or_init(|| self.world().balls())
    }

    /// The chosen ball, and its index.
    pub fn selected_ball(&self) -> Option<(usize, &Ball)> {
        self.selected.map(|index| (index, &self.balls()[index]))
    }

    /// The worksheet, if the pupil's screen is showing one.
    pub fn worksheet_on_screen(&self) -> Option<&'a Worksheet> {
        self.origin().worksheet.as_deref().filter(|_| self.view.controls == Controls::Worksheet)
    }

    /// Whether there is a panel beside the drum: the lab, or a worksheet.
    pub fn shows_a_panel(&self) -> bool {
        self.view.shows_lab() || self.worksheet_on_screen().is_some()
    }

    /// Whether the run has values that must not be shown.
    pub fn has_secrets(&self) -> bool {
        self.run.has_secrets()
    }

    /// Whether the canvas belongs to the editor: it is open, and the run is paused at its very start.
    pub fn is_editing(&self) -> bool {
        self.view.shows(Tab::Build) && self.view.paused && self.world().steps() == 0
    }

    /// The view that this preset opens with.
    pub fn default_view(&self) -> View {
        link::usual_view(self.run.origin())
    }

    /// The view as it is passed on: see [`View::shared`]. An experiment that has only come to its end is passed on running.
    pub fn shared_view(&self, otherwise: Tab) -> View {
        View { paused: self.was_paused_on_purpose(), ..self.view.shared(otherwise) }
    }

    /// The present setup.
    pub fn scene(&self) -> Scene {
        self.run.scene()
    }

    /// A setting's value in its public form, if this scene has it.
    pub fn value(&self, setting: Setting) -> Option<Scalar> {
        let of_the_view = if let Setting::Common(key) = setting { self.view.value(key) } else { None };
        let of_the_moment = if let Setting::Common(key) = setting { self.run.live().value(key) } else { None };
        of_the_view.or(of_the_moment).or_else(|| self.run.origin().value(setting))
    }

    /// An input's value in its public form, if this scene has it.
    pub fn input_value(&self, input: Input) -> Option<Scalar> {
        if let Input::Setting(setting) = input { self.value(setting) } else { self.origin().input_value(input) }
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

    /// Whether a plot of the experiment's own is on the screen, in place of the graph.
    pub fn shows_own_plot(&self) -> bool {
        let has_one = || match self.origin().preset.look.plot {
            Plot::Graph => self.report().distribution.is_some(),
            // A part's own value may have taken the place of the setting along the bottom.
            Plot::Trials if !self.origin().part_values.is_empty() => false,
            Plot::Trend | Plot::RunningMean | Plot::Trials => !self.report().readings.is_empty(),
        };
        self.view.shows(Tab::Experiment)
            && self.view.graph.is_empty()
            && self.view.graph_against.is_empty()
            && has_one()
    }

    /// Whether the graph is on the screen.
    pub fn shows_graph(&self) -> bool {
        self.view.shows(Tab::Measure) || self.view.shows(Tab::Experiment) && !self.shows_own_plot()
    }

    /// The quantity along the bottom of the graph, and then those that are plotted, as the view names them.
    pub fn graph_names(&self) -> Vec<Measurand> {
        let across = validation::items(&self.view.graph_against).next().unwrap_or("time");
        let plotted = if self.view.graph.is_empty() { &self.origin().usual_graph() } else { &self.view.graph };
        Measurand::list(&format!("{across},{plotted}")).unwrap_or_else(|_| vec![Measurand::TIME])
    }

    /// The same, with the chosen ball, or else the first, for any that names no ball.
    pub fn graph_measurands(&self) -> Vec<Measurand> {
        self.graph_names().into_iter().map(|measurand| measurand.with_ball(self.selected.unwrap_or(0))).collect()
    }

    /// The samples of those so far, in some `frames`. They are taken from when the graph is first on the screen.
    pub fn graph_samples(&self, frames: RangeInclusive<u64>) -> Vec<&'a Sample> {
        self.run.samples(&self.graph_measurands(), frames)
    }

    /// Whether the graph is on the screen, and lacks some of the past.
    pub fn graph_has_gaps(&self) -> bool {
        self.shows_graph() && !self.run.has_all_samples()
    }

    /// Whether contact forces are drawn, with `auto` worked out.
    pub fn shows_forces(&self) -> bool {
        self.view.forces.is_on_or(self.run.origin().preset.look.forces)
    }
}
