//! An axis that ends on round numbers.

use crate::text;

/// A range with evenly spaced ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// Its least value.
    pub from: f64,
    /// Its greatest.
    pub to: f64,
    tick: f64,
}

impl Axis {
    /// An axis of about `intervals` ticks that covers zero and `values`. It shows nothing finer than
    /// `decimals` places, so that the rounding errors of a ball at rest are not magnified.
    pub fn covering(values: &mut dyn Iterator<Item = f64>, decimals: usize, intervals: f64) -> Self {
        let finest = (0..decimals).fold(1.0, |unit, _| unit / 10.0);
        let (least, most) = values.fold((0.0, 0.0), |(least, most), value| (value.min(least), value.max(most)));
        let span = (most - least).max(intervals * finest);
        let (mut tick, mut factors) = (finest, [2.0, 2.5, 2.0].into_iter().cycle());
        while span > 1.25 * intervals * tick && tick < 1e18 {
            tick *= factors.next().unwrap_or(10.0);
        }
        // What is only just past a tick is not worth another.
        let from = (least / tick + 0.02).floor() * tick;
        let to = (most / tick - 0.02).ceil() * tick;
        Self { from, to: if to > from { to } else { from + intervals * tick }, tick }
    }

    /// The same ticks, with the axis ending at `from` and `to`.
    pub fn cut(self, [from, to]: [f64; 2]) -> Self {
        Self { from, to, ..self }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.from) / (self.to - self.from)
    }

    /// Each tick's value and label.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        let (scale, suffix) = match self.tick {
            1e9.. => (1e9, "G"),
            1e6.. => (1e6, "M"),
            4e3.. => (1e3, "k"),
            _ => (1.0, ""),
        };
        let decimals = [1.0, 0.1, 0.01, 1e-3, 1e-4, 1e-5].into_iter().filter(|unit| self.tick < 0.99 * unit).count();
        let [first, last] = [(self.from / self.tick - 1e-6).ceil(), (self.to / self.tick + 1e-6).floor()];
        let tick = |index: i32| {
            let value = f64::from(index) * self.tick;
            (value, if index == 0 { "0".into() } else { text::fixed(value / scale, decimals) + suffix })
        };
        (first as i32..=last as i32).map(tick).collect()
    }
}
