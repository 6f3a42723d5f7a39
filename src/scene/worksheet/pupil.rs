//! What is drawn for a pupil by their name: their secrets, and the noise on their results.
//!
//! Hand-ins are marked by drawing these again, so all of this is part of their format.

use super::contents::{InputRange, Worksheet};
use crate::layout::Random;
use crate::scene::input::InputValues;
use crate::validation::Scalar;
use fnv::FnvHasher;
use std::f64::consts::PI;
use std::hash::Hasher;
use unicode_normalization::UnicodeNormalization;

/// A secret is a round number, on a scale that has at least this many steps in its range.
const SECRET_STEPS: f64 = 1000.0;
/// A result with noise is rounded to a place that is at most this share of the noise.
const LAST_PLACE: f64 = 0.1;
/// Letters whose stroke Unicode does not count as an accent, and those letters without it.
const STROKED: [(char, char); 4] = [('ø', 'o'), ('ł', 'l'), ('đ', 'd'), ('ħ', 'h')];

/// A fingerprint of a text, which is the same in every release: 64-bit FNV-1a.
pub fn digest(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// A pupil, known by the letters and digits of their name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pupil(String);

impl Pupil {
    /// The pupil with this `name`. Letter case, accents, spaces and punctuation make no difference.
    pub fn named(name: &str) -> Self {
        let unstroked =
            |letter| STROKED.iter().find(|(stroked, _)| *stroked == letter).map_or(letter, |&(_, plain)| plain);
        // By way of capitals, ß becomes ss, and the two small sigmas become one.
        let letters =
            name.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase);
        Self(letters.filter(|letter| letter.is_alphanumeric()).map(unstroked).collect())
    }

    /// Those letters and digits. A pupil who has given no name has none.
    pub fn key(&self) -> &str {
        &self.0
    }

    fn random(&self, purpose: &str) -> Random {
        let seed = digest(&format!("{} {purpose}", self.0));
        Random::new(seed as u32, (seed >> 32) as u32)
    }

    /// Their value of each of a worksheet's secrets. It depends on that secret's name and range, and on nothing else.
    pub fn secrets(&self, worksheet: &Worksheet) -> InputValues {
        let draw = |&InputRange { input, range }: &InputRange| {
            let (range, name) = (range?, input.name());
            let share = (self.random(&format!("{name} {} {}", range.min, range.max)).signed() + 1.0) / 2.0;
            let value = match range.max - range.min {
                span if range.whole => (range.min + share * (span + 1.0)).floor(),
                span => rounded(range.min + share * span, span / SECRET_STEPS),
            };
            Some((input, Scalar::Number(value.clamp(range.min, range.max))))
        };
        worksheet.secrets.iter().filter_map(draw).collect()
    }

    /// What they are shown of the true `value` of a worksheet's result at `index`, in their row with this `number`.
    pub fn observe(&self, worksheet: &Worksheet, number: u32, index: usize, value: f64) -> f64 {
        let noise = worksheet.results[index].noise;
        if noise == 0.0 {
            return value;
        }
        // The Box–Muller transform makes a normal deviate of two uniform ones.
        let mut random = self.random(&format!("row {number} result {index}"));
        let size = (-2.0 * libm::log((1.0 - random.signed()) / 2.0)).sqrt();
        rounded(value + noise * size * libm::cos(PI * random.signed()), LAST_PLACE * noise)
    }
}

/// `value` to the coarsest decimal place that is no more than `step`, and no coarser than units.
fn rounded(value: f64, step: f64) -> f64 {
    let mut scale = 1.0;
    while step * scale < 1.0 - 1e-9 && scale < 1e15 {
        scale *= 10.0;
    }
    (value * scale).round() / scale
}
