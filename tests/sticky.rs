//! Sticky balls against the perfectly inelastic collision.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use heptagon::physics::{Ball, Conditions, ConnectorKind, ContactModel, DVec2, Partner, World, rotation};
use rigs::*;

fn sticky(ball: Ball) -> Ball {
    Ball { is_sticky: true, ..ball }
}

/// A ball of 1 kg and 5 cm meets a sticky one of 8 cm in the first frame, `aside` from head-on, m.
fn hit(speed: f64, aside: f64, mass: f64, contact: ContactModel) -> World {
    let striker =
        moving([speed, 0.0], bob([-f64::sqrt(0.13 * 0.13 - aside * aside) - speed / 100.0, aside], 0.05, 1.0));
    rig(2.0, &[striker, sticky(bob([0.0, 0.0], 0.08, mass))], &[], Conditions { contact, ..floating(1.0) })
}

#[test]
fn a_head_on_hit_loses_the_energy_of_approach_and_is_logged_once() {
    let mut errors = Errors::within(0.001, "a sticky hit's speed, loss and impulse");
    for restitution in RESTITUTIONS {
        for (speed, mass) in [(0.02, 1.0), (2.0, 1.0), (1.0, 100.0), (10.0, 0.01), (3.3, 3.0)] {
            let (mut world, case) = (hit(speed, 0.0, mass, bouncing(restitution).contact), (restitution, speed, mass));
            each_frame(&mut world, 0.1, |_| ());
            let (together, reduced) = (speed / (1.0 + mass), mass / (1.0 + mass));
            world.balls().iter().for_each(|ball| errors.compare(ball.vx, together, case));
            errors.compare(world.energy().lost, reduced * speed * speed / 2.0, ("lost", case));
            let [collision] = world.collisions().collect::<Vec<_>>()[..] else { panic!("not one entry for {case:?}") };
            assert_eq!((collision.ball, collision.other, world.bonds().count()), (0, Partner::Ball(1), 1));
            errors.compare(collision.before[0].velocity.x, speed, ("before", case));
            collision.after.iter().for_each(|after| errors.compare(after.velocity.x, together, ("after", case)));
            errors.compare(collision.impulse, reduced * speed, ("impulse", case));
        }
    }
}

#[test]
fn after_an_oblique_hit_the_two_turn_as_one_body() {
    let mut momenta = Errors::within(1e-6, "a sticky pair's momenta");
    let (mut spins, mut ledgers) = (Errors::within(0.005, "its spin and shape"), Errors::within(1.0, "its ledger"));
    for (restitution, friction) in [(1.0, 0.0), (1.0, 0.5), (0.85, 0.3), (0.0, 1.0)] {
        for (aside, mass) in [(0.03, 1.0), (0.1, 20.0), (0.125, 0.05)] {
            let mut world = hit(2.0, aside, mass, ContactModel { friction, ..bouncing(restitution).contact });
            let (mut watch, case) = (Watch::new(&world), (restitution, friction, aside, mass));
            watch.until(&mut world, 0.5);
            momenta.note(momentum(&world).distance(2.0 * DVec2::X), case);
            momenta.compare(angular_momentum(&world), -2.0 * aside, case);
            let (reduced, balls) = (mass / (1.0 + mass), world.balls());
            let spin = -2.0 * aside * reduced / (reduced * 0.13 * 0.13 + 0.5 * (0.05 * 0.05 + mass * 0.08 * 0.08));
            let offset = balls[1].position() - balls[0].position();
            spins.compare(offset.perp_dot(balls[1].velocity() - balls[0].velocity()) / (0.13 * 0.13), spin, case);
            balls.iter().for_each(|ball| spins.compare(ball.spin, spin, case));
            spins.compare(offset.length(), 0.13, case);
            ledgers.note(watch.imbalance(&world), case);
            assert_eq!(world.collisions().len(), 1, "{case:?}");
        }
    }
}

#[test]
fn a_ballistic_pendulum_rises_by_the_formula() {
    let mut errors = Errors::within(0.005, "a ballistic pendulum's rise");
    for kind in [ConnectorKind::String, ConnectorKind::Rod] {
        for (restitution, speed, mass) in [(1.0, 50.0, 0.02), (0.85, 100.0, 0.01), (0.0, 20.0, 0.1), (0.85, 20.0, 0.05)]
        {
            let block = sticky(Ball { is_block: true, ..bob([0.0, -0.3], 0.08, 1.0) });
            let bullet = moving([speed, 0.0], bob([-0.1, -0.3], 0.015, mass));
            let mut world = rig(1.0, &[block, bullet], &chain(kind, point(0.0, 0.4), 1), soft(restitution));
            let mut top = -0.3_f64;
            each_frame(&mut world, 0.6, |world| top = top.max(world.balls()[0].y));
            let together = speed * mass / (1.0 + mass);
            errors.compare(top + 0.3, together * together / (2.0 * G), (kind, restitution, speed));
            assert_eq!((world.balls()[0].angle, world.collisions().len()), (0.0, 1));
        }
    }
}

#[test]
fn balls_that_touch_at_the_start_are_joined() {
    let balls = [sticky(bob([0.0, 0.0], 0.05, 1.0)), bob([0.0, -0.1], 0.05, 2.0), bob([0.101, 0.0], 0.05, 1.0)];
    let mut world = rig(1.0, &balls, &chain(ConnectorKind::String, point(0.0, 0.5), 1), bouncing(0.85));
    each_frame(&mut world, 0.2, |_| ());
    let [bond] = world.bonds().collect::<Vec<_>>()[..] else { panic!("not one bond") };
    let mut errors = Errors::within(0.005, "the forces of a hanging pair");
    errors.compare(bond.normal_force, -2.0 * G, "bond");
    errors.compare(tension(&world, 0), 3.0 * G, "string");
    errors.compare(world.balls()[2].vy, -0.2 * G, "the ball that falls");
    assert_eq!(world.collisions().len(), 0);
}

#[test]
fn a_sticky_crowd_ends_as_one_rigid_body() {
    let (mut shapes, mut ledgers) = (Errors::within(0.01, "a clump's shape"), Errors::within(1.0, "its ledger"));
    for restitution in [1.0, 0.5] {
        let ball = |index: i32| {
            let place = 0.08 * f64::from(index).sqrt() * rotation(2.39996 * f64::from(index));
            sticky(moving(-3.0 * place, bob(place, 0.035, f64::from(1 + index % 4))))
        };
        let contact = ContactModel { friction: 0.4, ..bouncing(restitution).contact };
        let conditions = Conditions { drum_spin: 1.0, contact, ..bouncing(1.0) };
        let mut world = rig(1.0, &(0..40).map(ball).collect::<Vec<_>>(), &[], conditions);
        let mut watch = Watch::new(&world);
        watch.until(&mut world, 0.45);
        let (before, bonds) = (world.balls().into_owned(), world.bonds().collect::<Vec<_>>());
        assert!(bonds.len() >= 39, "{}", bonds.len());
        watch.until(&mut world, 0.8);
        for (old, new) in before.iter().zip(world.balls().iter()).skip(1) {
            let distances =
                (old.position().distance(before[0].position()), new.position().distance(world.balls()[0].position()));
            shapes.compare(distances.1, distances.0, restitution);
        }
        ledgers.note(watch.imbalance(&world), restitution);
    }
}
