//! What a preset's file provides.

use super::bounds::Bounds;
use super::look::{Look, Plot, Topic};
use super::report::Report;
use crate::catalogue::Message;
use crate::layout::{BadLayout, BallValue, ConnectorValue, PartValue, Plan, Sizes, fit};
use crate::msg;
use crate::physics::{Ball, Connector, Obstacle, World};
use crate::settings::{Change, Key, Parameter, Parameters, Settings, Slider};
use dyn_clone::DynClone;

/// Base values, a starting layout, and perhaps an experiment.
#[derive(Debug)]
pub struct Preset {
    /// The public name. Its title is the message `preset-<name>`, which has a `.question` and an `.about`.
    pub name: &'static str,
    /// Where it stands in the gallery.
    pub topic: Topic,
    /// The values that differ from the defaults. Later ones override earlier ones.
    pub values: &'static [&'static [Change]],
    /// The settings of its own.
    pub parameters: &'static [&'static Parameter],
    /// The names of the inputs that are offered with it. All its parameters are among them.
    pub controls: &'static [&'static str],
    /// Sliders in place of the usual ones, so that no control reaches a value that is refused or brings a caveat.
    pub sliders: &'static [(Key, Slider)],
    /// How the balls' sizes are spread.
    pub sizes: Sizes,
    /// Keeps an `auto` ball radius under `drumRadius` √(this / `balls`) / (1 + `sizeSpread`).
    pub cover: Option<f64>,
    /// What stands in the drum, for a drum angle of 0. The plan that it is given has no obstacles yet.
    pub obstacles: fn(&Plan) -> Vec<Obstacle>,
    /// What joins the balls that it has laid out. Its points are for a drum angle of 0.
    pub connectors: Option<MakeConnectors>,
    /// Given the settings before a change, moves those that should follow it. Any that the change names stand.
    pub follow: fn(&Settings, &mut Settings),
    /// Where the balls start.
    pub layout: Layout,
    /// What to change when its own layout is not possible.
    pub needs: fn() -> Message,
    /// How it is best shown.
    pub look: Look,
    /// The settings that its theory allows for. Any other must keep the preset's value, or the result gets a
    /// caveat. So a new setting brings one to every experiment that has not been shown to tolerate it.
    pub tolerated: &'static [&'static [Key]],
    /// Likewise for the values of a single ball. With any other set, nothing is measured.
    pub tolerated_values: &'static [BallValue],
    /// And for those of a connector.
    pub tolerated_connector_values: &'static [ConnectorValue],
    /// Makes the probe that measures the experiment, from frame 0.
    pub probe: Option<MakeProbe>,
    /// The sweep that shows the most.
    pub sweep: Sweep,
    /// The id of the reading that this sweep is about, unless that is the first.
    pub swept_reading: Option<&'static str>,
}

pub type MakeConnectors = fn(&Plan, &[Ball]) -> Vec<Connector>;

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

/// Measures an experiment. It sees only what anyone can, the balls at the end of each frame. It is
/// copied with every checkpoint, so its readings rewind with the run.
pub trait Probe: DynClone {
    /// Looks at a frame that has just been completed.
    fn observe(&mut self, world: &World);
    /// The results so far.
    fn report(&self, world: &World) -> Report;
    /// Whether there is no more to see. An average is never over.
    fn is_over(&self, _world: &World) -> bool {
        false
    }
    /// Where the action will be, given frame 0, if that is much less than the drum's whole circle.
    fn field_of_view(&self, _world: &World) -> Option<Bounds> {
        None
    }
    /// Whether that grows to hold wherever a ball has been.
    fn keeps_every_ball_in_view(&self) -> bool {
        true
    }
}

dyn_clone::clone_trait_object!(Probe);

/// What every experiment starts from: a still drum of 1 m, and nothing that a formula leaves out.
pub const TEXTBOOK: &[Change] =
    &[Change::DrumRadius(1.0), Change::Rpm(0.0), Change::Friction(0.0), Change::Drag(0.0), Change::SpinDrag(0.0)];

