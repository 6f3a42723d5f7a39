//! The accuracy that is set or chosen, the ledger's honesty, and what the library refuses.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/worlds.rs"]
mod worlds;

use heptagon::physics::{
    Accuracy, Ball, Bottleneck, Boundary, Conditions, ContactModel, DVec2, Hand, Invalid, MOST_BALLS, Shape, World,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use worlds::*;

fn conditions() -> impl Strategy<Value = Conditions> {
    let unit = || prop_oneof![1 => Just(0.0), 1 => Just(1.0), 6 => 0.0..1.0];
    let shear = proptest::option::weighted(0.25, 0.1..1.0);
    (-150.0..150.0, unit(), unit(), unit(), unit(), shear).prop_map(
        |(rpm, gravity, e, wall, friction, shear_stiffness)| {
            let contact = ContactModel { wall_restitution: wall, shear_stiffness, ..material(e, 2.0 * friction) };
            Conditions { gravity: 100.0 * gravity, ..turning(rpm, contact) }
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_set_overlap_holds_at_every_step(
        (count, overlap) in (prop_oneof![2..30_usize, 30..400_usize], 0.02..0.3),
        (speed, spread, mass_ratio) in (0.0..10.0, prop_oneof![Just(0.0), 0.0..0.7], prop_oneof![Just(1.0), 1.0..100.0]),
        [before, after] in [conditions(), conditions()],
        target in proptest::option::weighted(0.3, [-1.5..1.5, -1.5..1.5]),
    ) {
        let vary = |(k, ball): (u32, Ball)| {
            let random = |salt: f64| (f64::from(k * k) * salt).fract();
            let (vx, vy) = (speed * (random(0.2917) - 0.5), speed * (random(0.7549) - 0.5));
            let mass = if k % 7 == 0 { mass_ratio } else { 1.0 };
            Ball { vx, vy, radius: ball.radius * (1.0 - spread * random(0.618)), mass, ..ball }
        };
        let accuracy = overlap_of(overlap);
        let mut world = world((0..).zip(filling(count, 7)).map(vary).collect(), Conditions { accuracy, ..before });
        for frame in 0..14 {
            if frame == 8 {
                world.set_conditions(Conditions { accuracy, ..after }).unwrap();
                world.set_hand(target.map(|target| Hand { ball: 0, target: target.into() })).unwrap();
            }
            let (measured, reported) = (deepest_in_frame(&mut world), world.last_frame().overlap);
            prop_assert!(measured <= overlap, "{measured} at frame {frame}");
            prop_assert!((reported - measured).abs() < 0.02 * overlap, "{reported} is reported for {measured}");
        }
    }
}

#[test]
fn a_crowd_that_lands_keeps_its_overlap_at_every_step() {
    for (restitution, accuracy) in [(0.3, overlap_of(0.3)), (0.85, overlap_of(0.05)), (0.6, Accuracy::default())] {
        let mut world = world(filling(3000, 7), Conditions { accuracy, ..turning(12.0, material(restitution, 0.3)) });
        let allowed = frames(&mut world, 15).accuracy().overlap;
        let worst = (0..10).map(|_| deepest_in_frame(&mut world)).fold(0.0, f64::max);
        assert!(worst <= allowed && worst > allowed / 3.0, "{worst} of {allowed}");
    }
}

#[test]
fn a_very_heavy_ball_is_held_to_the_overlap_in_few_steps() {
    let balls = vec![ball(0.0, floor() + 0.05, 0.05), Ball { vy: -5.0, mass: 1e4, ..ball(0.0, floor() + 0.16, 0.05) }];
    let mut world = world(balls, Conditions { accuracy: overlap_of(0.05), ..turning(0.0, material(0.5, 0.0)) });
    let usual = world.accuracy().frame_steps;
    assert!((0..3).all(|_| deepest_in_frame(&mut world) <= 0.05));
    assert!((world.steps() as f64) < 10.0 * usual, "{} steps", world.steps());
}

#[test]
fn auto_is_smooth_and_keeps_its_promises() {
    let chosen = |count: usize, radius: f64| world(lattice(count, radius), Conditions::default()).accuracy().overlap;
    assert!(chosen(20, 0.09) < 0.01 && chosen(100, 0.001) < 0.05 && chosen(20_000, 0.001) <= 0.3);
    let by_count: Vec<f64> = (1..60).map(|k| chosen(100 * k, 0.005)).collect();
    assert!(by_count.windows(3).all(|three| three[2] > three[1] && three[2] - three[1] < three[1] - three[0]));
}

#[test]
fn a_set_number_of_steps_is_the_fewest_in_a_collision() {
    for steps in [5, 37, 200] {
        let accuracy = Accuracy { collision_steps: Some(steps), ..Accuracy::default() };
        let balls = vec![Ball { vy: -1.0, ..ball(0.0, floor() + 0.051, 0.05) }];
        let mut world = world(balls, Conditions { accuracy, ..weightless(material(0.8, 0.0)) });
        let mut touching = 0;
        while !world.step() {
            touching += world.contact_count() as u32;
        }
        assert!((steps..steps + steps / 10 + 2).contains(&touching), "{touching} for {steps}");
    }
}

#[test]
fn a_grid_that_is_placed_overlapping_goes_little_deeper() {
    let place = |k: i32| (f64::from(k) - 4.5) * 0.098;
    let balls = (0..100).map(|k| ball(place(k % 10), place(k / 10), 0.05)).collect();
    let mut world = World::new(balls, 0.5, drum(4), turning(60.0, material(0.85, 0.35))).unwrap();
    assert_near(world.last_frame().overlap, 0.04, 1e-6);
    assert!((0..30).all(|_| deepest_in_frame(&mut world) < 0.05));
    assert!(seconds(&mut world, 2.0).last_frame().overlap < world.accuracy().overlap);
}

#[test]
fn no_pair_stays_sunk_when_the_load_is_removed() {
    for (restitution, frames_loaded) in [(0.85, 60), (0.3, 8), (0.3, 60)] {
        let loaded = Conditions { gravity: 100.0, drag: 2.0, ..turning(0.0, material(restitution, 0.35)) };
        let mut world = world(filling(1000, 7), loaded);
        frames(&mut world, frames_loaded).set_conditions(Conditions { gravity: 0.0, ..loaded }).unwrap();
        let left = deepest(seconds(&mut world, 3.0));
        assert!(left < 0.001, "{left} at {restitution}");
    }
}

#[test]
fn a_pile_starts_calmly_from_the_overlaps_that_it_reached_and_rises_to_a_stricter_limit() {
    let still = Conditions { spin_drag: 5.0, ..turning(0.0, material(0.4, 0.5)) };
    let mut settled = world(filling(1000, 7), still);
    let depth = deepest(seconds(&mut settled, 3.0));
    assert!(depth > 0.02, "{depth}");
    let reloaded = world(settled.balls().into_owned(), still);
    settled.set_conditions(Conditions { accuracy: overlap_of(0.01), ..still }).unwrap();
    for mut world in [reloaded, settled] {
        let start = world.energy();
        // A tenth of the speed of a fall across the drum.
        assert!((0..90).all(|_| top_speed(frames(&mut world, 1)) < 0.6));
        assert!(world.last_frame().overlap < world.accuracy().overlap.min(1.5 * depth));
        let end = world.energy();
        let (work, lost) = (end.work - start.work, end.lost - start.lost);
        assert!((end.total() - start.total() - work + lost).abs() < 0.02 * (work + lost), "{start:?} {end:?}");
    }
}

#[test]
fn balls_that_are_placed_deep_in_each_other_are_not_flung() {
    let balls = vec![ball(0.0, floor() + 0.03, 0.05), ball(0.0, floor() + 0.11, 0.05)];
    let mut world = world(balls, turning(0.0, material(0.85, 0.35)));
    assert!((0..450).all(|_| top_speed(frames(&mut world, 1)) < 0.05));
    assert!(deepest(&world) < 0.001);
}

#[test]
fn a_pile_at_rest_books_no_loss_at_any_count_or_step() {
    for (count, accuracy) in [(201, Accuracy::default()), (201, overlap_of(0.02)), (1000, Accuracy::default())] {
        let conditions = Conditions { drag: 1.0, spin_drag: 5.0, accuracy, ..turning(0.0, material(0.3, 0.35)) };
        let mut world = world(filling(count, 7), conditions);
        let before = seconds(&mut world, 8.0).energy().lost;
        let booked = seconds(&mut world, 2.0).energy().lost - before;
        assert!(booked < 1e-7 * before && world.accuracy().is_double_precision, "{count} balls: {booked} J");

        // In motion a crowd goes back to single precision, and neither change shows in the ledger.
        world.set_conditions(Conditions { drum_spin: 2.0, ..conditions }).unwrap();
        let end = seconds(&mut world, 1.0).energy();
        assert!(count < 1000 || !world.accuracy().is_double_precision);
        let start = worlds::world(filling(count, 7), conditions).energy();
        assert!((end.total() - start.total() - end.work + end.lost).abs() < 0.001 * end.lost);
    }
}

#[test]
fn a_frame_reports_the_mean_torque_power_and_pressure() {
    // A ball that rests on the floor presses on it with its weight.
    let mut resting = world(vec![ball(0.2, floor() + 0.05, 0.05)], turning(0.0, material(0.3, 0.5)));
    let summary = seconds(&mut resting, 0.5).last_frame();
    assert_near(summary.pressure, 9.81 / resting.shape().perimeter(), 1e-6);
    assert_near(summary.torque, 9.81 * 0.2, 1e-6);

    // The torque changes the angular momentum, and the power is the work.
    let mut world = world(filling(30, 7), Conditions { gravity: 0.0, ..turning(40.0, material(0.6, 0.5)) });
    let mut balls = world.balls().into_owned();
    balls.iter_mut().for_each(|ball| ball.vy = -3.0);
    world = worlds::world(balls, *world.conditions());
    let angular_momentum = |world: &World| -> f64 {
        world.balls().iter().map(|b| b.position().perp_dot(b.velocity()) + 0.5 * b.radius * b.radius * b.spin).sum()
    };
    let before = angular_momentum(&world);
    let sums: DVec2 = (0..60).map(|_| frames(&mut world, 1).last_frame()).map(|f| DVec2::new(f.torque, f.power)).sum();
    assert_near(sums.x / 60.0, angular_momentum(&world) - before, 1e-6);
    assert_near(sums.y / 60.0, world.energy().work, 1e-3);
}

#[test]
fn the_drum_returns_to_its_speed_when_the_brake_is_let_off() {
    let braking = Conditions { brake: 5.0, ..turning(12.0, material(0.5, 0.3)) };
    let mut world = world(filling(3, 7), braking);
    assert_eq!(seconds(&mut world, 0.5).drum_spin(), 0.0);
    world.set_conditions(Conditions { brake: 0.0, ..braking }).unwrap();
    assert_eq!(frames(&mut world, 1).drum_spin(), braking.drum_spin);
}

#[test]
fn the_cause_of_a_costly_frame_is_named() {
    let usual = turning(12.0, material(0.6, 0.3));
    let cause = |balls: Vec<Ball>, conditions| world(balls, conditions).bottleneck();
    let crowd = |conditions| cause(filling(2000, 7), conditions);
    let with_first = |first: fn(Ball) -> Ball| {
        let mut balls = filling(20, 7);
        balls[0] = first(balls[0]);
        cause(balls, usual)
    };
    let fine_steps = Accuracy { collision_steps: Some(100), ..Accuracy::default() };
    let shear = ContactModel { shear_stiffness: Some(1.0), ..usual.contact };
    assert_eq!(crowd(usual), Bottleneck::BallCount);
    assert_eq!(crowd(Conditions { accuracy: overlap_of(0.01), ..usual }), Bottleneck::Overlap);
    assert_eq!(crowd(Conditions { accuracy: fine_steps, ..usual }), Bottleneck::CollisionSteps);
    assert_eq!(crowd(Conditions { contact: shear, ..usual }), Bottleneck::ShearStiffness);
    assert_eq!(crowd(turning(12.0, material(0.0, 0.3))), Bottleneck::LowRestitution);
    assert_eq!(crowd(turning(12.0, material(1.0, 0.3))), Bottleneck::HighRestitution);
    assert_eq!(crowd(turning(240.0, usual.contact)), Bottleneck::DrumSpeed);
    assert_eq!(crowd(Conditions { gravity: 100.0, ..usual }), Bottleneck::Gravity);
    assert_eq!(cause(lattice(20, 0.002), usual), Bottleneck::SmallBalls);
    assert_eq!(with_first(|ball| Ball { mass: 1e4, ..ball }), Bottleneck::MassRatio);
    assert_eq!(with_first(|ball| Ball { vx: 100.0, ..ball }), Bottleneck::Speed);
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let (one, usual) = (ball(0.0, 0.0, 0.1), Conditions::default());
    let refusal = |balls: Vec<Ball>, conditions| World::new(balls, 0.5, drum(7), conditions).err();
    assert_eq!(refusal(vec![one; MOST_BALLS + 1], usual), Some(Invalid::BallCount(65_536)));
    for bad in [Ball { vx: f64::NAN, ..one }, Ball { radius: 0.0, ..one }, Ball { mass: f64::INFINITY, ..one }] {
        assert_eq!(refusal(vec![one, bad], usual), Some(Invalid::Ball(1)));
    }
    assert_eq!(refusal(vec![Ball { x: 2.0, ..one }], usual), Some(Invalid::Outside(0)));
    assert_eq!(Shape::polygon(2, 1.0).err(), Some(Invalid::OutOfRange("sides")));
    let askew = Boundary::new(Shape::polygon(7, 1.0).unwrap(), f64::NAN);
    assert_eq!(World::new(vec![one], 0.5, askew, usual).err(), Some(Invalid::OutOfRange("angle")));

    let mut world = world(vec![one], usual);
    for (name, bad) in [
        ("restitution", turning(0.0, material(1.1, 0.0))),
        ("gravity", Conditions { gravity: f64::NAN, ..usual }),
        ("overlap", Conditions { accuracy: overlap_of(0.0), ..usual }),
        ("shear_stiffness", weightless(ContactModel { shear_stiffness: Some(2.0), ..usual.contact })),
    ] {
        assert_eq!(refusal(vec![one], bad), Some(Invalid::OutOfRange(name)));
        assert_eq!(world.set_conditions(bad), Err(Invalid::OutOfRange(name)));
    }
    assert_eq!(world.set_hand(Some(Hand { ball: 1, target: DVec2::ZERO })), Err(Invalid::NoSuchBall(1)));
    assert_eq!((world.conditions(), world.hand()), (&usual, None));
    // A world can go to another thread.
    assert_eq!(std::thread::spawn(move || frames(&mut world, 1).frame()).join().unwrap(), 1);
}

#[test]
fn an_empty_drum_turns() {
    for boundary in [drum(7), drum(7).with_lifters(3, 0.2).unwrap()] {
        let mut world = World::new(Vec::new(), 0.5, boundary, turning(30.0, material(0.5, 0.3))).unwrap();
        let start = world.hash();
        assert_near(seconds(&mut world, 1.0).drum_angle(), std::f64::consts::PI, 1e-12);
        world.set_conditions(Conditions::default()).unwrap();
        assert!(frames(&mut world, 1).hash() != start && world.energy() == Default::default());
    }
}

#[test]
fn a_large_light_ball_among_small_heavy_ones_is_stable() {
    let mut balls: Vec<Ball> = lattice(900, 0.015).into_iter().filter(|ball| ball.position().length() > 0.22).collect();
    balls.push(ball(0.0, 0.0, 0.2));
    let mut world = world(balls, turning(0.0, material(0.5, 1.0)));
    let start = world.energy().total();
    let peak_kinetic = (0..60).map(|_| frames(&mut world, 1).energy().kinetic).fold(0.0, f64::max);
    let end = world.energy();
    assert!(end.total() < start && end.kinetic + end.rotational < 0.01 * peak_kinetic, "{end:?}");
}
