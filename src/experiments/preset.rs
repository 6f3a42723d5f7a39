//! What a preset's file provides.

use super::report::Report;
use crate::layout::{BadLayout, Plan, Sizes, fit};
use crate::physics::{Ball, Obstacle, World};
use crate::settings::{Change, Key, Parameter, Parameters, Settings, Slider};
use dyn_clone::DynClone;

/// Base values, a starting layout, and perhaps an experiment.
#[derive(Debug)]
pub struct Preset {
    /// The public name.
    pub name: &'static str,
    /// Its name in the lab.
    pub title: &'static str,
    /// What it sets out to answer, in a line or two.
    pub question: &'static str,
    /// What to watch.
    pub about: &'static str,
    /// The values that differ from the defaults. Later ones override earlier ones.
    pub values: &'static [&'static [Change]],
    /// The settings of its own.
    pub parameters: &'static [&'static Parameter],
    /// The names of the two to four settings that are offered with it.
    pub controls: &'static [&'static str],
    /// Sliders in place of the usual ones, where those would run far past what suits it.
    pub sliders: &'static [(Key, Slider)],
    /// How the balls' sizes are spread.
    pub sizes: Sizes,
    /// Keeps an `auto` ball radius under `drumRadius` √(this / `balls`) / (1 + `sizeSpread`).
    pub cover: Option<f64>,
    /// What stands in the drum, for a drum angle of 0. The plan that it is given has no obstacles yet.
    pub obstacles: fn(&Plan) -> Vec<Obstacle>,
    /// Given the settings before a change, moves those that should follow it. Any that the change names stand.
    pub follow: fn(&Settings, &mut Settings),
    /// Where the balls start.
    pub layout: Layout,
    /// What to change when its own layout is not possible.
    pub needs: &'static str,
    /// How it is best shown.
    pub look: Look,
    /// The settings that the theory needs to be at the preset's values. With `TurnedOver` among them,
    /// turning the drum over disturbs the experiment.
    pub assumes: &'static [Key],
    /// Makes the probe that measures the experiment, from frame 0.
    pub probe: Option<MakeProbe>,
    /// The sweep that shows the most.
    pub sweep: Sweep,
    /// The label of the reading that this sweep is about, unless that is the first.
    pub swept_reading: &'static str,
}

pub type MakeProbe = fn(&World, &Settings) -> Box<dyn Probe>;

/// A run for each of several values of one setting.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    /// The setting's public name.
    pub setting: &'static str,
    /// Its values.
    pub values: &'static [f64],
    /// The length of each run, s.
    pub seconds: f64,
}

/// Where a preset's balls start.
#[derive(Debug)]
pub enum Layout {
    /// Packed around the centre, and then set going by this.
    Packed(fn(&Plan, &mut [Ball])),
    /// Placed by this, which says whether it has a layout for so many. If not, they start packed.
    Own(fn(&Plan, &mut [Ball]) -> bool),
}

/// What the view's settings come to when they are `auto`.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// What the balls' colours stand for.
    pub paint: Paint,
    /// Whether contact forces are drawn.
    pub forces: bool,
    /// Whether each ball has an arrow for its velocity.
    pub arrows: bool,
    /// Whether each has an arrow for its momentum.
    pub momentum: bool,
    /// Whether trails last for the whole run.
    pub long_trails: bool,
    /// What the graph plots, as the setting `graph` would name it. A report's distribution comes before it.
    pub graph: &'static str,
}

impl Look {
    /// The defaults, for a preset's file to fill in from.
    pub const PLAIN: Self = Self {
        paint: Paint::Number,
        forces: false,
        arrows: false,
        momentum: false,
        long_trails: false,
        graph: "kinetic,rotational,potential",
    };
}

/// What the balls' colours stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // each is named for the quantity that it shows
pub enum Paint {
    Number,
    Speed,
    Spin,
    Size,
    /// Where each began.
    Start,
    /// Nothing: they are shades of sand, on which force chains stand out.
    Sand,
}

/// Measures an experiment. It sees only what anyone can, the balls at the end of each frame. It is
/// copied with every checkpoint, so its readings rewind with the run.
pub trait Probe: DynClone {
    /// Looks at a frame that has just been completed.
    fn observe(&mut self, world: &World);
    /// The results so far.
    fn report(&self, world: &World) -> Report;
}

dyn_clone::clone_trait_object!(Probe);

/// What every experiment starts from: a still drum of 1 m, and nothing that a formula leaves out.
pub const TEXTBOOK: &[Change] =
    &[Change::DrumRadius(1.0), Change::Rpm(0.0), Change::Friction(0.0), Change::Drag(0.0), Change::SpinDrag(0.0)];

/// What an experiment with one ball says when it cannot place it.
pub const NEEDS_ONE_BALL: &str = "This takes one ball. Set Balls to 1, Ball radius to auto, and Lifters to 0.";

/// What the theory of a gas assumes: equal, smooth, elastic balls that are left to themselves.
pub const IDEAL_GAS: &[Key] = &[
    Key::Restitution,
    Key::WallRestitution,
    Key::Friction,
    Key::WallFriction,
    Key::Drag,
    Key::Gravity,
    Key::Rpm,
    Key::SizeSpread,
    Key::Lifters,
    Key::TurnedOver,
];

/// Ω² R / g at the drum's set speed: the centrifugal force at its rim over the weight.
pub fn froude_number(world: &World) -> f64 {
    let conditions = world.conditions();
    conditions.drum_spin * conditions.drum_spin * world.shape().radius() / conditions.gravity
}

impl Preset {
    /// The defaults, for a preset's file to fill in from.
    pub(super) const PLAIN: Self = Self {
        name: "",
        title: "",
        question: "",
        about: "",
        values: &[],
        parameters: &[],
        sliders: &[],
        controls: &["rpm", "restitution", "gravity"],
        sizes: Sizes::Uniform,
        cover: None,
        follow: |_, _| {},
        obstacles: |_| Vec::new(),
        layout: Layout::Packed(|_, _| {}),
        needs: "The balls do not fit as the experiment needs. Use fewer Balls or a smaller Ball radius.",
        look: Look::PLAIN,
        assumes: &[],
        probe: None,
        sweep: Sweep { setting: "rpm", values: &[0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0], seconds: 10.0 },
        swept_reading: "",
    };

    /// The preset's own settings.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings { parameters: Parameters::of(self.parameters), ..Settings::default() };
        self.values.iter().copied().flatten().for_each(|change| settings.apply(change));
        settings
    }

    /// The balls at frame 0, and whether they lie as the experiment needs.
    pub fn lay_out(&self, plan: &Plan) -> Result<(Vec<Ball>, bool), BadLayout> {
        match self.layout {
            Layout::Packed(set_going) => {
                let mut balls = plan.packed()?;
                set_going(plan, &mut balls);
                Ok((balls, true))
            }
            Layout::Own(arrange) => {
                let mut balls = plan.unplaced();
                let fits = arrange(plan, &mut balls)
                    && balls.iter().all(|ball| plan.is_clear(ball))
                    && fit::check(&balls, &plan.settings.setup, 1e-9).is_ok();
                Ok((if fits { balls } else { plan.packed()? }, fits))
            }
        }
    }
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
