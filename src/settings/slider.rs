//! The values that a slider offers. They are few enough for a finger to pick one; the rest can be typed.

use crate::validation::Range;

/// A slider's scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slider {
    /// From, to, and the step.
    Even(f64, f64, f64),
    /// From and to, by round numbers in about equal ratios.
    Geometric(f64, f64),
    /// These values, rising.
    Stops(&'static [f64]),
}

/// The stops of a geometric slider within a power of ten: all of them, and those that a long scale has room for.
const FINE: &[f64] = &[1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0];
const COARSE: &[f64] = &[1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0];

/// A slider across a range has at most about this many steps.
const MOST_STEPS: f64 = 40.0;

impl Slider {
    /// Gravities from the Moon's to a little over Jupiter's, for an experiment that needs some, m/s².
    pub const SOME_GRAVITY: Self =
        Self::Stops(&[1.62, 2.0, 3.0, 3.71, 5.0, 6.0, 8.0, 9.81, 12.0, 15.0, 20.0, 24.79, 30.0]);

    /// The ends of a `range`, and the multiples of a round step between them.
    pub fn stops_across(range: Range) -> Vec<f64> {
        let decades = std::iter::successors(Some(if range.whole { 1.0 } else { 1e-9 }), |decade| Some(10.0 * decade));
        let mut steps = decades.flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
        let step = steps.find(|step| (range.max - range.min) / step <= MOST_STEPS).unwrap_or(1.0);
        let between = Self::Even((range.min / step).floor() * step, range.max, step).stops(range);
        let mut stops = [&[range.min], &between[..], &[range.max]].concat();
        stops.dedup();
        stops
    }

    /// The values at the slider's places, from left to right. All are in `range`.
    pub fn stops(self, range: Range) -> Vec<f64> {
        let mut stops: Vec<f64> = match self {
            Self::Stops(stops) => stops.to_vec(),
            Self::Even(from, to, step) => {
                (0..=((to - from) / step).round() as u32).map(|k| from + f64::from(k) * step).collect()
            }
            Self::Geometric(from, to) => {
                let mut stops = vec![from];
                let mut decade = 1e-6;
                while decade < to {
                    let round = if to / from > 100.0 { COARSE } else { FINE }.iter().map(|digits| digits * decade);
                    stops.extend(round.filter(|&stop| from < stop && stop < to));
                    decade *= 10.0;
                }
                stops.push(to);
                stops
            }
        };
        // Sums and products leave such things as 0.30000000000000004.
        stops.iter_mut().for_each(|stop| *stop = (*stop * 1e9).round() / 1e9);
        stops.retain(|&stop| range.contains(stop));
        stops.dedup();
        stops
    }
}
