//! Every setting, declared once. The URL, `configure`, scene files, the panel and the reference all
//! derive from this table.

use super::Range;
use super::presets::PRESET_NAMES;

/// The most balls in a scene.
pub const MOST_BALLS: usize = 50_000;

/// What changing a setting does to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The run starts again.
    Restarts,
    /// The run goes on, and the change is recorded.
    Live,
    /// Nothing: the setting is about how the run is shown.
    View,
}

/// The part of a range that a slider covers; the rest can be typed.
#[derive(Clone, Copy, Debug)]
pub enum Slider {
    /// From, to, and the step.
    Even(f64, f64, f64),
    /// From and to, in equal ratios.
    Geometric(f64, f64),
}

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A number. If the default is `auto`, that is allowed too.
    Number(Range, Slider),
    /// One of these names, held as its index.
    Choice(&'static [&'static str]),
    /// True or false, held as 1 or 0.
    Flag,
}

/// A row of the table.
#[derive(Debug)]
pub struct Spec {
    /// The setting in code.
    pub key: Key,
    /// Its public name.
    pub name: &'static str,
    /// Its name in the panel.
    pub label: &'static str,
    /// What changing it does.
    pub effect: Effect,
    /// `None` is `auto`.
    pub default: Option<f64>,
    /// Its values.
    pub kind: Kind,
    /// What it means.
    pub help: &'static str,
}

macro_rules! settings {
    ($($key:ident $name:literal $label:literal $effect:ident, $default:expr, $kind:expr, $help:literal;)*) => {
        /// A setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $(#[doc = $help] $key,)*
        }

        /// The table, in the order of [`Key`].
        pub static SPECS: [Spec; COUNT] = {
            use {Kind::*, Slider::*};
            [$(Spec { key: Key::$key, name: $name, label: $label, effect: Effect::$effect, default: $default, kind: $kind, help: $help },)*]
        };

        pub(super) const COUNT: usize = [$($name),*].len();
    };
}

const AUTO: Option<f64> = None;
const FIRST: Option<f64> = Some(0.0);
const OFF: Option<f64> = Some(0.0);

settings! {
    Preset "preset" "Preset" Restarts, FIRST, Choice(&PRESET_NAMES),
        "Base values and a starting layout, which the other names override.";
    Balls "balls" "Balls" Restarts, Some(20.0), Number(Range::whole(1.0, MOST_BALLS as f64), Geometric(1.0, MOST_BALLS as f64)),
        "How many balls.";
    Sides "sides" "Sides" Restarts, Some(7.0), Number(Range::whole(3.0, 64.0), Even(3.0, 64.0, 1.0)),
        "How many sides the drum has.";
    DrumRadius "drumRadius" "Drum radius" Restarts, Some(3.0), Number(Range::real(0.1, 100.0, "m"), Geometric(0.1, 100.0)),
        "From the centre to an inner corner.";
    BallRadius "ballRadius" "Ball radius" Restarts, AUTO, Number(Range::real(0.0001, 100.0, "m"), Geometric(0.001, 0.5)),
        "From a thousandth of the drum's radius up to what fits. Auto is 9 % of it, or less so that the balls cover at most 30 % of the drum.";
    SizeSpread "sizeSpread" "Size spread" Restarts, Some(0.0), Number(Range::real(0.0, 0.8, ""), Even(0.0, 0.8, 0.05)),
        "Radii are uniform in the ball radius times 1 ± this.";
    DrumAngle "drumAngle" "Drum angle" Restarts, Some(0.0), Number(Range::real(-1e6, 1e6, "rad"), Even(-3.15, 3.15, 0.01)),
        "At frame 0. At 0 one side lies level at the bottom.";
    Inertia "inertia" "Inertia" Restarts, Some(0.5), Number(Range::real(0.2, 1.0, ""), Even(0.2, 1.0, 0.05)),
        "I / (m r²): 0.4 for a solid sphere, 0.5 for a disc, 1 for a hoop.";
    Seed "seed" "Seed" Restarts, Some(1.0), Number(Range::whole(0.0, u32::MAX as f64), Even(0.0, 100.0, 1.0)),
        "For whatever is random: sizes, directions, and a slight unevenness in the packed start.";

    Rpm "rpm" "Drum speed" Live, Some(12.0), Number(Range::real(-240.0, 240.0, "rpm"), Even(-240.0, 240.0, 1.0)),
        "Turns a minute, anticlockwise. 12 is one turn in 5 s.";
    Brake "brake" "Brake" Live, Some(0.0), Number(Range::real(0.0, 60.0, "rpm/s"), Even(0.0, 10.0, 0.1)),
        "Slows the drum steadily from its set speed to rest.";
    Gravity "gravity" "Gravity" Live, Some(9.81), Number(Range::real(0.0, 100.0, "m/s²"), Even(0.0, 100.0, 0.01)),
        "Downward.";
    Restitution "restitution" "Restitution" Live, Some(0.85), Number(Range::real(0.05, 1.0, ""), Even(0.05, 1.0, 0.01)),
        "Ball against ball: the speed of parting over the speed of approach.";
    WallRestitution "wallRestitution" "Wall restitution" Live, AUTO, Number(Range::real(0.05, 1.0, ""), Even(0.05, 1.0, 0.01)),
        "Ball against wall. Auto is the same as ball against ball.";
    Friction "friction" "Friction" Live, Some(0.35), Number(Range::real(0.0, 2.0, ""), Even(0.0, 2.0, 0.01)),
        "Coulomb's μ, at every contact.";
    Drag "drag" "Drag" Live, Some(0.02), Number(Range::real(0.0, 10.0, "/s"), Even(0.0, 10.0, 0.01)),
        "dv/dt = −drag v.";
    SpinDrag "spinDrag" "Spin drag" Live, Some(0.6), Number(Range::real(0.0, 10.0, "/s"), Even(0.0, 10.0, 0.01)),
        "dω/dt = −spinDrag ω.";

    Paused "paused" "Paused" View, OFF, Flag,
        "Setting it is the same as pausing or resuming.";
    Speed "speed" "Playback speed" View, Some(1.0), Number(Range::real(0.0625, 4.0, "×"), Geometric(0.0625, 4.0)),
        "Simulated seconds in a second.";
    Arrows "arrows" "Velocity arrows" View, OFF, Flag,
        "An arrow on each ball, as long as its next tenth of a second.";
    Trails "trails" "Trails" View, OFF, Flag,
        "Where the balls were in the last second.";
    CentreOfMass "centreOfMass" "Centre of mass" View, OFF, Flag,
        "A mark at the balls' centre of mass.";
    Forces "forces" "Contact forces" View, FIRST, Choice(&["auto", "on", "off"]),
        "A line through each contact, thicker for more force. Auto is on for sand.";
    Colour "colour" "Colour by" View, FIRST, Choice(&["auto", "number", "speed", "spin", "size"]),
        "Auto is by number, unless an experiment shows more in another.";
    Theme "theme" "Theme" View, FIRST, Choice(&["auto", "light", "dark"]),
        "Auto follows the system.";
    Controls "controls" "Controls" View, FIRST, Choice(&["full", "basic", "none"]),
        "Basic is Pause and Reset only; none is the drum alone.";
    Lab "lab" "Lab" View, OFF, Flag,
        "Whether the lab is open. It needs the full controls.";
}
