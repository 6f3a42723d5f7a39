//! An export of a range of frames. It replays a copy, so the run itself is not touched.

use super::cells::DecimalMark;
use super::csv::Csv;
use super::error::BadExport;
use super::limits::MOST_ROWS;
use super::range::Frames;
use super::xyz;
use crate::run::{Halt, Replay, Run};
use crate::settings::View;
use crate::validation::{self, Allowed, Object};
use serde_json::Value;

/// A CSV with more columns than this may have fewer rows, in proportion, so that its text fits in memory.
const FREE_COLUMNS: u64 = 12;

/// Writing a row takes about as long as this many steps of one ball.
const ROW_COST: usize = 100;

enum Format {
    Csv(Box<Csv>),
    Xyz,
}

/// An export in progress.
pub struct Export {
    format: Format,
    counts_from_the_floor: bool,
    replay: Box<Replay>,
    /// The instant on the screen, if it lies between two frames and is to come last.
    present: Option<Box<Replay>>,
    /// The frame whose rows come next, and how many of them are written.
    next_frame: u64,
    next_row: usize,
    rows_in_a_frame: usize,
    first_frame: u64,
    last_frame: u64,
    every: u64,
    /// Text that has not been taken yet.
    pub text: String,
}

impl Export {
    /// A CSV. `options` may hold the frames `from`, `to` and `every`, and `columns`, `decimal` and `floor`.
    pub fn csv(run: &Run, view: &View, options: &Value) -> Result<Self, BadExport> {
        let options = Object::options(options, &["from", "to", "every", "columns", "decimal", "floor"])?;
        let mark = DecimalMark::read(options.get("decimal"))?;
        let mut csv = Csv::new(options.get("columns"), mark, run.world())?;
        if let Some(labels) = &mut csv.labels {
            let mut of_the_view = validation::items(&view.labels);
            for index in 0..run.world().count() {
                let own = run.origin().markings.get(index).map(|it| &it.label[..]).filter(|label| !label.is_empty());
                labels.push(own.or(of_the_view.next()).unwrap_or_default().into());
            }
        }
        Self::new(Format::Csv(csv.into()), run, view, &options, Allowed::read_flag("floor", options.get("floor"))?)
    }

    /// Extended XYZ. `options` may hold the frames `from`, `to` and `every`.
    pub fn xyz(run: &Run, view: &View, options: &Value) -> Result<Self, BadExport> {
        Self::new(Format::Xyz, run, view, &Object::options(options, &Frames::OPTIONS)?, false)
    }

    fn new(
        mut format: Format,
        run: &Run,
        view: &View,
        options: &Object,
        counts_from_the_floor: bool,
    ) -> Result<Self, BadExport> {
        if run.has_secrets() {
            return Err(BadExport::Secret);
        }
        let chosen @ Frames { from, to, every, ends_now } = Frames::read(run, view, options)?;
        let (world, mut text) = (run.world(), String::new());

        let (rows_in_a_frame, columns) = match &mut format {
            Format::Csv(csv) => {
                csv.write_header(&mut text);
                (if csv.has_a_row_for_each_ball { world.count() } else { 1 }, csv.columns.len() as u64)
            }
            Format::Xyz => (world.count(), FREE_COLUMNS),
        };
        let (count, frames) = (rows_in_a_frame as u64, chosen.count());
        let most_rows = MOST_ROWS * FREE_COLUMNS / columns.max(FREE_COLUMNS);
        if frames * count > most_rows {
            let most_frames = most_rows / count;
            let (least_every, longest_span) = ((to - from + 1).div_ceil(most_frames), (most_frames - 1) * every);
            return Err(BadExport::TooManyRows { rows: frames * count, most_rows, least_every, longest_span });
        }
        let replay = Box::new(run.replay_from(from));
        Ok(Self {
            format,
            counts_from_the_floor,
            first_frame: replay.world().frame(),
            replay,
            present: ends_now.then(|| run.replay_from_now().into()),
            next_frame: from,
            next_row: 0,
            rows_in_a_frame,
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
            let end = self.rows_in_a_frame.min(self.next_row + 1 + effort / ROW_COST + now.balls.len() / 32);
            match &mut self.format {
                Format::Csv(csv) => csv.write(&mut self.text, &now, self.next_row..end),
                Format::Xyz => xyz::write(&mut self.text, &now, self.next_row..end),
            }
            spent += (end - self.next_row + 1) * ROW_COST + now.balls.len();
            self.next_row = end;
            if end == self.rows_in_a_frame {
                (self.next_row, self.next_frame) = (0, self.next_frame + self.every);
                self.present.take_if(|_| is_past_the_frames);
            }
        }
        Ok(false)
    }
}
