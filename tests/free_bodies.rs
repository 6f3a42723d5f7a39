//! The forces that a world reports on a ball, against Newton's second law.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use heptagon::physics::{
    Ball, Boundary, Conditions, Connector, ConnectorKind, ContactModel, DVec2, End, Hand, Obstacle, Partner, Shape,
    World,
};
use rigs::*;

#[test]
fn the_forces_on_each_ball_sum_to_its_mass_times_its_acceleration() {
    let mut errors = Errors::within(0.001, "a free body's sum, over its greatest force");
    let bar = Obstacle { from: DVec2::new(-0.5, -0.55), to: DVec2::new(-0.1, -0.6), radius: 0.02, until: None };
    let drums = [(Shape::polygon(5, 1.0), vec![]), (Shape::round(1.0), vec![]), (Shape::polygon(6, 1.0), vec![bar])];
    for (case, (shape, obstacles)) in drums.into_iter().enumerate() {
        let mut balls: Vec<_> = (0..8)
            .map(|it| {
                bob(
                    [0.19 * f64::from(it % 4) - 0.4 + 0.03 * f64::from(it / 4), 0.2 * f64::from(it / 4) - 0.4],
                    0.09,
                    1.0 + f64::from(it % 3),
                )
            })
            .collect();
        (balls[1].is_block, balls[2].applied_x, balls[7].is_sticky) = (true, 5.0, true);
        let connectors = [
            Connector::new(ConnectorKind::Rod, 4, End::Ball(5)),
            Connector { via: vec![DVec2::new(0.1, 0.5)], ..Connector::new(ConnectorKind::String, 6, End::Ball(5)) },
            spring(3, End::Ball(6), 50.0, 0.1),
        ];
        let contact = ContactModel { friction: 0.4, wall_restitution: 0.5, ..bouncing(0.5).contact };
        let conditions = Conditions { drum_spin: 1.0, attraction: 0.02, contact, ..bouncing(0.5) };
        let drum = Boundary::new(shape.unwrap(), 0.2).with_obstacles(obstacles).unwrap();
        let mut world = World::connected(balls, &connectors, 0.5, drum, conditions).unwrap();
        let mut rubbed = [false; 3];
        while world.time() < 1.0 {
            (0..101).for_each(|_| _ = world.step());
            // Velocity Verlet changes a velocity by the mean of the forces at a step's two ends.
            let (before, dt, balls) = (world.clone(), world.step_seconds(), world.balls().into_owned());
            if world.step() || world.step_seconds() != dt {
                continue;
            }
            for (index, (old, new)) in balls.iter().zip(world.balls().iter()).enumerate() {
                let bodies = [free_body(&before, index), free_body(&world, index)];
                let forces =
                    bodies.iter().flat_map(|body| body.normal.iter().chain(&body.tension).chain([&body.weight]));
                let scale = forces.map(|force| force.length()).fold(0.0, f64::max);
                let right = old.mass * (new.velocity() - old.velocity()) / dt;
                errors.note(
                    ((bodies[0].sum() + bodies[1].sum()) / 2.0).distance(right) / scale,
                    (case, index, world.steps()),
                );
            }
            world.contacts(&mut |contact| {
                let kind = match contact.other {
                    Partner::Ball(_) => 0,
                    Partner::Wall(_) => 1,
                    Partner::Obstacle(_) => 2,
                };
                rubbed[kind] |= contact.friction.length() > 1.0;
            });
        }
        assert_eq!(rubbed, [true, true, case == 2], "{case}");
    }
}

#[test]
fn drag_a_damper_and_the_hand_are_among_them() {
    let damper = Connector { damping: 3.0, ..spring(0, point(-0.5, 0.0), 10.0, 0.3) };
    let ball: Ball = moving([1.0, 0.0], bob([0.0, 0.0], 0.05, 2.0));
    let mut world = rig(1.0, &[ball], &[damper], Conditions { drag: 0.5, ..bouncing(0.85) });
    world.set_hand(Some(Hand { ball: 0, target: DVec2::new(0.0, 0.1) })).unwrap();
    let body = free_body(&world, 0);
    // The hand gives 900 (target − p) − 60 v for each kilogram.
    let right = [[0.0, -2.0 * G], [-1.0, 0.0], [-(10.0 * 0.2 + 3.0), 0.0], [-120.0, 180.0]];
    for (force, right) in [body.weight, body.drag, body.tension[0], body.applied].into_iter().zip(right) {
        assert!(force.distance(right.into()) < 1e-9, "{force} against {right:?}");
    }
}
