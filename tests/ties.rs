//! Rods and strings against the formulas of a mechanics course.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use heptagon::physics::ConnectorKind::{Rod, String};
use heptagon::physics::{Ball, Conditions, Connector, ConnectorKind, DVec2, End, Hand, World, rotation};
use rigs::*;
use std::f64::consts::{SQRT_2, TAU};

/// The drum's radius and the ball's, m, and the ball's mass, kg.
const SIZES: [[f64; 3]; 4] = [[1.0, 0.05, 1.0], [0.2, 0.004, 0.01], [10.0, 1.5, 100.0], [10.0, 0.05, 1.0]];

/// The unit vector at an angle from straight down.
fn hanging(degrees: f64) -> DVec2 {
    rotation(degrees.to_radians()).rotate(DVec2::NEG_Y)
}

/// Half as long as the drum's radius, and hung from its centre.
fn pendulum(kind: ConnectorKind, [drum, radius, mass]: [f64; 3], degrees: f64, restitution: f64) -> World {
    let ball = bob(drum / 2.0 * hanging(degrees), radius, mass);
    rig(drum, &[ball], &chain(kind, point(0.0, 0.0), 1), bouncing(restitution))
}

fn arithmetic_geometric_mean(a: f64, b: f64) -> f64 {
    (0..10).fold((a, b), |(a, b), _| ((a + b) / 2.0, (a * b).sqrt())).0
}

#[test]
fn a_pendulum_has_the_period_of_the_elliptic_integral() {
    let mut errors = Errors::within(0.001, "a pendulum's period");
    let swings = [(Rod, 5.0), (Rod, 90.0), (Rod, 150.0), (Rod, 170.0), (String, 5.0), (String, 60.0), (String, 90.0)];
    for (kind, degrees) in swings {
        for (size, restitution) in SIZES.into_iter().zip([1.0, 0.85, 0.0, 0.85]) {
            let mean = arithmetic_geometric_mean(1.0, (f64::to_radians(degrees) / 2.0).cos());
            let measured = period(&mut pendulum(kind, size, degrees, restitution), 1, |balls| balls[0].x);
            errors.compare(measured, TAU * (size[0] / 2.0 / G).sqrt() / mean, (kind, degrees, size, restitution));
        }
    }
}

#[test]
fn a_pendulums_tension_is_right_at_every_frame() {
    let mut errors = Errors::within(0.005, "a pendulum's tension, over its weight");
    for (kind, degrees) in [(Rod, 0.0), (Rod, 60.0), (Rod, 170.0), (String, 0.0), (String, 60.0), (String, 90.0)] {
        for (size, restitution) in SIZES.into_iter().zip([0.85, 1.0, 1.0, 0.0]) {
            // m g (3 cos θ − 2 cos θ₀), which is negative near the top.
            let mut check = |world: &World| {
                let right = -3.0 * world.balls()[0].position().normalize().y + 2.0 * hanging(degrees).y;
                errors
                    .note(tension(world, 0) / (size[2] * G) - right, (kind, degrees, size, restitution, world.frame()));
            };
            let mut world = pendulum(kind, size, degrees, restitution);
            check(&world);
            each_frame(&mut world, size[0].sqrt(), check);
        }
    }
}

#[test]
fn a_length_that_is_a_little_off_is_taken_up_without_a_shudder() {
    let mut errors = Errors::within(0.005, "the tension of a misfit");
    for (kind, misfit) in [(Rod, 1e-4), (Rod, -9e-4), (Rod, 7e-4), (String, 1e-4), (String, 9e-4)] {
        for restitution in [1.0, 0.85] {
            let connector = Connector { length: Some(0.5), ..Connector::new(kind, 0, point(0.0, 0.0)) };
            let mut world =
                rig(1.0, &[bob([0.0, -0.5 * (1.0 + misfit)], 0.2, 1.0)], &[connector], bouncing(restitution));
            each_frame(&mut world, 3.0, |world| {
                errors.compare(tension(world, 0), G, (kind, misfit, restitution, world.frame()))
            });
            assert!(strain(&world) < 2.5e-4);
        }
    }
}

