//! How a frame is cut into steps.

use serde::{Deserialize, Serialize};

/// Frames in a second of simulated time.
pub const FRAME_RATE: f64 = 60.0;

/// The rest of the present frame, cut into equal steps.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Schedule {
    /// The part of the frame that had passed when it was cut.
    start: f64,
    steps: u64,
    taken: u64,
}

impl Schedule {
    /// A cut from `start` on, at no fewer than `frame_steps` to the frame.
    pub fn new(start: f64, frame_steps: f64) -> Self {
        // The allowance keeps rounding from adding a step when the rate is meant to stay.
        Self { start, steps: ((1.0 - start) * frame_steps - 1e-6).ceil().max(1.0) as u64, taken: 0 }
    }

    /// Counts a step. Returns whether it was the frame's last.
    pub fn advance(&mut self) -> bool {
        self.taken += 1;
        self.taken == self.steps
    }

    /// The part of the frame that has passed.
    pub fn phase(&self) -> f64 {
        self.start + (1.0 - self.start) * self.taken as f64 / self.steps as f64
    }

    /// The length of a step, s.
    pub fn dt(&self) -> f64 {
        (1.0 - self.start) / self.steps as f64 / FRAME_RATE
    }
}
