//! Springs and their dampers against the formulas of a mechanics course.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/rigs.rs"]
mod rigs;

use heptagon::physics::{Conditions, Connector, DVec2, End, World};
use rigs::*;
use std::f64::consts::{PI, TAU};

#[test]
fn a_mass_on_a_spring_has_its_period_and_its_tension() {
    let mut periods = Errors::within(0.001, "a spring's period");
    let mut tensions = Errors::within(0.001, "a spring's tension, over its greatest");
    for (drum, restitution) in [(1.0, 1.0), (1.0, 0.85), (0.2, 0.0), (10.0, 0.85)] {
        for (stiffness, mass) in [(40.0, 1.0), (1e5, 0.01), (2000.0, 100.0), (0.5, 0.01)] {
            for rest in [0.0, 0.4 * drum] {
                let ball = bob([rest + 0.2 * drum, 0.0], 0.1 * drum, mass);
                let connector = spring(0, point(0.0, 0.0), stiffness, rest);
                let mut world = rig(drum, &[ball], &[connector], floating(restitution));
                let (case, frequency) = ((drum, restitution, stiffness, mass, rest), f64::sqrt(stiffness / mass));
                tensions.note(tension(&world, 0) / (0.2 * drum * stiffness) - 1.0, case);
                let periods_to_count = if frequency > 100.0 { 40 } else { 2 };
                periods.compare(period(&mut world, periods_to_count, |balls| balls[0].x - rest), TAU / frequency, case);
            }
        }
    }
}

/// Balls of 0.5 kg in a row between two anchors, each moved along it by one of `shifts`, m.
fn row(shifts: &[f64], stiffness: impl Fn(usize) -> f64) -> World {
    let (count, pitch) = (shifts.len(), 1.6 / (shifts.len() + 1) as f64);
    let place = |(index, shift): (usize, &f64)| bob([pitch * (index + 1) as f64 - 0.8 + shift, 0.0], 0.02, 0.5);
    let balls: Vec<_> = shifts.iter().enumerate().map(place).collect();
    let before = |ball: usize| ball.checked_sub(1).map_or(point(-0.8, 0.0), End::Ball);
    let mut springs: Vec<_> = (0..count).map(|ball| spring(ball, before(ball), stiffness(ball), pitch)).collect();
    springs.push(spring(count - 1, point(0.8, 0.0), stiffness(count), pitch));
    rig(1.0, &balls, &springs, floating(0.85))
}

#[test]
fn coupled_masses_have_their_normal_modes() {
    let mut errors = Errors::within(0.001, "normal modes");
    for (sign, stiffness) in [(1.0, 40.0), (-1.0, 40.0 + 2.0 * 15.0)] {
        let mut world = row(&[0.05, sign * 0.05], |index| if index == 1 { 15.0 } else { 40.0 });
        errors.compare(period(&mut world, 2, |balls| balls[0].vx), TAU / f64::sqrt(stiffness / 0.5), sign);
    }
    for mode in [1.0, 2.0, 5.0, 10.0] {
        let shifts: Vec<_> = (1..=10).map(|ball| 0.02 * (mode * PI * f64::from(ball) / 11.0).sin()).collect();
        let frequency = 2.0 * f64::sqrt(200.0 / 0.5) * (mode * PI / 22.0).sin();
        errors.compare(period(&mut row(&shifts, |_| 200.0), 2, |balls| balls[0].vx), TAU / frequency, mode);
    }
}

#[test]
fn a_damper_follows_the_formula_and_books_its_loss() {
    let mut errors = Errors::within(0.005, "a damped spring's place, over its first stretch");
    let mut ledgers = Errors::within(1.0, "a damper's ledger");
    for (frequency, ratio) in [(6.0, 0.05), (6.0, 0.7), (60.0, 0.2), (60.0, 0.9), (300.0, 0.02), (60.0, 5.0_f64)] {
        let (mass, rate) = (2.0, ratio * frequency);
        let connector =
            Connector { damping: 2.0 * mass * rate, ..spring(0, point(0.0, 0.0), mass * frequency * frequency, 0.4) };
        let mut world = rig(1.0, &[bob([0.5, 0.0], 0.2, mass)], &[connector], floating(0.85));
        let (mut watch, beat) = (Watch::new(&world), frequency * (1.0 - ratio * ratio).abs().sqrt());
        for frame in 1..=60 {
            let time = f64::from(frame) / 60.0;
            let (odd, even) =
                if ratio < 1.0 { (beat * time).sin_cos() } else { ((beat * time).sinh(), (beat * time).cosh()) };
            watch.until(&mut world, time);
            let right = (-rate * time).exp() * (even + rate / beat * odd);
            errors.note((world.balls()[0].x - 0.4) / 0.1 - right, (frequency, ratio, frame));
        }
        ledgers.note(watch.imbalance(&world), (frequency, ratio));
    }
}

#[test]
fn a_driven_oscillator_has_its_amplitude_across_the_resonance() {
    let mut errors = Errors::within(0.01, "a driven amplitude");
    let mut ledgers = Errors::within(1.0, "a driven ledger");
    let (natural, drag, throw) = (8.0_f64, 1.5, 0.05);
    for drum_spin in [2.0, 6.0, 7.5, 8.0, 8.5, 10.0, 16.0_f64] {
        // With no rest length, the ball goes round a circle whose radius is the amplitude.
        let connector = spring(0, point(throw, 0.0), natural * natural, 0.0);
        let conditions = Conditions { drum_spin, drag, ..floating(0.85) };
        let mut world = rig(1.0, &[bob(DVec2::ZERO, 0.05, 1.0)], &[connector], conditions);
        let mut watch = Watch::new(&world);
        watch.until(&mut world, 14.0);
        let right = throw * natural * natural / (natural * natural - drum_spin * drum_spin).hypot(drag * drum_spin);
        errors.compare(world.balls()[0].position().length(), right, drum_spin);
        // The drum supplies what the drag takes.
        errors.compare(world.last_frame().torque, drag * drum_spin * right * right, drum_spin);
        ledgers.note(watch.imbalance(&world), drum_spin);
    }
}
