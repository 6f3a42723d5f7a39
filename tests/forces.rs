//! The stage for forces that are not contacts: their motion, their energy and their time scale.
//! Apart from the hand, the forces are this file's own.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/worlds.rs"]
mod worlds;

use heptagon::physics::forces::{Account, Force, Kinematics, Loads, StoredEnergy};
use heptagon::physics::{Ball, Conditions, DVec2, Hand, Invalid, World};
use std::f64::consts::{PI, TAU};
use worlds::*;

/// A spring of no rest length, and a damper, from a ball to a point of the drum.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Spring {
    ball: usize,
    anchor: DVec2,
    /// N/m and N s/m.
    stiffness: f64,
    damping: f64,
}

impl Force for Spring {
    fn check(&self, count: usize) -> Result<(), Invalid> {
        if self.ball < count { Ok(()) } else { Err(Invalid::NoSuchBall(self.ball)) }
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        let (anchor, anchor_velocity) = now.drum_point(self.anchor);
        let (stretch, stretching) = (anchor - now.position(self.ball), anchor_velocity - now.velocity(self.ball));
        loads.add_from_drum(self.ball, self.stiffness * stretch, anchor, Account::Stored);
        loads.add_from_drum(self.ball, self.damping * stretching, anchor, Account::Loss);
    }

    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let stretch = now.drum_point(self.anchor).0 - now.position(self.ball);
        StoredEnergy { elastic: self.stiffness * stretch.length_squared() / 2.0, potential: 0.0 }
    }

    fn time_scale(&self, now: &Kinematics) -> f64 {
        let mass = now.mass(self.ball);
        (mass / self.stiffness).sqrt().min(mass / self.damping)
    }
}

/// A uniform field that gives every ball this acceleration, m/s².
#[derive(Clone)]
struct Field(DVec2);

impl Force for Field {
    fn check(&self, _: usize) -> Result<(), Invalid> {
        Ok(())
    }

    fn add_loads(&self, now: &Kinematics, loads: &mut Loads) {
        (0..now.count()).for_each(|ball| loads.add(ball, now.mass(ball) * self.0, Account::Stored));
    }

    fn stored_energy(&self, now: &Kinematics) -> StoredEnergy {
        let potential = (0..now.count()).map(|ball| -now.mass(ball) * self.0.dot(now.position(ball))).sum();
        StoredEnergy { potential, elastic: 0.0 }
    }

    fn time_scale(&self, _: &Kinematics) -> f64 {
        f64::INFINITY
    }
}

/// An undamped spring to the centre, on which ball 0 swings at `frequency`, rad/s, if it weighs 1 kg.
fn spring_of(frequency: f64) -> Spring {
    Spring { stiffness: frequency * frequency, ..Spring::default() }
}

/// One ball of 1 kg at rest at (`x`, 0), without gravity.
fn lone_ball(x: f64) -> World {
    world(vec![ball(x, 0.0, 0.05)], weightless(material(1.0, 0.0)))
}

/// What the ledger's two sides come to, J. It stays as it was at frame 0.
fn balance(world: &World) -> f64 {
    let energy = world.energy();
    energy.total() - energy.work + energy.lost
}

/// An amplitude so small that the ball's speed asks for no shorter a step than its rest does.
const SMALL: f64 = 1e-6;

#[test]
fn a_spring_has_the_period_of_the_formula_however_stiff() {
    for frequency in [10.0, 3e3, 1e5] {
        let mut world = lone_ball(SMALL).with_force(spring_of(frequency)).unwrap();
        let (mut crossings, mut last_crossing) = (0, 0.0);
        while crossings < 9 {
            let (then, before) = (world.time(), world.balls()[0].x);
            world.step();
            let x = world.balls()[0].x;
            if x * before < 0.0 {
                (crossings, last_crossing) = (crossings + 1, then + (world.time() - then) * before / (before - x));
            }
        }
        // x = A cos ω t passes zero for the ninth time after 4¼ periods.
        assert_near(last_crossing / 4.25, TAU / frequency, 2e-4);
    }
}

#[test]
fn a_spring_trades_its_energy_with_the_ball_and_books_neither_work_nor_loss() {
    let frequency = 2e4;
    let mut world = lone_ball(SMALL).with_force(spring_of(frequency)).unwrap();
    let stored = frequency * frequency * SMALL * SMALL / 2.0;
    assert_near(world.energy().elastic, stored, 1e-12);
    let mut peak_kinetic: f64 = 0.0;
    while world.frame() < 3 {
        world.step();
        let energy = world.energy();
        assert_near(energy.total(), stored, 1e-3);
        assert_eq!((energy.work, energy.lost), (0.0, 0.0));
        peak_kinetic = peak_kinetic.max(energy.kinetic);
    }
    assert_near(peak_kinetic, stored, 1e-3);
}

