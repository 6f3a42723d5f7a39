//! The rows of a run's CSV: one for each ball in each frame or, if no column is of each ball, one for each frame.

use super::cells::Cells;
use super::error::BadExport;
use crate::quantities::{Instant, Measurand};
use crate::spelling;
use crate::validation::{self, Value};
use std::ops::Range;

/// The columns of a CSV that names none.
pub const USUAL_COLUMNS: &str = "x,y,vx,vy,angle,spin";

/// The most columns that can be asked for.
pub const MOST_COLUMNS: usize = 50;

pub struct Csv {
    cells: Cells,
    /// Those after the time, the ball and its label.
    pub columns: Vec<Measurand>,
    /// The balls' labels, by index, if they have a column.
    pub labels: Option<Vec<String>>,
    pub has_a_row_for_each_ball: bool,
}

impl Csv {
    /// Reads the option `columns`, for a scene of `count` balls.
    pub fn new(given: &Value, cells: Cells, count: usize) -> Result<Self, BadExport> {
        let names = match given {
            Value::Nothing => USUAL_COLUMNS.into(),
            Value::List(items) => items.iter().fold(String::new(), |names, item| names + &item.typed() + ","),
            _ => given.typed(),
        };
        let (mut columns, mut labels, mut has_balls_only, mut has_scenes_only) = (Vec::new(), None, false, false);
        for name in validation::items(&names) {
            if spelling::same_name("label", name) {
                (labels, has_balls_only) = (Some(Vec::new()), true);
            } else if spelling::same_name("ball", name) {
                has_balls_only = true;
            } else if !spelling::same_name("time", name) {
                let column = Measurand::named(name, true)?;
                match column {
                    Measurand::OfBall(_, Some(index)) if index >= count => return Err(BadExport::NoSuchBall(index)),
                    Measurand::OfBall(_, None) => has_balls_only |= Measurand::named(name, false)? == column,
                    _ => has_scenes_only = true,
                }
                columns.push(column);
            }
        }
        if names.is_empty() || columns.len() > MOST_COLUMNS {
            return Err(BadExport::NoColumns(given.abridged()));
        }
        // A name that both the scene and a ball have is the ball's, except among names that are the scene's only.
        let has_a_row_for_each_ball = has_balls_only || !has_scenes_only;
        for column in &mut columns {
            *column = Measurand::named(&column.name(true), has_a_row_for_each_ball)?;
        }
        Ok(Self { cells, columns, labels, has_a_row_for_each_ball })
    }

    pub fn write_header(&self, text: &mut String) {
        self.cells.text(text, "time_s");
        if self.has_a_row_for_each_ball {
            self.cells.text(text, "ball");
        }
        if self.labels.is_some() {
            self.cells.text(text, "label");
        }
        for column in &self.columns {
            self.cells.title(text, column.name(self.has_a_row_for_each_ball), column.look().1);
        }
        self.cells.end(text);
    }

    /// Adds the rows of the balls with these `indices` to `text`.
    pub fn write(&self, text: &mut String, now: &Instant, indices: Range<usize>) {
        let mut values = [0.0; MOST_COLUMNS];
        for index in indices.clone() {
            self.cells.number(text, now.world.time());
            if self.has_a_row_for_each_ball {
                self.cells.number(text, (index + 1) as f64);
            }
            if let Some(labels) = &self.labels {
                self.cells.text(text, &labels[index]);
            }
            for (column, value) in self.columns.iter().zip(&mut values) {
                // The scene's quantities are costly, and the same for every ball.
                if index == indices.start || matches!(column, Measurand::OfBall(..)) {
                    *value = column.with_ball(index).value(now);
                }
                self.cells.number(text, *value);
            }
            self.cells.end(text);
        }
    }
}
