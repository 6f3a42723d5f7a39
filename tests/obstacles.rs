//! The round drum and obstacles, each against a formula, through the physics library.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/containers.rs"]
mod containers;

use containers::{ball, bar, conditions, drum, figures, fill, plans, points, run, seeded, worst_overlap};
use heptagon::physics::{Ball, Boundary, Conditions, DVec2, Invalid, Obstacle, Partner, World, lifters, rotation};
use proptest::prelude::*;
use std::f64::consts::{PI, TAU};

const G: f64 = 9.81;
/// The balls' radius, m.
const R: f64 = 0.05;

#[track_caller]
fn assert_near(actual: f64, expected: f64, share: f64) {
    assert!((actual - expected).abs() <= share * expected.abs(), "{actual} is not within {share} of {expected}");
}

/// One disc.
fn alone(centre: [f64; 2], velocity: [f64; 2], boundary: Boundary, conditions: Conditions) -> World {
    World::new(vec![ball(centre.into(), velocity.into(), R)], 0.5, boundary, conditions).unwrap()
}

fn forces(world: &World) -> Vec<(Partner, f64)> {
    let mut forces = Vec::new();
    world.contacts(&mut |contact| forces.push((contact.other, contact.normal_force)));
    forces
}

/// Ways to make a level floor at y = 0 out of several bars, with a joint at x = 0.
fn floors(radius: f64) -> [Vec<Obstacle>; 3] {
    let piece = |from: f64, to: f64| bar([from, -radius], [to, -radius], radius);
    [
        (-8..8).map(|k| piece(0.1 * f64::from(k), 0.1 * f64::from(k + 1))).collect(),
        (-200..200).map(|k| piece(0.004 * f64::from(k), 0.004 * f64::from(k + 1))).collect(),
        vec![piece(-0.8, 0.2), piece(0.8, 0.0), piece(0.0, 0.8), Obstacle::peg(DVec2::new(0.0, -radius), radius)],
    ]
}

#[test]
fn a_disc_rocks_in_a_round_drum_with_the_textbook_period() {
    for (inertia, radius) in [(0.4, 0.05), (0.5, 0.3), (1.0, 0.1)] {
        let start = (1.0 - radius) * rotation(0.05 - PI / 2.0);
        let balls = vec![ball(start, DVec2::ZERO, radius)];
        let mut world = World::new(balls, inertia, drum(None, 0.0, &[]), conditions(G, 0.5, 0.5)).unwrap();
        let (mut crossings, mut side) = (Vec::new(), 1.0);
        run(&mut world, 2.5, |world| {
            if world.steps().is_multiple_of(10) && world.balls()[0].x * side < 0.0 {
                side = -side;
                crossings.push(world.time());
            }
        });
        assert_near(2.0 * (crossings[1] - crossings[0]), TAU * ((1.0 + inertia) * (1.0 - radius) / G).sqrt(), 0.001);
    }
}

#[test]
fn a_round_drum_drags_a_ball_until_it_rolls() {
    // Friction changes the ball's speed v and its rim's by 1 : 1/inertia, until they add up to the wall's.
    let conditions = Conditions { drum_spin: 3.0, ..conditions(0.0, 0.1, 0.5) };
    let mut world = alone([0.0, R - 1.0], [1.0, 0.0], drum(None, 0.0, &[]), conditions);
    run(&mut world, 2.0, |_| ());
    let ball = world.balls()[0];
    assert_near(ball.speed(), 1.0 + (3.0 - 1.0) * 0.5 / 1.5, 0.002);
    assert_near(ball.spin * R, (3.0 - 1.0) / 1.5, 0.002);
}

#[test]
fn a_peg_reflects_a_smooth_ball_about_the_line_of_centres() {
    for (peg, e) in [(0.0, 1.0), (0.02, 0.8), (0.2, 0.3)] {
        let normal = rotation(PI - 0.6);
        let boundary = drum(Some(7), 0.0, &[Obstacle::peg(DVec2::ZERO, peg)]);
        let mut world = alone([-0.4, (R + peg) * normal.y], [1.0, 0.0], boundary, conditions(0.0, e, 0.0));
        run(&mut world, 0.5, |_| ());
        let expected = DVec2::X - (1.0 + e) * normal.x * normal;
        assert!(world.balls()[0].velocity().distance(expected) < 0.01, "{:?}", world.balls());
    }
}

