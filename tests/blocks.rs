//! Balls that cannot turn, and balls with an applied force.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use heptagon::physics::{Ball, Boundary, Conditions, ContactModel, DVec2, Shape, World, rotation};
use rigs::*;

/// The drum's radius and the block's, m.
const SIZES: [[f64; 2]; 4] = [[1.0, 0.05], [0.2, 0.005], [10.0, 0.05], [10.0, 1.0]];

/// Each size with a restitution. A dead wall is costly, so it comes once.
fn cases() -> impl Iterator<Item = ([f64; 2], f64)> {
    SIZES.into_iter().flat_map(|size| [(size, 1.0), (size, 0.85)]).chain([(SIZES[3], 0.0)])
}

/// A block of 2 kg on the floor of a square drum that is tilted to a `slope`, tan θ.
fn on_a_slope([drum, radius]: [f64; 2], slope: f64, contact: ContactModel, applied: f64) -> World {
    let (shape, turn) = (Shape::polygon(4, drum).unwrap(), rotation(slope.atan()));
    let centre = turn.rotate(DVec2::new(0.4 * drum, radius - shape.apothem()));
    let block = Ball { is_block: true, applied_x: applied, ..bob(centre, radius, 2.0) };
    World::new(vec![block], 0.5, Boundary::new(shape, slope.atan()), Conditions { contact, ..bouncing(1.0) }).unwrap()
}

fn rough(restitution: f64, friction: f64) -> ContactModel {
    ContactModel { friction, wall_restitution: restitution, ..bouncing(restitution).contact }
}

#[test]
fn a_block_holds_until_the_slope_passes_its_friction() {
    let mut errors = Errors::within(1e-4, "a block's creep in 1 s, over its radius");
    for (size, restitution) in cases() {
        for (friction, share, shear_stiffness) in [(0.1, 0.5, None), (0.5, 0.99, None), (1.0, 0.9, Some(0.8))] {
            let contact = ContactModel { shear_stiffness, ..rough(restitution, friction) };
            let mut world = on_a_slope(size, share * friction, contact, 0.0);
            let start = centres_at(&mut world, 0.2)[0];
            let creep = centres_at(&mut world, 1.2)[0].distance(start);
            errors.note(creep / size[1], (size, restitution, friction, share));
        }
    }
}

#[test]
fn a_block_slides_as_the_formula_says_and_never_turns() {
    let mut errors = Errors::within(0.005, "a block's acceleration");
    let mut ledgers = Errors::within(1.0, "its ledger");
    for (size, restitution) in cases() {
        for (friction, slope) in [(0.0, 0.2), (0.5, 0.52), (0.3, 0.9_f64)] {
            let mut world = on_a_slope(size, slope, rough(restitution, friction), 0.0);
            let (mut watch, case) = (Watch::new(&world), (size, restitution, friction, slope));
            let early = watch.until(&mut world, 0.05).peak_kinetic.sqrt();
            let late = watch.until(&mut world, 0.25).peak_kinetic.sqrt();
            errors.compare((late - early) / 0.2, G * (slope - friction) / slope.hypot(1.0), case);
            ledgers.note(watch.imbalance(&world), case);
            assert_eq!((world.balls()[0].angle, world.balls()[0].spin), (0.0, 0.0));
        }
    }
}

#[test]
fn a_pushed_block_has_the_forces_of_the_textbook() {
    let mut errors = Errors::within(0.005, "a pushed block's forces, over its weight");
    for (push, restitution) in [5.0, 12.0].into_iter().flat_map(|push| RESTITUTIONS.map(|e| (push, e))) {
        let mut world = on_a_slope(SIZES[0], 0.0, rough(restitution, 0.4), -push);
        each_frame(&mut world, 0.1, |_| ());
        each_frame(&mut world, 0.5, |world| {
            let (body, weight, case) = (free_body(world, 0), 2.0 * G, (push, restitution, world.frame()));
            let friction = f64::min(push, 0.4 * weight);
            errors.note(body.normal.iter().sum::<DVec2>().distance(weight * DVec2::Y) / weight, case);
            errors.note(body.friction.distance(friction * DVec2::X) / weight, case);
            errors.note((2.0 * world.acceleration(0)).distance((friction - push) * DVec2::X) / weight, case);
        });
    }
}

#[test]
fn an_applied_force_gives_its_acceleration_and_its_work() {
    let mut errors = Errors::within(1e-6, "F = m a and W = F s");
    for (force, mass) in [([2.0, 0.0], 1.0), ([-300.0, 400.0], 100.0), ([0.001, -0.002], 0.01)] {
        let ball = Ball { applied_x: force[0], applied_y: force[1], ..bob([0.0, 0.0], 0.05, mass) };
        let mut world = rig(1.0, &[ball], &[], floating(0.85));
        each_frame(&mut world, 0.5, |world| {
            errors.note(world.acceleration(0).distance(ball.applied() / mass) * mass / ball.applied().length(), force);
            errors.compare(world.energy().work, ball.applied().dot(world.balls()[0].position()), force);
            errors.compare(world.energy().work, world.energy().kinetic, force);
        });
    }
}
