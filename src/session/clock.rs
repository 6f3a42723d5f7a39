//! From the screen's timestamps to simulated time.

/// A longer gap between two pictures, in seconds, is a stall or a hidden tab. None of it is made up.
const LONGEST_GAP: f64 = 0.2;

/// The pace is averaged over about this long, s.
const PACE_MEMORY: f64 = 1.0;

/// Says how far the simulation should get by each picture, and how well it keeps up.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    last_timestamp_ms: Option<f64>,
    /// The simulated time that was last aimed for, and the time from which it was, s.
    goal: f64,
    from: f64,
    /// Fading sums of the simulated time that was asked for and achieved, s.
    asked: f64,
    achieved: f64,
}

impl Clock {
    /// Forgets the past, after a pause or a jump.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// The simulated time to reach for the picture at `timestamp_ms`, the run being at `time`.
    pub fn goal(&mut self, timestamp_ms: f64, time: f64, speed: f64) -> f64 {
        let Some(last_ms) = self.last_timestamp_ms.replace(timestamp_ms) else {
            (self.goal, self.from) = (time, time);
            return time;
        };
        let gap = (timestamp_ms - last_ms) / 1000.0;
        let elapsed = if gap > LONGEST_GAP { 1.0 / 60.0 } else { gap.max(0.0) };
        let fade = 1.0 - elapsed / PACE_MEMORY;
        self.achieved = (self.achieved + time - self.from) * fade;
        self.asked = (self.asked + self.goal - self.from) * fade;
        // Steps overshoot a goal a little, which the next one takes back. A shortfall is dropped.
        (self.goal, self.from) = (self.goal.min(time) + elapsed * speed, time);
        self.goal
    }

    /// The fraction of the asked speed at which time passes, if the machine cannot keep up.
    pub fn shortfall(&self) -> Option<f64> {
        Some(self.achieved / self.asked).filter(|&pace| self.asked > 0.0 && pace < 0.9)
    }
}
