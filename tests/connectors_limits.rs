//! Setups with connectors and forces that are refused, that crawl or that could never finish a frame.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use allocation_counter::measure;
use heptagon::physics::ConnectorKind::{Rod, String};
use heptagon::physics::{Ball, Bottleneck, Boundary, Conditions, Connector, DVec2, End, Invalid, Shape, World};
use rigs::*;

fn pair() -> [Ball; 2] {
    [bob([-0.2, 0.0], 0.05, 1.0), bob([0.2, 0.0], 0.05, 1.0)]
}

fn grid(count: usize, pitch: f64, radius: f64) -> Vec<Ball> {
    let side = (count as f64).sqrt().ceil() as usize;
    let place = |ball: usize| pitch * (DVec2::new((ball % side) as f64, (ball / side) as f64) - side as f64 / 2.0);
    (0..count).map(|ball| bob(place(ball), radius, 1.0)).collect()
}

#[test]
fn a_connector_that_makes_no_sense_is_refused_by_its_index() {
    let good = Connector::new(Rod, 0, End::Ball(1));
    let start = |connectors: &[Connector]| {
        let drum = Boundary::new(Shape::round(1.0).unwrap(), 0.0);
        World::connected(pair().to_vec(), connectors, 0.5, drum, bouncing(0.85)).err()
    };
    for (bad, refusal) in [
        (Connector::new(Rod, 0, End::Ball(2)), Invalid::NoSuchBall(2)),
        (Connector::new(String, 1, End::Ball(1)), Invalid::Connector(1)),
        (Connector { via: vec![DVec2::ZERO], ..good.clone() }, Invalid::Connector(1)),
        (spring(0, point(f64::NAN, 0.0), 1.0, 0.0), Invalid::Connector(1)),
        (spring(0, point(0.0, 0.0), -1.0, 0.0), Invalid::Connector(1)),
        (Connector { length: Some(0.401), ..good.clone() }, Invalid::OutOfReach(1)),
        (Connector { length: Some(0.399), kind: String, ..good.clone() }, Invalid::OutOfReach(1)),
        (Connector::new(Rod, 0, point(-0.2, 0.0)), Invalid::OutOfReach(1)),
    ] {
        assert_eq!(start(&[good.clone(), bad]), Some(refusal));
    }
    assert_eq!(start(&vec![good.clone(); 2000]), None);
    assert_eq!(start(&vec![good; 2001]), Some(Invalid::ConnectorCount(2001)));
}

/// Two balls, with a soft spring and then `connector`.
fn with(connector: Connector) -> World {
    rig(1.0, &pair(), &[spring(0, End::Ball(1), 10.0, 0.4), connector], bouncing(0.85))
}

fn pushed(applied_x: f64) -> World {
    rig(1.0, &[pair()[0], Ball { applied_x, ..pair()[1] }], &[], bouncing(0.85))
}

fn attracting(balls: &[Ball], attraction: f64) -> World {
    rig(1.0, balls, &[], Conditions { attraction, ..floating(0.85) })
}

#[test]
fn a_setup_that_crawls_names_the_value_that_makes_it() {
    let sticky: Vec<_> = grid(100, 0.1, 0.05).into_iter().map(|ball| Ball { is_sticky: true, ..ball }).collect();
    let heavy = [-0.06, 0.06].map(|x| bob([x, 0.0], 0.05, 1000.0));
    for (mut world, cause) in [
        (with(Connector::new(Rod, 1, point(0.2, 0.5))), Bottleneck::BallCount),
        (with(spring(1, point(0.2, 0.5), 1e10, 0.5)), Bottleneck::SpringStiffness(1)),
        (with(Connector { damping: 1e5, ..spring(1, point(0.2, 0.5), 1.0, 0.5) }), Bottleneck::SpringDamping(1)),
        (with(Connector::new(Rod, 1, point(0.2001, 0.0))), Bottleneck::ConnectorLength(1)),
        (pushed(1e9), Bottleneck::AppliedForce(1)),
        (attracting(&heavy, 1000.0), Bottleneck::CloseOrbit),
        (attracting(&grid(200, 0.07, 0.03), 1e-4), Bottleneck::AttractingPairs),
        (rig(1.0, &sticky, &[], bouncing(0.85)), Bottleneck::Bonds),
    ] {
        (0..10).for_each(|_| _ = world.step());
        assert_eq!(world.bottleneck(), cause);
    }
}

