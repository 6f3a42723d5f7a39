//! Whether given balls can stand where they are.

use super::error::BadLayout;
use super::limits::{MOST_MASS_RATIO, speed_limit};
use super::obstacle_name::ObstacleName;
use crate::physics::{Ball, Boundary, auto_overlap, rotation};
use crate::settings::{Live, Setup};

/// The overlap that any scene may start with, in radii of the smaller ball.
const ALWAYS_ALLOWED: f64 = 0.05;

/// As the solver eases apart a start that is as deep as its limit, it can pass that limit by a quarter.
const PAST_THE_LIMIT: f64 = 1.3;

/// The deepest overlap that `count` balls may start with, in radii of the smaller. It covers what the solver
/// lets them reach, so that a state of a run can be loaded, and no more, so that a misplaced ball is caught.
pub fn allowed_overlap(count: usize, live: &Live) -> f64 {
    let of_the_smallest_balls = auto_overlap(count as f64, 1e6);
    let limit = of_the_smallest_balls.max(live.overlap.unwrap_or(0.0) / 100.0);
    ((100.0 * PAST_THE_LIMIT * limit).ceil() / 100.0).max(ALWAYS_ALLOWED)
}

/// Refuses a ball that is too fast, too heavy, a block that spins, or more than `allowed` radii into a wall or a ball.
pub fn check(balls: &[Ball], setup: &Setup, allowed: f64) -> Result<(), BadLayout> {
    let (shape, unturn) = (setup.shape(), rotation(-setup.drum_angle));
    let limit = speed_limit(shape.radius());
    for (index, ball) in balls.iter().enumerate() {
        let extent = shape.extent(unturn.rotate(ball.position()));
        let depth = extent + ball.radius - shape.apothem();
        if depth > allowed * ball.radius {
            let drum_radius = 1.01 * shape.radius() * (extent + ball.radius) / shape.apothem();
            return Err(BadLayout::InWall {
                ball: index,
                depth,
                is_outside: extent > shape.apothem(),
                drum_radius,
                allowed,
            });
        }
        if ball.is_block && ball.spin != 0.0 {
            return Err(BadLayout::SpinningBlock(index));
        }
        if ball.speed() > limit {
            return Err(BadLayout::TooFast { ball: index, speed: ball.speed(), limit });
        }
    }
    check_overlaps(balls, allowed)?;
    check_masses(balls)
}

/// Refuses a ball that is more than `allowed` radii into an obstacle or a lifter of the drum at frame 0.
pub fn check_obstacles(balls: &[Ball], boundary: &Boundary, setup: &Setup, allowed: f64) -> Result<(), BadLayout> {
    let (unturn, before_lifters) = (rotation(-setup.drum_angle), boundary.obstacles().len() - setup.lifters);
    for (index, ball) in balls.iter().enumerate() {
        if let Some((obstacle, depth)) = boundary.deepest_obstacle(unturn.rotate(ball.position()), ball.radius)
            && depth > allowed * ball.radius
        {
            let obstacle = (obstacle < before_lifters).then(|| ObstacleName::of(boundary.obstacles(), obstacle));
            return Err(BadLayout::OnObstacle { ball: index, obstacle, depth });
        }
    }
    Ok(())
}

/// Sweeps from left to right, and stops at the first fault, so that even a heap of balls at one
/// point is refused at once.
fn check_overlaps(balls: &[Ball], allowed: f64) -> Result<(), BadLayout> {
    let order = super::packing::order_by(balls.iter().map(|ball| ball.x - ball.radius).collect());
    // The inner loop reads a compact copy, which stays in the cache.
    let discs: Vec<_> = order.iter().map(|&index| (balls[index].position(), balls[index].radius)).collect();
    for (first, &(centre, radius)) in discs.iter().enumerate() {
        for (second, &(other, other_radius)) in discs.iter().enumerate().skip(first + 1) {
            if other.x - other_radius > centre.x + radius {
                break;
            }
            let touching = radius + other_radius;
            if (other.y - centre.y).abs() < touching
                && centre.distance(other) < touching - allowed * radius.min(other_radius)
            {
                let (a, b) = (order[first], order[second]);
                return Err(BadLayout::Overlap {
                    allowed,
                    balls: [a.min(b), a.max(b)],
                    distance: centre.distance(other),
                    touching,
                });
            }
        }
    }
    Ok(())
}

fn check_masses(balls: &[Ball]) -> Result<(), BadLayout> {
    let (mut lightest, mut heaviest) = (0, 0);
    for (index, ball) in balls.iter().enumerate() {
        if ball.mass < balls[lightest].mass {
            lightest = index;
        } else if ball.mass > balls[heaviest].mass {
            heaviest = index;
        }
    }
    let ratio = balls.get(heaviest).map_or(1.0, |ball| ball.mass / balls[lightest].mass);
    if ratio > MOST_MASS_RATIO * (1.0 + 1e-9) {
        Err(BadLayout::MassRatio { heaviest, lightest, ratio })
    } else {
        Ok(())
    }
}
