//! How far two sizes have parted in a turning drum. It is measured from the present frame alone.

use crate::experiments::preset::{
    ACCURACY, BALLS, CONTACTS, DRUM, Look, Paint, Preset, Probe, Sweep, TEXTBOOK, froude_number,
};
use crate::experiments::report::{Claim, Reading, Report, reading};
use crate::layout::Sizes;
use crate::msg;
use crate::physics::{Ball, DVec2, World};
use crate::quantities::centre_of_mass;
use crate::settings::{Change::*, Key, Settings};
use std::f64::consts::{PI, TAU};

pub static PRESET: Preset = Preset {
    name: "sort",
    controls: &["sizeSpread", "rpm"],
    values: &[TEXTBOOK, &[Balls(1200), SizeSpread(0.35), Rpm(8.0), Restitution(0.5), Friction(0.7)]],
    sizes: Sizes::Two,
    look: Look { paint: Paint::Size, ..Look::PLAIN },
    tolerated: &[
        BALLS,
        DRUM,
        CONTACTS,
        ACCURACY,
        &[Key::SizeSpread, Key::DrumAngle, Key::Shape, Key::Lifters, Key::Rpm, Key::Brake],
        &[Key::Gravity, Key::Drag, Key::SpinDrag, Key::TurnedOver],
    ],
    probe: Some(|world, settings| Box::new(Segregation::new(world, settings))),
    sweep: Sweep { setting: "sizeSpread", values: &[0.1, 0.2, 0.3, 0.4], seconds: 30.0 },
    ..Preset::PLAIN
};

/// The mean distance of some `balls` from `core`, m, and the square of its standard error as a share of it.
fn mean_distance<'a>(balls: impl Iterator<Item = &'a Ball>, core: DVec2) -> Option<(f64, f64)> {
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for distance in balls.map(|ball| ball.position().distance(core)) {
        (count, sum, squares) = (count + 1.0, sum + distance, squares + distance * distance);
    }
    (sum > 0.0).then(|| (sum / count, (squares / (sum * sum) - 1.0 / count).max(0.0)))
}

#[derive(Clone)]
struct Segregation {
    /// Whether this is a deep bed of two unlike sizes that avalanches. Of anything else, theory says nothing.
    is_sifting: bool,
}

impl Segregation {
    fn new(world: &World, Settings { setup, live, .. }: &Settings) -> Self {
        let covered =
            world.balls().iter().map(|ball| PI * ball.radius * ball.radius).sum::<f64>() / world.shape().area();
        let is_a_bed = setup.balls >= 300 && setup.size_spread >= 0.2 && (0.2..0.4).contains(&covered);
        let is_rough =
            live.friction.min(world.conditions().contact.friction_at_walls()) >= 0.4 && live.restitution <= 0.7;
        let tumbles = (0.005..0.15).contains(&froude_number(world)) && live.brake + live.drag == 0.0;
        Self { is_sifting: is_a_bed && is_rough && tumbles && world.obstacles().is_empty() }
    }
}

impl Probe for Segregation {
    fn observe(&mut self, _: &World) {}

    fn report(&self, world: &World) -> Report {
        let balls = world.balls();
        let (core, smallest) = (centre_of_mass(&balls), balls.iter().map(|ball| ball.radius).fold(f64::MAX, f64::min));
        let [small, large] = [false, true]
            .map(|is_large| mean_distance(balls.iter().filter(|ball| (ball.radius > smallest) == is_large), core));
        let measured = large.zip(small).map(|(large, small)| large.0 / small.0);
        let uncertainty = large.zip(small).map(|(large, small)| large.0 / small.0 * (large.1 + small.1).sqrt());
        let mut reading = Reading { measured, uncertainty, ..reading!("segregation", "") };
        if self.is_sifting {
            reading = reading.theory(msg!("reading-segregation.formula"), 1.0, Claim::Above);
        }
        Report::from(vec![reading])
            .unless(measured.is_none(), msg!("caveat-sort-one-size", sizeSpread = Key::SizeSpread, balls = Key::Balls))
            .rough_while(world.drum_spin().abs() * world.time() < 2.0 * TAU)
    }
}
