//! Every setting, declared once. URLs, `configure`, scene files, the lab and the reference all derive
//! from this table. A setting's label and meaning are the message `setting-<name>`.

use super::choices::{ColourBy, Controls, Outline, Scheme, Switch, Tab};
use super::declare::{declare_groups, declare_settings};
use super::field::Field;
use super::slider::Slider::{Even, Geometric, Stops};
use super::spec::{Effect, FLAG, Kind, Spec, number, one_of, real, real_or_auto, text_of, whole, whole_or_auto};
use crate::catalogue::{AUTO, Argument};
use crate::physics::Conditions;
use crate::spelling;
use crate::validation::{Allowed, BadInput, Range, Scalar, TextKind};
use serde_json::Value;

/// The most balls in a scene.
pub const MOST_BALLS: usize = 50_000;

/// The sizes of a drum.
pub const DRUM_RADII: Range = Range::real(0.1, 100.0, "m");

/// One turn a minute, in rad/s: the one unit of a setting that is not SI.
pub const RPM: f64 = std::f64::consts::TAU / 60.0;

/// Round numbers, and the Moon, Mars, the Earth and Jupiter, m/s².
const GRAVITIES: &[f64] =
    &[0.0, 0.5, 1.0, 1.62, 2.0, 3.0, 3.71, 5.0, 6.0, 8.0, 9.81, 12.0, 15.0, 20.0, 24.79, 30.0, 50.0, 100.0];
const DRUM_SPEEDS: &[f64] = &[
    -240.0, -120.0, -60.0, -30.0, -20.0, -12.0, -6.0, -3.0, 0.0, 1.0, 3.0, 6.0, 9.0, 12.0, 15.0, 20.0, 25.0, 30.0,
    40.0, 50.0, 60.0, 90.0, 120.0, 180.0, 240.0,
];
const ATTRACTIONS: &[f64] = &[0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0];
const ROLLING_FRICTIONS: &[f64] = &[0.0, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0];
const DRAGS: &[f64] = &[0.0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0, 2.0, 3.0, 5.0, 10.0];

