//! The rows of a run's CSV: one for each ball in each frame or, if no column is of each ball, one for each frame.

use super::cells::Cells;
use super::error::BadExport;
use crate::input::{self, Value};
use crate::quantities::{Group, Instant, Measurand, OF_BALL};
use crate::text;
use std::ops::Range;

/// The most columns that can be asked for.
pub const MOST_COLUMNS: usize = 50;

pub struct Csv {
    cells: Cells,
    /// Those after the time, the ball and its label.
    columns: Vec<Measurand>,
    /// The balls' labels, by index, if they have a column.
    labels: Option<Vec<String>>,
    pub has_a_row_for_each_ball: bool,
}

impl Csv {
    /// Reads the option `columns`, for a scene of `count` balls.
    pub fn new(columns: &Value, cells: Cells, count: usize, labels: Vec<String>) -> Result<Self, BadExport> {
        let names: Vec<&str> = match columns {
            Value::Nothing => OF_BALL.iter().filter(|row| row.group == Group::Motion).map(|row| row.name).collect(),
            Value::Text(list) => input::items(list).collect(),
            Value::List(items) => items.iter().map_while(Value::text).collect(),
            _ => Vec::new(),
        };
        let is_whole = !matches!(columns, Value::List(items) if items.len() != names.len());
        if !(is_whole && (1..=MOST_COLUMNS).contains(&names.len())) {
            return Err(BadExport::NoColumns(columns.abridged()));
        }
        let has = |word: &str| names.iter().any(|name| text::same_name(word, name));
        // A name that both the scene and a ball have is the ball's, except among names that are the scene's only.
        let (mut has_balls_only, mut has_scenes_only) = (has("ball") || has("label"), false);
        let mut readings = Vec::new();
        for name in names.iter().filter(|name| !["time", "ball", "label"].iter().any(|it| text::same_name(it, name))) {
            let both = [Measurand::named(name, false)?, Measurand::named(name, true)?];
            match both {
                [Measurand::OfBall(_, Some(index)), _] if index >= count => return Err(BadExport::NoSuchBall(index)),
                [Measurand::OfBall(_, None), _] => has_balls_only = true,
                [_, Measurand::OfScene(_) | Measurand::OfBall(_, Some(_))] => has_scenes_only = true,
                _ => {}
            }
            readings.push(both);
        }
        let has_a_row_for_each_ball = has_balls_only || !has_scenes_only;
        let columns = readings.iter().map(|both| both[usize::from(has_a_row_for_each_ball)]).collect();
        Ok(Self { cells, columns, labels: has("label").then_some(labels), has_a_row_for_each_ball })
    }

    pub fn column_count(&self) -> usize {
        self.columns.len()
    }

    pub fn header(&self) -> String {
        let mut row = String::new();
        self.cells.text(&mut row, "time_s");
        for (title, is_there) in [("ball", self.has_a_row_for_each_ball), ("label", self.labels.is_some())] {
            if is_there {
                self.cells.text(&mut row, title);
            }
        }
        for column in &self.columns {
            self.cells.title(&mut row, &column.name(self.has_a_row_for_each_ball), column.look().1);
        }
        self.cells.end(&mut row);
        row
    }

    /// Adds the rows of the balls with these `indices` to `text`.
    pub fn write(&self, text: &mut String, now: &Instant, indices: Range<usize>) {
        let shared: Vec<_> = self.columns.iter().map(|column| column.value(now)).collect();
        for index in indices {
            self.cells.number(text, now.world.time());
            if self.has_a_row_for_each_ball {
                self.cells.text(text, &(index + 1).to_string());
            }
            if let Some(labels) = &self.labels {
                self.cells.text(text, labels.get(index).map_or("", |label| label));
            }
            for (&column, &shared) in self.columns.iter().zip(&shared) {
                let own = column.with_ball(index);
                self.cells.number(text, if own == column { shared } else { own.value(now) });
            }
            self.cells.end(text);
        }
    }
}