/// What an experiment with one ball says when it cannot place it.
pub fn needs_one_ball() -> Message {
    msg!("caveat-needs-one-ball", balls = Key::Balls, ballRadius = Key::BallRadius, lifters = Key::Lifters)
}

/// How many balls there are, their size, and what is random about them.
pub const BALLS: &[Key] = &[Key::Balls, Key::BallRadius, Key::Inertia, Key::Seed];

/// The drum's size and sides. The lifters' height is here because it is nothing without lifters.
pub const DRUM: &[Key] = &[Key::DrumRadius, Key::Sides, Key::LifterHeight];

/// How contacts bounce and rub.
pub const CONTACTS: &[Key] = &[Key::Restitution, Key::WallRestitution, Key::Friction, Key::WallFriction];

/// How contacts are worked out. Where that is too coarse for a theory, the meter says so.
pub const ACCURACY: &[Key] = &[Key::Overlap, Key::CollisionSteps, Key::ShearStiffness];

/// What the theory of a gas allows for. It is of equal, smooth, elastic balls that are left to themselves.
pub const IDEAL_GAS: &[&[Key]] = &[BALLS, DRUM, ACCURACY, &[Key::Shape, Key::DrumAngle, Key::Brake, Key::SpinDrag]];

/// What makes no difference to balls that touch nothing, and so never turn.
pub const UNTOUCHED: &[Key] = &[Key::SizeSpread, Key::Shape, Key::SpinDrag];

/// Whether a ball is touching anything, or has hit anything.
pub fn has_touched(world: &World) -> bool {
    world.contact_count() > 0 || world.collisions().len() > 0
}

/// Ω² R / g at the drum's set speed: the centrifugal force at its rim over the weight.
pub fn froude_number(world: &World) -> f64 {
    let conditions = world.conditions();
    conditions.drum_spin * conditions.drum_spin * world.shape().radius() / conditions.gravity
}

impl Preset {
    /// The defaults, for a preset's file to fill in from.
    pub(super) const PLAIN: Self = Self {
        name: "",
        topic: Topic::Drum,
        values: &[],
        parameters: &[],
        sliders: &[],
        controls: &["rpm", "restitution", "gravity"],
        sizes: Sizes::Uniform,
        cover: None,
        follow: |_, _| {},
        obstacles: |_| Vec::new(),
        connectors: None,
        layout: Layout::Packed(|_, _| {}),
        needs: || msg!("caveat-needs-room", balls = Key::Balls, ballRadius = Key::BallRadius),
        look: Look::PLAIN,
        tolerated: &[],
        tolerated_values: &[],
        tolerated_connector_values: &[],
        probe: None,
        sweep: Sweep { setting: "rpm", values: &[0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0], seconds: 10.0 },
        swept_reading: None,
    };

    /// Its name in the lab.
    pub fn title(&self) -> Message {
        Message::unchecked(format!("preset-{}", self.name))
    }

    /// What it sets out to answer.
    pub fn question(&self) -> Message {
        Message::unchecked(format!("preset-{}.question", self.name))
    }

    /// What to watch.
    pub fn about(&self) -> Message {
        Message::unchecked(format!("preset-{}.about", self.name))
    }

    /// Whether its theory holds at other values of a setting than its own.
    pub fn tolerates(&self, key: Key) -> bool {
        self.tolerated.iter().any(|keys| keys.contains(&key))
    }

    /// Whether its experiment is still measured when a value of a part is set. Moved obstacles bring only a caveat.
    pub fn tolerates_value(&self, part: PartValue) -> bool {
        match part {
            PartValue::Ball(_, value) => self.tolerated_values.contains(&value),
            PartValue::Connector(_, value) => self.tolerated_connector_values.contains(&value),
            PartValue::Obstacle(..) => true,
        }
    }

    /// The id of the reading that answers its question, unless that is the first.
    pub fn chief_reading(&self) -> Option<&'static str> {
        self.swept_reading.filter(|_| self.look.plot == Plot::Trials)
    }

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
