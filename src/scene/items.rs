//! A scene's own balls and obstacles as data: their fields and defaults.

use super::parts::Marking;
use crate::layout::limits;
use crate::notation::exact;
use crate::physics::{Ball, Obstacle};
use crate::validation::{Allowed, BadInput, Object, Range, Subject, TextKind};
use glam::dvec2;
use serde::Serialize;
use serde_json::Value;

/// A ball's numeric fields, in the order of [`ball_values`].
pub const BALL_FIELDS: [&str; 8] = ["x", "y", "vx", "vy", "angle", "spin", "radius", "mass"];

/// The fields that most balls leave at their defaults.
pub const EXTRA_FIELDS: [&str; 4] = ["appliedX", "appliedY", "rolls", "sticky"];

/// An obstacle's fields, in the order of [`obstacle_values`]. Only a gate has the last.
pub const OBSTACLE_FIELDS: [&str; 6] = ["x1", "y1", "x2", "y2", "radius", "until"];

/// A ball's numbers, in the order of [`BALL_FIELDS`].
pub fn ball_values(ball: &Ball) -> [f64; 8] {
    [ball.x, ball.y, ball.vx, ball.vy, ball.angle, ball.spin, ball.radius, ball.mass]
}

/// An obstacle's numbers, in the order of [`OBSTACLE_FIELDS`].
pub fn obstacle_values(obstacle: &Obstacle) -> Vec<f64> {
    let &Obstacle { from, to, radius, until } = obstacle;
    [from.x, from.y, to.x, to.y, radius].into_iter().chain(until).collect()
}

/// Reads a ball. One that has no radius gets `usual_radius`, at which the usual mass is 1 kg.
pub(super) fn read_ball(given: &Value, drum_radius: f64, usual_radius: f64) -> Result<(Ball, Marking), BadInput> {
    // `number` is let through so that the balls of `state()` can be loaded.
    let known = [&BALL_FIELDS[..], &EXTRA_FIELDS, &["label", "colour", "number"]].concat();
    let given = Object::read(given, Subject::Ball, &known)?;
    let flag_or = |name, default| given.given(name).map_or(Ok(default), |flag| Allowed::read_flag(name, flag));
    let read_or = |name, range: Range, default| range.read_or(name, given.get(name), default);
    let (coordinate, velocity) = (limits::coordinate(drum_radius), limits::velocity(drum_radius));
    let radius = read_or("radius", limits::ball_radius(drum_radius), usual_radius)?;
    let ball = Ball {
        x: coordinate.read("x", given.get("x"))?,
        y: coordinate.read("y", given.get("y"))?,
        vx: read_or("vx", velocity, 0.0)?,
        vy: read_or("vy", velocity, 0.0)?,
        angle: read_or("angle", limits::ANGLE, 0.0)?,
        spin: read_or("spin", limits::spin(drum_radius, radius), 0.0)?,
        radius,
        mass: read_or("mass", limits::MASS, radius * radius / (usual_radius * usual_radius))?,
        applied_x: read_or("appliedX", limits::APPLIED, 0.0)?,
        applied_y: read_or("appliedY", limits::APPLIED, 0.0)?,
        is_block: !flag_or("rolls", true)?,
        is_sticky: flag_or("sticky", false)?,
    };
    Ok((ball, read_marking(given.get("label"), given.get("colour"))?))
}

pub(super) fn read_marking(label: &Value, colour: &Value) -> Result<Marking, BadInput> {
    Ok(Marking { label: TextKind::Label.read("label", label)?, colour: TextKind::Colour.read("colour", colour)? })
}

/// Reads an obstacle. One that has no second end is a peg.
pub(super) fn read_obstacle(given: &Value, drum_radius: f64) -> Result<Obstacle, BadInput> {
    let given = Object::read(given, Subject::Obstacle, &OBSTACLE_FIELDS)?;
    let coordinate = |name| limits::obstacle_coordinate(drum_radius).read(name, given.get(name));
    let from = dvec2(coordinate("x1")?, coordinate("y1")?);
    let is_peg = given.given("x2").or(given.given("y2")).is_none();
    let to = if is_peg { from } else { dvec2(coordinate("x2")?, coordinate("y2")?) };
    let radius = limits::obstacle_radius(drum_radius).read_or("radius", given.get("radius"), drum_radius / 100.0)?;
    let until = given.given("until").map(|until| limits::UNTIL.read("until", until)).transpose()?;
    Ok(Obstacle { from, to, radius, until })
}

/// Those of a ball's fields that are in [`EXTRA_FIELDS`].
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Extras {
    applied_x: f64,
    applied_y: f64,
    rolls: bool,
    sticky: bool,
}

impl Extras {
    /// Those of a `ball`, unless all are at their defaults.
    pub fn of(&Ball { applied_x, applied_y, is_block, is_sticky, .. }: &Ball) -> Option<Self> {
        let is_plain = applied_x == 0.0 && applied_y == 0.0 && !is_block && !is_sticky;
        (!is_plain).then_some(Self { applied_x, applied_y, rolls: !is_block, sticky: is_sticky })
    }

    /// They as a link has them, in the order of [`EXTRA_FIELDS`].
    pub(super) fn cells(self) -> String {
        format!("{},{},{},{}", exact(self.applied_x), exact(self.applied_y), self.rolls, self.sticky)
    }
}

/// A ball as a file has it.
#[derive(Serialize)]
pub(super) struct BallEntry<'a> {
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    angle: f64,
    spin: f64,
    radius: f64,
    mass: f64,
    #[serde(flatten)]
    extras: Option<Extras>,
    #[serde(skip_serializing_if = "str::is_empty")]
    label: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    colour: &'a str,
}

impl<'a> BallEntry<'a> {
    pub fn new(ball: &Ball, marking: Option<&'a Marking>) -> Self {
        let [x, y, vx, vy, angle, spin, radius, mass] = ball_values(ball);
        let (label, colour) = marking.map_or(("", ""), |marking| (&marking.label, &marking.colour));
        Self { x, y, vx, vy, angle, spin, radius, mass, extras: Extras::of(ball), label, colour }
    }
}

/// An obstacle as a file has it. A peg has no second end.
#[derive(Serialize)]
pub(super) struct ObstacleEntry {
    x1: f64,
    y1: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    x2: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y2: Option<f64>,
    radius: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<f64>,
}

impl ObstacleEntry {
    pub fn new(&Obstacle { from, to, radius, until }: &Obstacle) -> Self {
        let (x2, y2) = (from != to).then_some(to.into()).unzip();
        Self { x1: from.x, y1: from.y, x2, y2, radius, until }
    }
}
