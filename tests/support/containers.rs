//! Worlds with obstacles, built through the physics library, and what must hold in any of them.
#![allow(dead_code)] // each user takes a part

use heptagon::physics::{Ball, Boundary, Conditions, ContactModel, DVec2, Obstacle, Shape, World, rotation};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::f64::consts::TAU;

pub fn bar([x1, y1]: [f64; 2], [x2, y2]: [f64; 2], radius: f64) -> Obstacle {
    Obstacle { from: DVec2::new(x1, y1), to: DVec2::new(x2, y2), radius, until: None }
}

/// A drum of 1 m. With no `sides` it is round.
pub fn drum(sides: Option<usize>, angle: f64, obstacles: &[Obstacle]) -> Boundary {
    let shape = sides.map_or(Shape::round(1.0), |sides| Shape::polygon(sides, 1.0)).unwrap();
    Boundary::new(shape, angle).with_obstacles(obstacles.to_vec()).unwrap()
}

/// A ball of 1 kg.
pub fn ball(centre: DVec2, velocity: DVec2, radius: f64) -> Ball {
    Ball { x: centre.x, y: centre.y, vx: velocity.x, vy: velocity.y, radius, mass: 1.0, ..Ball::default() }
}

#[allow(clippy::needless_update)]
pub fn conditions(gravity: f64, restitution: f64, friction: f64) -> Conditions {
    let contact = ContactModel { restitution, wall_restitution: restitution, friction, ..ContactModel::default() };
    Conditions { gravity, contact, ..Conditions::default() }
}

/// Runs until `time`, s, calling `watch` after every step.
pub fn run(world: &mut World, time: f64, mut watch: impl FnMut(&World)) {
    while world.time() < time - 1e-9 {
        world.step();
        watch(world);
    }
}

/// Up to `count` balls at rest on a square lattice, wherever `allows` them and they touch nothing.
pub fn fill(boundary: &Boundary, radius: f64, count: usize, allows: impl Fn(DVec2) -> bool) -> Vec<Ball> {
    let (shape, pitch) = (boundary.shape(), 2.1 * radius);
    let half = (shape.radius() / pitch) as i32;
    let sites = (-half..=half).flat_map(|y| (-half..=half).map(move |x| pitch * DVec2::new(x.into(), y.into())));
    let is_free = |&site: &DVec2| {
        shape.extent(site) + radius < shape.apothem()
            && boundary.deepest_obstacle(site, radius).is_none()
            && allows(site)
    };
    sites.filter(is_free).take(count).map(|site| ball(site, DVec2::ZERO, radius)).collect()
}

/// The deepest overlap of a ball with a wall or an obstacle, in its radii, from the geometry alone.
pub fn worst_overlap(world: &World) -> f64 {
    let (shape, back) = (world.shape(), rotation(-world.drum_angle()));
    let overlap = |ball: &Ball| {
        let centre = back.rotate(ball.position());
        let distances = world.boundary().standing().map(|obstacle| obstacle.distance(centre));
        let nearest = distances.fold(shape.apothem() - shape.extent(centre), f64::min);
        if centre.is_finite() { 1.0 - nearest / ball.radius } else { f64::INFINITY }
    };
    world.balls().iter().map(overlap).fold(0.0, f64::max)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(12), failure_persistence: None, max_shrink_iters: 0, ..Config::default() }
}

/// A value in a range; each end comes up one time in six.
fn within(min: f64, max: f64) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(min), 1 => Just(max), 4 => min..max]
}

/// A point within 0.49 m of the centre, so inside any drum of 1 m.
pub fn points() -> impl Strategy<Value = DVec2> {
    (0.0..0.24_f64, 0.0..TAU).prop_map(|(square, angle)| square.sqrt() * rotation(angle))
}

/// A peg, a bar, a bar laid twice, or a chain of short bars that bends a little or a lot at each joint.
pub fn figures() -> impl Strategy<Value = Vec<Obstacle>> {
    let bend = prop_oneof![Just(0.0), -0.05..0.05, -0.5..0.5];
    (0..5, points(), points(), within(0.0, 0.04), bend).prop_map(|(kind, from, to, radius, bend)| match kind {
        0 => vec![Obstacle::peg(from, radius)],
        1 => vec![Obstacle { from, to, radius, until: None }],
        2 => vec![
            Obstacle { from, to, radius, until: None },
            Obstacle { from: to, to: from.lerp(to, 0.3), radius, until: None },
        ],
        _ => {
            let (mut from, mut stride) = (from, (to - from) / 12.0);
            let link = |_| {
                stride = rotation(bend).rotate(stride);
                from += stride;
                Obstacle { from: from - stride, to: from, radius, until: None }
            };
            (0..12).map(link).take_while(|link| link.to.length() < 0.5).collect()
        }
    })
}

