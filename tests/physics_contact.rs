//! The contact law: one for every count, and true to results from outside.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/outside.rs"]
mod outside;
#[path = "support/worlds.rs"]
mod worlds;

use heptagon::physics::{Ball, Conditions, ContactModel, DVec2, MOST_COLLISIONS, Partner};
use outside::{KHARAZ, LAMMPS, slanting_bounce};
use worlds::*;

fn slip(ball: Ball) -> f64 {
    ball.vx + ball.spin * ball.radius
}

#[test]
fn far_off_balls_hardly_change_the_slip_after_a_bounce() {
    let materials = [(0.7, 0.5), (0.0, 0.5), (0.3, 0.2), (0.6, 1.0), (0.85, 0.4), (1.0, 0.5)];
    for shear_stiffness in [None, Some(0.1), Some(1.0 / 3.0), Some(1.0)] {
        for (restitution, inertia) in materials {
            let contact = ContactModel { shear_stiffness, ..material(restitution, 0.6) };
            // Friction can just stop this much slip, which is the hardest case.
            let most = 0.6 * (1.0 + restitution) * (1.0 + 1.0 / inertia);
            for (k, before) in (0..).zip([0.35, 0.05 * most, 0.4 * most, 0.7 * most, 0.95 * most, 1.2 * most]) {
                let (velocity, delay) = (DVec2::new(before, -1.0), 0.001 + 0.000_13 * f64::from(k));
                let [alone, in_crowd] = [0, 2500].map(|others| slip(bounce(velocity, delay, inertia, contact, others)));
                assert!((in_crowd - alone).abs() <= 0.05 * before, "{contact:?}, {before}: {alone} and {in_crowd}");
            }
        }
    }
}

#[test]
fn a_ball_that_grips_leaves_rolling_and_one_that_slides_obeys_coulomb() {
    for restitution in [0.0, 0.3, 0.7, 1.0] {
        let after = |vx: f64| bounce(DVec2::new(vx, -1.0), 0.001, 0.5, material(restitution, 0.6), 0);
        assert_near(after(0.35).vx, 0.35 / 1.5, 0.002);
        assert_near(after(5.0).vx, 5.0 - 0.6 * (1.0 + restitution), 0.002);
    }
}

#[test]
fn a_slanting_bounce_agrees_with_kharaz() {
    for (degrees, measured) in KHARAZ {
        for bystanders in [0, 2500] {
            assert_near(slanting_bounce(degrees, Some(0.8), bystanders), measured, 0.06);
        }
    }
}

#[test]
fn drums_agree_with_lammps() {
    for drum in LAMMPS {
        let ours = drum.ours();
        for (k, tolerance) in [0.03, 0.03, 0.1, 0.08].into_iter().enumerate() {
            assert!((ours[k] / drum.means[k] - 1.0).abs() <= tolerance, "{drum:?}: {ours:?}");
        }
    }
}

#[test]
fn every_hit_has_its_restitution_down_to_zero() {
    for step in 0..=20 {
        let restitution = f64::from(step) / 20.0;
        for (bystanders, delay) in [(0, 0.001), (1000, 0.001), (1000, 0.001_07), (1000, 0.001_19)] {
            let mut world = head_on(material(restitution, 0.0), delay, bystanders);
            let balls = frames(&mut world, 2).balls();
            let parting = balls[1].vx - balls[0].vx;
            if step == 0 {
                assert!((0.0..0.005).contains(&parting), "{parting}");
            } else {
                assert_near(parting, restitution, 0.025);
            }
        }
    }
}

#[test]
fn wall_friction_acts_at_walls_alone() {
    let smooth_walls = ContactModel { wall_friction: Some(0.0), ..material(0.5, 1.0) };
    let rough_walls = ContactModel { wall_friction: Some(0.1), ..material(0.5, 0.0) };
    let along = |contact| bounce(DVec2::new(1.0, -1.0), 0.001, 0.5, contact, 0).vx;
    assert_near(along(smooth_walls), 1.0, 1e-9);
    assert_near(along(rough_walls), 1.0 - 0.1 * 1.5, 0.001);

    let spin_given = |contact| {
        let balls = vec![Ball { vx: 1.0, spin: 5.0, ..ball(-0.11, 0.0, 0.05) }, ball(0.0, 0.0, 0.05)];
        frames(&mut world(balls, weightless(contact)), 2).balls()[1].spin
    };
    assert_eq!(spin_given(rough_walls), 0.0);
    assert_near(spin_given(smooth_walls), -5.0 / 3.0, 0.01);
}

#[test]
fn a_collision_is_logged_with_its_velocities_and_impulse() {
    for restitution in [0.0, 0.6, 1.0] {
        let mut world = head_on(material(restitution, 0.0), 0.004, 0);
        let log: Vec<_> = frames(&mut world, 2).collisions().copied().collect();
        let [hit] = log[..] else { panic!("{log:?}") };
        assert_eq!((hit.ball, hit.other), (0, Partner::Ball(1)));
        assert!((hit.time - 0.004).abs() <= world.step_seconds());
        assert_eq!(hit.before.map(|ball| ball.velocity), [DVec2::X, DVec2::ZERO]);
        assert_eq!(hit.after.map(|ball| ball.velocity), [0, 1].map(|k| world.balls()[k].velocity()));
        assert_near(hit.impulse, (1.0 + restitution) / 2.0, 0.005);
    }
}

#[test]
fn bounces_are_logged_but_resting_is_not() {
    let mut world = world(vec![ball(0.0, floor() + 0.55, 0.05)], turning(0.0, material(0.5, 0.3)));
    let bounces: Vec<_> = seconds(&mut world, 2.0).collisions().copied().collect();
    assert!(bounces.len() > 4 && world.contact_count() == 1);
    for (hit, speed) in bounces.iter().zip([1.0, 0.5, 0.25].map(|share| share * 9.81_f64.sqrt())) {
        assert_eq!(hit.other, Partner::Wall(0));
        assert_near(hit.before[0].velocity.y, -speed, 0.005);
        assert_near(hit.impulse, 1.5 * speed, 0.005);
    }
    assert_eq!(seconds(&mut world, 1.0).collisions().len(), bounces.len());
}

#[test]
fn the_log_is_bounded_and_is_for_few_balls() {
    let logged = |count| {
        let conditions = Conditions { gravity: 50.0, ..turning(12.0, material(0.8, 0.3)) };
        seconds(&mut world(filling(count, 7), conditions), 0.5).collisions().len()
    };
    assert_eq!([logged(100), logged(101)], [MOST_COLLISIONS, 0]);
}
