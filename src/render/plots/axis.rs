//! An axis that ends on round numbers.

use crate::catalogue::Argument;
use crate::msg;
use crate::notation::fixed;
use glam::DVec2;
use std::ops::Range;

/// No axis goes further than this, so that its arithmetic stays finite.
const GREATEST: f64 = 1e300;

/// A range with evenly spaced ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// Its least value.
    pub from: f64,
    /// Its greatest.
    pub to: f64,
    /// From one tick to the next, and the decimal places that this has.
    step: f64,
    decimals: usize,
}

impl Axis {
    /// The axes across and up that cover zero and `points`, the second with about `intervals` ticks.
    pub fn covering(points: &[DVec2], decimals: usize, intervals: f64) -> [Self; 2] {
        let (mut least, mut most) = (DVec2::ZERO, DVec2::ZERO);
        for &point in points.iter().filter(|point| (point.x + point.y).is_finite()) {
            (least, most) = (least.min(point), most.max(point));
        }
        [Self::between(least.x, most.x, decimals, 4.0), Self::between(least.y, most.y, decimals, intervals)]
    }

    /// As [`Axis::covering`], with an upright axis that need not reach zero.
    pub fn hugging(points: &[DVec2], decimals: usize, intervals: f64) -> [Self; 2] {
        let heights = points.iter().map(|point| point.y).filter(|height| height.is_finite());
        let [across, up] = Self::covering(points, decimals, intervals);
        let range = heights.clone().reduce(f64::min).zip(heights.reduce(f64::max));
        // Some room keeps a level line off the edge.
        let with_room = |(least, most): (f64, f64)| {
            let room = 0.02 * least.abs().max(most.abs());
            Self::between(least - room, most + room, decimals, intervals)
        };
        [across, range.map_or(up, with_room)]
    }

    /// The same axis, cut off at two values that need not be ticks.
    pub fn cut_to(self, [from, to]: [f64; 2]) -> Self {
        Self { from, to, ..self }
    }

    /// An axis of about `intervals` ticks. It shows nothing finer than `decimals` places, so that the
    /// rounding errors of a ball at rest are not magnified.
    pub fn between(least: f64, most: f64, mut decimals: usize, intervals: f64) -> Self {
        let [least, most] = [least, most].map(|value| value.clamp(-GREATEST, GREATEST));
        let most = if most > least { most } else { least + 1.0 };
        let (mut step, mut growths) = ((0..decimals).fold(1.0, |step, _| step / 10.0), 0);
        while most - least > 1.25 * intervals * step {
            // The steps go 1, 2, 5, 10.
            growths += 1;
            step *= if growths % 3 == 2 { 2.5 } else { 2.0 };
            decimals = decimals.saturating_sub(usize::from(growths % 3 == 0));
        }
        // What is only just past a tick is not worth another.
        let (from, to) = ((least / step + 0.02).floor() * step, (most / step - 0.02).ceil() * step);
        Self { from, to: if to > from { to } else { from + intervals * step }, step, decimals }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.from) / (self.to - self.from)
    }

    /// The ticks, counted from the one at zero.
    pub fn ticks(&self) -> Range<i32> {
        (self.from / self.step - 1e-6).ceil() as i32..(self.to / self.step + 1.000001).floor() as i32
    }

    /// How far along the axis a tick lies, and its label.
    pub fn tick(&self, tick: i32) -> (f64, Argument) {
        let value = f64::from(tick) * self.step;
        let label = match self.step {
            _ if tick == 0 => fixed(0.0, 0).into(),
            0.9e6.. => msg!("axis-millions", value = fixed(value / 1e6, 0)).into(),
            4e3.. => msg!("axis-thousands", value = fixed(value / 1e3, 0)).into(),
            _ => fixed(value, self.decimals).into(),
        };
        (self.share(value), label)
    }
}
