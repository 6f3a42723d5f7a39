//! An export of a range of frames. It replays a copy, so the run itself is not touched.

use super::cells::DecimalMark;
use super::error::BadExport;
use super::frame_writer::FrameWriter;
use super::limits::MOST_ROWS;
use super::range::Frames;
use crate::run::{Halt, Replay, Run};
use crate::settings::View;
use crate::validation::{Allowed, Object};
use serde_json::Value;

/// A CSV with more columns than this may have fewer rows, in proportion, so that its text fits in memory.
const FREE_COLUMNS: u64 = 12;

/// Writing a row takes about as long as this many steps of one ball.
const ROW_COST: usize = 100;

/// An export in progress.
pub struct Export {
    writer: FrameWriter,
    counts_from_the_floor: bool,
    replay: Box<Replay>,
    /// The instant on the screen, if it lies between two frames and is to come last.
    present: Option<Box<Replay>>,
    /// The frame whose rows come next.
    next_frame: u64,
    first_frame: u64,
    last_frame: u64,
    every: u64,
    /// Text that has not been taken yet.
    pub text: String,
}

impl Export {
    /// A CSV. `options` may hold the frames `from`, `to` and `every`, and `columns`, `decimal`, `floor` and `note`.
    pub fn csv(run: &Run, view: &View, options: &Value) -> Result<Self, BadExport> {
        let options = Object::options(options, &["from", "to", "every", "columns", "decimal", "floor", "note"])?;
        let mark = DecimalMark::read(options.get("decimal"))?;
        let writer = FrameWriter::csv(options.get("columns"), mark, run.origin(), run.world(), &view.labels)?;
        let writer = writer.with_notes(Allowed::read_flag("note", options.get("note"))?);
        let counts_from_the_floor = Allowed::read_flag("floor", options.get("floor"))?;
        Ok(Self { counts_from_the_floor, ..Self::new(writer, run, view, &options)? })
    }

    /// Extended XYZ. `options` may hold the frames `from`, `to` and `every`, and `note`.
    pub fn xyz(run: &Run, view: &View, options: &Value) -> Result<Self, BadExport> {
        let options = Object::options(options, &["from", "to", "every", "note"])?;
        let writer = FrameWriter::xyz().with_notes(Allowed::read_flag("note", options.get("note"))?);
        Self::new(writer, run, view, &options)
    }

    /// A CSV of the contacts. `options` may hold the frames `from`, `to` and `every`, and `decimal`.
    pub fn contacts(run: &Run, view: &View, options: &Value) -> Result<Self, BadExport> {
        let options = Object::options(options, &["from", "to", "every", "decimal"])?;
        let writer = FrameWriter::contacts(DecimalMark::read(options.get("decimal"))?).with_notes(true);
        Self::new(writer, run, view, &options)
    }

    fn new(mut writer: FrameWriter, run: &Run, view: &View, options: &Object) -> Result<Self, BadExport> {
        if run.has_secrets() {
            return Err(BadExport::Secret);
        }
        let (chosen @ Frames { from, to, every, ends_now }, mut text) =
            (Frames::read(run, view, options)?, String::new());
        writer.write_header(&mut text);
        let (count, frames) = (writer.rows_in_a_frame(run.world()) as u64, chosen.count());
        let columns = writer.chosen_columns() as u64;
        let most_rows = MOST_ROWS * FREE_COLUMNS / columns.max(FREE_COLUMNS);
        if frames * count > most_rows {
            let most_frames = most_rows / count;
            let (least_every, longest_span) = ((to - from + 1).div_ceil(most_frames), (most_frames - 1) * every);
            return Err(BadExport::TooManyRows { rows: frames * count, most_rows, least_every, longest_span });
        }
        let replay = Box::new(run.replay_from(from));
        Ok(Self {
            writer,
            counts_from_the_floor: false,
            first_frame: replay.world().frame(),
            replay,
            present: ends_now.then(|| run.replay_from_now().into()),
            next_frame: from,
            last_frame: chosen.last(),
            every,
            text,
        })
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
        let mut spent = 0;
        while spent < effort {
            let is_past_the_frames = self.next_frame > self.last_frame;
            if !is_past_the_frames && self.replay.world().frame() < self.next_frame {
                spent += self.replay.work_to_frame(self.next_frame, effort - spent)?;
                continue;
            }
            let Some(source) = (if is_past_the_frames { self.present.as_ref() } else { Some(&self.replay) }) else {
                return Ok(true);
            };
            let now = source.instant().above_floor_if(self.counts_from_the_floor);
            // Each piece begins with sums over all the balls, so a crowd is cut into few pieces.
            let most = 1 + effort / ROW_COST + now.balls.len() / 32;
            let (rows, is_whole) = self.writer.write_some(&mut self.text, &now, most);
            spent += (rows + 1) * ROW_COST + now.balls.len();
            if is_whole {
                self.next_frame += self.every;
                self.present.take_if(|_| is_past_the_frames);
            }
        }
        Ok(false)
    }
}
