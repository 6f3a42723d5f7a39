//! Seeded random scenes that mix connectors, attraction, applied forces, blocks and sticky balls with contacts and a
//! turning drum. `SCENES=first..last` in the environment chooses other seeds.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dice.rs"]
mod dice;
#[path = "support/rigs.rs"]
mod rigs;

use dice::Dice;
use heptagon::physics::{
    Accuracy, Ball, Boundary, Conditions, Connector, ConnectorKind, ContactModel, DVec2, End, Hand, Shape, World,
    rotation,
};
use rigs::*;

/// In a drum of a `radius` whose sides are at least 70 % of that from the centre.
fn balls(dice: &mut Dice, radius: f64) -> Vec<Ball> {
    let (mut balls, count) = (Vec::<Ball>::new(), dice.one_of(&[1, 2, 3, 6, 12, 24]));
    let (mass, speed) = (dice.one_of(&[0.01, 1.0, 10.0]), dice.one_of(&[0.0, 1.0, 3.0]) * radius.sqrt());
    while balls.len() < count {
        let mass = mass * dice.one_of(&[1.0, 1.0, 1.0, 2.0, 10.0]);
        let ball = bob(dice.in_a_disc(0.6 * radius), dice.between(0.04, 0.08) * radius, mass);
        let applied = if dice.one_in(5) { dice.in_a_disc(30.0 * mass) } else { DVec2::ZERO };
        let (is_block, is_sticky) = (dice.one_in(5), dice.one_in(8));
        let ball = Ball { applied_x: applied.x, applied_y: applied.y, is_block, is_sticky, ..ball };
        if balls.iter().all(|other| other.position().distance(ball.position()) > other.radius + ball.radius) {
            balls.push(moving(dice.in_a_disc(speed), ball));
        }
    }
    balls
}

fn connector(dice: &mut Dice, balls: &[Ball], radius: f64) -> Connector {
    let (from, other) = (dice.below(balls.len()), dice.below(balls.len()));
    let to = if from == other || dice.one_in(4) { End::Point(dice.in_a_disc(0.7 * radius)) } else { End::Ball(other) };
    let kind = dice.one_of(&[ConnectorKind::Spring, ConnectorKind::Rod, ConnectorKind::String]);
    let mut connector = Connector::new(kind, from, to);
    if kind == ConnectorKind::String && dice.one_in(3) {
        connector.via = (0..=dice.below(2)).map(|_| dice.in_a_disc(0.7 * radius)).collect();
    }
    let length = connector.span(|ball| balls[ball].position(), DVec2::X).length;
    if kind == ConnectorKind::String {
        connector.length = Some(length * dice.one_of(&[1.0, 1.0, 1.02, 1.3]));
    } else if kind == ConnectorKind::Spring {
        connector.length = Some(length * dice.one_of(&[0.0, 0.7, 1.0, 1.3]));
        connector.stiffness = balls[from].mass * dice.one_of(&[0.0, 10.0, 100.0, 1000.0]);
        connector.damping = balls[from].mass * dice.one_of(&[0.0, 0.0, 1.0, 30.0]);
    }
    connector
}

fn conditions(dice: &mut Dice, balls: &[Ball], radius: f64) -> Conditions {
    let mass: f64 = balls.iter().map(|ball| ball.mass).sum();
    let restitution = dice.one_of(&[1.0, 0.85, 0.85, 0.5, 0.0]);
    Conditions {
        drum_spin: dice.one_of(&[0.0, 1.0, -3.0]) / radius.sqrt(),
        gravity: dice.one_of(&[0.0, G, G]),
        attraction: dice.one_of(&[0.0, 0.0, 1.0]) * radius * radius / mass,
        drag: dice.one_of(&[0.0, 0.0, 0.5]),
        contact: ContactModel { friction: dice.one_of(&[0.0, 0.3, 1.0]), ..bouncing(restitution).contact },
        // Soft contacts allow long steps, which leaves the rods and the strings to ask for their own.
        accuracy: Accuracy { overlap: dice.one_of(&[None, Some(0.05), Some(0.1), Some(0.3)]), collision_steps: None },
        ..Conditions::default()
    }
}

fn scene(dice: &mut Dice) -> World {
    let radius = dice.one_of(&[0.2, 1.0, 1.0, 10.0]);
    let balls = balls(dice, radius);
    let connectors: Vec<_> = (0..=dice.below(balls.len() + 1)).map(|_| connector(dice, &balls, radius)).collect();
    let shape =
        dice.one_of(&[None, Some(4), Some(7)]).map_or(Shape::round(radius), |sides| Shape::polygon(sides, radius));
    let drum = Boundary::new(shape.unwrap(), 0.0).with_lifters(dice.one_of(&[0, 0, 3]), 0.05).unwrap();
    let conditions = conditions(dice, &balls, radius);
    World::connected(balls, &connectors, dice.one_of(&[0.4, 0.5, 1.0]), drum, conditions).unwrap()
}

#[test]
fn random_scenes_stay_whole_and_their_ledgers_close() {
    let seeds = std::env::var("SCENES").unwrap_or("0..20".into());
    let [first, last] = <[&str; 2]>::from(seeds.split_once("..").unwrap()).map(|seed| seed.parse().unwrap());
    let (mut strains, mut ledgers) = (Errors::within(0.001, "strain"), Errors::within(1.0, "the ledger"));
    let mut overlaps = Errors::within(1.0, "overlap, over what is allowed");
    // In the last of these, bonds press on their own contacts while strings snap nearby.
    for seed in (first..last).chain([154]) {
        let dice = &mut Dice::new(seed);
        let mut world = scene(dice);
        let (mut watch, radius) = (Watch::new(&world), world.shape().radius());
        // Long enough to fall across the drum, on either side of a change in mid-frame.
        let half = (20.0 * radius.sqrt()).round() / 60.0;
        watch.until(&mut world, half + 0.005);
        if dice.one_in(2) {
            let changed = conditions(dice, &world.balls(), radius);
            world.set_conditions(Conditions { accuracy: world.conditions().accuracy, ..changed }).unwrap();
        } else if dice.one_in(2) {
            world.set_hand(Some(Hand { ball: 0, target: dice.in_a_disc(0.5 * radius) })).unwrap();
        }
        let mut replay = world.clone();
        watch.until(&mut world, half + 1.0 / 60.0);
        Watch::new(&replay).until(&mut replay, half + 1.0 / 60.0);
        assert_eq!((replay.hash(), replay.energy()), (world.hash(), world.energy()), "the replay of {seed} differs");
        watch.until(&mut world, 2.0 * half);
        let back = rotation(-world.drum_angle());
        let is_inside = |ball: &Ball| world.shape().extent(back.rotate(ball.position())) < world.shape().apothem();
        assert!(world.balls().iter().all(|ball| ball.position().is_finite() && is_inside(ball)), "{seed}");
        assert!(world.balls().iter().all(|ball| !ball.is_block || ball.angle == 0.0), "{seed}");
        strains.note(watch.strain, seed);
        overlaps.note(watch.overlap, seed);
        ledgers.note(watch.imbalance(&world), seed);
    }
}