#[test]
fn a_frame_that_could_never_end_says_so_at_once() {
    let heavy = [-0.2, 0.2].map(|x| bob([x, 0.0], 0.05, 1e6));
    for (case, mut world) in [
        with(spring(1, point(0.2, 0.5), 1e20, 0.5)),
        with(spring(1, point(0.2, 0.5), 1e300, 0.0)),
        with(spring(1, point(0.2, 0.5), 1e9, 0.0)),
        with(Connector { damping: 1e12, ..spring(1, point(0.2, 0.5), 1.0, 0.5) }),
        with(Connector::new(Rod, 1, point(0.2 + 1e-9, 0.0))),
        pushed(1e8),
        pushed(1e300),
        attracting(&heavy, 1000.0),
    ]
    .into_iter()
    .enumerate()
    {
        while !world.has_run_away() {
            assert!(!world.step() && world.steps() < 200_000, "{case}");
        }
        assert!(world.balls().iter().all(|ball| ball.position().is_finite()), "{case}");
    }
}

#[test]
fn a_drum_that_would_turn_a_block_says_that_it_is_jammed() {
    // The block keeps the pair from turning, and three rods make it turn with the drum.
    let balls = [Ball { is_block: true, is_sticky: true, ..bob([0.0, 0.0], 0.05, 1.0) }, bob([0.1, 0.0], 0.05, 1.0)];
    let rods = [(0, point(-0.3, 0.0)), (0, point(0.0, 0.3)), (1, point(0.1, 0.3))];
    let rods = rods.map(|(ball, anchor)| Connector::new(Rod, ball, anchor));
    let mut world = rig(1.0, &balls, &rods, Conditions { drum_spin: 1.0, ..bouncing(0.85) });
    while !world.has_run_away() {
        world.step();
        assert!(world.steps() < 1_000_000 && strain(&world) < 0.001);
    }
    assert!(matches!(world.bottleneck(), Bottleneck::ConnectorLength(_)));
}

#[test]
fn balls_that_are_placed_in_each_other_do_no_harm() {
    let (mut strains, mut speeds) = (Errors::within(0.001, "their strain"), Errors::within(0.05, "their speed, m/s"));
    for (distance, is_sticky, attraction, tie) in [
        (0.0, true, 1e-3, None),
        (0.07, true, 1e-3, None),
        (0.07, false, 0.0, Some(Rod)),
        (0.0999, false, 0.0, Some(Rod)),
        (0.07, false, 0.0, Some(String)),
    ] {
        // They fall freely, so that what is measured is how they move against each other.
        let balls = [0.0, distance].map(|x| Ball { is_sticky, ..bob([x, 0.8], 0.05, 1.0) });
        let connectors: Vec<_> = tie.map(|kind| Connector::new(kind, 0, End::Ball(1))).into_iter().collect();
        let mut world = rig(1.0, &balls, &connectors, Conditions { attraction, ..bouncing(0.85) });
        while world.time() < 0.5 {
            world.step();
            assert!(world.steps() < 500_000, "{distance} {tie:?} at {} s", world.time());
        }
        strains.note(strain(&world), (distance, tie));
        speeds.note(world.balls()[0].velocity().distance(world.balls()[1].velocity()), (distance, tie));
        assert!(free_body(&world, 0).tension.iter().all(|pull| pull.length() < 1.0), "{distance} {tie:?}");
    }
}

#[test]
fn a_rod_that_holds_a_ball_in_a_wall_winds_nothing_up() {
    // The ball is 2 % of its radius into the floor, between two rods from above.
    let floor = -Shape::polygon(7, 1.0).unwrap().apothem();
    let rods = [-0.2, 0.2].map(|x| Connector::new(Rod, 0, point(x, -0.4)));
    let mut world = rig(1.0, &[bob([0.0, floor + 0.049], 0.05, 1.0)], &rods, bouncing(0.85));
    let mut watch = Watch::new(&world);
    assert!(watch.until(&mut world, 1.0).strain < 0.001 && world.steps() < 500_000, "{}", world.steps());
    assert!(world.energy().work < 0.01, "{:?}", world.energy());
}

#[test]
fn a_step_allocates_nothing() {
    let mut balls = grid(9, 0.15, 0.06);
    (balls[0].is_block, balls[1].applied_x) = (true, 3.0);
    let mut connectors = chain(String, point(0.0, 0.5), 4);
    connectors.extend([Connector::new(Rod, 4, End::Ball(5)), spring(6, End::Ball(7), 50.0, 0.2)]);
    let mut world = rig(1.0, &balls, &connectors, Conditions { attraction: 0.01, drum_spin: 1.0, ..bouncing(0.85) });
    each_frame(&mut world, 3.0, |_| ());
    assert_eq!(measure(|| each_frame(&mut world, 3.5, |_| ())).count_total, 0);
}
