//! Each setting's label in the lab, and what it means.

use crate::scene::Setting;
use crate::settings::Key;

/// How a setting is put to a reader.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// Its name in the lab.
    pub label: &'static str,
    /// What it means.
    pub help: &'static str,
}

/// A setting's label and meaning.
pub fn wording(setting: Setting) -> Wording {
    let (label, help) = match setting {
        Setting::Preset => ("Preset", "Base values and a starting layout, which the other names override."),
        Setting::Common(key) => common(key),
        Setting::Parameter(parameter) => (parameter.label, parameter.help),
    };
    Wording { label, help }
}

#[rustfmt::skip]
fn common(key: Key) -> (&'static str, &'static str) {
    match key {
        Key::Balls => ("Balls", "How many balls."),
        Key::Sides => ("Sides", "How many sides the drum has."),
        Key::DrumRadius => ("Drum radius", "From the centre to an inner corner."),
        Key::BallRadius => ("Ball radius", "From a thousandth of the drum's radius up to what fits. Auto is 9 % of it, or less so that the balls cover at most 30 % of the drum."),
        Key::SizeSpread => ("Size spread", "Radii are uniform in the ball radius times 1 ± this."),
        Key::DrumAngle => ("Drum angle", "At frame 0. At 0 one side lies level at the bottom."),
        Key::Inertia => ("Inertia", "I / (m r²): 0.4 for a solid sphere, 0.5 for a disc, 1 for a hoop."),
        Key::Seed => ("Seed", "For whatever is random: sizes, directions, and a slight unevenness in the packed start."),
        Key::Shape => ("Shape", "A round drum is a true circle of the drum's radius, and has no sides."),
        Key::Lifters => ("Lifters", "Bars that stand in from the wall, evenly spaced."),
        Key::LifterHeight => ("Lifter height", "As a share of the drum's radius."),
        Key::Rpm => ("Drum speed", "Turns a minute, anticlockwise. 12 is one turn in 5 s."),
        Key::Brake => ("Brake", "Slows the drum steadily from its set speed to rest."),
        Key::Gravity => ("Gravity", "Downward."),
        Key::Restitution => ("Restitution", "Ball against ball: the speed of parting over the speed of approach."),
        Key::WallRestitution => ("Wall restitution", "Ball against wall. Auto is the same as ball against ball."),
        Key::Friction => ("Friction", "Coulomb's μ: the most that a contact can rub, over the force that presses it."),
        Key::Drag => ("Drag", "dv/dt = −drag v."),
        Key::SpinDrag => ("Spin drag", "dω/dt = −spinDrag ω."),
        Key::WallFriction => ("Wall friction", "Against walls and obstacles. Auto is the same as between balls."),
        Key::ShearStiffness => ("Shear stiffness", "A contact's sideways stiffness over its head-on one. With it, a ball that grips springs back. With auto it leaves rolling."),
        Key::Overlap => ("Overlap", "The deepest overlap allowed at any step, of the smaller radius. Less is more exact, and slower."),
        Key::CollisionSteps => ("Collision steps", "The fewest steps in a collision. The solver may need more."),
        Key::TurnedOver => ("Turned over", "Each change turns the drum through half a turn."),
        Key::Paused => ("Paused", "Setting it is the same as pausing or resuming."),
        Key::Speed => ("Playback speed", "Simulated seconds in a second."),
        Key::Arrows => ("Velocity arrows", "An arrow on each ball, as long as its next tenth of a second."),
        Key::Trails => ("Trails", "Where the balls were in the last second."),
        Key::CentreOfMass => ("Centre of mass", "A mark at the balls' centre of mass."),
        Key::Forces => ("Contact forces", "A line through each contact, thicker for more force. Auto is on for sand."),
        Key::Colour => ("Colour by", "Start is by where each ball began. Auto is by number, unless an experiment shows more in another."),
        Key::Theme => ("Theme", "Auto follows the system."),
        Key::Controls => ("Controls", "Basic is Pause and Reset only; none is the drum alone."),
        Key::Lab => ("Lab", "Whether the lab is open. It needs the full controls."),
        Key::Tab => ("Tab", "The part of the lab that is open."),
        Key::Theory => ("Show theory", "False hides the predictions and their guide lines, until the reader asks."),
        Key::Momentum => ("Momentum arrows", "An arrow for each ball's momentum."),
        Key::LongTrails => ("Whole-run trails", "Trails that last from frame 0."),
        Key::Grid => ("Grid", "A labelled grid in metres."),
        Key::Zoom => ("Zoom", "At 1 the whole drum is in view."),
        Key::PanX => ("Pan across", "The x in the middle of a zoomed picture, while no ball is chosen."),
        Key::PanY => ("Pan up", "The y in the middle of a zoomed picture, while no ball is chosen."),
        Key::Follow => ("Chosen ball", "Its number, or 0 for none. A zoomed picture follows it."),
        Key::Graph => ("Graph", "What the graph plots. Empty leaves that to the preset."),
        Key::GraphAgainst => ("Against", "The quantity along the bottom of the graph. Empty is time."),
        Key::Background => ("Background", "The colour behind the drum. Auto is the theme's."),
        Key::Palette => ("Palette", "The balls' colours, used in turn. The # is optional."),
        Key::Labels => ("Labels", "Texts for the balls, in place of their numbers."),
        Key::Readout => ("Readout", "The numbers under the drum. Auto shows them unless there are no controls."),
        Key::Grab => ("Dragging", "Whether balls can be dragged. Auto allows it unless there are no controls."),
        Key::Shortcuts => ("Letter keys", "Whether R, N, P and the other single keys act."),
    }
}
