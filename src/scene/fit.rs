//! Whether given balls can stand where they are.

use super::shape_of;
use crate::Checked;
use crate::physics::{Ball, SPEED_LIMIT_IN_RADII};
use crate::plane::{Turn, length};
use crate::settings::{Key, Settings};
use crate::text;

/// The deepest overlap that a scene may start with, in radii of the smaller ball.
pub const MOST_OVERLAP: f64 = 0.05;

/// The most that the heaviest ball may outweigh the lightest by.
pub const MOST_MASS_RATIO: f64 = 10_000.0;

/// Refuses, by number, a ball that is too fast or is more than `allowed` radii into a wall or a ball.
pub fn check(balls: &[Ball], settings: &Settings, allowed: f64) -> Checked<()> {
    let (shape, turn) = (shape_of(settings), Turn::by(settings.number(Key::DrumAngle)));
    let metres = |length: f64| text::significant(length, 3);
    let limit = SPEED_LIMIT_IN_RADII * shape.radius();
    for (index, ball) in balls.iter().enumerate() {
        let (number, extent) = (index + 1, shape.extent(turn.undo([ball.x, ball.y]).into()));
        let depth = extent + ball.radius - shape.apothem();
        if depth > allowed * ball.radius {
            let place = if extent > shape.apothem() { "outside the drum" } else { "too far into a wall" };
            return Err(format!(
                "Ball {number} is {place}: its edge is {} m past it, and at most 5 % of its radius is allowed. \
                 Move it that far inward, or set drumRadius to {} m or more.",
                metres(depth),
                metres(1.01 * shape.radius() * (extent + ball.radius) / shape.apothem()),
            ));
        }
        if ball.speed() > limit {
            let (speed, limit) = (text::significant(ball.speed(), 4), text::significant(limit, 4));
            return Err(format!(
                "Ball {number} has a speed of {speed} m/s. The limit is 200 drumRadius a second: {limit} m/s."
            ));
        }
    }
    if let Some((a, b)) = overlapping(balls, allowed) {
        let (first, second) = (&balls[a], &balls[b]);
        return Err(format!(
            "Ball {} and ball {} overlap by more than 5 % of a radius: their centres are {} m apart, and would fit at {} m.",
            a + 1,
            b + 1,
            metres(length(first.x - second.x, first.y - second.y)),
            metres(first.radius + second.radius),
        ));
    }
    let by_mass = |sign: f64| {
        (0..balls.len()).fold(0, |best, k| if sign * balls[k].mass > sign * balls[best].mass { k } else { best })
    };
    let (lightest, heaviest) = (by_mass(-1.0), by_mass(1.0));
    let ratio = balls[heaviest].mass / balls[lightest].mass;
    if ratio > MOST_MASS_RATIO * (1.0 + 1e-9) {
        let (heavy, light, ratio) = (heaviest + 1, lightest + 1, text::significant(ratio, 3));
        return Err(format!("Ball {heavy} has {ratio} times the mass of ball {light}. The limit is 10,000 to 1."));
    }
    Ok(())
}

/// Sweeps from left to right, and stops at the first fault, so that even a heap of balls at one
/// point is refused at once.
fn overlapping(balls: &[Ball], allowed: f64) -> Option<(usize, usize)> {
    let left = |ball: &Ball| ball.x - ball.radius;
    // Left edges in ten-millionths of a metre, from well to the left of any drum.
    let place = |x: f64| ((x + 200.0) * 1e7) as u64;
    let mut keys: Vec<u64> =
        balls.iter().enumerate().map(|(index, ball)| place(left(ball)) << 32 | index as u64).collect();
    keys.sort_unstable();
    let sorted: Vec<[f64; 3]> =
        keys.iter().map(|&key| &balls[key as u32 as usize]).map(|ball| [ball.x, ball.y, ball.radius]).collect();
    for (k, &[x, y, radius]) in sorted.iter().enumerate() {
        for (j, &[other_x, other_y, other_radius]) in sorted.iter().enumerate().skip(k + 1) {
            if other_x - other_radius > x + radius {
                break;
            }
            let touching = radius + other_radius;
            if (other_y - y).abs() < touching
                && length(other_x - x, other_y - y) < touching - allowed * radius.min(other_radius)
            {
                let (a, b) = (keys[k] as u32 as usize, keys[j] as u32 as usize);
                return Some((a.min(b), a.max(b)));
            }
        }
    }
    None
}
