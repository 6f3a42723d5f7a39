//! The force of a gas on its walls, beside the ideal gas law and the value for hard discs.

use crate::experiments::look::{Look, Paint, Plot, Topic};
use crate::experiments::mean::Mean;
use crate::experiments::preset::{IDEAL_GAS, Layout, Preset, Probe, Sweep, TEXTBOOK};
use crate::experiments::report::{Claim, Reading, Report, reading};
use crate::layout::{Plan, Random, packing};
use crate::msg;
use crate::physics::{Ball, World, rotation};
use crate::settings::{Change::*, Key, Parameter, Slider};
use crate::validation::Range;
use std::f64::consts::PI;

pub static PRESET: Preset = Preset {
    name: "pressure",
    topic: Topic::Chance,
    look: Look {
        paint: Paint::Speed,
        graph: |_| "pressure".into(),
        plot: Plot::RunningMean,
        pictured_with: &[Balls(24), BallRadius(Some(0.06)), Arrows(true)],
        ..Look::PLAIN
    },
    controls: &["balls", "drumRadius", "temperature"],
    sliders: &[(Key::Balls, Slider::Geometric(20.0, 500.0)), (Key::DrumRadius, Slider::Geometric(0.7, 4.0))],
    // A crowd's usual overlap would make the discs smaller, and the pressure up to a tenth lower.
    values: &[TEXTBOOK, &[Balls(150), BallRadius(Some(0.02)), Gravity(0.0), Restitution(1.0), Overlap(Some(2.0))]],
    parameters: &[&TEMPERATURE],
    layout: Layout::Own(spread_through_the_drum),
    needs: || msg!("caveat-pressure-needs", lifters = Key::Lifters, balls = Key::Balls),
    tolerated: IDEAL_GAS,
    probe: Some(|world, settings| Box::new(WallForce::new(world, settings.parameters.get(&TEMPERATURE)))),
    sweep: Sweep { setting: "balls", values: &[50.0, 100.0, 150.0, 200.0, 300.0, 400.0], seconds: 10.0 },
    ..Preset::PLAIN
};

const TEMPERATURE: Parameter = Parameter {
    name: "temperature",
    default: 0.5,
    range: Range::real(0.01, 10.0, "J"),
    slider: Slider::Even(0.1, 4.0, 0.1),
};

/// Above this covered share, discs begin to order and the equation of state fails.
const DENSEST: f64 = 0.55;

/// On the widest lattice that the drum holds, each with the same energy and a direction of its own.
fn spread_through_the_drum(plan: &Plan, balls: &mut [Ball]) -> bool {
    let widest = packing::largest_radius(balls.len(), &plan.shape);
    let Ok(places) = packing::pack(balls.len(), widest, &plan.boundary) else { return false };
    let (mut random, energy) = (Random::new(plan.settings.setup.seed, 2), plan.settings.parameters.get(&TEMPERATURE));
    for (ball, place) in balls.iter_mut().zip(places) {
        plan.put(ball, place);
        (ball.vx, ball.vy) = ((2.0 * energy / ball.mass).sqrt() * rotation(PI * random.signed())).into();
    }
    true
}

/// The pressure of hard discs on the drum's wall, over kT, in 1/m²; and the share that they cover far from it.
///
/// Far from a wall P = n kT Z, with Z = (1 + φ²/8) / (1 − φ)² (Henderson, Mol. Phys. 30, 971, 1975). But centres
/// stay a radius r from the wall, and crowd along it. Scaled particle theory (Helfand, Frisch and Lebowitz,
/// J. Chem. Phys. 34, 1037, 1961) gives that line 2 n r φ / (1 + φ) more discs a metre, and a tension of
/// −n kT r φ / (1 − φ)², which pushes outwards.
fn hard_discs(world: &World) -> (f64, f64) {
    let (shape, count, radius) = (world.shape(), world.count() as f64, world.balls()[0].radius);
    // The centres fill a smaller drum of the same shape.
    let reach = shape.apothem() - radius;
    let scale = reach / shape.apothem();
    let (area, rim) = (scale * scale * shape.area(), scale * shape.perimeter());
    // A disc is crowded only by the others.
    let covered = |density: f64| (density * PI * radius * radius * (count - 1.0) / count).min(0.9);
    let mut density = count / area;
    for _ in 0..8 {
        density = count / (area + rim * 2.0 * radius * covered(density) / (1.0 + covered(density)));
    }
    let phi = covered(density);
    (density * scale * (1.0 + phi * phi / 8.0 + phi * radius / reach) / ((1.0 - phi) * (1.0 - phi)), phi)
}

#[derive(Clone)]
struct WallForce {
    /// kT, J.
    temperature: f64,
    /// The time that a ball takes to cross the drum, s.
    crossing: f64,
    /// N/m.
    pressure: Mean,
}

impl WallForce {
    fn new(world: &World, temperature: f64) -> Self {
        let crossing = 2.0 * world.shape().radius() / world.balls()[0].speed();
        Self { temperature, crossing, pressure: Mean::default() }
    }
}

impl Probe for WallForce {
    fn observe(&mut self, world: &World) {
        if world.time() > self.crossing.min(10.0) {
            self.pressure.add(world.last_frame().pressure);
        }
    }

    fn report(&self, world: &World) -> Report {
        let (count, area, (per_joule, covered)) = (world.count() as f64, world.shape().area(), hard_discs(world));
        let compare = |reading: Reading, formula, per_joule: f64, claim| {
            self.pressure.fill(reading.theory(formula, per_joule * self.temperature, claim))
        };
        let is_cramped = covered > 0.1 && world.shape().apothem() < 8.0 * world.balls()[0].radius;
        Report::from(vec![
            compare(
                reading!("hardDiscPressure", "N/m"),
                msg!("reading-hardDiscPressure.formula"),
                per_joule,
                Claim::Within(0.03),
            ),
            compare(
                reading!("idealPressure", "N/m").bounded_by(msg!("reading-idealPressure.bound")),
                msg!("reading-idealPressure.formula"),
                count / area,
                Claim::Above,
            ),
            reading!("area", "m²").measured(Some(area)),
        ])
        .unless(covered > DENSEST, msg!("caveat-pressure-dense", balls = Key::Balls, drumRadius = Key::DrumRadius))
        .unless(is_cramped, msg!("caveat-pressure-cramped", ballRadius = Key::BallRadius, drumRadius = Key::DrumRadius))
        .rough_while(world.time() < 4.0 * self.crossing)
        .due_at(4.0 * self.crossing, world)
    }
}
