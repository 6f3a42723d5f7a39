//! The opening scene, with small and dull balls.

use crate::experiments::look::Look;
use crate::experiments::preset::{Layout, Preset};
use crate::layout::Plan;
use crate::physics::Ball;
use crate::settings::Change::*;

pub static PRESET: Preset = Preset {
    name: "marbles",
    look: Look { graph: |_| "height".into(), pictured_at: 2.0, ..Look::PLAIN },
    values: &[
        &[DrumRadius(3.1), BallRadius(Some(0.15)), Rpm(-12.0), Gravity(14.0)],
        &[Restitution(0.55), Friction(0.35), Drag(0.0), SpinDrag(0.9)],
    ],
    layout: Layout::Own(four_rows_of_five),
    ..Preset::PLAIN
};

fn four_rows_of_five(_: &Plan, balls: &mut [Ball]) -> bool {
    for (index, ball) in balls.iter_mut().enumerate() {
        (ball.x, ball.y) = (0.32 * ((index % 5) as f64 - 2.0), 0.5 + 0.32 * (1.5 - (index / 5) as f64));
    }
    balls.len() == 20
}
