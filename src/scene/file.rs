//! Scenes as data: what `load` takes, `save` gives, and a scene file holds as JSON.

use super::{FORMAT_VERSION, Scene, ball_radius, check_version};
use crate::Checked;
use crate::physics::{Ball, SPEED_LIMIT_IN_RADII};
use crate::settings::{self, Key, MOST_BALLS, Range, Settings};
use crate::text;
use crate::value::Value;
use std::rc::Rc;

/// The largest scene file, in bytes. The most balls, at full precision, take 14 MB.
pub const MOST_BYTES: f64 = 20e6;

/// A ball's fields, in the order of [`ball_values`].
pub const BALL_FIELDS: [&str; 8] = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass"];

/// A ball's numbers, in the order of [`BALL_FIELDS`].
pub fn ball_values(ball: &Ball) -> [f64; 8] {
    [ball.x, ball.y, ball.vx, ball.vy, ball.angle, ball.spin, ball.radius, ball.mass]
}

/// Checks each value of a scene. Whether its balls fit is for [`Scene::start`] to say.
pub fn read(given: &Value) -> Checked<Scene> {
    // A newer version may have fields that this one does not know, so it is looked at first.
    let version = given.fields("A scene")?.iter().find(|(name, _)| text::same_name("version", name));
    check_version("version", version.map_or(&Value::Nothing, |(_, value)| value))?;
    let [_, settings, balls] = given.pick("A scene", ["version", "settings", "balls"])?;
    let changes = if *settings == Value::Nothing { Vec::new() } else { settings::read_changes(settings)? };
    let mut settings = Settings::default().changed(&changes);
    let own_balls = if *balls == Value::Nothing { None } else { Some(read_balls(balls, &mut settings)?) };
    Ok(Scene { settings, own_balls })
}

/// Reads a list of balls, and sets the count in `settings`.
pub(super) fn read_balls(given: &Value, settings: &mut Settings) -> Checked<Rc<[Ball]>> {
    let list = match given {
        Value::List(list) if (1..=MOST_BALLS).contains(&list.len()) => list,
        _ => return Err(format!("A scene's balls must be a list of 1 to {MOST_BALLS}, not {}.", given.describe())),
    };
    settings.set((Key::Balls, Some(list.len() as f64)));
    let (drum_radius, usual_radius) = (settings.number(Key::DrumRadius), ball_radius(settings));
    let read =
        |(index, ball)| read_ball(ball, drum_radius, usual_radius).map_err(|why| format!("Ball {}: {why}", index + 1));
    Ok(list.iter().enumerate().map(read).collect::<Checked<Vec<Ball>>>()?.into())
}

fn read_ball(given: &Value, drum_radius: f64, usual_radius: f64) -> Checked<Ball> {
    let names = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass", "number"];
    let [x, y, vx, vy, angle, spin, radius, mass, _] = given.pick("a ball", names)?;
    let either_way = |most: f64, unit| Range::real(-most, most, unit);
    let optional = |name, given: &Value, range: Range, default: f64| {
        range.read(name, &if *given == Value::Nothing { Value::Number(default) } else { given.clone() })
    };
    let (place, limit) = (either_way(drum_radius, "m"), SPEED_LIMIT_IN_RADII * drum_radius);
    let inside =
        |name, given| place.read(name, given).map_err(|why| format!("{why} A ball cannot lie outside the drum."));
    let velocity = |name, given| {
        optional(name, given, either_way(limit, "m/s"), 0.0)
            .map_err(|why| format!("{why} The speed limit is 200 drumRadius a second."))
    };
    let radius = optional("radius", radius, Range::real(drum_radius / 5000.0, drum_radius, "m"), usual_radius)?;
    Ok(Ball {
        x: inside("x", x)?,
        y: inside("y", y)?,
        vx: velocity("vx", vx)?,
        vy: velocity("vy", vy)?,
        angle: optional("angle", angle, either_way(1e12, "rad"), 0.0)?,
        spin: optional("spin", spin, either_way(text::round_down(limit / radius), "rad/s"), 0.0)?,
        radius,
        mass: optional("mass", mass, Range::real(1e-6, 1e6, "kg"), radius * radius / (usual_radius * usual_radius))?,
    })
}

/// A scene with every setting spelled out, so that no later change of a default can alter it.
pub fn write(scene: &Scene) -> Value {
    let settings = Value::object(settings::of_the_run().map(|spec| (spec.name, scene.settings.value(spec.key))));
    let ball = |ball| Value::object(BALL_FIELDS.into_iter().zip(ball_values(ball).map(Value::Number)));
    let balls = scene.own_balls.as_ref().map(|balls| ("balls", Value::List(balls.iter().map(ball).collect())));
    Value::object([("version", f64::from(FORMAT_VERSION).into()), ("settings", settings)].into_iter().chain(balls))
}
