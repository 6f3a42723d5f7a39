//! The balls' attraction against Kepler's laws and a published orbit.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use heptagon::physics::{Ball, Boundary, Conditions, DVec2, Invalid, Shape, World, rotation};
use rigs::*;
use std::f64::consts::TAU;

fn attracting(attraction: f64, restitution: f64) -> Conditions {
    Conditions { attraction, ..floating(restitution) }
}

#[test]
fn a_kepler_orbit_is_back_at_its_start_after_ten_periods() {
    let mut errors = Errors::within(0.01, "Kepler's orbit, over its semi-major axis");
    let mut ledgers = Errors::within(1.0, "its ledger");
    // The semi-major axis, m, the mean motion, rad/s, the lighter ball's share of the mass, and the radii over the
    // axis.
    for (axis, pace, share, size, restitution) in [
        (1.0, 1.0, 0.5, 0.05, 1.0),
        (1.0, 1.0, 0.001, 0.15, 0.85),
        (0.1, 30.0, 0.3, 0.02, 0.0),
        (5.0, 10.0, 0.01, 0.15, 0.85),
        (0.5, 40.0, 0.5, 0.19, 0.85),
    ] {
        let ball =
            |side: f64, mass| moving([0.0, 2.0 * axis * pace * side], bob([0.4 * axis * side, 0.0], size * axis, mass));
        let balls = [ball(1.0 - share, share), ball(-share, 1.0 - share)];
        let mut world = rig(2.0 * axis, &balls, &[], attracting(pace * pace * axis * axis * axis, restitution));
        let (mut watch, end) = (Watch::new(&world), 10.0 * TAU / pace);
        watch.until(&mut world, 0.05 * end);
        ledgers.note(watch.imbalance(&world), (axis, pace));
        let centres = centres_at(&mut world, end);
        errors.note((centres[0] - centres[1]).distance(0.4 * axis * DVec2::X) / axis, (axis, pace, share));
    }
}

#[test]
fn the_figure_of_eight_closes() {
    let mut errors = Errors::within(0.01, "the figure of eight, over its half-width");
    let (place, velocity) = (DVec2::new(0.97000436, -0.24308753), DVec2::new(-0.93240737, -0.86473146));
    for (drum, radius, restitution) in [(2.0, 0.05, 1.0), (10.0, 0.3, 0.85), (2.0, 0.01, 0.0)] {
        let starts = [(place, -velocity / 2.0), (-place, -velocity / 2.0), (DVec2::ZERO, velocity)];
        let balls = starts.map(|(place, velocity)| moving(velocity, bob(place, radius, 1.0)));
        let centres = centres_at(&mut rig(drum, &balls, &[], attracting(1.0, restitution)), 6.32591398);
        balls.iter().zip(centres).for_each(|(ball, centre)| errors.note(centre.distance(ball.position()), drum));
    }
}

/// Unequal balls on a spiral.
fn cloud(count: usize, radius: f64) -> Vec<Ball> {
    let ball = |index: usize| {
        let place = 0.5 * (index as f64 / count as f64).sqrt() * rotation(2.39996 * index as f64);
        moving(0.5 * place.perp(), bob(place, radius, 1.0 + (index % 3) as f64))
    };
    (0..count).map(ball).collect()
}

#[test]
fn a_cloud_that_falls_together_keeps_its_momenta_and_its_ledger() {
    let (mut momenta, mut ledgers) = (Errors::within(1e-9, "a cloud's momenta"), Errors::within(1.0, "its ledger"));
    for restitution in RESTITUTIONS {
        let mut world = rig(10.0, &cloud(12, 0.04), &[], attracting(0.05, restitution));
        let (mut watch, before) = (Watch::new(&world), (momentum(&world), angular_momentum(&world)));
        watch.until(&mut world, 1.5);
        assert!(world.collisions().len() > 0);
        momenta.note(momentum(&world).distance(before.0) + (angular_momentum(&world) - before.1).abs(), restitution);
        ledgers.note(watch.imbalance(&world), restitution);
    }
}

#[test]
fn a_change_of_attraction_is_booked_as_work() {
    let balls = [bob([-0.25, 0.0], 0.05, 2.0), bob([0.25, 0.0], 0.05, 3.0)];
    let mut world = rig(1.0, &balls, &[], attracting(0.01, 0.85));
    assert_eq!(world.energy().work, 0.0);
    assert!((world.energy().potential + 0.01 * 6.0 / 0.5).abs() < 1e-12);
    let (mut watch, mut work) = (Watch::new(&world), 0.0);
    for (time, attraction) in [(0.105, 0.05), (0.2, 0.0), (0.31, 0.02)] {
        watch.until(&mut world, time);
        let (balls, old) = (world.balls().into_owned(), *world.conditions());
        work -= (attraction - old.attraction) * 6.0 / (balls[1].x - balls[0].x);
        world.set_conditions(Conditions { attraction, ..old }).unwrap();
        assert!((world.energy().work - work).abs() < 1e-9, "{:?} against {work}", world.energy());
        assert!(world.balls()[0].velocity().distance(balls[0].velocity()) < 1e-12);
    }
    assert!(watch.until(&mut world, 0.5).imbalance(&world) < 1.0);
}

#[test]
fn more_than_500_balls_are_refused_and_nothing_changes() {
    let drum = Boundary::new(Shape::round(1.0).unwrap(), 0.0);
    let start = |count, attraction| World::new(cloud(count, 0.01), 0.5, drum.clone(), attracting(attraction, 0.85));
    assert!(start(500, 1.0).is_ok());
    assert_eq!(start(501, 1.0).err(), Some(Invalid::TooManyAttracting(501)));
    let mut world = start(501, 0.0).unwrap();
    world.step();
    let mut untouched = world.clone();
    let change = Conditions { gravity: 3.0, ..attracting(1.0, 0.5) };
    assert_eq!(world.set_conditions(change), Err(Invalid::TooManyAttracting(501)));
    assert_eq!(world.conditions(), untouched.conditions());
    [&mut world, &mut untouched].into_iter().for_each(|world| each_frame(world, 0.05, |_| ()));
    assert_eq!((world.hash(), world.energy()), (untouched.hash(), untouched.energy()));
}
