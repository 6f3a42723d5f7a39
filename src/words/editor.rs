//! The Build tab: its fields, its hints, and why an edit was refused.

use super::input::bad_input;
use crate::editing::{BadEdit, Field, Kind, Part};
use crate::notation::{grouped, significant};
use crate::physics::MOST_OBSTACLES;
use crate::settings::MOST_BALLS;
use glam::DVec2;

/// The button that goes to frame 0, and its other face.
pub const EDIT_THE_START: &str = "Edit the start";
/// The same button at frame 0.
pub const RUN: &str = "Run it";
/// The hint while the run is away from frame 0.
pub const NOT_EDITING: &str = "Change how this scene starts, go on from what is on the screen, or begin with nothing.";
/// A drag was given up.
pub const ABANDONED: &str = "Nothing was changed.";
/// A part was deleted.
pub const DELETED: &str = "Deleted.";

/// A number in as few digits as show it to six.
pub fn number(number: f64) -> String {
    let digits = significant(number, 6);
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.').into() } else { digits }
}

/// What a field is called, on a `kind` of part.
pub fn label(field: Field, kind: Kind) -> &'static str {
    let has_ends = matches!(kind, Kind::Bar | Kind::Region);
    match field {
        Field::Mass => "Mass",
        Field::Speed => "Speed",
        Field::Direction => "Direction",
        Field::X if has_ends => "From x",
        Field::Y if has_ends => "From y",
        Field::X => "x",
        Field::Y => "y",
        Field::X2 => "To x",
        Field::Y2 => "To y",
        Field::Radius => "Radius",
        Field::Vx => "Velocity x",
        Field::Vy => "Velocity y",
        Field::Spin => "Spin",
        Field::Label => "Label",
        Field::Colour => "Colour",
        Field::Count => "Balls",
        Field::DrumRadius => "Drum radius",
        Field::Title => "Title",
        Field::Note => "Note",
    }
}

/// The name of the colour picker, for a screen reader.
pub const PICKER: &str = "Pick a colour";

/// The button that adds a part with this `tool`.
pub fn add(tool: Option<Kind>) -> &'static str {
    match tool.unwrap_or_default() {
        Kind::Ball => "Add ball",
        Kind::Bar => "Add bar",
        Kind::Peg => "Add peg",
        Kind::Region => "Add balls",
    }
}

/// What can be done next with this `tool`, and this kind of part `chosen`.
pub fn hint(tool: Option<Kind>, chosen: Option<Kind>) -> &'static str {
    match (tool, chosen) {
        (Some(Kind::Ball), Some(Kind::Ball)) => {
            "Drag the ring beside the ball to give it a velocity. Tap an empty place for another ball."
        }
        (Some(Kind::Ball), _) => "Tap or click in the drum to put a ball there.",
        (Some(Kind::Bar), _) => "Drag in the drum to draw a bar. Start at another’s end to join them.",
        (Some(Kind::Peg), _) => "Tap or click in the drum to put a peg there.",
        (Some(Kind::Region), _) => {
            "Drag a rectangle in the drum, then press Add balls. A smaller radius makes room for more."
        }
        (None, Some(Kind::Ball)) => "Drag the ball to move it, or the ring beside it to give it a velocity.",
        (None, Some(Kind::Bar)) => "Drag the bar to move it, or a ring to move one end.",
        (None, _) => "Tap or click a ball, bar or peg to change it, and drag to move it.",
    }
}

/// Such as "Ball 2".
pub fn name(part: Option<&Part>) -> String {
    let Some(part) = part else { return "None".into() };
    let kind = ["Ball", "Bar", "Peg", "Area"][part.kind as usize];
    part.index.map_or(kind.into(), |index| format!("{kind} {}", index + 1))
}

/// What a screen reader is told of the chosen part.
pub fn description(part: Option<&Part>) -> String {
    let Some(part) = part else { return "Nothing is chosen.".into() };
    let place = |point: DVec2| format!("x {}, y {} m", number(point.x), number(point.y));
    let rest = match part.kind {
        Kind::Ball => format!(", {} kg, {}", number(part.body.mass), velocity(part)),
        Kind::Peg => String::new(),
        Kind::Bar | Kind::Region => format!(" to {}", place(part.second())),
    };
    format!("{} at {}{rest}.", format!("{} {}", name(Some(part)), part.marking.label).trim_end(), place(part.first()))
}

/// Such as "1.50 m/s at 30°".
pub fn velocity(ball: &Part) -> String {
    match ball.body.speed() {
        0.0 => "at rest".into(),
        speed => format!("{} m/s at {}°", significant(speed, 3), number(ball.direction().to_degrees().round())),
    }
}

/// What a screen reader is told of a change to the whole scene.
pub fn contents(balls: usize, obstacles: usize) -> String {
    format!("Balls: {balls}. Bars and pegs: {obstacles}.")
}

/// Why an edit was not made.
pub fn bad_edit(cause: &BadEdit) -> String {
    let too_many = |most: usize, what: &str| format!("A scene holds at most {} {what}.", grouped(most as u64));
    match cause {
        BadEdit::Input(cause) => bad_input(cause),
        BadEdit::OnBall(index) => format!("It would overlap ball {}.", index + 1),
        BadEdit::OnObstacle => "It would overlap a bar, a peg or a lifter.".into(),
        BadEdit::InWall => "It would go through the drum’s wall.".into(),
        BadEdit::TooFast(limit) => format!("The speed limit in this drum is {} m/s.", number(*limit)),
        BadEdit::TooManyBalls => too_many(MOST_BALLS, "balls"),
        BadEdit::TooManyObstacles => too_many(MOST_OBSTACLES, "bars and pegs"),
        BadEdit::NoRoom => "There is no free place for that. Make room, or choose a smaller radius.".into(),
    }
}
