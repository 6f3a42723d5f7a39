//! Every quantity, declared once. A new one is one row.

use super::instant::{Instant, centre_of_mass};
use super::quantity::Group::{self, *};
use super::quantity::Quantity;
use crate::physics::Ball;
use crate::settings::RPM;

/// A quantity of the whole scene.
pub type OfScene = Quantity<fn(&Instant) -> f64>;

/// A quantity of one ball.
pub type OfBall = Quantity<fn(&Ball, &Instant) -> f64>;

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
    row("time", "Time", "s", 5, Readout, |now| now.world.time()),
    row("angle", "Drum angle", "°", 0, Readout, |now| now.world.drum_angle().to_degrees().round().rem_euclid(360.0)),
    row("topSpeed", "Top speed", "m/s", 1, Readout, |now| now.greatest(Ball::speed)),
    row("topSpin", "Top spin", "rad/s", 1, Readout, |now| now.greatest(|ball| ball.spin.abs())),
    row("contacts", "Contacts", "", 0, Readout, |now| now.contact_count as f64),
    row("kinetic", "Kinetic energy", "J", 3, Scene, |now| now.energy.kinetic),
    row("rotational", "Rotational energy", "J", 3, Scene, |now| now.energy.rotational),
    row("potential", "Potential energy", "J", 3, Scene, |now| now.energy.potential),
    row("elastic", "Elastic energy", "J", 3, Scene, |now| now.energy.elastic),
    row("total", "Total energy", "J", 3, Scene, |now| now.energy.total()),
    row("work", "Work done", "J", 3, Scene, |now| now.energy.work),
    row("lost", "Energy lost", "J", 3, Scene, |now| now.energy.lost),
    row("balance", "Work − lost", "J", 3, Scene, |now| now.energy.work - now.energy.lost),
    row("momentumX", "Total momentum x", "kg m/s", 3, Scene, |now| now.sum(&|ball| ball.mass * ball.vx)),
    row("momentumY", "Total momentum y", "kg m/s", 3, Scene, |now| now.sum(&|ball| ball.mass * ball.vy)),
    row("angularMomentum", "Angular momentum", "kg m²/s", 3, Scene, |now| now.sum(&|ball| now.angular_momentum(ball))),
    row("centreX", "Centre of mass x", "m", 3, Scene, |now| centre_of_mass(&now.balls).x),
    row("centreY", "Centre of mass y", "m", 3, Scene, |now| centre_of_mass(&now.balls).y),
    row("floor", "Floor y", "m", 3, Scene, |now| now.datum.floor),
    row("rpm", "Drum speed", "rpm", 1, Scene, |now| now.world.drum_spin() / RPM),
    row("torque", "Torque", "N m", 3, Scene, |now| now.world.last_frame().torque),
    row("power", "Power", "W", 3, Scene, |now| now.world.last_frame().power),
    row("pressure", "Pressure", "N/m", 3, Scene, |now| now.world.last_frame().pressure),
    row("temperature", "Temperature kT", "J", 4, Scene, |now| now.energy.kinetic / now.balls.len().max(1) as f64),
    row("area", "Area", "m²", 3, Scene, |now| now.world.shape().area()),
    row("overlap", "Overlap", "%", 2, Scene, |now| 100.0 * now.world.last_frame().overlap),
    row("mixing", "Mixing index", "", 2, Scene, |now| now.datum.mixing.index(&now.balls, &now.datum.balls)),
];

/// The quantities of a ball.
pub static OF_BALL: &[OfBall] = &[
    row("mass", "Mass", "kg", 3, Balls, |ball, _| ball.mass),
    row("x", "x", "m", 3, Balls, |ball, _| ball.x),
    row("y", "y", "m", 3, Balls, |ball, _| ball.y),
    row("height", "Height", "m", 3, Balls, |ball, now| now.height(ball)),
    row("vx", "vx", "m/s", 4, Balls, |ball, _| ball.vx),
    row("vy", "vy", "m/s", 4, Balls, |ball, _| ball.vy),
    row("speed", "Speed", "m/s", 3, Balls, |ball, _| ball.speed()),
    row("momentumX", "Momentum x", "kg m/s", 3, Balls, |ball, _| ball.mass * ball.vx),
    row("momentumY", "Momentum y", "kg m/s", 3, Balls, |ball, _| ball.mass * ball.vy),
    row("kinetic", "Kinetic energy", "J", 3, Balls, |ball, _| ball.mass * ball.velocity().length_squared() / 2.0),
    row("angle", "Angle", "rad", 3, Balls, |ball, _| ball.angle),
    row("spin", "Spin", "rad/s", 3, Balls, |ball, _| ball.spin),
    row("radius", "Radius", "m", 3, Balls, |ball, _| ball.radius),
];