#[test]
fn a_smooth_ball_slides_off_a_peg_a_third_of_the_way_down() {
    let boundary = drum(None, 0.0, &[Obstacle::peg(DVec2::ZERO, 0.3)]);
    let mut world = alone((0.35 * rotation(1.55)).into(), [0.0, 0.0], boundary, conditions(G, 0.3, 0.0));
    let mut left_at = 0.0;
    while world.balls()[0].y > 0.0 {
        world.step();
        if world.contact_count() > 0 {
            left_at = world.balls()[0].y;
        }
    }
    assert_near(left_at, 2.0 / 3.0 * 0.35 * 1.55_f64.sin(), 0.005);
}

#[test]
fn a_lifter_strikes_a_ball_with_its_own_speed_and_its_work_is_booked() {
    let (spin, e, arm) = (2.0, 0.6, 0.7);
    let boundary = drum(None, 0.0, &[]).with_lifters(1, 0.5).unwrap();
    let conditions = Conditions { drum_spin: spin, ..conditions(0.0, e, 0.0) };
    // The lifter's face, 0.01 m from its centre line, reaches the ball after a quarter of a turn.
    let mut world = alone([arm, R + 0.01], [0.0, 0.0], boundary, conditions);
    run(&mut world, PI / 2.0 / spin + 0.05, |_| ());
    let (speed, energy) = ((1.0 + e) * spin * arm, world.energy());
    assert_near(world.balls()[0].vy, speed, 0.005);
    // The work is the drum's spin times the angular momentum that it gives.
    assert_near(energy.work, spin * arm * speed, 0.005);
    assert_near(energy.lost, (1.0 - e * e) * (spin * arm).powi(2) / 2.0, 0.01);
}

#[test]
fn a_ball_rolls_down_many_bars_as_down_one() {
    let slope = 0.2;
    for floor in floors(0.0).into_iter().chain(floors(0.02)) {
        let start = rotation(-slope).rotate(DVec2::new(-0.25, R));
        let mut world = alone(start.into(), [0.0, 0.0], drum(None, -slope, &floor), conditions(G, 0.3, 0.5));
        run(&mut world, 0.1, |_| ());
        let lost = world.energy().lost;
        run(&mut world, 0.8, |world| {
            let [(_, force)] = forces(world)[..] else { panic!("the contacts are {:?}", forces(world)) };
            assert_near(force, G * slope.cos(), 0.001);
        });
        assert_near(world.balls()[0].speed(), 0.8 * G * slope.sin() / 1.5, 0.001);
        // A tangential spring that began anew at each joint would lose what it held: it would slip.
        assert!(world.energy().lost - lost < 0.01 * world.energy().elastic, "{lost} and then {:?}", world.energy());
    }
}

#[test]
fn a_bounce_on_a_joint_has_the_restitution_of_one_bar() {
    // A bar that lies flush in the wall, and ends where the ball lands.
    let wall = -(PI / 7.0).cos();
    let flush = (wall, vec![bar([0.0, wall], [0.4, wall], 0.0)]);
    for (level, floor) in floors(0.01).map(|floor| (0.0, floor)).into_iter().chain([flush]) {
        for x in [-1e-3, 0.0, 1e-4] {
            let mut world =
                alone([x, level + 0.06], [0.0, -1.0], drum(Some(7), 0.0, &floor), conditions(0.0, 0.5, 0.3));
            run(&mut world, 0.05, |_| ());
            assert!(world.balls()[0].velocity().distance(DVec2::new(0.0, 0.5)) < 0.003, "{:?}", world.balls());
        }
    }
}

#[test]
fn a_ball_passes_from_the_wall_to_a_ramp_losing_only_what_it_had_across_it() {
    let wall = -(PI / 4.0).cos();
    for slope in [0.01, 0.1, 0.5] {
        let ramp = Obstacle {
            from: DVec2::new(0.0, wall),
            to: DVec2::new(0.0, wall) + 0.6 * rotation(slope),
            radius: 0.0,
            until: None,
        };
        let mut world = alone([-0.1, wall + R], [1.0, 0.0], drum(Some(4), 0.0, &[ramp]), conditions(0.0, 0.5, 0.0));
        run(&mut world, 0.2, |_| ());
        let velocity = rotation(-slope).rotate(world.balls()[0].velocity());
        assert_near(velocity.x, slope.cos(), 0.001);
        assert_near(velocity.y, 0.5 * slope.sin(), 0.01);
    }
}