#[test]
fn a_double_pendulum_has_its_two_normal_modes() {
    let mut errors = Errors::within(0.005, "a double pendulum's modes");
    for (kind, sign) in [(Rod, 1.0), (Rod, -1.0), (String, 1.0), (String, -1.0)] {
        for ([drum, radius, mass], restitution) in SIZES.into_iter().zip([1.0, 0.85, 0.0, 1.0]) {
            let length = 0.5 * drum;
            let upper = length * (DVec2::Y + hanging(1.0));
            let balls = [upper, upper + length * hanging(-sign * SQRT_2)].map(|centre| bob(centre, radius, mass));
            let mut world = rig(drum, &balls, &chain(kind, point(0.0, length), 2), bouncing(restitution));
            let right = TAU / ((2.0 + sign * SQRT_2) * G / length).sqrt();
            errors.compare(period(&mut world, 2, |balls| balls[0].x), right, (kind, sign, drum, restitution));
        }
    }
}

fn atwood([drum, radius, mass]: [f64; 3], ratio: f64, restitution: f64) -> World {
    let balls = [bob([-0.3 * drum, 0.0], radius, ratio * mass), bob([0.3 * drum, 0.0], radius, mass)];
    let via = vec![drum * DVec2::new(-0.3, 0.5), drum * DVec2::new(0.3, 0.5)];
    rig(drum, &balls, &[Connector { via, ..Connector::new(String, 0, End::Ball(1)) }], bouncing(restitution))
}

#[test]
fn atwoods_machine_has_its_acceleration_and_tension() {
    let mut accelerations = Errors::within(0.005, "Atwood's acceleration");
    let mut tensions = Errors::within(0.005, "Atwood's tension");
    for (size, restitution) in SIZES.into_iter().flat_map(|size| RESTITUTIONS.map(|e| (size, e))) {
        for ratio in [1.02, 2.0, 100.0] {
            let mut world = atwood(size, ratio, restitution);
            let (acceleration, pull) = (G * (ratio - 1.0) / (ratio + 1.0), 2.0 * G * size[2] * ratio / (ratio + 1.0));
            tensions.compare(tension(&world, 0), pull, (size, ratio, restitution, 0));
            each_frame(&mut world, 0.25 * size[0].sqrt(), |world| {
                let case = (size, ratio, restitution, world.frame());
                tensions.compare(tension(world, 0), pull, case);
                accelerations.compare(world.acceleration(0).y, -acceleration, case);
                accelerations.compare(world.acceleration(1).y, acceleration, case);
            });
        }
    }
}

/// The worst drift of the energy in a minute, over the peak kinetic energy.
fn drift_in_a_minute(mut world: World) -> f64 {
    let (start, mut drift, mut swing) = (world.energy().total(), 0.0_f64, 0.0_f64);
    each_frame(&mut world, 60.0, |world| {
        let energy = world.energy();
        (drift, swing) = (drift.max((energy.total() - start).abs()), swing.max(energy.kinetic));
    });
    drift / swing
}

#[test]
fn a_chaotic_double_pendulum_keeps_its_energy() {
    let mut errors = Errors::within(0.001, "a double pendulum's energy");
    for (drum, ratio, restitution) in [(1.0, 1.0, 1.0), (10.0, 10.0, 0.85)] {
        // The lower rod is the shorter, so the balls never meet.
        let upper = 0.45 * drum * hanging(120.0);
        let balls = [bob(upper, 0.04 * drum, 1.0), bob(upper + 0.35 * drum * hanging(170.0), 0.04 * drum, ratio)];
        let world = rig(drum, &balls, &chain(Rod, point(0.0, 0.0), 2), bouncing(restitution));
        errors.note(drift_in_a_minute(world), (drum, ratio, restitution));
    }
}

