//! Every quantity, declared once. A new one is one row.

use super::instant::Instant;
use super::quantity::Group::{self, *};
use super::quantity::Quantity;
use crate::physics::Ball;

/// A quantity of the whole scene.
pub type OfScene = Quantity<fn(&Instant) -> f64>;

/// A quantity of one ball.
pub type OfBall = Quantity<fn(&Ball) -> f64>;

const fn row<F>(
    name: &'static str,
    label: &'static str,
    unit: &'static str,
    decimals: usize,
    group: Group,
    of: F,
) -> Quantity<F> {
    Quantity { name, label, unit, decimals, group, of }
}

/// The quantities of the whole scene.
pub static OF_SCENE: &[OfScene] = &[
    row("time", "Time", "s", 2, Readout, |now| now.world.time()),
    row("angle", "Drum angle", "°", 0, Readout, |now| now.world.drum_angle().to_degrees().round().rem_euclid(360.0)),
    row("topSpeed", "Top speed", "m/s", 1, Readout, |now| now.greatest(Ball::speed)),
    row("topSpin", "Top spin", "rad/s", 1, Readout, |now| now.greatest(|ball| ball.spin.abs())),
    row("contacts", "Contacts", "", 0, Readout, |now| now.contact_count as f64),
    row("kinetic", "Kinetic", "J", 4, Held, |now| now.energy.kinetic),
    row("rotational", "Rotational", "J", 4, Held, |now| now.energy.rotational),
    row("potential", "Potential", "J", 4, Held, |now| now.energy.potential),
    row("elastic", "Elastic", "J", 4, Held, |now| now.energy.elastic),
    row("total", "Total", "J", 4, Held, |now| now.energy.total()),
    row("work", "Work", "J", 4, Exchanged, |now| now.energy.work),
    row("lost", "Lost", "J", 4, Exchanged, |now| now.energy.lost),
    row("balance", "Work − lost", "J", 4, Exchanged, |now| now.energy.work - now.energy.lost),
];

/// The quantities of a ball.
pub static OF_BALL: &[OfBall] = &[
    row("x", "x", "m", 3, Motion, |ball| ball.x),
    row("y", "y", "m", 3, Motion, |ball| ball.y),
    row("vx", "vx", "m/s", 3, Motion, |ball| ball.vx),
    row("vy", "vy", "m/s", 3, Motion, |ball| ball.vy),
    row("angle", "angle", "rad", 3, Motion, |ball| ball.angle),
    row("spin", "spin", "rad/s", 3, Motion, |ball| ball.spin),
    row("radius", "radius", "m", 3, Body, |ball| ball.radius),
    row("mass", "mass", "kg", 3, Body, |ball| ball.mass),
];