/// A random drum with obstacles and lifters, with up to `count` balls, and a change of speed to come.
#[derive(Clone, Debug)]
pub struct Plan {
    sides: Option<usize>,
    obstacles: Vec<Obstacle>,
    lifters: (usize, f64),
    count: usize,
    spread: f64,
    inertia: f64,
    conditions: Conditions,
    later_spin: f64,
}

pub fn plans(counts: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Plan> {
    let sides = proptest::option::of(prop_oneof![3..9_usize, 3..=64_usize]);
    // In some figures every other obstacle is a gate, so a ball may lose one side of a joint.
    let gated = (figures(), proptest::option::weighted(0.3, 0.0..0.15)).prop_map(|(mut figure, until)| {
        figure.iter_mut().step_by(2).for_each(|obstacle| obstacle.until = until);
        figure
    });
    let obstacles = prop::collection::vec(gated, 0..6).prop_map(|figures| figures.concat());
    let lifters = (prop_oneof![Just(0), 1..=12_usize, 1..=64_usize], within(0.01, 0.3));
    let spin = || prop_oneof![within(-8.0 * std::f64::consts::PI, 8.0 * std::f64::consts::PI), -3.0..3.0];
    let rolling = prop_oneof![Just(0.0), within(0.0, 1.0)];
    let conditions = (within(0.0, 100.0), within(0.05, 1.0), within(0.0, 2.0), rolling, spin()).prop_map(
        |(gravity, e, friction, rolling_friction, drum_spin)| {
            let plain = conditions(gravity, e, friction);
            Conditions { drum_spin, contact: ContactModel { rolling_friction, ..plain.contact }, ..plain }
        },
    );
    (sides, obstacles, lifters, counts, within(0.0, 0.6), within(0.2, 1.0), conditions, spin()).prop_map(
        |(sides, obstacles, lifters, count, spread, inertia, conditions, later_spin)| Plan {
            sides,
            obstacles,
            lifters,
            count,
            spread,
            inertia,
            conditions,
            later_spin,
        },
    )
}

impl Plan {
    fn world(&self) -> Option<World> {
        let boundary = drum(self.sides, 0.0, &self.obstacles).with_lifters(self.lifters.0, self.lifters.1).unwrap();
        let radius = (0.08 * boundary.shape().area() / self.count as f64).sqrt().min(0.06);
        let mut balls = fill(&boundary, radius, self.count, |_| true);
        for (index, ball) in balls.iter_mut().enumerate() {
            let size = 1.0 - self.spread * (0.618 * index as f64).fract();
            (ball.radius, ball.mass) = (size * radius, size * size);
            [ball.vx, ball.vy] = (2.0 * rotation(2.4 * index as f64)).into();
        }
        (!balls.is_empty()).then(|| World::new(balls, self.inertia, boundary, self.conditions).unwrap())
    }

    /// Runs for `frames` on either side of the change, which comes in mid-frame, and checks that a clone
    /// replays the second half. Returns the worst overlap in radii, and the ledger's gap over its
    /// allowance: 0.5 % of `lost` plus 0.1 % of the peak kinetic energy.
    pub fn check(&self, frames: u32) -> Result<[f64; 2], TestCaseError> {
        let mut world = self.world().ok_or(TestCaseError::reject("no room for a ball"))?;
        let (start, half) = (world.energy(), f64::from(frames) / 60.0);
        let (mut overlap, mut peak) = (0.0_f64, start.kinetic);
        let mut watch = |world: &World| {
            if world.steps().is_multiple_of(61) {
                (overlap, peak) = (overlap.max(worst_overlap(world)), peak.max(world.energy().kinetic));
            }
        };
        run(&mut world, half + 0.005, &mut watch);
        world.set_conditions(Conditions { drum_spin: self.later_spin, ..self.conditions }).unwrap();
        let mut replay = world.clone();
        run(&mut world, 2.0 * half, &mut watch);
        run(&mut replay, 2.0 * half, |_| ());
        prop_assert_eq!(replay.hash(), world.hash(), "the replay differs");

        let end = world.energy();
        let gap = end.total() - start.total() - (end.work - end.lost);
        Ok([overlap, gap.abs() / (0.005 * end.lost.abs() + 0.001 * peak)])
    }
}
