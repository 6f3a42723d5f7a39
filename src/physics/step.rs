//! What one step is given.

use super::bodies::Kick;
use super::boundary::Pose;
use super::law::Law;
use super::rolling::RollingLaw;
use serde::{Deserialize, Serialize};

/// All that a step depends on besides the balls.
#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub kick: Kick,
    /// The length of the step, s.
    pub dt: f64,
    /// The contact frequency, rad/s.
    pub frequency: f64,
    /// The deepest that the smallest ball may overlap another, m.
    pub allowed_depth: f64,
    /// For ball on ball and for ball on wall.
    pub laws: [Law<f64>; 2],
    /// For both.
    pub rolling: RollingLaw<f64>,
    /// (ω dt)² and c dt / m of a string.
    pub string: [f64; 2],
    /// The speed of the fastest point of the drum, m/s.
    pub wall_speed: f64,
    pub pose: Pose,
}