#[test]
fn a_ball_in_the_corner_of_a_lifter_is_held_by_each_side_once() {
    let (tilt, wall) = (0.6, -(PI / 7.0).cos());
    let boundary = drum(Some(7), tilt, &[]).with_lifters(7, 0.2).unwrap();
    let start = rotation(tilt).rotate(DVec2::new(R + 0.01, wall + R));
    let mut world = alone(start.into(), [0.0, 0.0], boundary, conditions(G, 0.3, 0.0));
    run(&mut world, 0.1, |_| ());
    let [(Partner::Wall(0), on_wall), (Partner::Obstacle(0), on_lifter)] = forces(&world)[..] else { panic!() };
    assert_near(on_wall, G * tilt.cos(), 1e-4);
    assert_near(on_lifter, G * tilt.sin(), 1e-4);
}

#[test]
fn a_wedged_ball_holds_still() {
    // Each bar rises at `slope` from the bottom of a V.
    for (slope, friction) in [(0.01, 0.5), (0.1, 0.0), (0.8, 0.5), (1.4, 0.0), (1.45, 1.0)] {
        let tip: DVec2 = 0.8 * rotation(slope);
        let wedge = [bar([0.0, 0.0], tip.into(), 0.0), bar([0.0, 0.0], [-tip.x, tip.y], 0.0)];
        let start = [0.0, R / slope.cos() + 0.001];
        let mut world = alone(start, [0.0, 0.0], drum(None, 0.0, &wedge), conditions(G, 0.3, friction));
        run(&mut world, 1.0, |_| ());
        let before = world.balls()[0];
        run(&mut world, 3.0, |_| ());
        let after = world.balls()[0];
        assert!(before.position().distance(after.position()) < 1e-9 && after.speed() < 1e-9, "{before:?} {after:?}");
        if friction == 0.0 {
            assert_eq!(forces(&world).len(), 2);
            forces(&world).iter().for_each(|&(_, force)| assert_near(force, G / (2.0 * slope.cos()), 1e-4));
        }
    }
}

#[test]
fn crossing_the_joints_of_a_curve_keeps_the_energy() {
    // A smooth, elastic ball swings through a bowl of bars that meet at 1° to 10°.
    for bars in [18, 60, 180] {
        let corner = |k: u32| -0.5 * rotation(PI * f64::from(k) / f64::from(bars));
        let bowl: Vec<_> =
            (0..bars).map(|k| Obstacle { from: corner(k), to: corner(k + 1), radius: 0.0, until: None }).collect();
        let mut world =
            alone((0.44 * rotation(-0.5)).into(), [0.0, 0.0], drum(None, 0.0, &bowl), conditions(G, 1.0, 0.0));
        let start = world.energy().total();
        run(&mut world, 1.5, |_| ());
        assert!((world.energy().total() - start).abs() < 1e-3 * G * 0.23, "{bars}: {start}, {:?}", world.energy());
    }
}

#[test]
fn the_fastest_ball_rebounds_from_the_thinnest_bar() {
    for radius in [0.001, 0.05] {
        let balls = vec![ball(DVec2::new(0.0, 0.5), DVec2::new(0.0, -199.0), radius)];
        let boundary = drum(None, 0.0, &[bar([-0.1, 0.0], [0.1, 0.0], 0.0)]);
        let mut world = World::new(balls, 0.5, boundary, conditions(0.0, 1.0, 0.0)).unwrap();
        run(&mut world, 0.004, |_| ());
        assert_near(world.balls()[0].vy, 199.0, 0.01);
    }
}

#[test]
fn no_ball_of_a_crowd_gets_through_a_thin_divider() {
    // A crowd has the softest contacts, and its smallest ball the least to spare. This one is shot at the divider.
    let boundary = drum(None, 0.0, &[bar([-1.0, 0.0], [0.0, 0.0], 0.0), bar([0.0, 0.0], [1.0, 0.0], 0.0)]);
    let mut balls = fill(&boundary, 0.01, 2000, |site| site.y > 0.0);
    balls[30] = Ball { radius: 0.001, mass: 0.01, vy: -199.0, ..balls[30] };
    let conditions = Conditions { drum_spin: 8.0 * PI, ..conditions(100.0, 0.5, 0.5) };
    let mut world = World::new(balls, 0.5, boundary, conditions).unwrap();
    run(&mut world, 0.1, |_| ());
    let up = rotation(world.drum_angle()).perp();
    assert!(world.balls().iter().all(|ball| ball.position().dot(up) > 0.0));
    assert!(worst_overlap(&world) < 0.5);
}

#[test]
fn a_ball_placed_sunk_in_a_joint_is_not_flung_out() {
    for floor in floors(0.01) {
        let mut world = alone([0.004, 0.96 * R], [0.0, 0.0], drum(None, 0.0, &floor), conditions(G, 0.9, 0.3));
        run(&mut world, 0.05, |world| assert!(world.balls()[0].speed() < 0.01));
    }
}

