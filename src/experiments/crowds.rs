//! Experiments with many balls, each measuring an average.

use super::{Claim, Probe, Reading, Report};
use crate::physics::{Ball, World};
use crate::plane::length;
use crate::settings::Key;
use std::f64::consts::PI;

/// A crowd has forgotten its starting lattice after this long, s.
const SETTLED_AFTER: f64 = 3.0;

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        (self.sum, self.count) = (self.sum + value, self.count + 1.0);
    }

    fn get(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}

/// The balls' centre of mass, m.
pub fn centre_of_mass(balls: &[Ball]) -> [f64; 2] {
    let [x, y, mass] = balls
        .iter()
        .fold([0.0; 3], |[x, y, mass], ball| [x + ball.mass * ball.x, y + ball.mass * ball.y, mass + ball.mass]);
    [x / mass, y / mass]
}

/// Two figures of the distribution of speeds. In two dimensions it is f(v) = 2 v/u² exp(-v²/u²),
/// u being the rms speed.
#[derive(Clone, Default)]
pub struct Gas {
    relative_speed: Mean,
    slower: Mean,
}

impl Probe for Gas {
    fn assumes(&self) -> &'static [Key] {
        &[Key::Restitution, Key::WallRestitution, Key::Gravity, Key::Rpm, Key::Friction, Key::Drag, Key::SizeSpread]
    }

    fn observe(&mut self, world: &World) {
        let balls = world.balls();
        let rms =
            (balls.iter().map(|ball| ball.vx * ball.vx + ball.vy * ball.vy).sum::<f64>() / balls.len() as f64).sqrt();
        if world.time() > SETTLED_AFTER && rms > 0.0 {
            for ball in balls.iter() {
                self.relative_speed.add(ball.speed() / rms);
                self.slower.add(if ball.speed() < rms { 100.0 } else { 0.0 });
            }
        }
    }

    fn report(&self, _: &World) -> Report {
        let reading = |label, formula, unit, predicted, mean: &Mean| Reading {
            label,
            formula,
            unit,
            predicted,
            measured: mean.get(),
            claim: Claim::Within(0.02),
        };
        let readings = vec![
            reading("Mean speed over rms speed", "√π / 2", "", PI.sqrt() / 2.0, &self.relative_speed),
            reading(
                "Slower than the rms speed",
                "1 − exp(−1)",
                "%",
                100.0 * (1.0 - 1.0 / std::f64::consts::E),
                &self.slower,
            ),
        ];
        Report { readings, ..Report::default() }
    }
}

/// The angle of a heap's free surface.
#[derive(Clone, Default)]
pub struct Slope {
    degrees: Mean,
    surface: Option<[[f64; 2]; 2]>,
}

impl Slope {
    const COLUMNS: usize = 10;

    /// The least-squares line through the highest grain of each column, across the middle of the heap.
    fn fit(balls: &[Ball]) -> Option<[[f64; 2]; 2]> {
        let (left, right) =
            balls.iter().fold((f64::MAX, f64::MIN), |(left, right), ball| (left.min(ball.x), right.max(ball.x)));
        let (left, width) = (left + 0.15 * (right - left), 0.7 * (right - left));
        let mut tops = [None::<&Ball>; Self::COLUMNS];
        for ball in balls.iter().filter(|ball| ball.x >= left) {
            if let Some(top) = tops.get_mut(((ball.x - left) / width * Self::COLUMNS as f64) as usize)
                && top.is_none_or(|top| ball.y > top.y)
            {
                *top = Some(ball);
            }
        }
        let mean = |of: &dyn Fn(&Ball) -> f64| {
            tops.iter().map(|top| top.map(of)).sum::<Option<f64>>().map(|sum| sum / Self::COLUMNS as f64)
        };
        let (x, y) = (mean(&|top| top.x)?, mean(&|top| top.y)?);
        let gradient = mean(&|top| (top.x - x) * (top.y - y))? / mean(&|top| (top.x - x) * (top.x - x))?;
        Some([left, left + width].map(|end| [end, y + gradient * (end - x)]))
    }
}

impl Probe for Slope {
    fn assumes(&self) -> &'static [Key] {
        &[Key::Rpm]
    }

    fn observe(&mut self, world: &World) {
        if world.time() > SETTLED_AFTER && world.frame().is_multiple_of(6) {
            self.surface = Self::fit(&world.balls());
            if let Some([[x0, y0], [x1, y1]]) = self.surface {
                self.degrees.add(libm::atan((y1 - y0) / (x1 - x0)).to_degrees().abs());
            }
        }
    }

    fn report(&self, world: &World) -> Report {
        let reading = Reading {
            label: "Mean angle of the slope",
            formula: "under atan μ, as grains can roll",
            unit: "°",
            predicted: libm::atan(world.conditions().contact.friction).to_degrees(),
            measured: self.degrees.get(),
            claim: Claim::Below,
        };
        Report { readings: vec![reading], caveat: None, guides: self.surface.into_iter().collect() }
    }
}

/// How far two sizes have parted. It is measured from the present frame alone.
#[derive(Clone, Default)]
pub struct Sorting {}

impl Probe for Sorting {
    fn assumes(&self) -> &'static [Key] {
        &[]
    }

    fn observe(&mut self, _: &World) {}

    fn report(&self, world: &World) -> Report {
        let balls = world.balls();
        let ([x, y], smallest) =
            (centre_of_mass(&balls), balls.iter().map(|ball| ball.radius).fold(f64::MAX, f64::min));
        let mut distances = [Mean::default(); 2];
        for ball in balls.iter() {
            distances[usize::from(ball.radius > smallest)].add(length(ball.x - x, ball.y - y));
        }
        let reading = Reading {
            label: "Distance from the core, large over small",
            formula: "1 when mixed, more as they part",
            unit: "",
            predicted: 1.0,
            measured: distances[1].get().zip(distances[0].get()).map(|(large, small)| large / small),
            claim: Claim::Above,
        };
        Report { readings: vec![reading], ..Report::default() }
    }
}
