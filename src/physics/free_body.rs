//! The forces on one ball, sorted as in a free-body diagram.

use super::ball::Ball;
use super::contact::{Contact, Partner};
use super::forces::attraction::Attraction;
use super::world::World;
use glam::DVec2;

/// The forces on one ball, N.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FreeBody {
    /// m g.
    pub weight: DVec2,
    /// The normal force of each thing that it touches or is stuck to.
    pub normal: Vec<DVec2>,
    /// The friction of all of those together.
    pub friction: DVec2,
    /// The pull or the push of each of its connectors.
    pub tension: Vec<DVec2>,
    /// Its applied force, and the pull of a hand.
    pub applied: DVec2,
    /// The pull of all the other balls.
    pub attraction: DVec2,
    /// The drag of the air.
    pub drag: DVec2,
}

impl FreeBody {
    /// That of the ball at `index` among the present `balls` of a `world`, which have these `contacts`.
    pub fn of(index: usize, balls: &[Ball], contacts: &[Contact], world: &World) -> Self {
        let (ball, conditions) = (&balls[index], world.conditions());
        let by_hand = world.hand().filter(|hand| hand.ball == index);
        let mut body = Self {
            weight: ball.mass * conditions.gravity * DVec2::NEG_Y,
            applied: ball.applied()
                + by_hand.map_or(DVec2::ZERO, |hand| ball.mass * hand.acceleration(ball.position(), ball.velocity())),
            attraction: Attraction::of(conditions).map_or(DVec2::ZERO, |attraction| attraction.on(index, balls)),
            drag: -conditions.drag * ball.mass * ball.velocity(),
            ..Self::default()
        };
        for contact in contacts.iter().copied().chain(world.bonds()) {
            if contact.ball == index || contact.other == Partner::Ball(index) {
                let sign = if contact.ball == index { 1.0 } else { -1.0 };
                body.normal.push(sign * contact.normal_force * contact.normal);
                body.friction += sign * contact.friction;
            }
        }
        for (connector, ends) in world.connectors().iter().enumerate() {
            if let Some(end) = ends.balls().position(|ball| ball == index) {
                body.tension.push(world.tension(connector, balls) * world.span(connector, balls).pulls[end]);
            }
        }
        body
    }

    /// The net force.
    pub fn sum(&self) -> DVec2 {
        let Self { weight, normal, friction, tension, applied, attraction, drag } = self;
        [weight, friction, applied, attraction, drag].into_iter().chain(normal).chain(tension).sum()
    }
}