#[test]
fn the_step_follows_the_shortest_time_scale_and_grows_back_without_it() {
    let mut world = lone_ball(SMALL).with_force(Field(DVec2::ZERO)).unwrap();
    let usual = frames(&mut world, 1).step_seconds();
    for frequency in [1e4, 1e5, 3e4] {
        // This is in mid-frame.
        world.step();
        world.set_force(Some(spring_of(frequency))).unwrap();
        assert_near(world.step_seconds(), 1.0 / (20.0 * frequency), 1e-3);
        assert_near(frames(&mut world, 1).step_seconds(), 1.0 / (20.0 * frequency), 1e-3);
    }
    world.set_force(None::<Spring>).unwrap();
    assert_near(frames(&mut world, 1).step_seconds(), usual, 1e-12);
}

#[test]
fn a_damper_books_as_lost_what_the_swing_loses() {
    let (frequency, damping, amplitude) = (TAU * 2.0, 1.5, 0.2);
    let mut world = lone_ball(amplitude).with_force(Spring { damping, ..spring_of(frequency) }).unwrap();
    let (start, end) = (world.energy(), seconds(&mut world, 1.0).energy());

    // With γ = c / 2m and ω' = √(ω² - γ²): x = A exp(-γ t) (cos ω' t + (γ / ω') sin ω' t), at t = 1 s.
    let decay = damping / 2.0;
    let damped = (frequency * frequency - decay * decay).sqrt();
    let x = amplitude * (-decay).exp() * (damped.cos() + decay / damped * damped.sin());
    let v = -amplitude * (-decay).exp() * frequency * frequency / damped * damped.sin();
    assert_near(world.balls()[0].x, x, 1e-3);
    assert_near(end.lost, start.elastic - (v * v + frequency * frequency * x * x) / 2.0, 1e-3);
    assert_eq!(end.work, 0.0);
}

#[test]
fn a_turning_anchor_takes_the_torque_that_its_damper_needs() {
    let (spin, radius, stiffness, damping) = (2.0 * PI, 0.3, 200.0, 12.0);
    let spring = Spring { ball: 0, anchor: DVec2::new(radius, 0.0), stiffness, damping };
    let conditions = Conditions { drum_spin: spin, ..weightless(material(1.0, 0.0)) };
    let mut world = world(vec![ball(radius, 0.0, 0.05)], conditions).with_force(spring).unwrap();
    let end = seconds(&mut world, 3.0).energy();

    // In the steady state the stretch is m Ω² R / |k - m Ω² + i c Ω|, and the damper takes c (Ω stretch)².
    let stretch = spin * spin * radius / (stiffness - spin * spin).hypot(damping * spin);
    let power = damping * (spin * stretch).powi(2);
    assert_near(world.last_frame().power, power, 0.01);
    assert_near(world.last_frame().torque, power / spin, 0.01);
    assert_near(end.total() + end.lost, end.work, 1e-4);
}

#[test]
fn a_field_acts_from_the_first_instant_and_its_energy_is_potential() {
    let (acceleration, time) = (DVec2::new(3.0, -1.0), 0.5);
    let mut world = lone_ball(0.0).with_force(Field(acceleration)).unwrap();
    let energy = seconds(&mut world, time).energy();
    assert_near(world.balls()[0].x, acceleration.x * time * time / 2.0, 1e-9);
    assert_near(energy.potential, -(acceleration * time).length_squared() / 2.0, 1e-9);
    assert_eq!(energy.elastic, 0.0);
}

#[test]
fn a_change_of_a_force_in_mid_frame_books_its_stored_energy_as_work() {
    let mut world = lone_ball(0.2);
    let mut work = 0.0;
    for (old, new) in [(0.0, 10.0), (10.0, 25.0), (25.0, 0.0)] {
        let before = world.balls()[0];
        world.set_force((new > 0.0).then(|| spring_of(new))).unwrap();
        work += (new * new - old * old) * before.x * before.x / 2.0;
        assert_eq!(world.balls()[0], before);
        assert_near(world.energy().work, work, 1e-12);
        frames(&mut world, 5).step();
        assert_near(world.energy().total(), work, 1e-4);
    }
}

#[test]
fn a_force_that_is_replaced_in_mid_frame_stops_at_that_instant() {
    let (old, new) = (2.0, -0.5);
    let mut world = lone_ball(0.0).with_force(Field(DVec2::X * old)).unwrap();
    frames(&mut world, 3).step();
    let changed = world.time();
    world.set_force(Some(Field(DVec2::X * new))).unwrap();
    frames(&mut world, 3);
    assert_near(world.balls()[0].vx, old * changed + new * (world.time() - changed), 1e-9);
}