/// So many links, let go from an angle.
fn hung_chain(kind: ConnectorKind, links: usize, degrees: f64, conditions: Conditions) -> World {
    let pitch = 0.8 / links as f64;
    let balls: Vec<_> = (1..=links).map(|link| bob(pitch * link as f64 * hanging(degrees), 0.3 * pitch, 0.1)).collect();
    rig(1.0, &balls, &chain(kind, point(0.0, 0.0), links), conditions)
}

#[test]
fn a_swinging_chain_of_20_rods_keeps_its_energy() {
    // Its balls never meet, so they may as well be soft, which makes the steps long.
    Errors::within(0.001, "a swinging chain's energy")
        .note(drift_in_a_minute(hung_chain(Rod, 20, 20.0, soft(1.0))), ());
}

#[test]
#[ignore = "it takes over a minute"]
fn a_whipping_chain_of_20_rods_keeps_its_energy() {
    Errors::within(0.001, "a whipping chain's energy")
        .note(drift_in_a_minute(hung_chain(Rod, 20, 90.0, bouncing(1.0))), ());
}

#[test]
fn a_string_snaps_taut_with_the_restitution() {
    let mut errors = Errors::within(0.005, "a snap's restitution");
    let mut gains = Errors::within(1e-4, "a snap's gain of energy");
    for restitution in [1.0, 0.85, 0.5, 0.1, 0.0] {
        for (speed, ratio) in [(0.05, 1.0), (0.7, 100.0), (3.0, 0.0), (3.1, 1.0), (20.0, 0.01)] {
            for length in [0.15, 0.5] {
                // The string is taut half-way through the first frame. With no second ball, it is tied to the drum.
                let start = speed / 120.0 - length;
                let mut balls = vec![moving([-speed, 0.0], bob([start.min(-0.11), 0.0], 0.05, 1.0))];
                balls.extend((ratio > 0.0).then(|| bob([0.0, 0.0], 0.05, ratio)));
                let end = if ratio > 0.0 { End::Ball(1) } else { point(0.0, 0.0) };
                let string = Connector { length: Some(length), ..Connector::new(String, 0, end) };
                let mut world = rig(1.0, &balls, &[string], floating(restitution));
                let before = world.energy().kinetic;
                while tension(&world, 0) == 0.0 {
                    world.step();
                }
                while tension(&world, 0) > 0.0 {
                    world.step();
                }
                let (balls, case) = (world.balls(), (restitution, speed, ratio, length));
                errors.note((balls[0].vx - balls.get(1).map_or(0.0, |ball| ball.vx)) / speed - restitution, case);
                gains.note((world.energy().kinetic / before - 1.0).max(0.0), case);
            }
        }
    }
}

/// Runs each world for so many `seconds`, with a `change` in mid-frame near the start.
fn assert_holds(
    name: &'static str,
    seconds: f64,
    make: impl Fn(ConnectorKind, f64) -> World,
    change: impl Fn(&mut World),
) {
    let (mut strains, mut ledgers) = (Errors::within(0.001, name), Errors::within(1.0, "its ledger"));
    for (kind, restitution) in [Rod, String].into_iter().flat_map(|kind| RESTITUTIONS.map(|e| (kind, e))) {
        let mut world = make(kind, restitution);
        let mut watch = Watch::new(&world);
        watch.until(&mut world, 0.105);
        change(&mut world);
        strains.note(watch.until(&mut world, seconds).strain, (kind, restitution));
        ledgers.note(watch.imbalance(&world), (kind, restitution));
        assert!(world.time() > seconds - 0.001);
    }
}

#[test]
fn lengths_hold_in_a_whip() {
    assert_holds("a whip's strain", 2.5, |kind, e| hung_chain(kind, 6, 90.0, soft(e)), |_| ());
}

#[test]
fn lengths_hold_when_the_drum_starts_at_once() {
    let make = |kind, e| rig(1.0, &[bob([0.6, -0.05], 0.02, 1.0)], &chain(kind, point(0.6, 0.0), 1), soft(e));
    assert_holds("the strain of a jerk", 0.3, make, |world| {
        world.set_conditions(Conditions { drum_spin: 12.0, ..*world.conditions() }).unwrap();
    });
}

