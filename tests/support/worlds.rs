//! Worlds that are built with the physics library alone, and what is measured in them.
#![allow(dead_code)] // each test file uses a part

use heptagon::physics::{Accuracy, Ball, Boundary, Conditions, ContactModel, DVec2, Shape, World, rotation};
use std::f64::consts::PI;

/// A polygon of 1 m in radius.
pub fn drum(sides: usize) -> Boundary {
    Boundary::new(Shape::polygon(sides, 1.0).unwrap(), 0.0)
}

/// The height of the floor of `drum(7)`.
pub fn floor() -> f64 {
    -drum(7).shape().apothem()
}

/// Discs in `drum(7)`.
pub fn world(balls: Vec<Ball>, conditions: Conditions) -> World {
    World::new(balls, 0.5, drum(7), conditions).unwrap()
}

pub fn ball(x: f64, y: f64, radius: f64) -> Ball {
    Ball { x, y, radius, mass: 1.0, ..Ball::default() }
}

pub fn material(restitution: f64, friction: f64) -> ContactModel {
    ContactModel { restitution, wall_restitution: restitution, friction, ..ContactModel::default() }
}

pub fn weightless(contact: ContactModel) -> Conditions {
    Conditions { gravity: 0.0, contact, ..Conditions::default() }
}

pub fn turning(rpm: f64, contact: ContactModel) -> Conditions {
    Conditions { drum_spin: rpm * PI / 30.0, contact, ..Conditions::default() }
}

pub fn overlap_of(overlap: f64) -> Accuracy {
    Accuracy { overlap: Some(overlap), ..Accuracy::default() }
}

/// Balls of 1 kg at rest on a slightly uneven hexagonal lattice about the centre.
pub fn lattice(count: usize, radius: f64) -> Vec<Ball> {
    let half = (count as f64).sqrt().ceil() as i32;
    let mut sites: Vec<_> = (-half..=half).flat_map(|u| (-half..=half).map(move |v| (u, v))).collect();
    sites.sort_by_key(|&(u, v)| u * (u + v) + v * v);
    let place = |(k, &(u, v)): (i32, &(i32, i32))| {
        let x = 1.05 * f64::from(2 * u + v) + 0.02 * rotation(7.1 * f64::from(k)).y;
        ball(radius * x, 1.05 * radius * 3.0_f64.sqrt() * f64::from(v), radius)
    };
    (0..).zip(&sites[..count]).map(place).collect()
}

/// A lattice that covers 30 % of a drum.
pub fn filling(count: usize, sides: usize) -> Vec<Ball> {
    lattice(count, (0.3 * drum(sides).shape().area() / PI / count as f64).sqrt())
}

pub fn frames(world: &mut World, frames: u64) -> &mut World {
    let end = world.frame() + frames;
    while world.frame() < end {
        world.step();
    }
    world
}

pub fn seconds(world: &mut World, seconds: f64) -> &mut World {
    frames(world, (60.0 * seconds).round() as u64)
}

pub fn top_speed(world: &World) -> f64 {
    world.balls().iter().map(Ball::speed).fold(0.0, f64::max)
}

/// The deepest overlap in a polygon, in radii of the smaller ball, from the geometry alone.
pub fn deepest(world: &World) -> f64 {
    let (mut balls, back) = (world.balls().into_owned(), rotation(-world.drum_angle()));
    balls.sort_by(|a, b| (a.x - a.radius).total_cmp(&(b.x - b.radius)));
    let mut worst: f64 = 0.0;
    for (index, a) in balls.iter().enumerate() {
        assert!(a.position().is_finite());
        let past_wall = world.shape().extent(back.rotate(a.position())) + a.radius - world.shape().apothem();
        worst = worst.max(past_wall / a.radius);
        for b in balls[index + 1..].iter().take_while(|b| b.x - b.radius < a.x + a.radius) {
            worst = worst.max((a.radius + b.radius - a.position().distance(b.position())) / a.radius.min(b.radius));
        }
    }
    worst
}

/// Takes steps to the end of the frame. Returns the deepest overlap after any of them.
pub fn deepest_in_frame(world: &mut World) -> f64 {
    let mut worst: f64 = 0.0;
    loop {
        let is_over = world.step();
        worst = worst.max(deepest(world));
        if is_over {
            return worst;
        }
    }
}

/// A ball of 5 mm that hits the floor at `velocity`, after `delay` seconds, while `bystanders` hang far above.
/// Returns it after the bounce.
pub fn bounce(velocity: DVec2, delay: f64, inertia: f64, contact: ContactModel, bystanders: usize) -> Ball {
    let radius = 0.005;
    let mut balls =
        vec![Ball { vx: velocity.x, vy: velocity.y, ..ball(-0.2, floor() + radius - velocity.y * delay, radius) }];
    balls.extend(lattice(bystanders, radius));
    let mut world = World::new(balls, inertia, drum(7), weightless(contact)).unwrap();
    frames(&mut world, 2).balls()[0]
}

#[track_caller]
pub fn assert_near(measured: f64, right: f64, tolerance: f64) {
    assert!((measured - right).abs() <= tolerance * right.abs(), "{measured} is not within {tolerance} of {right}");
}

/// Two balls of 5 mm meet at 1 m/s after `delay` seconds, far from any `bystanders`.
pub fn head_on(contact: ContactModel, delay: f64, bystanders: usize) -> World {
    let mut balls = vec![Ball { vx: 1.0, ..ball(-0.01 - delay, -0.7, 0.005) }, ball(0.0, -0.7, 0.005)];
    balls.extend(lattice(bystanders, 0.005));
    world(balls, weightless(contact))
}
