//! What is wrong with a scene, its balls or its link.

use super::input::{bad_input, did_you_mean, mention};
use crate::layout::BadLayout;
use crate::notation::{exact, grouped, quote, round_down, significant};
use crate::physics::Invalid;
use crate::scene::link::MOST_LISTED;
use crate::scene::{BadScene, FORMAT_VERSION, Item};
use crate::validation::{BadInput, Value};

/// Why balls cannot stand where they are, and what would do.
pub fn misfit(misfit: &BadLayout) -> String {
    let brief = |number: f64| significant(number, 3);
    let per_cent = |share: f64| exact((100.0 * share).round());
    match *misfit {
        BadLayout::InWall { ball, depth, is_outside, drum_radius, allowed } => format!(
            "Ball {} is {}: its edge is {} m past it, and at most {} % of its radius is allowed. \
             Move it that far inward, or set drumRadius to {} m or more.",
            ball + 1,
            if is_outside { "outside the drum" } else { "too far into a wall" },
            brief(depth),
            per_cent(allowed),
            brief(drum_radius),
        ),
        BadLayout::Overlap { balls: [first, second], distance, touching, allowed } => format!(
            "Ball {} and ball {} overlap by more than {} % of a radius: their centres are {} m apart, and would fit at {} m.",
            first + 1,
            second + 1,
            per_cent(allowed),
            brief(distance),
            brief(touching),
        ),
        BadLayout::TooFast { ball, speed, limit } => format!(
            "Ball {} has a speed of {} m/s. The limit is 200 drumRadius a second: {} m/s.",
            ball + 1,
            significant(speed, 4),
            significant(limit, 4),
        ),
        BadLayout::MassRatio { heaviest, lightest, ratio } => format!(
            "Ball {} has {} times the mass of ball {}. The limit is 10,000 to 1.",
            heaviest + 1,
            brief(ratio),
            lightest + 1,
        ),
        BadLayout::Physics(cause) => invalid(&cause),
        BadLayout::OnObstacle { ball, obstacle, depth } => format!(
            "Ball {} overlaps {} by {} m. Move them that far apart.",
            ball + 1,
            obstacle.map_or("a lifter".into(), |index| format!("obstacle {}", index + 1)),
            brief(depth),
        ),
        BadLayout::TooSmall { radius, least } => format!(
            "ballRadius must be at least a thousandth of drumRadius, which comes to {} m, not {}.",
            brief(least),
            exact(radius),
        ),
        BadLayout::NoRoom { drum_radius, room, count, radius, would_fit } => format!(
            "The balls do not fit: with drumRadius {} m and ballRadius {} m there is room for {}, not {}. \
             For that many, set ballRadius to {} m or less, or to auto.",
            exact(drum_radius),
            exact(radius),
            grouped(room as u64),
            grouped(count as u64),
            exact(round_down(would_fit)),
        ),
    }
}

/// Why the physics would not take something. Balls and obstacles are numbered from 1.
pub fn invalid(cause: &Invalid) -> String {
    let about = |item: &str, index: usize, fault: &str| format!("{item} {} {fault}.", index + 1);
    let too_many = |item, count| no_list(item, &Value::ListOf(count));
    match *cause {
        Invalid::BallCount(count) => too_many(Item::Ball, count),
        Invalid::ObstacleCount(count) => too_many(Item::Obstacle, count),
        Invalid::Ball(index) => about("Ball", index, "needs finite values, and a radius and a mass above 0"),
        Invalid::Outside(index) => about("Ball", index, "is outside the drum"),
        Invalid::NoSuchBall(index) => about("Ball", index, "does not exist"),
        Invalid::Obstacle(index) => about("Obstacle", index, "needs finite ends, and a radius from 0 to drumRadius"),
        Invalid::ObstacleOutside(index) => about("Obstacle", index, "reaches outside the drum"),
        Invalid::InObstacle { ball, obstacle } => about("Ball", ball, &format!("is inside obstacle {}", obstacle + 1)),
        Invalid::OutOfRange(name) => format!("{name} is out of range."),
    }
}

fn no_list(item: Item, given: &Value) -> String {
    format!("A scene's {} must be a list of up to {}, not {}.", item.list_name(), item.most(), mention(given))
}

/// Why a scene was not opened or not written.
pub fn bad_scene(cause: &BadScene) -> String {
    match cause {
        BadScene::Input(cause) => bad_input(cause),
        BadScene::Layout(cause) => misfit(cause),
        BadScene::Newer(version) => format!(
            "This scene is in format version {}, which is newer than this page's version {FORMAT_VERSION}. Open it in a newer Heptagon.",
            exact(*version)
        ),
        BadScene::NoVersion { field, given } => {
            format!("{field} must be {FORMAT_VERSION}, the scene's format version, not {}.", mention(given))
        }
        BadScene::NoList { item, given } => no_list(*item, given),
        BadScene::Item { item, index, cause } => {
            let reason = match **cause {
                BadInput::NotAllowed { given: Value::Nothing, .. } => "",
                BadInput::NotAllowed { field, .. } if matches!(field.as_bytes(), [b'x' | b'y', ..]) => {
                    " It cannot lie outside the drum."
                }
                BadInput::NotAllowed { field: "vx" | "vy", .. } => " The speed limit is 200 drumRadius a second.",
                _ => "",
            };
            let item = if *item == Item::Ball { "Ball" } else { "Obstacle" };
            format!("{item} {}: {}{reason}", index + 1, bad_input(cause))
        }
        BadScene::NearMiss { name, meant } => format!("There is no setting {}.{}", quote(name), did_you_mean(meant)),
        BadScene::MadeSmaller(cause) => format!("The balls were made smaller. {}", misfit(cause)),
        BadScene::LinkCutShort => "The link is cut short, or has lost the part after its #, so this may not be the \
             setup that was shared. Ask for the whole link."
            .into(),
        BadScene::LinkRow { item, row } => {
            format!("Each of a link's {} must be {}, not {}.", item.list_name(), item.fields().join(","), quote(row))
        }
        BadScene::TooManyForLink { item, count } => format!(
            "A link can list {MOST_LISTED} {}, and this scene has {} of its own. Save it as a page or as a file.",
            item.list_name(),
            grouped(*count as u64)
        ),
    }
}

/// What was wrong with the page's address. It is empty if nothing was.
pub fn address_notice(problems: &[BadScene]) -> String {
    let is_left_out = |problem: &BadScene| !matches!(problem, BadScene::MadeSmaller(_) | BadScene::LinkCutShort);
    let mut notice =
        String::from(if problems.iter().any(is_left_out) { "Part of this address was left out. " } else { "" });
    for problem in problems {
        notice += &(bad_scene(problem) + " ");
    }
    notice.pop();
    notice
}
