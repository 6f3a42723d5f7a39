//! Scenes as data: what `load` takes, `save` gives, and a scene file holds as JSON.

use super::changes::Changes;
use super::error::{BadScene, Item};
pub use super::flaw::{Flaw, diagnose};
pub use super::items::{BALL_FIELDS, OBSTACLE_FIELDS, ball_range, ball_values, obstacle_range, obstacle_values};
use super::items::{add_texts, read_ball, read_obstacle, write_ball, write_obstacle};
use super::parts::{Marking, Scene};
use super::version::{FORMAT_VERSION, check_version};
use crate::settings::Change;
use crate::spelling;
use crate::validation::{Subject, TextKind, Value};

/// The largest scene file, in bytes. The most balls, at full precision, take 14 MB.
pub const MOST_BYTES: f64 = 20e6;

/// Checks each value of a scene. Whether its balls fit is for [`Scene::start`] to say.
pub fn read(given: &Value) -> Result<Scene, BadScene> {
    read_with_view(given).map(|(scene, _)| scene)
}

/// As [`read`], and gives too any view settings that stand among the others.
pub fn read_with_view(given: &Value) -> Result<(Scene, Vec<Change>), BadScene> {
    // A newer version may have fields that this one does not know, so it is looked at first.
    let version = given.fields(Subject::Scene)?.iter().find(|(name, _)| spelling::same_name("version", name));
    check_version("version", version.map_or(&Value::Nothing, |(_, value)| value))?;
    let [_, title, note, settings, balls, obstacles] =
        given.pick(Subject::Scene, ["version", "title", "note", "settings", "balls", "obstacles"])?;
    let changes = settings.given().map(Changes::read).transpose()?.unwrap_or_default();
    let mut scene = Scene::default().changed(&changes);
    changes.check_parameters(scene.preset)?;
    scene.title = TextKind::Title.read("title", title)?;
    scene.note = TextKind::Note.read("note", note)?;
    if let Some(balls) = balls.given() {
        read_balls(balls, &mut scene)?;
    }
    if let Some(obstacles) = obstacles.given() {
        read_obstacles(obstacles, &mut scene)?;
    }
    Ok((scene, changes.of_the_view()))
}

/// Reads a list of balls into `scene`. It sets the count, unless it is empty.
pub(super) fn read_balls(given: &Value, scene: &mut Scene) -> Result<(), BadScene> {
    let list = Item::Ball.list(given)?;
    if !list.is_empty() {
        scene.settings.setup.balls = list.len();
    }
    let (drum_radius, usual_radius) = (scene.settings.setup.drum_radius, scene.plan().ball_radius());
    let (mut balls, mut markings) = (Vec::with_capacity(list.len()), Vec::new());
    for (index, ball) in list.iter().enumerate() {
        let (ball, marking) =
            read_ball(ball, drum_radius, usual_radius).map_err(|cause| Item::Ball.blame(index, cause))?;
        balls.push(ball);
        if marking != Marking::default() {
            markings.resize_with(index, Marking::default);
            markings.push(marking);
        }
    }
    (scene.own_balls, scene.markings) = (Some(balls.into()), markings.into());
    Ok(())
}

/// Reads a list of obstacles into `scene`.
pub(super) fn read_obstacles(given: &Value, scene: &mut Scene) -> Result<(), BadScene> {
    let mut obstacles = Vec::new();
    for (index, obstacle) in Item::Obstacle.list(given)?.iter().enumerate() {
        let obstacle = read_obstacle(obstacle, scene.settings.setup.drum_radius);
        obstacles.push(obstacle.map_err(|cause| Item::Obstacle.blame(index, cause))?);
    }
    scene.own_obstacles = Some(obstacles.into());
    Ok(())
}

/// A scene with every setting spelled out, so that no later change of a default can alter it.
pub fn write(scene: &Scene) -> Value {
    let mut fields = vec![("version".into(), f64::from(FORMAT_VERSION).into())];
    add_texts(&mut fields, [("title", &scene.title), ("note", &scene.note)]);
    fields.push(("settings".into(), Value::object(scene.values())));
    if let Some(balls) = &scene.own_balls {
        let mut list = Vec::new();
        for (index, ball) in balls.iter().enumerate() {
            list.push(write_ball(ball, scene.markings.get(index)));
        }
        fields.push(("balls".into(), Value::List(list)));
    }
    if let Some(obstacles) = &scene.own_obstacles {
        let mut list = Vec::new();
        for obstacle in obstacles.iter() {
            list.push(write_obstacle(obstacle));
        }
        fields.push(("obstacles".into(), Value::List(list)));
    }
    Value::Fields(fields)
}