#[test]
fn a_force_keeps_its_size_when_the_contacts_are_stiffened() {
    let acceleration = 2.0;
    let mut world = lone_ball(0.0).with_force(Field(DVec2::X * acceleration)).unwrap();
    for overlap in [0.3, 0.002, 0.1, 0.001] {
        world.step();
        world.set_conditions(Conditions { accuracy: overlap_of(overlap), ..*world.conditions() }).unwrap();
        frames(&mut world, 3);
        assert_near(world.balls()[0].vx, acceleration * world.time(), 1e-9);
    }
}

/// The ball that is tied in `tied_crowd`.
const TIED: usize = 137;

/// 300 balls in a turning drum. One is tied to it by a damped spring, and a field pulls on all.
fn tied_crowd() -> World {
    let spring = Spring { ball: TIED, anchor: DVec2::new(0.2, 0.4), stiffness: 2000.0, damping: 5.0 };
    let crowd = world(filling(300, 7), turning(20.0, material(0.6, 0.3)));
    crowd.with_force(spring).unwrap().with_force(Field(DVec2::new(2.0, 1.0))).unwrap()
}

#[test]
fn in_a_crowd_the_ledger_closes_through_changes_of_precision() {
    let mut world = tied_crowd();
    let (start, mut peak_kinetic) = (balance(&world), 0.0_f64);
    for (overlap, is_double, frame_count) in [(0.1, false, 40), (0.001, true, 2), (0.1, false, 40)] {
        world.set_conditions(Conditions { accuracy: overlap_of(overlap), ..*world.conditions() }).unwrap();
        for _ in 0..frame_count {
            let energy = frames(&mut world, 1).energy();
            peak_kinetic = peak_kinetic.max(energy.kinetic);
            let gap = balance(&world) - start;
            assert!(gap.abs() <= 0.005 * energy.lost + 0.001 * peak_kinetic, "{gap} J at frame {}", world.frame());
        }
        assert_eq!(world.accuracy().is_double_precision, is_double);
    }
}

#[test]
fn a_clone_in_mid_frame_goes_on_exactly_as_the_original() {
    let mut world = tied_crowd();
    frames(&mut world, 10).step();
    let mut clone = world.clone();
    let [original, copy] = [&mut world, &mut clone].map(|world| (frames(world, 10).hash(), world.energy()));
    assert_eq!(original, copy);
}

#[test]
fn the_hand_keeps_hold_of_its_own_ball_while_a_crowd_is_sorted() {
    let mut world = world(filling(300, 7), turning(12.0, material(0.3, 0.3)));
    for (ball, x) in [(TIED, -0.2), (299, 0.2), (0, 0.0)] {
        world.set_hand(Some(Hand { ball, target: DVec2::new(x, 0.7) })).unwrap();
        // It comes to hang g / ω² below the hand.
        let rest = DVec2::new(x, 0.7 - 9.81 / 900.0);
        let held = seconds(&mut world, 1.0).balls()[ball];
        assert!(held.position().distance(rest) < 1e-3, "{held:?}");
    }
}

#[test]
fn all_that_the_hand_does_is_work() {
    let mut world = world(vec![Ball { mass: 3.0, ..ball(0.0, 0.0, 0.05) }], Conditions::default());
    world.set_hand(Some(Hand { ball: 0, target: DVec2::new(0.0, 0.5) })).unwrap();
    let energy = seconds(&mut world, 1.0).energy();
    assert_near(energy.work, 3.0 * 9.81 * (0.5 - 9.81 / 900.0), 1e-4);
    assert_eq!((energy.elastic, energy.lost), (0.0, 0.0));
}

#[test]
fn a_force_that_is_refused_changes_nothing() {
    let mut world = lone_ball(0.1).with_force(spring_of(10.0)).unwrap();
    let mut untouched = world.clone();
    assert_eq!(world.set_force(Some(Spring { ball: 1, ..spring_of(20.0) })), Err(Invalid::NoSuchBall(1)));
    assert_eq!(world.force(), Some(&spring_of(10.0)));
    assert_eq!(frames(&mut world, 2).hash(), frames(&mut untouched, 2).hash());
}

#[test]
fn a_world_is_not_serialised_without_a_force_that_the_crate_does_not_know() {
    assert!(postcard::to_allocvec(&lone_ball(0.0)).is_ok());
    assert!(postcard::to_allocvec(&lone_ball(0.0).with_force(Field(DVec2::X)).unwrap()).is_err());
}
