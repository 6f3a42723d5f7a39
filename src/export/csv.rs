//! A run as CSV. The rows come from a replay of a copy, so the run itself is not touched.

use super::error::BadExport;
use crate::input::{Range, Subject, Value};
use crate::physics::FRAME_RATE;
use crate::quantities::{Group, OF_BALL, OfBall};
use crate::run::{Halt, Replay, Run};
use crate::text;

/// The most rows in an export: a little under what a spreadsheet can open.
pub const MOST_ROWS: u64 = 1_000_000;

/// Writing a row takes about as long as this many steps of one ball.
const ROW_COST: usize = 100;

fn columns() -> impl Iterator<Item = &'static OfBall> {
    OF_BALL.iter().filter(|quantity| quantity.group == Group::Motion)
}

/// An export in progress.
pub struct Export {
    replay: Replay,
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
    pub fn new(run: &Run, options: &Value) -> Result<Self, BadExport> {
        let [from, to, every] = options.options(Subject::Frames, ["from", "to", "every"])?;
        let reachable = run.reachable_frames();
        let to = reachable.read_or("to", to, reachable.min.max(run.world().frame() as f64))?;
        let from = Range::whole(reachable.min, to).read_or("from", from, reachable.min)?;
        let every = Range::whole(1.0, 1e9).read_or("every", every, 1.0)?;
        let [from, to, every] = [from, to, every].map(|frames| frames as u64);

        let (count, frames) = (run.world().count() as u64, (to - from) / every + 1);
        if frames * count > MOST_ROWS {
            let most_frames = MOST_ROWS / count;
            let (least_every, longest_span) = ((to - from + 1).div_ceil(most_frames), (most_frames - 1) * every);
            return Err(BadExport::TooManyRows { rows: frames * count, least_every, longest_span });
        }
        let replay = run.replay_from(from);
        let (first_frame, last_frame) = (replay.world().frame(), from + (frames - 1) * every);
        let titles: String =
            columns().map(|column| format!(",{}_{}", column.name, column.unit.replace('/', "_"))).collect();
        let text = format!("time_s,ball{titles}\n");
        Ok(Self { replay, next_frame: from, next_ball: 0, first_frame, last_frame, every, text })
    }

    /// How many frames are still to be simulated.
    pub fn frames_left(&self) -> u64 {
        self.last_frame - self.replay.world().frame()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.frames_left() as f64 / (self.last_frame - self.first_frame + 1) as f64
    }

    /// Does about as much work as `effort` steps of one ball. Returns whether the export is complete.
    pub fn work(&mut self, effort: usize) -> Result<bool, Halt> {
        let (count, mut spent) = (self.replay.world().count(), 0);
        while self.next_frame <= self.last_frame && spent < effort {
            if self.replay.world().frame() < self.next_frame {
                spent += self.replay.work_to_frame(self.next_frame, effort - spent)?;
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
        for (index, ball) in self.replay.world().balls().iter().enumerate().skip(self.next_ball).take(rows) {
            self.text += &format!("{time},{}", index + 1);
            for column in columns() {
                self.text.push(',');
                self.text += &text::exact((column.of)(ball));
            }
            self.text.push('\n');
        }
    }
}
