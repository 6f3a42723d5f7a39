//! Seeded random choices.
#![allow(dead_code)] // each user takes a part

use heptagon::layout::Random;
use heptagon::physics::{DVec2, rotation};
use std::f64::consts::TAU;

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Random::new(seed, 0))
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * (self.0.signed() + 1.0) / 2.0
    }

    /// As `between`, but each end comes up one time in six.
    pub fn within(&mut self, least: f64, most: f64) -> f64 {
        let between = self.between(least, most);
        self.one_of(&[least, most, between, between, between, between])
    }

    /// The same, evenly in the logarithm.
    pub fn in_orders(&mut self, least: f64, most: f64) -> f64 {
        libm::exp(self.within(libm::log(least), libm::log(most))).clamp(least, most)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn in_a_disc(&mut self, radius: f64) -> DVec2 {
        radius * self.between(0.0, 1.0).sqrt() * rotation(self.between(0.0, TAU))
    }
}
