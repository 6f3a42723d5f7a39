//! How long the arrows are, and the values on the keys and the grid. An arrow's scale comes from the start of the run, so that it holds still.

use super::camera::{Camera, round_below};
use crate::notation::{Figure, brief, exact, fixed};
use crate::physics::Ball;
use crate::session::Snapshot;
use crate::settings::RPM;

/// The length of the key's arrow, as a share of the canvas's side. Many arrows have to be shorter.
fn key_length(balls: usize) -> f64 {
    match balls {
        ..=10 => 0.11,
        11..=50 => 0.085,
        _ => 0.05,
    }
}

/// A value that is written on the picture: to three significant digits, without zeros at the end of the decimals.
pub fn amount(value: f64, unit: &'static str) -> Figure {
    if value < 1e-4 { exact(value) } else { brief(value, 3) }.in_unit(unit)
}

/// The value of the grid's line with this `number`, where lines are a round `spacing` apart, m.
pub fn grid_value(number: i32, spacing: f64) -> Figure {
    let decimals = [1.0, 0.1, 0.01, 1e-3, 1e-4, 1e-5].iter().filter(|&&step| spacing < step).count();
    fixed(f64::from(number) * spacing, decimals)
}

/// The scale of one kind of arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArrowScale {
    /// The round value that the key shows.
    pub key: f64,
    /// Canvas pixels for one unit of the quantity.
    pub pixels: f64,
}

impl ArrowScale {
    /// For velocities, in m/s.
    pub fn velocity(snapshot: &Snapshot, camera: &Camera) -> Self {
        Self::new(snapshot, camera, |_| 1.0)
    }

    /// For momenta, in kg m/s.
    pub fn momentum(snapshot: &Snapshot, camera: &Camera) -> Self {
        Self::new(snapshot, camera, |ball| ball.mass)
    }

    /// For velocity times `factor`. A ball is expected to reach its first speed, or that which a fall or
    /// the wall can give it. The longest such arrow is 1 to 2.5 times the key's.
    fn new(snapshot: &Snapshot, camera: &Camera, factor: fn(&Ball) -> f64) -> Self {
        let (world, balls) = (snapshot.world(), snapshot.first_balls());
        let (radius, live) = (world.shape().radius(), snapshot.live());
        let driven = (live.gravity * radius).sqrt().max(live.rpm.abs() * RPM * radius);
        let greatest = |least_speed: f64| {
            balls.iter().fold(0.0, |most: f64, ball| most.max(factor(ball) * ball.speed().max(least_speed)))
        };
        // Where nothing moves or will, a hand may: at about a radius of the drum in a second.
        let expected = Some(greatest(driven)).filter(|&most| most > 0.0).unwrap_or_else(|| greatest(radius));
        let key = round_below(if balls.is_empty() { radius } else { expected });
        Self { key, pixels: key_length(balls.len()) * camera.side / key }
    }
}
