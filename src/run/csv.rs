//! A run as CSV. The rows come from a replay of a copy, so the run itself is not touched.

use super::Run;
use super::moment::{Moment, Record};
use crate::Checked;
use crate::physics::FRAME_RATE;
use crate::scene::file::ball_values;
use crate::settings::Range;
use crate::text;
use crate::value::Value;

/// The most rows in an export: a little under what a spreadsheet can open.
pub const MOST_ROWS: u64 = 1_000_000;

const HEADER: &str = "time_s,ball,x_m,y_m,vx_m_s,vy_m_s,angle_rad,spin_rad_s\n";

/// Writing a row takes about as long as this many steps of one ball.
const ROW_COST: usize = 100;

/// An export in progress.
pub struct Export {
    moment: Moment,
    record: Record,
    /// The frame whose rows come next, and how many of them are written.
    next_frame: u64,
    next_ball: usize,
    first_frame: u64,
    last_frame: u64,
    every: u64,
    /// Text that has not been taken yet.
    pub text: String,
}

impl Export {
    /// Checks `options`, which may hold the frames `from`, `to` and `every`.
    pub fn new(run: &Run, options: &Value) -> Checked<Self> {
        let nothing = [&Value::Nothing; 3];
        let [from, to, every] =
            if *options == Value::Nothing { nothing } else { options.pick("The range", ["from", "to", "every"])? };
        let read = |name, given: &Value, least: u64, most: f64, default: u64| match given {
            Value::Nothing => Ok(default),
            _ => Range::whole(least as f64, most).read(name, given).map(|frames| frames as u64),
        };
        let earliest = run.earliest_frame();
        let to = read("to", to, earliest, run.reachable_frames().max, run.world().frame().max(earliest))?;
        let from = read("from", from, earliest, to as f64, earliest)?;
        let every = read("every", every, 1, 1e9, 1)?;

        let (count, frames) = (run.world().count() as u64, (to - from) / every + 1);
        if frames * count > MOST_ROWS {
            let most_frames = MOST_ROWS / count;
            return Err(format!(
                "That CSV would have {} rows, and the limit is {}. Set every to {} or more, or bring from and to within {} frames.",
                text::grouped(frames * count),
                text::grouped(MOST_ROWS),
                (to - from + 1).div_ceil(most_frames),
                (most_frames - 1) * every,
            ));
        }
        let moment = run.history.before(from).clone();
        let (first_frame, last_frame) = (moment.world.frame(), from + (frames - 1) * every);
        let record = run.history.record.clone();
        Ok(Self { moment, record, next_frame: from, next_ball: 0, first_frame, last_frame, every, text: HEADER.into() })
    }

    /// How many frames are still to be simulated.
    pub fn frames_left(&self) -> u64 {
        self.last_frame - self.moment.world.frame()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.frames_left() as f64 / (self.last_frame - self.first_frame + 1) as f64
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether the export is complete.
    pub fn work(&mut self, effort: usize) -> Checked<bool> {
        let (count, mut spent) = (self.moment.world.count(), 0);
        while self.next_frame <= self.last_frame && spent < effort {
            if self.moment.world.frame() < self.next_frame {
                self.moment.halted.clone().map_or(Ok(()), Err)?;
                self.moment.step(&self.record);
                spent += count;
                continue;
            }
            let rows = (count - self.next_ball).min(effort / ROW_COST + 1);
            self.write_rows(rows);
            spent += rows * ROW_COST;
            self.next_ball = (self.next_ball + rows) % count;
            if self.next_ball == 0 {
                self.next_frame += self.every;
            }
        }
        Ok(self.next_frame > self.last_frame)
    }

    fn write_rows(&mut self, rows: usize) {
        let time = text::exact(self.next_frame as f64 / FRAME_RATE);
        for (index, ball) in self.moment.world.balls().iter().enumerate().skip(self.next_ball).take(rows) {
            self.text += &format!("{time},{}", index + 1);
            for &value in &ball_values(ball)[..6] {
                self.text.push(',');
                self.text += &text::exact(value);
            }
            self.text.push('\n');
        }
    }
}
