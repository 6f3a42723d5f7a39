//! How far two sizes have parted in a turning drum. It is measured from the present frame alone.

use crate::experiments::mean::Mean;
use crate::experiments::preset::{Look, Paint, Preset, Probe, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report};
use crate::layout::Sizes;
use crate::physics::World;
use crate::quantities::centre_of_mass;
use crate::settings::Change::*;

pub static PRESET: Preset = Preset {
    name: "sort",
    title: "Sorting by size",
    question: "Where do the large grains end up?",
    controls: &["sizeSpread", "rpm"],
    about: "Two sizes start mixed. Watch the small ones sift to the core and leave the large ones outside.",
    values: &[TEXTBOOK, &[Balls(1200), SizeSpread(0.35), Rpm(8.0), Restitution(0.5), Friction(0.7)]],
    sizes: Sizes::Two,
    look: Look { paint: Paint::Size, ..Look::PLAIN },
    probe: Some(|_, _| Box::new(Segregation)),
    ..Preset::PLAIN
};

#[derive(Clone)]
struct Segregation;

impl Probe for Segregation {
    fn observe(&mut self, _: &World) {}

    fn report(&self, world: &World) -> Report {
        let balls = world.balls();
        let (core, smallest) = (centre_of_mass(&balls), balls.iter().map(|ball| ball.radius).fold(f64::MAX, f64::min));
        let [mut small, mut large] = [Mean::default(); 2];
        for ball in balls.iter() {
            if ball.radius > smallest { &mut large } else { &mut small }.add(ball.position().distance(core));
        }
        let reading = Reading::new("Distance from the core, large over small", "").theory("1 when mixed, more as they part", 1.0, Claim::Above).measured(large.get().zip(small.get()).map(|(large, small)| large / small));
        vec![reading].into()
    }
}
