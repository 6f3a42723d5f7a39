//! What is wrong with a scene, its balls or its link.

use super::input::{bad_input, mention};
use crate::input::BadInput;
use crate::layout::Misfit;
use crate::scene::file::BALL_FIELDS;
use crate::scene::link::MOST_LISTED;
use crate::scene::{BadScene, FORMAT_VERSION};
use crate::settings::MOST_BALLS;
use crate::text::{exact, grouped, quote, round_down, significant};

/// Why balls cannot stand where they are, and what would do.
pub fn misfit(misfit: &Misfit) -> String {
    let brief = |number: f64| significant(number, 3);
    match *misfit {
        Misfit::InWall { ball, depth, is_outside, drum_radius } => format!(
            "Ball {} is {}: its edge is {} m past it, and at most 5 % of its radius is allowed. \
             Move it that far inward, or set drumRadius to {} m or more.",
            ball + 1,
            if is_outside { "outside the drum" } else { "too far into a wall" },
            brief(depth),
            brief(drum_radius),
        ),
        Misfit::Overlap { balls: [first, second], distance, touching } => format!(
            "Ball {} and ball {} overlap by more than 5 % of a radius: their centres are {} m apart, and would fit at {} m.",
            first + 1,
            second + 1,
            brief(distance),
            brief(touching),
        ),
        Misfit::TooFast { ball, speed, limit } => format!(
            "Ball {} has a speed of {} m/s. The limit is 200 drumRadius a second: {} m/s.",
            ball + 1,
            significant(speed, 4),
            significant(limit, 4),
        ),
        Misfit::MassRatio { heaviest, lightest, ratio } => format!(
            "Ball {} has {} times the mass of ball {}. The limit is 10,000 to 1.",
            heaviest + 1,
            brief(ratio),
            lightest + 1,
        ),
        Misfit::Physics(cause) => format!("The physics cannot take that: {cause}."),
        Misfit::TooSmall { radius, least } => format!(
            "ballRadius must be from drumRadius / 1000, which is {} m, up to what fits, not {}.",
            brief(least),
            exact(radius),
        ),
        Misfit::NoRoom { drum_radius, room, count, radius, would_fit } => format!(
            "The balls do not fit: a drum of drumRadius {} m has room for {} of ballRadius {} m, not {}. \
             For that many, set ballRadius to {} m or less, or to auto.",
            exact(drum_radius),
            grouped(room as u64),
            exact(radius),
            grouped(count as u64),
            exact(round_down(would_fit)),
        ),
    }
}

/// Why a scene was not opened or not written.
pub fn bad_scene(cause: &BadScene) -> String {
    match cause {
        BadScene::Input(cause) => bad_input(cause),
        BadScene::Misfit(cause) => misfit(cause),
        BadScene::Newer(version) => format!(
            "This scene is in format version {}, which is newer than this page's version {FORMAT_VERSION}. Open it in a newer Heptagon.",
            exact(*version)
        ),
        BadScene::NoVersion { field, given } => {
            format!("{field} must be {FORMAT_VERSION}, the scene's format version, not {}.", mention(given))
        }
        BadScene::NoBallList(given) => {
            format!("A scene's balls must be a list of 1 to {MOST_BALLS}, not {}.", mention(given))
        }
        BadScene::Ball { index, cause } => {
            let reason = match **cause {
                BadInput::NotAllowed { field: "x" | "y", .. } => " A ball cannot lie outside the drum.",
                BadInput::NotAllowed { field: "vx" | "vy", .. } => " The speed limit is 200 drumRadius a second.",
                _ => "",
            };
            format!("Ball {}: {}{reason}", index + 1, bad_input(cause))
        }
        BadScene::LinkCutShort => "The link is cut short: its list of balls has no end.".into(),
        BadScene::LinkRow(row) => format!("A ball in a link must be {}, not {}.", BALL_FIELDS.join(","), quote(row)),
        BadScene::TooManyForLink(count) => format!(
            "A link can list {MOST_LISTED} balls, and this scene has {} of its own. Save it as a file.",
            grouped(*count as u64)
        ),
    }
}

/// What was wrong with the page's address. It is empty if nothing was.
pub fn address_notice(problems: &[BadScene]) -> String {
    let heading = if problems.is_empty() { "" } else { "Part of this address was left out." };
    problems.iter().fold(heading.into(), |notice, problem| notice + " " + &bad_scene(problem))
}
