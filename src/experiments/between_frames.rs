//! What a smooth quantity did between two frames, by the cubic that has its value and its rate at both (Hermite's).
//!
//! For a vibration of ω, in frames of h seconds, that is out by at most (ω h)⁴ / 384 of the amplitude.

use crate::physics::{FRAME_RATE, World};

/// Halving a frame this often finds an instant to a picosecond.
const HALVINGS: u32 = 34;

/// A quantity at one frame.
#[derive(Clone, Copy)]
pub struct Sample {
    pub value: f64,
    /// How much it gains in a second.
    pub rate: f64,
}

/// A quantity over the frame that has just been completed.
pub struct Stretch {
    /// When that began, s.
    since: f64,
    from: Sample,
    to: Sample,
}

impl Sample {
    /// Moves on to what it is `now`, at the end of a frame of the `world`.
    pub fn advance(&mut self, now: Self, world: &World) -> Stretch {
        Stretch { since: world.time() - 1.0 / FRAME_RATE, from: std::mem::replace(self, now), to: now }
    }
}

impl Stretch {
    /// The quantity at a `time` within it, s.
    pub fn at(&self, time: f64) -> Sample {
        let (Self { from, to, .. }, share) = (self, (time - self.since) * FRAME_RATE);
        let (gain, first, last) = (to.value - from.value, from.rate / FRAME_RATE, to.rate / FRAME_RATE);
        let (square, cube) = (3.0 * gain - 2.0 * first - last, first + last - 2.0 * gain);
        Sample {
            value: from.value + share * (first + share * (square + share * cube)),
            rate: (first + share * (2.0 * square + share * 3.0 * cube)) * FRAME_RATE,
        }
    }

    /// When the quantity passed through zero, if it did, s.
    pub fn crossing(&self) -> Option<f64> {
        self.zero_of(|sample| sample.value)
    }

    /// When it turned back, if it did, s.
    pub fn turning(&self) -> Option<f64> {
        self.zero_of(|sample| sample.rate)
    }

    /// To start from zero is not to pass through it.
    fn zero_of(&self, part: fn(Sample) -> f64) -> Option<f64> {
        let at_first = part(self.from);
        (at_first != 0.0 && at_first * part(self.to) <= 0.0).then(|| {
            let (mut time, mut step) = (self.since, 1.0 / FRAME_RATE);
            for _ in 0..HALVINGS {
                step /= 2.0;
                if at_first * part(self.at(time + step)) > 0.0 {
                    time += step;
                }
            }
            time
        })
    }
}
