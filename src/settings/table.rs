//! Every setting, declared once. URLs, `configure`, scene files, the lab and the reference all derive
//! from this table. Each setting's label and meaning are in `words/settings.rs`.

use super::choices::{ColourBy, Controls, Outline, Scheme, Switch, Tab};
use super::declare::declare_settings;
use super::field::Field;
use super::slider::Slider::{Even, Geometric, Stops};
use super::spec::{Effect, FLAG, Spec, one_of, real, real_or_auto, text_of, whole, whole_or_auto};
use crate::spelling;
use crate::validation::{BadInput, TextKind, Value};

/// The most balls in a scene.
pub const MOST_BALLS: usize = 50_000;

/// Round numbers, and the Moon, Mars, the Earth and Jupiter, m/s².
const GRAVITIES: &[f64] =
    &[0.0, 0.5, 1.0, 1.62, 2.0, 3.0, 3.71, 5.0, 6.0, 8.0, 9.81, 12.0, 15.0, 20.0, 24.79, 30.0, 50.0, 100.0];
const DRUM_SPEEDS: &[f64] = &[
    -240.0, -120.0, -60.0, -30.0, -20.0, -12.0, -6.0, -3.0, 0.0, 1.0, 3.0, 6.0, 9.0, 12.0, 15.0, 20.0, 25.0, 30.0,
    40.0, 50.0, 60.0, 90.0, 120.0, 180.0, 240.0,
];
const DRAGS: &[f64] = &[0.0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0, 2.0, 3.0, 5.0, 10.0];

declare_settings! {
    /// What a run starts from.
    Setup: Restarts {
        Balls "balls" balls: usize = 20, whole(1.0, MOST_BALLS as f64, Geometric(1.0, MOST_BALLS as f64));
        Sides "sides" sides: usize = 7, whole(3.0, 64.0, Geometric(3.0, 64.0));
        DrumRadius "drumRadius" drum_radius: f64 = 3.0, real(0.1, 100.0, "m", Geometric(0.1, 100.0));
        BallRadius "ballRadius" ball_radius: Option<f64> = None, real_or_auto(0.0001, 100.0, "m", Geometric(0.001, 0.5));
        SizeSpread "sizeSpread" size_spread: f64 = 0.0, real(0.0, 0.8, "", Even(0.0, 0.8, 0.05));
        DrumAngle "drumAngle" drum_angle: f64 = 0.0, real(-1e6, 1e6, "rad", Even(-1.6, 1.6, 0.05));
        Inertia "inertia" inertia: f64 = 0.5, real(0.2, 1.0, "", Even(0.2, 1.0, 0.05));
        Seed "seed" seed: u32 = 1, whole(0.0, u32::MAX as f64, Even(0.0, 40.0, 1.0));
        Shape "shape" shape: Outline = Outline::Polygon, one_of(Outline::NAMES);
        Lifters "lifters" lifters: usize = 0, whole(0.0, 64.0, Even(0.0, 24.0, 1.0));
        LifterHeight "lifterHeight" lifter_height: f64 = 0.1, real(0.01, 0.5, "", Even(0.02, 0.5, 0.02));
    }

    /// What may change in mid-run.
    Live: Live {
        Rpm "rpm" rpm: f64 = 12.0, real(-240.0, 240.0, "rpm", Stops(DRUM_SPEEDS));
        Brake "brake" brake: f64 = 0.0, real(0.0, 60.0, "rpm/s", Stops(DRAGS));
        Gravity "gravity" gravity: f64 = 9.81, real(0.0, 100.0, "m/s²", Stops(GRAVITIES));
        Restitution "restitution" restitution: f64 = 0.85, real(0.0, 1.0, "", Even(0.0, 1.0, 0.05));
        WallRestitution "wallRestitution" wall_restitution: Option<f64> = None, real_or_auto(0.0, 1.0, "", Even(0.0, 1.0, 0.05));
        Friction "friction" friction: f64 = 0.35, real(0.0, 2.0, "", Even(0.0, 2.0, 0.05));
        Drag "drag" drag: f64 = 0.02, real(0.0, 10.0, "/s", Stops(DRAGS));
        SpinDrag "spinDrag" spin_drag: f64 = 0.6, real(0.0, 10.0, "/s", Stops(DRAGS));
        WallFriction "wallFriction" wall_friction: Option<f64> = None, real_or_auto(0.0, 2.0, "", Even(0.0, 2.0, 0.05));
        ShearStiffness "shearStiffness" shear_stiffness: Option<f64> = None, real_or_auto(0.1, 1.0, "", Even(0.1, 1.0, 0.05));
        Overlap "overlap" overlap: Option<f64> = None, real_or_auto(0.1, 30.0, "%", Geometric(0.1, 30.0));
        CollisionSteps "collisionSteps" collision_steps: Option<f64> = None, whole_or_auto(5.0, 200.0, Geometric(5.0, 200.0));
        TurnedOver "turnedOver" turned_over: bool = false, FLAG;
    }

    /// How a run is shown.
    View: View {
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
        Zoom "zoom" zoom: f64 = 1.0, real(1.0, 64.0, "×", Geometric(1.0, 64.0));
        PanX "panX" pan_x: f64 = 0.0, real(-100.0, 100.0, "m", Even(-3.0, 3.0, 0.01));
        PanY "panY" pan_y: f64 = 0.0, real(-100.0, 100.0, "m", Even(-3.0, 3.0, 0.01));
        Follow "follow" follow: usize = 0, whole(0.0, MOST_BALLS as f64, Even(0.0, 20.0, 1.0));
        Graph "graph" graph: String = String::new(), text_of(TextKind::Quantities);
        GraphAgainst "graphAgainst" graph_against: String = String::new(), text_of(TextKind::Quantities);
        Background "background" background: String = "auto".into(), text_of(TextKind::Background);
        Palette "palette" palette: String = String::new(), text_of(TextKind::Palette);
        Labels "labels" labels: String = String::new(), text_of(TextKind::Labels);
        Readout "readout" readout: Switch = Switch::Auto, one_of(Switch::NAMES);
        Grab "grab" grab: Switch = Switch::Auto, one_of(Switch::NAMES);
        Shortcuts "shortcuts" shortcuts: bool = true, FLAG;
    }
}

impl Key {
    /// The setting with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| spelling::same_name(key.spec().name, name))
    }
}

impl View {
    /// Whether the lab is on the screen.
    pub fn shows_lab(&self) -> bool {
        self.lab && self.controls == Controls::Full
    }

    /// Whether this part of the lab is on the screen.
    pub fn shows(&self, tab: Tab) -> bool {
        self.shows_lab() && self.tab == tab
    }

    /// Whether balls can be dragged.
    pub fn can_grab(&self) -> bool {
        self.grab.is_on_or(self.controls != Controls::None)
    }
}
