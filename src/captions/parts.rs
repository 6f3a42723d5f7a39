//! The editor's parts and tools.

use crate::catalogue::Message;
use crate::editing::{EditableScene, Kind, Part};
use crate::msg;
use crate::notation::{Figure, brief, significant};
use crate::physics::{Connector, ConnectorKind, End};
use crate::scene::{Scene, kind_name};
use crate::settings::Key;

/// A value of a part, in as few digits as show it to six.
pub fn number(value: f64) -> Figure {
    brief(value, 6)
}

/// The button that adds a part with this `tool`.
pub fn add_button(tool: Option<Kind>) -> Message {
    match tool.unwrap_or_default() {
        Kind::Ball => msg!("add-ball"),
        Kind::Bar => msg!("add-bar"),
        Kind::Peg => msg!("add-peg"),
        Kind::Region => msg!("add-balls"),
        Kind::Connector(kind) => msg!("add-connector", kind = kind_name(kind)),
    }
}

/// What can be done next with this `tool`, and this part `chosen`.
pub fn hint(tool: Option<Kind>, chosen: Option<&Part>) -> Message {
    match (tool, chosen.map(|part| part.kind)) {
        (None | Some(Kind::Ball), _) if chosen.is_some_and(|part| part.body.is_block) => msg!("hint-move-block"),
        (Some(Kind::Ball), Some(Kind::Ball)) => msg!("hint-new-ball"),
        (Some(Kind::Ball), _) => msg!("hint-ball-tool"),
        (Some(Kind::Bar), _) => msg!("hint-bar-tool"),
        (Some(Kind::Peg), _) => msg!("hint-peg-tool"),
        (Some(Kind::Region), _) => msg!("hint-fill-tool"),
        (Some(Kind::Connector(_)), Some(Kind::Connector(_))) => msg!("hint-new-connector"),
        (None, Some(Kind::Connector(ConnectorKind::String))) => msg!("hint-move-string"),
        (Some(Kind::Connector(_)), _) => msg!("hint-connector-tool"),
        (None, Some(Kind::Connector(_))) => msg!("hint-move-connector"),
        (None, Some(Kind::Ball)) => msg!("hint-move-ball"),
        (None, Some(Kind::Bar)) => msg!("hint-move-bar"),
        (None, _) => msg!("hint-move-tool"),
    }
}

/// Such as "Ball 2".
pub fn name(scene: &EditableScene, part: Option<&Part>) -> Message {
    let Some(part) = part else { return msg!("name-of-nothing") };
    match (part.kind, scene.number(part)) {
        (Kind::Ball, Some(number)) => msg!("name-of-ball", ball = number),
        (Kind::Bar, Some(number)) => msg!("name-of-bar", number = number),
        (Kind::Peg, Some(number)) => msg!("name-of-peg", number = number),
        (Kind::Ball, None) => msg!("name-of-new-ball"),
        (Kind::Bar, None) => msg!("name-of-new-bar"),
        (Kind::Peg, None) => msg!("name-of-new-peg"),
        (Kind::Connector(kind), Some(number)) => {
            msg!("name-of-kind-of-connector", kind = kind_name(kind), number = number)
        }
        (Kind::Connector(kind), None) => msg!("name-of-new-connector", kind = kind_name(kind)),
        (Kind::Region, _) => msg!("name-of-area"),
    }
}

/// What a screen reader is told of the chosen part.
pub fn description(scene: &EditableScene, chosen: Option<&Part>) -> Message {
    let Some(part) = chosen else { return msg!("describe-nothing") };
    let name = match part.marking.label.as_str() {
        "" => name(scene, chosen),
        label => msg!("name-with-label", name = name(scene, chosen), label = label),
    };
    let [x, y, x2, y2] = [part.first().x, part.first().y, part.second().x, part.second().y].map(number);
    match part.kind {
        Kind::Ball => {
            msg!("describe-ball", name = name, x = x, y = y, mass = number(part.body.mass), velocity = velocity(part))
        }
        Kind::Peg => msg!("describe-peg", name = name, x = x, y = y),
        Kind::Connector(_) => {
            let length = number(part.joining.length.unwrap_or(part.distance()));
            match part.joining.balls.map(|ball| ball.map(|index| index + 1)) {
                [Some(from), Some(to)] => {
                    msg!("describe-between-balls", name = name, length = length, from = from, to = to)
                }
                [from, _] => {
                    msg!("describe-to-a-point", name = name, length = length, from = from.unwrap_or(0), x = x2, y = y2)
                }
            }
        }
        Kind::Bar | Kind::Region => msg!("describe-two-ends", name = name, x = x, y = y, x2 = x2, y2 = y2),
    }
}

/// Such as "1.50 m/s at 30°".
pub fn velocity(ball: &Part) -> Message {
    match ball.body.speed() {
        0.0 => msg!("velocity-at-rest"),
        speed => msg!("velocity", speed = significant(speed, 3), angle = number(ball.direction().to_degrees().round())),
    }
}

/// What a screen reader is told of a change to the whole scene.
pub fn contents(scene: &EditableScene) -> Message {
    let contents = msg!("describe-contents", balls = scene.balls.len(), obstacles = scene.obstacles.len());
    let connectors =
        (!scene.connectors.is_empty()).then(|| msg!("describe-connectors", count = scene.connectors.len()));
    Message::sentences([contents].into_iter().chain(connectors))
}

/// The setting that keeps the balls of a scene with a bar from running down it, or a pendulum from swinging, and why
/// it does. The empty drum has neither gravity nor friction.
pub fn what_a_ramp_lacks(scene: &Scene) -> Option<(Key, Message)> {
    // A level spring does as well without gravity.
    let is_hanging = |it: &Connector| match (it.kind, it.to, scene.own_balls.as_ref().and_then(|all| all.get(it.from)))
    {
        (ConnectorKind::Spring, End::Point(point), Some(ball)) => point.y - ball.y > (point.x - ball.x).abs(),
        (kind, ..) => kind != ConnectorKind::Spring && it.is_held_by_the_drum(),
    };
    if scene.settings.live.gravity == 0.0 && scene.own_connectors.iter().flat_map(|all| all.iter()).any(is_hanging) {
        return Some((Key::Gravity, msg!("ramp-nothing-swings")));
    }
    scene.own_obstacles.as_deref()?.iter().find(|obstacle| !obstacle.is_peg())?;
    let live = &scene.settings.live;
    match live.wall_friction {
        _ if live.gravity == 0.0 => Some((Key::Gravity, msg!("ramp-no-gravity"))),
        None if live.friction == 0.0 => Some((Key::Friction, msg!("ramp-no-friction"))),
        Some(0.0) => Some((Key::WallFriction, msg!("ramp-no-friction"))),
        _ => None,
    }
}
