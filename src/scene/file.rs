//! Scenes as data: what `load` takes, `save` gives, and a scene file holds as JSON.

use super::changes::Changes;
use super::connector_data::{read_connector, write_connector};
use super::error::BadScene;
use super::item::Item;
use super::items::{BallEntry, ObstacleEntry, read_ball, read_obstacle};
pub use super::items::{Extras, ball_values, obstacle_values};
pub use super::json::{NotJson, has_too_many_values, parse};
use super::limits::FORMAT_VERSION;
use super::parts::{Marking, Scene};
use super::version::check_version;
use super::worksheet::Worksheet;
use crate::settings::Change;
use crate::spelling;
use crate::validation::{self, Object, Subject, TextKind};
use serde::Serialize;
use serde_json::{Map, Value, json};

/// Checks each value of a scene. Whether its balls fit is for [`Scene::start`] to say.
pub fn read(given: &Value) -> Result<Scene, BadScene> {
    read_with_view(given).map(|(scene, _)| scene)
}

/// As [`read`], and gives too any view settings that stand among the others.
pub fn read_with_view(given: &Value) -> Result<(Scene, Vec<Change>), BadScene> {
    // A newer version may have fields that this one does not know, so it is looked at first.
    let version =
        validation::fields(given, Subject::Scene)?.iter().find(|(name, _)| spelling::same_name("version", name));
    check_version("version", version.map_or(&Value::Null, |(_, value)| value))?;
    let given = Object::read(
        given,
        Subject::Scene,
        &["version", "title", "note", "settings", "balls", "obstacles", "connectors", "worksheet"],
    )?;
    let changes = given.given("settings").map(Changes::read).transpose()?.unwrap_or_default();
    let mut scene = Scene::default().changed(&changes);
    changes.check_parameters(scene.preset)?;
    scene.title = TextKind::Title.read("title", given.get("title"))?;
    scene.note = TextKind::Note.read("note", given.get("note"))?;
    if let Some(balls) = given.given("balls") {
        read_balls(balls, &mut scene)?;
    }
    if let Some(obstacles) = given.given("obstacles") {
        read_obstacles(obstacles, &mut scene)?;
    }
    if let Some(connectors) = given.given("connectors") {
        read_connectors(connectors, &mut scene)?;
    }
    scene = scene.with_part_values(&changes.parts)?;
    if let Some(worksheet) = given.given("worksheet") {
        scene = scene.with_worksheet(Worksheet::read(worksheet)?)?;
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

/// Reads a list of connectors into `scene`.
pub(super) fn read_connectors(given: &Value, scene: &mut Scene) -> Result<(), BadScene> {
    let drum_radius = scene.settings.setup.drum_radius;
    let read = |(index, given)| read_connector(given, drum_radius).map_err(|cause| Item::Connector.blame(index, cause));
    scene.own_connectors = Some(Item::Connector.list(given)?.iter().enumerate().map(read).collect::<Result<_, _>>()?);
    Ok(())
}

/// Refuses a scene whose own parts could not be read back, since they are past the limits for its drum.
pub(super) fn check_own_parts(scene: &Scene) -> Result<(), BadScene> {
    read(&write(&scene.setup_alone())).map(drop)
}

#[derive(Serialize)]
struct SceneFile<'a> {
    version: u32,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    note: &'a str,
    settings: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    balls: Option<Vec<BallEntry<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacles: Option<Vec<ObstacleEntry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    connectors: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worksheet: Option<Value>,
}

/// A scene with every setting spelled out, so that no later change of a default can alter it.
pub fn write(scene: &Scene) -> Value {
    let scene = &scene.folded();
    let settings = scene.values().into_iter().map(|(name, value)| (name.into(), value.into()));
    let entry = |(index, ball)| BallEntry::new(ball, scene.markings.get(index));
    json!(SceneFile {
        version: FORMAT_VERSION,
        title: &scene.title,
        note: &scene.note,
        settings: settings.chain(scene.part_values.iter().map(|&(part, value)| (part.name(), value.into()))).collect(),
        worksheet: scene.worksheet.as_deref().map(Worksheet::write),
        balls: scene.own_balls.as_ref().map(|balls| balls.iter().enumerate().map(entry).collect()),
        obstacles: scene.own_obstacles.as_ref().map(|obstacles| obstacles.iter().map(ObstacleEntry::new).collect()),
        connectors: scene.own_connectors.as_ref().map(|connectors| connectors.iter().map(write_connector).collect()),
    })
}
