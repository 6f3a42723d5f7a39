//! The opening scene, with more bounce.

use crate::experiments::look::Look;
use crate::experiments::preset::{Layout, Preset};
use crate::layout::{Plan, packing};
use crate::physics::Ball;
use crate::settings::Change::*;

pub static PRESET: Preset = Preset {
    name: "lively",
    look: Look { graph: |_| "total,kinetic".into(), ..Look::PLAIN },
    values: &[
        &[DrumRadius(3.4), BallRadius(Some(0.24)), Rpm(-12.0), Gravity(9.0)],
        &[Restitution(0.86), WallRestitution(Some(0.68)), Friction(0.28), Drag(0.22), SpinDrag(0.8)],
    ],
    layout: Layout::Own(spinning_lattice),
    ..Preset::PLAIN
};

fn spinning_lattice(_: &Plan, balls: &mut [Ball]) -> bool {
    for (index, site) in packing::nearest(balls.len()).into_iter().enumerate() {
        let ball = &mut balls[index];
        (ball.x, ball.y) = (0.51 * site).into();
        ball.spin = if index % 2 == 0 { 2.2 } else { -2.2 };
    }
    true
}
