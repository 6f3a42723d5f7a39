//! The ends of the restitution's range, a set shear stiffness, jams and jerks: each in few steps, and as right as in many.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/worlds.rs"]
mod worlds;

use heptagon::physics::{Accuracy, Ball, Bottleneck, Conditions, ContactModel, Hand, World};
use worlds::*;

#[test]
fn a_crowds_collision_takes_few_steps_at_any_restitution_or_shear_stiffness() {
    let steps = |contact| world(filling(2000, 7), turning(12.0, contact)).accuracy().collision_steps;
    for hundredths in (0..=100).step_by(5) {
        let most = match hundredths {
            ..30 => 12.0,
            30..=90 => 7.0,
            _ => 14.0,
        };
        let steps = steps(material(f64::from(hundredths) / 100.0, 0.3));
        assert!(steps <= most, "{steps} at {hundredths} %");
    }
    for ratio in [0.1, 1.0 / 3.0, 0.5, 0.8, 1.0] {
        let steps = steps(ContactModel { shear_stiffness: Some(ratio), ..material(0.6, 0.3) });
        assert!(steps <= 16.0, "{steps} at {ratio}");
    }
}

/// The gap in the ledger since the `start`, as a share of the kinetic energy.
fn gap(start: &World, world: &World) -> f64 {
    let (start, now) = (start.energy(), world.energy());
    (now.total() - start.total() - now.work + now.lost).abs() / now.kinetic
}

#[test]
fn an_elastic_crowd_keeps_its_energy_where_many_touch_at_once() {
    let conditions = Conditions { accuracy: overlap_of(0.3), ..turning(0.0, material(1.0, 0.0)) };
    let start = world(filling(500, 7), conditions);
    let mut world = start.clone();
    for second in 1..=20 {
        let gap = gap(&start, seconds(&mut world, 1.0));
        assert!(gap < 0.001 && world.energy().lost < 1e-4 * world.energy().kinetic, "{gap} after {second} s");
    }
}

#[test]
fn an_elastic_hit_keeps_its_energy_however_long_it_lasts() {
    // The middle ball is squeezed from both sides, so neither collision takes a whole number of steps.
    for delay in 0..40 {
        let balls = [(-0.011, 1.0), (0.0, 0.0), (0.011 + 2e-5 * f64::from(delay), -0.7)];
        let mut balls = balls.map(|(x, vx)| Ball { vx, ..ball(x, -0.7, 0.005) }).to_vec();
        balls.extend(lattice(1000, 0.005));
        let start = world(balls, weightless(material(1.0, 0.3)));
        let gap = gap(&start, frames(&mut start.clone(), 2));
        assert!(gap < 0.001, "{gap} at {delay}");
    }
}

#[test]
fn the_ledger_closes_in_the_instant_that_a_crowd_lands() {
    for restitution in [0.3, 0.4, 0.6] {
        let start = world(filling(500, 7), turning(0.0, material(restitution, 0.3)));
        let mut world = start.clone();
        while frames(&mut world, 1).frame() < 30 {
            let (gap, energy) = (gap(&start, &world), world.energy());
            assert!(world.frame() < 5 || gap < 0.001 + 0.005 * energy.lost / energy.kinetic, "{gap} at {restitution}");
        }
    }
}

#[test]
fn a_dead_crowd_comes_to_rest_and_does_not_stay_sunk() {
    for (restitution, friction) in [(0.0, 0.5), (0.1, 0.5), (0.2, 1.0), (0.3, 0.5)] {
        let conditions = Conditions { spin_drag: 5.0, ..turning(0.0, material(restitution, friction)) };
        let exact = Conditions { accuracy: Accuracy { collision_steps: Some(5), overlap: Some(0.15) }, ..conditions };
        let mut world = world(filling(400, 7), exact);
        let fastest = top_speed(seconds(&mut world, 5.0));
        assert!(fastest < 0.005 && deepest(&world) < 0.05, "{fastest} m/s, {} deep, at {restitution}", deepest(&world));
    }
}

#[test]
fn a_block_that_a_turning_drum_crushes_against_a_ball_ends_the_run() {
    let balls = vec![Ball { is_block: true, ..ball(0.0, -0.25, 0.15) }, ball(0.25, 0.15, 0.25)];
    let mut world =
        World::new(balls, 0.5, drum(4), Conditions { drum_spin: 3.0, ..turning(0.0, material(0.3, 2.0)) }).unwrap();
    while !world.has_run_away() && world.steps() < 300_000 {
        world.step();
    }
    assert!(world.has_run_away() && deepest(&world) < world.accuracy().overlap);
    assert_eq!(world.bottleneck(), Bottleneck::Jam);
}

#[test]
fn a_nearly_elastic_hit_never_gains_energy() {
    for restitution in [0.97, 0.985, 0.9926, 0.997] {
        for delay in 0..12 {
            let mut world = head_on(material(restitution, 0.0), 0.001 + 2e-5 * f64::from(delay), 1000);
            let balls = frames(&mut world, 2).balls();
            let parting = balls[1].vx - balls[0].vx;
            assert!((parting - restitution).abs() < 0.6 * (1.0 - restitution), "{parting} at {restitution}");
        }
    }
}

#[test]
fn a_tiny_ball_that_is_snatched_from_rest_keeps_the_overlap() {
    let balls = vec![ball(0.0, 0.0, 0.001), ball(0.00201, 0.0, 0.001)];
    let accuracy = Accuracy { overlap: Some(0.06), collision_steps: Some(5) };
    let mut world = world(balls, Conditions { accuracy, ..weightless(material(0.6, 0.3)) });
    frames(&mut world, 2).set_hand(Some(Hand { ball: 0, target: [1.0, 0.0].into() })).unwrap();
    let deepest = deepest_in_frame(&mut world);
    assert!(0.0 < deepest && deepest <= 0.06, "{deepest}");
}

#[test]
fn two_balls_that_attraction_presses_together_close_their_ledger() {
    let balls = vec![ball(-0.07, 0.3, 0.065), ball(0.07, 0.3, 0.06)];
    let conditions =
        Conditions { attraction: 90.0, drag: 9.0, accuracy: overlap_of(0.3), ..turning(0.0, material(0.0, 1.7)) };
    let start = world(balls, conditions);
    let mut world = start.clone();
    let (gap, energy) = (gap(&start, seconds(&mut world, 0.8)), world.energy());
    assert!(gap * energy.kinetic < 0.001 * energy.lost, "{gap}: {energy:?}");
}

#[test]
fn attraction_is_blamed_for_a_slow_frame_unless_something_multiplies_the_steps_by_more() {
    let attracting = Conditions { attraction: 1e-3, ..turning(0.0, material(0.6, 0.3)) };
    let blamed = |accuracy| world(filling(200, 7), Conditions { accuracy, ..attracting }).bottleneck();
    assert_eq!(blamed(Accuracy::default()), Bottleneck::AttractingPairs);
    assert_eq!(blamed(overlap_of(0.001)), Bottleneck::Overlap);
}