#[test]
fn each_turning_over_is_half_a_turn_whenever_it_is_asked_for() {
    let mut conditions = Conditions { drum_spin: 0.3, ..conditions(G, 0.5, 0.5) };
    let mut world = alone([0.0, 0.0], [0.0, 0.0], drum(None, 0.0, &[]).with_lifters(3, 0.2).unwrap(), conditions);
    for time in [0.107, 1.0] {
        run(&mut world, time, |_| ());
        conditions.turned_over ^= true;
        world.set_conditions(conditions).unwrap();
    }
    run(&mut world, 5.2, |_| ());
    assert_near(world.drum_angle(), 0.3 * 5.2 + TAU, 1e-12);
    assert_eq!(world.drum_spin(), 0.3);
    let energy = world.energy();
    assert!((energy.total() - (energy.work - energy.lost)).abs() < 1e-3 * energy.lost, "{energy:?}");
}

#[test]
fn lifters_stand_evenly_from_the_wall_to_their_height() {
    for sides in [None, Some(3), Some(7)] {
        let boundary = drum(sides, 0.0, &[]);
        let shape = boundary.shape();
        for (index, lifter) in lifters(shape, 5, 0.2).iter().enumerate() {
            assert_near(shape.extent(lifter.from), shape.apothem(), 1e-12);
            assert_near(lifter.from.distance(lifter.to) + lifter.radius, 0.2, 1e-12);
            assert!(lifter.to.normalize().distance(rotation(TAU * index as f64 / 5.0 - PI / 2.0)) < 1e-12);
        }
    }
    assert_near(drum(None, 0.0, &[]).shape().area(), PI, 1e-12);
}

#[test]
fn what_cannot_be_is_refused_by_its_index() {
    let peg = Obstacle::peg(DVec2::ZERO, 0.1);
    let refusal = |obstacles: Vec<Obstacle>| drum(Some(4), 0.0, &[]).with_obstacles(obstacles).err();
    assert_eq!(refusal(vec![peg; 2000]), None);
    assert_eq!(refusal(vec![peg; 2001]), Some(Invalid::ObstacleCount(2001)));
    assert_eq!(refusal(vec![peg, Obstacle { radius: -0.1, ..peg }]), Some(Invalid::Obstacle(1)));
    assert_eq!(refusal(vec![bar([0.0, f64::NAN], [0.0, 0.0], 0.0)]), Some(Invalid::Obstacle(0)));
    assert_eq!(refusal(vec![peg, bar([0.0, 0.0], [0.8, 0.0], 0.01)]), Some(Invalid::ObstacleOutside(1)));
    let buried =
        World::new(vec![ball(DVec2::ZERO, DVec2::ZERO, R)], 0.5, drum(None, 0.0, &[peg]), Conditions::default());
    assert_eq!(buried.err(), Some(Invalid::InObstacle { ball: 0, obstacle: 0 }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_index_finds_what_a_search_of_all_would(
        figures in prop::collection::vec(figures(), 1..20),
        discs in prop::collection::vec((points(), 0.0..0.2), 50),
    ) {
        // Twice the size, so that they reach the wall.
        let doubled = |each: &Obstacle| Obstacle { from: 2.0 * each.from, to: 2.0 * each.to, ..*each };
        let obstacles: Vec<_> = figures.iter().flatten().map(doubled).collect();
        let boundary = drum(None, 0.0, &obstacles);
        for (centre, radius) in discs {
            let deepest = obstacles.iter().map(|each| radius - each.distance(2.2 * centre)).fold(-1.0, f64::max);
            let found = boundary.deepest_obstacle(2.2 * centre, radius).map(|(_, depth)| depth);
            prop_assert_eq!(found, (deepest >= 0.0).then_some(deepest));
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn up_to_a_hundred_balls_stay_out_of_obstacles_close_the_ledger_and_replay(plan in plans(1..=100)) {
        let [overlap, imbalance] = plan.check(6)?;
        prop_assert!(overlap <= 0.05 && imbalance <= 1.0, "overlap {overlap}, ledger {imbalance}");
    }

    #[test]
    fn a_crowd_stays_out_of_obstacles_closes_the_ledger_and_replays(plan in plans(500..=1500)) {
        let [overlap, imbalance] = plan.check(6)?;
        prop_assert!(overlap <= 0.3 && imbalance <= 1.0, "overlap {overlap}, ledger {imbalance}");
    }
}
