//! The plain page: its buttons, its readout, and what a screen reader is told.

use crate::notation::{fixed, grouped, significant};
use crate::physics::{Ball, Bottleneck};
use crate::session::Snapshot;
use crate::settings::RPM;

/// The label of the progress bar during a seek.
pub const SEEKING: &str = "Seeking";

/// What the plain page says of dragging: in a frame that a finger could also scroll, and elsewhere.
pub fn drag_hint(needs_a_hold: bool) -> &'static str {
    if needs_a_hold { "Hold a ball, then throw it." } else { "Drag a ball to throw it." }
}

/// That a ball cannot be pulled while time is stopped.
pub const RESUME_TO_PULL: &str = "Resume to pull the ball.";

/// What a screen reader calls the canvas when it takes keys.
pub const SIMULATION: &str = "simulation";

/// The label of the button that pauses and resumes.
pub fn pause_button(is_paused: bool) -> &'static str {
    if is_paused { "Resume" } else { "Pause" }
}

/// Whether time is passing.
pub fn state(is_paused: bool) -> &'static str {
    if is_paused { "Paused" } else { "Running" }
}

/// That time is passing more slowly than was asked.
pub fn slowed(pace: f64) -> String {
    format!("Slowed to {}× real time", significant(pace, 2))
}

/// The setting that does most to make a run slow.
pub fn crawl(bottleneck: Bottleneck) -> &'static str {
    match bottleneck {
        Bottleneck::BallCount => "Fewer balls would be faster.",
        Bottleneck::SmallBalls => "A larger ball radius would be faster.",
        Bottleneck::MassRatio => "Less size spread, or more equal masses, would be faster.",
        Bottleneck::Overlap => "A larger overlap would be faster.",
        Bottleneck::CollisionSteps => "Fewer collision steps would be faster.",
        Bottleneck::ShearStiffness => "Shear stiffness on auto would be faster.",
        Bottleneck::LowRestitution => "A higher restitution would be faster.",
        Bottleneck::HighRestitution => "A lower restitution would be faster.",
        Bottleneck::Speed => "The balls' speed makes it slow. Lower the restitution or the drum speed.",
        Bottleneck::DrumSpeed => "A lower drum speed would be faster.",
        Bottleneck::Gravity => "Less gravity, or a larger drum radius, would be faster.",
    }
}

/// A number with its unit.
pub fn amount(value: f64, decimals: usize, unit: &str) -> String {
    match unit {
        "" if decimals == 0 && value >= 0.0 => grouped(value as u64),
        "" | "°" => fixed(value, decimals) + unit,
        _ => format!("{} {unit}", fixed(value, decimals)),
    }
}

/// The chosen ball, in one line.
pub fn ball_caption(index: usize, ball: &Ball) -> String {
    let [speed, x, y] = [ball.speed(), ball.x, ball.y].map(|value| fixed(value, 2));
    format!("Ball {}: {speed} m/s, {} rad/s, at ({x}, {y}) m", index + 1, fixed(ball.spin, 1))
}

/// More balls than this are seldom large enough to show their numbers.
const MOST_WITH_CLEAR_NUMBERS: usize = 50;

/// The picture, for someone who cannot see it.
pub fn description(snapshot: &Snapshot) -> String {
    let (world, balls) = (snapshot.world(), snapshot.balls());
    let turning = match world.drum_spin() / RPM {
        0.0 => "standing still".into(),
        rpm => format!("turning {}clockwise at {} rpm", if rpm > 0.0 { "anti" } else { "" }, fixed(rpm.abs(), 1)),
    };
    let drum = match world.shape().normals().len() {
        0 => "a round drum".into(),
        sides => format!("a drum of {sides} sides"),
    };
    let obstacles = match world.boundary().obstacles().len() {
        0 => String::new(),
        count => format!(" with {} obstacle{}", grouped(count as u64), if count == 1 { "" } else { "s" }),
    };
    format!(
        "{} {}ball{} in {drum}{obstacles}, {turning}. {} at {} s. {} of them below the centre; the fastest moves at {} m/s.",
        grouped(balls.len() as u64),
        if balls.len() <= MOST_WITH_CLEAR_NUMBERS && snapshot.view.labels.is_empty() { "numbered " } else { "" },
        if balls.len() == 1 { "" } else { "s" },
        state(snapshot.view.paused),
        fixed(world.time(), 0),
        grouped(balls.iter().filter(|ball| ball.y < 0.0).count() as u64),
        fixed(snapshot.instant().greatest(Ball::speed), 1),
    )
}

/// That a ball is held by the keyboard.
pub fn holding(index: usize) -> String {
    format!("Holding ball {}. Enter lets go.", index + 1)
}

/// That it is no longer.
pub const LET_GO: &str = "Let go.";

/// Which ball is chosen.
pub fn selection(index: Option<usize>) -> String {
    index.map_or("No ball selected.".into(), |index| format!("Ball {} selected.", index + 1))
}