#[test]
fn lengths_hold_against_the_hand() {
    let make = |kind, e| {
        let balls = [bob([0.0, -0.1], 0.02, 0.5), bob([0.0, -0.2], 0.05, 10.0)];
        rig(1.0, &balls, &chain(kind, point(0.0, 0.0), 2), soft(e))
    };
    assert_holds("the strain under a hand", 0.3, make, |world| {
        world.set_hand(Some(Hand { ball: 1, target: DVec2::new(0.9, 0.3) })).unwrap();
    });
}

#[test]
fn lengths_hold_with_a_heavy_ball_on_a_light_one() {
    let make = |kind, e| {
        let balls = [bob([0.3, 0.0], 0.03, 0.1), bob([0.3, 0.3], 0.05, 10.0)];
        let mut connectors = chain(kind, point(0.0, 0.0), 2);
        connectors.reverse();
        rig(1.0, &balls, &connectors, soft(e))
    };
    assert_holds("the strain at 100 to 1", 0.6, make, |_| ());
}

#[test]
fn a_string_holds_when_a_ball_reaches_its_pulley() {
    let make = |kind, e| atwood(SIZES[0], if kind == Rod { 3.0 } else { 100.0 }, e);
    assert_holds("the strain at a pulley", 0.7, make, |_| ());
}

#[test]
fn a_rod_takes_up_a_velocity_along_it_at_the_start() {
    let make = |kind, e| {
        let ball = moving([1.0, -5.0], bob([0.0, -0.3], 0.05, 1.0));
        rig(1.0, &[ball], &chain(kind, point(0.0, 0.0), 1), soft(e))
    };
    assert_holds("the strain of a thrown ball", 0.8, make, |_| ());
}

#[test]
fn the_drum_bears_the_weight_on_its_anchors_and_pulleys() {
    let (mut torques, mut works) = (Errors::within(0.005, "the drum's torque"), Errors::within(0.005, "its work"));
    let hung = |kind| Connector::new(kind, 0, point(0.4, 0.3));
    let over_a_pulley = Connector { via: vec![DVec2::new(0.4, 0.3)], ..Connector::new(String, 0, point(-0.5, 0.1)) };
    let sprung = Connector { damping: 20.0, ..spring(0, point(0.4, 0.3), 2.0 * G / 0.1, 0.3) };
    for connector in [hung(Rod), hung(String), over_a_pulley, sprung] {
        // The ball starts with the velocity of the point that it hangs from.
        let (drum_spin, case) = (0.05, (connector.kind, connector.via.len()));
        let ball = moving(drum_spin * DVec2::new(0.4, 0.3).perp(), bob([0.4, -0.1], 0.05, 2.0));
        let mut world = rig(1.0, &[ball], &[connector], Conditions { drum_spin, ..bouncing(0.85) });
        each_frame(&mut world, 2.0, |world| {
            torques.compare(world.last_frame().torque, 2.0 * G * world.balls()[0].x, (case, world.frame()));
        });
        works.compare(world.energy().work, 2.0 * G * (world.balls()[0].y - ball.y), case);
    }
}

#[test]
fn a_dumbbell_has_the_tension_of_its_turning() {
    let mut errors = Errors::within(0.005, "a dumbbell's tension");
    for (kind, restitution) in [Rod, String].into_iter().flat_map(|kind| RESTITUTIONS.map(|e| (kind, e))) {
        let balls: [Ball; 2] =
            [moving([0.0, 3.0], bob([0.3, 0.0], 0.05, 1.0)), moving([0.0, -1.0], bob([-0.1, 0.0], 0.05, 3.0))];
        let mut world = rig(1.0, &balls, &[Connector::new(kind, 0, End::Ball(1))], floating(restitution));
        // m v² / r.
        let mut check = |world: &World| errors.compare(tension(world, 0), 30.0, (kind, restitution, world.frame()));
        check(&world);
        each_frame(&mut world, 1.0, check);
    }
}
