//! Every quantity, declared once. A new one is one row, and its label in the catalogue:
//! `quantity-scene-<name>`, `quantity-ball-<name>` or `quantity-connector-<name>`.

use super::instant::{Instant, centre_of_mass};
use super::quantity::Group::{self, *};
use super::quantity::Quantity;
use crate::catalogue::Message;
use crate::physics::Ball;
use crate::settings::RPM;

/// A quantity of the whole scene.
pub type OfScene = Quantity<fn(&Instant) -> f64>;

/// A quantity of one ball, which is given with its index.
pub type OfBall = Quantity<fn(&Ball, usize, &Instant) -> f64>;

/// A quantity of the connector at an index.
pub type OfConnector = Quantity<fn(usize, &Instant) -> f64>;

const fn row<F>(name: &'static str, unit: &'static str, decimals: usize, group: Group, of: F) -> Quantity<F> {
    Quantity { name, unit, decimals, group, is_of_a_frame: false, of }
}

const fn of_a_frame<F: Copy>(row: Quantity<F>) -> Quantity<F> {
    Quantity { is_of_a_frame: true, ..row }
}

/// The quantities of the whole scene.
pub static OF_SCENE: &[OfScene] = &[
    row("time", "s", 5, Readout, |now| now.world.time()),
    row("angle", "°", 0, Readout, |now| now.world.drum_angle().to_degrees().round().rem_euclid(360.0)),
    row("topSpeed", "m/s", 1, Readout, |now| now.greatest(Ball::speed)),
    row("topSpin", "rad/s", 1, Readout, |now| now.greatest(|ball| ball.spin.abs())),
    of_a_frame(row("contacts", "", 0, Readout, |now| now.contact_count as f64)),
    row("kinetic", "J", 3, Scene, |now| now.energy.kinetic),
    row("rotational", "J", 3, Scene, |now| now.energy.rotational),
    row("potential", "J", 3, Scene, |now| now.energy.potential),
    row("elastic", "J", 3, Scene, |now| now.energy.elastic),
    row("total", "J", 3, Scene, |now| now.energy.total()),
    row("work", "J", 3, Scene, |now| now.energy.work),
    row("lost", "J", 3, Scene, |now| now.energy.lost),
    row("balance", "J", 3, Scene, |now| now.energy.work - now.energy.lost),
    row("momentumX", "kg m/s", 3, Scene, |now| now.sum(&|ball| ball.mass * ball.vx)),
    row("momentumY", "kg m/s", 3, Scene, |now| now.sum(&|ball| ball.mass * ball.vy)),
    row("angularMomentum", "kg m²/s", 3, Scene, |now| now.sum(&|ball| now.angular_momentum(ball))),
    row("centreX", "m", 3, Scene, |now| centre_of_mass(&now.balls).x),
    row("centreY", "m", 3, Scene, |now| centre_of_mass(&now.balls).y),
    row("floor", "m", 3, Scene, |now| now.datum.floor),
    row("rpm", "rpm", 1, Scene, |now| now.world.drum_spin() / RPM),
    of_a_frame(row("torque", "N m", 3, Scene, |now| now.world.last_frame().torque)),
    of_a_frame(row("power", "W", 3, Scene, |now| now.world.last_frame().power)),
    of_a_frame(row("pressure", "N/m", 3, Scene, |now| now.world.last_frame().pressure)),
    row("temperature", "J", 4, Scene, |now| now.energy.kinetic / now.balls.len().max(1) as f64),
    row("area", "m²", 3, Scene, |now| now.world.shape().area()),
    of_a_frame(row("overlap", "%", 2, Scene, |now| 100.0 * now.world.last_frame().overlap)),
    row("mixing", "", 2, Scene, |now| now.datum.mixing.index(&now.balls, &now.datum.balls)),
    row("coordination", "", 2, Scene, |now| now.world.contacts_per_ball()),
];

/// The quantities of a ball.
pub static OF_BALL: &[OfBall] = &[
    row("mass", "kg", 3, Balls, |ball, _, _| ball.mass),
    row("x", "m", 3, Balls, |ball, _, _| ball.x),
    row("y", "m", 3, Balls, |ball, _, _| ball.y),
    row("height", "m", 3, Balls, |ball, _, now| now.height(ball)),
    row("vx", "m/s", 4, Balls, |ball, _, _| ball.vx),
    row("vy", "m/s", 4, Balls, |ball, _, _| ball.vy),
    row("speed", "m/s", 3, Balls, |ball, _, _| ball.speed()),
    row("momentumX", "kg m/s", 3, Balls, |ball, _, _| ball.mass * ball.vx),
    row("momentumY", "kg m/s", 3, Balls, |ball, _, _| ball.mass * ball.vy),
    row("kinetic", "J", 3, Balls, |ball, _, _| ball.mass * ball.velocity().length_squared() / 2.0),
    row("angle", "rad", 1, Balls, |ball, _, _| ball.angle),
    row("spin", "rad/s", 3, Balls, |ball, _, _| ball.spin),
    row("radius", "m", 3, Balls, |ball, _, _| ball.radius),
    of_a_frame(row("ax", "m/s²", 3, Balls, |_, index, now| now.world.acceleration(index).x)),
    of_a_frame(row("ay", "m/s²", 3, Balls, |_, index, now| now.world.acceleration(index).y)),
    of_a_frame(row("forceX", "N", 3, Balls, |ball, index, now| ball.mass * now.world.acceleration(index).x)),
    of_a_frame(row("forceY", "N", 3, Balls, |ball, index, now| ball.mass * now.world.acceleration(index).y)),
];

/// The quantities of a connector.
pub static OF_CONNECTOR: &[OfConnector] = &[
    row("length", "m", 3, Connectors, |index, now| now.world.span(index, &now.balls).length),
    row("tension", "N", 3, Connectors, |index, now| now.world.tension(index, &now.balls)),
];

impl OfScene {
    /// Its name on the screen.
    pub fn label(&self) -> Message {
        Message::unchecked(format!("quantity-scene-{}", self.name))
    }
}

impl OfBall {
    /// Its name on the screen.
    pub fn label(&self) -> Message {
        Message::unchecked(format!("quantity-ball-{}", self.name))
    }
}

impl OfConnector {
    /// Its name on the screen.
    pub fn label(&self) -> Message {
        Message::unchecked(format!("quantity-connector-{}", self.name))
    }
}
