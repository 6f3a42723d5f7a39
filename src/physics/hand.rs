//! The spring through which a person pulls a ball.

/// The spring's frequency, rad/s. Gravity makes a held ball hang g / ω² below the hand: 1.1 cm.
const FREQUENCY: f64 = 30.0;

/// A hold on one ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// The ball's index, from 0.
    pub ball: usize,
    /// The point that it is pulled towards, m.
    pub target: [f64; 2],
}

impl Hand {
    /// The force per unit mass of a critically damped spring, ω² (target - p) - 2 ω v.
    pub(super) fn acceleration(&self, position: [f64; 2], velocity: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| FREQUENCY * (FREQUENCY * (self.target[axis] - position[axis]) - 2.0 * velocity[axis]))
    }
}