declare_settings! {
    /// What a run starts from.
    Setup {
        Balls "balls" balls: usize = 20, whole(1.0, MOST_BALLS as f64, Geometric(1.0, MOST_BALLS as f64));
        Sides "sides" sides: usize = 7, whole(3.0, 64.0, Geometric(3.0, 64.0));
        DrumRadius "drumRadius" drum_radius: f64 = 3.0, Kind::sliding(Allowed::Number(DRUM_RADII), Geometric(DRUM_RADII.min, DRUM_RADII.max));
        BallRadius "ballRadius" ball_radius: Option<f64> = None, real_or_auto(0.0001, 100.0, "m", Geometric(0.001, 0.5));
        SizeSpread "sizeSpread" size_spread: f64 = 0.0, real(0.0, 0.8, "", Even(0.0, 0.8, 0.05));
        DrumAngle "drumAngle" drum_angle: f64 = 0.0, real(-1e6, 1e6, "rad", Even(-90.0, 90.0, 5.0));
        Inertia "inertia" inertia: f64 = 0.5, real(0.2, 1.0, "", Even(0.2, 1.0, 0.05));
        Seed "seed" seed: u32 = 1, whole(0.0, u32::MAX as f64, Even(0.0, 40.0, 1.0));
        Shape "shape" shape: Outline = Outline::Polygon, one_of(Outline::NAMES);
        Lifters "lifters" lifters: usize = 0, whole(0.0, 64.0, Even(0.0, 24.0, 1.0));
        LifterHeight "lifterHeight" lifter_height: f64 = 0.1, real(0.01, 0.5, "", Even(0.02, 0.5, 0.02));
    }

    /// What may change in mid-run. The rows are applied in order, so an `auto` can follow an earlier one.
    Live {
        Rpm "rpm" rpm: f64 = 12.0, real(-240.0, 240.0, "rpm", Stops(DRUM_SPEEDS)),
            |to, rpm| to.drum_spin = rpm * RPM;
        Brake "brake" brake: f64 = 0.0, real(0.0, 60.0, "rpm/s", Stops(DRAGS)),
            |to, rpm_a_second| to.brake = rpm_a_second * RPM;
        Gravity "gravity" gravity: f64 = 9.81, real(0.0, 100.0, "m/s²", Stops(GRAVITIES)),
            |to, value| to.gravity = value;
        Restitution "restitution" restitution: f64 = 0.85, real(0.0, 1.0, "", Even(0.0, 1.0, 0.05)),
            |to, value| to.contact.restitution = value;
        WallRestitution "wallRestitution" wall_restitution: Option<f64> = None,
            real_or_auto(0.0, 1.0, "", Even(0.0, 1.0, 0.05)).auto_is(|world| world.conditions().contact.wall_restitution),
            |to, value| to.contact.wall_restitution = value.unwrap_or(to.contact.restitution);
        Friction "friction" friction: f64 = 0.35, real(0.0, 2.0, "", Even(0.0, 2.0, 0.05)),
            |to, value| to.contact.friction = value;
        Drag "drag" drag: f64 = 0.02, real(0.0, 10.0, "/s", Stops(DRAGS)),
            |to, value| to.drag = value;
        SpinDrag "spinDrag" spin_drag: f64 = 0.6, real(0.0, 10.0, "/s", Stops(DRAGS)),
            |to, value| to.spin_drag = value;
        WallFriction "wallFriction" wall_friction: Option<f64> = None,
            real_or_auto(0.0, 2.0, "", Even(0.0, 2.0, 0.05)).auto_is(|world| world.conditions().contact.friction_at_walls()),
            |to, value| to.contact.wall_friction = value;
        ShearStiffness "shearStiffness" shear_stiffness: Option<f64> = None, real_or_auto(0.1, 1.0, "", Even(0.1, 1.0, 0.05)),
            |to, value| to.contact.shear_stiffness = value;
        Overlap "overlap" overlap: Option<f64> = None,
            real_or_auto(0.1, 30.0, "%", Geometric(0.1, 30.0)).auto_is(|world| 100.0 * world.accuracy().overlap),
            |to, per_cent| to.accuracy.overlap = per_cent.map(|per_cent| per_cent / 100.0);
        CollisionSteps "collisionSteps" collision_steps: Option<f64> = None,
            whole_or_auto(5.0, 200.0, Geometric(5.0, 200.0)).auto_is(|world| world.accuracy().collision_steps),
            |to, steps| to.accuracy.collision_steps = steps.map(|steps| steps as u32);
        TurnedOver "turnedOver" turned_over: bool = false, FLAG,
            |to, value| to.turned_over = value;
        Attraction "attraction" attraction: f64 = 0.0, real(0.0, 1000.0, "N m²/kg²", Stops(ATTRACTIONS)),
            |to, value| to.attraction = value;
        RollingFriction "rollingFriction" rolling_friction: f64 = 0.0, real(0.0, 1.0, "", Stops(ROLLING_FRICTIONS)),
            |to, value| to.contact.rolling_friction = value;
    }

    /// How a run is shown.
    View {
        Paused "paused" paused: bool = false, FLAG;
        Speed "speed" speed: f64 = 1.0, real(0.0625, 4.0, "×", Stops(&[0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 4.0]));
        Arrows "arrows" arrows: bool = false, FLAG;
        Trails "trails" trails: bool = false, FLAG;
        CentreOfMass "centreOfMass" centre_of_mass: bool = false, FLAG;
        Forces "forces" forces: Switch = Switch::Auto, one_of(Switch::NAMES);
        Colour "colour" colour: ColourBy = ColourBy::Auto, one_of(ColourBy::NAMES);
        Theme "theme" theme: Scheme = Scheme::Auto, one_of(Scheme::NAMES);
        Controls "controls" controls: Controls = Controls::Full, one_of(Controls::NAMES);
        Lab "lab" lab: bool = false, FLAG;
        Tab "tab" tab: Tab = Tab::Experiment, one_of(Tab::NAMES);
        Theory "theory" theory: bool = true, FLAG;
        Momentum "momentum" momentum: bool = false, FLAG;
        LongTrails "longTrails" long_trails: bool = false, FLAG;
        Grid "grid" grid: bool = false, FLAG;
        Zoom "zoom" zoom: f64 = 1.0, number(Range::real(1.0, 64.0, "×"));
        PanX "panX" pan_x: f64 = 0.0, number(Range::real(-100.0, 100.0, "m"));
        PanY "panY" pan_y: f64 = 0.0, number(Range::real(-100.0, 100.0, "m"));
        Follow "follow" follow: usize = 0, number(Range::whole(0.0, MOST_BALLS as f64));
        Graph "graph" graph: String = String::new(), text_of(TextKind::Quantities);
        GraphAgainst "graphAgainst" graph_against: String = String::new(), text_of(TextKind::Quantities);
        Background "background" background: String = "auto".into(), text_of(TextKind::Background);
        Palette "palette" palette: String = String::new(), text_of(TextKind::Palette);
        Labels "labels" labels: String = String::new(), text_of(TextKind::Labels);
        Readout "readout" readout: Switch = Switch::Auto, one_of(Switch::NAMES);
        Grab "grab" grab: Switch = Switch::Auto, one_of(Switch::NAMES);
        Shortcuts "shortcuts" shortcuts: bool = true, FLAG;
        Pupil "pupil" pupil: String = String::new(), text_of(TextKind::Title);
        ForceArrows "forceArrows" force_arrows: bool = false, FLAG;
        ChosenTrail "chosenTrail" chosen_trail: bool = false, FLAG;
        Lang "lang" lang: String = AUTO.into(), text_of(TextKind::Language);
    }
}

impl Key {
    /// The setting with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| spelling::same_name(key.spec().name, name))
    }
}

impl From<Key> for Argument {
    fn from(key: Key) -> Self {
        Self::Setting(key.spec().name.into())
    }
}
