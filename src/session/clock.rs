//! From the screen's timestamps to simulated time.

/// Of a longer gap between two pictures, in seconds, only one frame is simulated.
const LONGEST_GAP: f64 = 0.2;

/// The pace is averaged over about this long, s.
const PACE_MEMORY: f64 = 1.0;

/// The pace is not judged on less real time than this, s: a start is often slow for a picture or two.
const LEAST_WATCHED: f64 = 0.5;

/// Says how far the simulation should get by each picture, and how well it keeps up.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    last: Option<Picture>,
    /// Fading sums of the simulated time that real time called for, and that was achieved, s.
    asked: f64,
    achieved: f64,
    /// The real time that has gone into them, s.
    watched: f64,
}

/// What was set out for one picture. All but the timestamp are in seconds.
#[derive(Clone, Copy, Debug)]
struct Picture {
    timestamp_ms: f64,
    /// The real time since the picture before, and the simulated time that it called for.
    gap: f64,
    asked: f64,
    /// The simulated time at which it began, and the one that was aimed for.
    from: f64,
    goal: f64,
    /// Whether the gap was a lone one, such as a dialog makes, which says nothing of the machine's pace.
    is_stall: bool,
}

impl Clock {
    /// Forgets the past, after a pause or a jump.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// The simulated time to reach for the picture at `timestamp_ms`, the run being at `time`.
    pub fn goal(&mut self, timestamp_ms: f64, time: f64, speed: f64) -> f64 {
        let first = Picture { timestamp_ms, gap: 0.0, asked: 0.0, from: time, goal: time, is_stall: false };
        let last = self.last.unwrap_or(first);
        if !last.is_stall {
            let fade = PACE_MEMORY / (PACE_MEMORY + last.gap);
            self.achieved = self.achieved * fade + time - last.from;
            self.asked = self.asked * fade + last.asked;
            self.watched += last.gap;
        }
        let gap = ((timestamp_ms - last.timestamp_ms) / 1000.0).max(0.0);
        let simulated = if gap > LONGEST_GAP { 1.0 / 60.0 } else { gap };
        // Steps overshoot a goal a little, which the next one takes back. A shortfall is dropped.
        let goal = last.goal.min(time) + simulated * speed;
        let is_stall = gap > PACE_MEMORY && last.gap < LONGEST_GAP;
        self.last = Some(Picture { gap, asked: gap * speed, goal, is_stall, ..first });
        goal
    }

    /// The fraction of the asked speed at which time passes, if the machine cannot keep up.
    pub fn shortfall(&self) -> Option<f64> {
        Some(self.achieved / self.asked).filter(|&pace| self.watched >= LEAST_WATCHED && pace < 0.9)
    }
}
