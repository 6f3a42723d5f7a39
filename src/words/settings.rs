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
        Key::Rpm => ("Drum speed", "Turns a minute, anticlockwise. 12 is one turn in 5 s."),
        Key::Brake => ("Brake", "Slows the drum steadily from its set speed to rest."),
        Key::Gravity => ("Gravity", "Downward."),
        Key::Restitution => ("Restitution", "Ball against ball: the speed of parting over the speed of approach."),
        Key::WallRestitution => ("Wall restitution", "Ball against wall. Auto is the same as ball against ball."),
        Key::Friction => ("Friction", "Coulomb's μ, at every contact."),
        Key::Drag => ("Drag", "dv/dt = −drag v."),
        Key::SpinDrag => ("Spin drag", "dω/dt = −spinDrag ω."),
        Key::Paused => ("Paused", "Setting it is the same as pausing or resuming."),
        Key::Speed => ("Playback speed", "Simulated seconds in a second."),
        Key::Arrows => ("Velocity arrows", "An arrow on each ball, as long as its next tenth of a second."),
        Key::Trails => ("Trails", "Where the balls were in the last second."),
        Key::CentreOfMass => ("Centre of mass", "A mark at the balls' centre of mass."),
        Key::Forces => ("Contact forces", "A line through each contact, thicker for more force. Auto is on for sand."),
        Key::Colour => ("Colour by", "Auto is by number, unless an experiment shows more in another."),
        Key::Theme => ("Theme", "Auto follows the system."),
        Key::Controls => ("Controls", "Basic is Pause and Reset only; none is the drum alone."),
        Key::Lab => ("Lab", "Whether the lab is open. It needs the full controls."),
    }
}
