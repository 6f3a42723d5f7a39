//! How far two sizes have parted in a turning drum. It is measured from the present frame alone.

use crate::experiments::mean::Mean;
use crate::experiments::preset::{Look, Paint, Preset, Probe, Sweep, TEXTBOOK, froude_number};
use crate::experiments::report::{Claim, Reading, Report};
use crate::layout::Sizes;
use crate::physics::World;
use crate::quantities::centre_of_mass;
use crate::settings::{Change::*, Settings};
use std::f64::consts::{PI, TAU};

pub static PRESET: Preset = Preset {
    name: "sort",
    title: "Sorting by size",
    question: "Where do the large grains end up?",
    controls: &["sizeSpread", "rpm"],
    about: "Two sizes start mixed. Watch the small ones sift to the core and leave the large ones outside.",
    values: &[TEXTBOOK, &[Balls(1200), SizeSpread(0.35), Rpm(8.0), Restitution(0.5), Friction(0.7)]],
    sizes: Sizes::Two,
    look: Look { paint: Paint::Size, ..Look::PLAIN },
    probe: Some(|world, settings| Box::new(Segregation::new(world, settings))),
    sweep: Sweep { setting: "sizeSpread", values: &[0.1, 0.2, 0.3, 0.4], seconds: 30.0 },
    ..Preset::PLAIN
};

#[derive(Clone)]
struct Segregation {
    /// Whether this is a deep bed of two unlike sizes that avalanches. Of anything else, theory says nothing.
    is_sifting: bool,
}

impl Segregation {
    fn new(world: &World, Settings { setup, live, .. }: &Settings) -> Self {
        let covered = world.balls().iter().map(|ball| PI * ball.radius * ball.radius).sum::<f64>() / world.shape().area();
        let is_a_bed = setup.balls >= 300 && setup.size_spread >= 0.2 && (0.2..0.4).contains(&covered);
        let is_rough = live.friction.min(world.conditions().contact.friction_at_walls()) >= 0.4 && live.restitution <= 0.7;
        let tumbles = (0.005..0.15).contains(&froude_number(world)) && live.brake + live.drag == 0.0;
        Self { is_sifting: is_a_bed && is_rough && tumbles && world.obstacles().is_empty() }
    }
}

impl Probe for Segregation {
    fn observe(&mut self, _: &World) {}

    fn report(&self, world: &World) -> Report {
        let balls = world.balls();
        let (core, smallest) = (centre_of_mass(&balls), balls.iter().map(|ball| ball.radius).fold(f64::MAX, f64::min));
        let [mut small, mut large] = [Mean::default(); 2];
        for ball in balls.iter() {
            if ball.radius > smallest { &mut large } else { &mut small }.add(ball.position().distance(core));
        }
        let measured = large.get().zip(small.get()).map(|(large, small)| large / small);
        let share = |mean: Mean| Some(mean.uncertainty()? / mean.get()?);
        let error = share(large).zip(share(small)).map(|(large, small)| (large * large + small * small).sqrt());
        let uncertainty = measured.zip(error).map(|(ratio, error)| ratio * error);
        let mut reading = Reading { measured, uncertainty, ..Reading::new("Distance from the core, large over small", "") };
        if self.is_sifting {
            reading = reading.theory("1 when mixed, more as they part", 1.0, Claim::Above);
        }
        Report::from(vec![reading])
            .unless(measured.is_none(), "There is only one size. Raise Size spread, or use more Balls.")
            .rough_while(world.drum_spin().abs() * world.time() < 2.0 * TAU)
    }
}
