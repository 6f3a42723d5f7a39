//! When, within a step, two things first touched. Unlike the world's log, this sees a collision as it begins, so it does
//! for any number of balls, and for those that never part.

use crate::physics::{Ball, Contact, Partner, World, rotation};

/// A contact that closes more slowly than after a fall of this many radii is a ball that rests or rolls.
const LEAST_FALL: f64 = 1e-3;

/// Where everything was at the end of a step.
pub struct Positions {
    balls: Vec<Ball>,
    drum_angle: f64,
    time: f64,
}

impl Positions {
    pub fn of(world: &World) -> Self {
        Self { balls: world.balls().into_owned(), drum_angle: world.drum_angle(), time: world.time() }
    }

    /// The distance between the surfaces of a contact, m. It is negative where they overlap.
    fn gap(&self, world: &World, contact: Contact) -> f64 {
        let (ball, shape) = (self.balls[contact.ball], world.shape());
        let in_the_drum = || rotation(-self.drum_angle).rotate(ball.position());
        let from_the_centre = match contact.other {
            Partner::Ball(other) => self.balls[other].position().distance(ball.position()) - self.balls[other].radius,
            Partner::Wall(_) if shape.is_round() => shape.radius() - ball.position().length(),
            Partner::Wall(side) => shape.apothem() - shape.normals()[side].dot(in_the_drum()),
            Partner::Obstacle(index) => world.obstacles()[index].distance(in_the_drum()),
        };
        from_the_centre - ball.radius
    }

    /// The time, s, of the first collision that has begun between these positions and the next, `now`, which are
    /// those of `world`: a collision of the ball at an index, or of any.
    pub fn touch_before(&self, now: &Self, world: &World, ball: Option<usize>) -> Option<f64> {
        let (step, mut first) = (now.time - self.time, None::<f64>);
        world.contacts(&mut |contact| {
            if ball.is_none_or(|ball| contact.ball == ball || contact.other == Partner::Ball(ball)) {
                let gap = self.gap(world, contact);
                let approach = (gap - now.gap(world, contact)) / step;
                let least = 2.0 * world.conditions().gravity * LEAST_FALL * now.balls[contact.ball].radius;
                if approach > least.sqrt() {
                    let time = self.time + (gap / approach).max(0.0);
                    first = Some(first.map_or(time, |first| first.min(time)));
                }
            }
        });
        first
    }
}
