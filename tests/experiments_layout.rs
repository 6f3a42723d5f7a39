//! The packed start, among obstacles and lifters and in a round drum.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use heptagon::layout::BadLayout;
use heptagon::physics::{DVec2, Obstacle, rotation};
use heptagon::scene::{Changes, Scene};
use support::fields;

fn scene(settings: &str) -> Scene {
    Scene::default().changed(&Changes::read(&fields(settings)).unwrap())
}

#[test]
fn a_packed_start_touches_no_wall_obstacle_or_lifter() {
    let bar = Obstacle { from: DVec2::new(-1.2, 0.1), to: DVec2::new(1.0, -0.3), radius: 0.1, until: None };
    for drum in ["sides=3", "sides=7", "shape=round"] {
        for (balls, lifters, height) in [(1, 0, 0.1), (20, 64, 0.5), (300, 8, 0.3), (3000, 12, 0.2)] {
            let settings = format!("{drum} balls={balls} lifters={lifters} lifterHeight={height} drumAngle=1");
            let scene = Scene { own_obstacles: Some([bar].into()), ..scene(&format!("{settings} sizeSpread=0.3")) };
            let world = scene.start().expect(&settings).world;
            assert_eq!((world.count(), world.obstacles().len()), (balls, lifters + 1));
            for ball in world.balls().iter() {
                let place = rotation(-1.0).rotate(ball.position());
                assert!(world.shape().extent(place) + ball.radius < world.shape().apothem(), "{settings}");
                assert!(world.obstacles().iter().all(|obstacle| obstacle.distance(place) > ball.radius), "{settings}");
            }
        }
    }
}

#[test]
fn a_refusal_names_a_count_and_a_radius_that_do_fit() {
    for drum in ["sides=7", "shape=round", "lifters=9 lifterHeight=0.4"] {
        for (balls, radius) in [(50_000, 1.0), (2000, 0.1), (40, 0.5)] {
            let start = |balls, radius| scene(&format!("{drum} balls={balls} ballRadius={radius}")).start();
            let Err(BadLayout::NoRoom { room, would_fit, .. }) = start(balls, radius) else { panic!("{drum} {balls}") };
            assert!(start(room, radius).is_ok() && start(room + 1, radius).is_err(), "{drum} {balls}");
            assert!(start(balls, heptagon::notation::round_down(would_fit)).is_ok(), "{drum} {balls}");
        }
    }
    assert!(matches!(scene("balls=50000 ballRadius=1").start(), Err(BadLayout::NoRoom { room: 3, .. })));
}
