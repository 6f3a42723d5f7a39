//! A scene's own balls and obstacles as data: their fields, defaults and ranges.

use super::parts::Marking;
use crate::notation;
use crate::physics::{Ball, Obstacle, SPEED_LIMIT_IN_RADII};
use crate::validation::{BadInput, Range, Subject, TextKind, Value};
use glam::dvec2;

/// The fastest rim, in drum radii a second. Only a centre's speed halts a run, and friction can spin a rim faster.
const RIM_LIMIT_IN_RADII: f64 = 1000.0;

/// A ball's numeric fields, in the order of [`ball_values`].
pub const BALL_FIELDS: [&str; 8] = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass"];

/// An obstacle's fields, in the order of [`obstacle_values`].
pub const OBSTACLE_FIELDS: [&str; 5] = ["x1", "y1", "x2", "y2", "radius"];

/// A ball's numbers, in the order of [`BALL_FIELDS`].
pub fn ball_values(ball: &Ball) -> [f64; 8] {
    [ball.x, ball.y, ball.vx, ball.vy, ball.angle, ball.spin, ball.radius, ball.mass]
}

/// An obstacle's numbers, in the order of [`OBSTACLE_FIELDS`].
pub fn obstacle_values(obstacle: &Obstacle) -> [f64; 5] {
    [obstacle.from.x, obstacle.from.y, obstacle.to.x, obstacle.to.y, obstacle.radius]
}

fn either_way(most: f64, unit: &'static str) -> Range {
    Range::real(-most, most, unit)
}

/// The range of one of the [`BALL_FIELDS`]. Only that of `spin` depends on the ball's `radius`.
pub fn ball_range(field: &str, drum_radius: f64, radius: f64) -> Range {
    match field {
        "vx" | "vy" => either_way(SPEED_LIMIT_IN_RADII * drum_radius, "m/s"),
        "angle" => either_way(1e12, "rad"),
        "spin" => either_way(notation::round_down(RIM_LIMIT_IN_RADII * drum_radius / radius), "rad/s"),
        "radius" => Range::real(drum_radius / 5000.0, drum_radius, "m"),
        "mass" => Range::real(1e-6, 1e6, "kg"),
        _ => either_way(drum_radius, "m"),
    }
}

/// The range of one of the [`OBSTACLE_FIELDS`]. An end may be sunk in the wall, so the drum has the last word.
pub fn obstacle_range(field: &str, drum_radius: f64) -> Range {
    if field == "radius" { Range::real(0.0, drum_radius, "m") } else { either_way(2.0 * drum_radius, "m") }
}

/// Reads a ball. One that has no radius gets `usual_radius`, at which the usual mass is 1 kg.
pub(super) fn read_ball(given: &Value, drum_radius: f64, usual_radius: f64) -> Result<(Ball, Marking), BadInput> {
    let names = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass", "label", "colour", "number"];
    let given @ [.., radius, _, label, colour, _] = given.pick(Subject::Ball, names)?;
    let radius = ball_range("radius", drum_radius, usual_radius).read_or("radius", radius, usual_radius)?;
    let mut values = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, radius, radius * radius / (usual_radius * usual_radius)];
    read_numbers(&names, &given, 2, &|field| ball_range(field, drum_radius, radius), &mut values)?;
    let [x, y, vx, vy, angle, spin, radius, mass] = values;
    Ok((Ball { x, y, vx, vy, angle, spin, radius, mass }, read_marking(label, colour)?))
}

pub(super) fn read_marking(label: &Value, colour: &Value) -> Result<Marking, BadInput> {
    Ok(Marking { label: TextKind::Label.read("label", label)?, colour: TextKind::Colour.read("colour", colour)? })
}

pub(super) fn read_obstacle(given: &Value, drum_radius: f64) -> Result<Obstacle, BadInput> {
    let mut given @ [x1, y1, x2, y2, radius] = given.pick(Subject::Obstacle, OBSTACLE_FIELDS)?;
    if x2.given().or(y2.given()).is_none() {
        given = [x1, y1, x1, y1, radius];
    }
    let mut values = [0.0, 0.0, 0.0, 0.0, drum_radius / 100.0];
    read_numbers(&OBSTACLE_FIELDS, &given, 4, &|field| obstacle_range(field, drum_radius), &mut values)?;
    let [x1, y1, x2, y2, radius] = values;
    Ok(Obstacle { from: dvec2(x1, y1), to: dvec2(x2, y2), radius })
}

/// Reads fields into `values`, which hold their defaults. The first `required` of them have none.
fn read_numbers(
    fields: &[&'static str],
    given: &[&Value],
    required: usize,
    range: &dyn Fn(&str) -> Range,
    values: &mut [f64],
) -> Result<(), BadInput> {
    for (index, value) in values.iter_mut().enumerate() {
        let default = (index >= required).then_some(*value).into();
        *value = range(fields[index]).read(fields[index], given[index].given().unwrap_or(&default))?;
    }
    Ok(())
}

pub(super) fn write_ball(ball: &Ball, marking: Option<&Marking>) -> Value {
    let mut fields = numbers(&BALL_FIELDS, &ball_values(ball));
    if let Some(Marking { label, colour }) = marking {
        add_texts(&mut fields, [("label", label), ("colour", colour)]);
    }
    Value::Fields(fields)
}

pub(super) fn write_obstacle(obstacle: &Obstacle) -> Value {
    let values @ [x1, y1, _, _, radius] = obstacle_values(obstacle);
    let is_peg = obstacle.from == obstacle.to;
    Value::Fields(if is_peg {
        numbers(&["x1", "y1", "radius"], &[x1, y1, radius])
    } else {
        numbers(&OBSTACLE_FIELDS, &values)
    })
}

/// Adds those of `texts` that are not empty.
pub(super) fn add_texts(fields: &mut Vec<(String, Value)>, texts: [(&str, &String); 2]) {
    for (name, text) in texts {
        if !text.is_empty() {
            fields.push((name.into(), text.as_str().into()));
        }
    }
}

fn numbers(names: &[&str], values: &[f64]) -> Vec<(String, Value)> {
    let mut fields = Vec::new();
    for (&name, &value) in names.iter().zip(values) {
        fields.push((name.into(), value.into()));
    }
    fields
}
