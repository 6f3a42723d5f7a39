//! Scenes as data: what `load` takes, `save` gives, and a scene file holds as JSON.

use super::changes::Changes;
use super::error::BadScene;
use super::parts::Scene;
use super::version::{FORMAT_VERSION, check_version};
use crate::input::{BadInput, Range, Subject, Value};
use crate::physics::{Ball, SPEED_LIMIT_IN_RADII};
use crate::settings::MOST_BALLS;
use crate::text;

/// The largest scene file, in bytes. The most balls, at full precision, take 14 MB.
pub const MOST_BYTES: f64 = 20e6;

/// A ball's fields, in the order of [`ball_values`].
pub const BALL_FIELDS: [&str; 8] = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass"];

/// A ball's numbers, in the order of [`BALL_FIELDS`].
pub fn ball_values(ball: &Ball) -> [f64; 8] {
    [ball.x, ball.y, ball.vx, ball.vy, ball.angle, ball.spin, ball.radius, ball.mass]
}

/// Checks each value of a scene. Whether its balls fit is for [`Scene::start`] to say.
pub fn read(given: &Value) -> Result<Scene, BadScene> {
    // A newer version may have fields that this one does not know, so it is looked at first.
    let version = given.fields(Subject::Scene)?.iter().find(|(name, _)| text::same_name("version", name));
    check_version("version", version.map_or(&Value::Nothing, |(_, value)| value))?;
    let [_, settings, balls] = given.pick(Subject::Scene, ["version", "settings", "balls"])?;
    let mut scene = Scene::default().changed(&settings.given().map(Changes::read).transpose()?.unwrap_or_default());
    if let Some(balls) = balls.given() {
        read_balls(balls, &mut scene)?;
    }
    Ok(scene)
}

/// Reads a list of balls into `scene`, whose count it sets.
pub(super) fn read_balls(given: &Value, scene: &mut Scene) -> Result<(), BadScene> {
    let list = match given {
        Value::List(list) if (1..=MOST_BALLS).contains(&list.len()) => list,
        _ => return Err(BadScene::NoBallList(given.abridged())),
    };
    scene.settings.setup.balls = list.len();
    let (drum_radius, usual_radius) = (scene.settings.setup.drum_radius, scene.plan().ball_radius());
    let mut balls = Vec::with_capacity(list.len());
    for (index, ball) in list.iter().enumerate() {
        let blame = |cause| BadScene::Ball { index, cause: Box::new(cause) };
        balls.push(read_ball(ball, drum_radius, usual_radius).map_err(blame)?);
    }
    scene.own_balls = Some(balls.into());
    Ok(())
}

fn read_ball(given: &Value, drum_radius: f64, usual_radius: f64) -> Result<Ball, BadInput> {
    let names = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass", "number"];
    let [x, y, vx, vy, angle, spin, radius, mass, _] = given.pick(Subject::Ball, names)?;
    let either_way = |most: f64, unit| Range::real(-most, most, unit);
    let limit = SPEED_LIMIT_IN_RADII * drum_radius;
    let (place, velocity) = (either_way(drum_radius, "m"), either_way(limit, "m/s"));
    let radius = Range::real(drum_radius / 5000.0, drum_radius, "m").read_or("radius", radius, usual_radius)?;
    Ok(Ball {
        x: place.read("x", x)?,
        y: place.read("y", y)?,
        vx: velocity.read_or("vx", vx, 0.0)?,
        vy: velocity.read_or("vy", vy, 0.0)?,
        angle: either_way(1e12, "rad").read_or("angle", angle, 0.0)?,
        spin: either_way(text::round_down(limit / radius), "rad/s").read_or("spin", spin, 0.0)?,
        radius,
        mass: Range::real(1e-6, 1e6, "kg").read_or("mass", mass, radius * radius / (usual_radius * usual_radius))?,
    })
}

/// A scene with every setting spelled out, so that no later change of a default can alter it.
pub fn write(scene: &Scene) -> Value {
    let mut fields = vec![("version", f64::from(FORMAT_VERSION).into()), ("settings", Value::object(scene.values()))];
    let ball = |ball| Value::object(BALL_FIELDS.into_iter().zip(ball_values(ball).map(Value::Number)));
    fields.extend(scene.own_balls.as_ref().map(|balls| ("balls", Value::List(balls.iter().map(ball).collect()))));
    Value::object(fields)
}
