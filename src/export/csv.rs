//! The rows of a run's CSV: one for each ball in each frame or, if no column is of each ball, one for each frame.

use super::cells::Cell;
use super::error::BadExport;
use super::limits::MOST_COLUMNS;
use crate::physics::World;
use crate::quantities::{Instant, Measurand};
use crate::spelling;
use crate::validation::{self, Scalar};
use serde_json::Value;

/// The columns of a CSV that names none.
pub const USUAL_COLUMNS: &str = "x,y,vx,vy,angle,spin";

pub struct Csv {
    /// Those after the time, the ball and its label.
    pub columns: Vec<Measurand>,
    /// The balls' labels, by index, if they have a column.
    pub labels: Option<Vec<String>>,
    pub has_a_row_for_each_ball: bool,
}

impl Csv {
    /// Reads the option `columns`, for a `world`.
    pub fn new(given: &Value, world: &World) -> Result<Self, BadExport> {
        let typed = |name: &Value| Scalar::of(name).map(|name| name.to_string()).unwrap_or_default();
        let names = match given {
            Value::Null => USUAL_COLUMNS.into(),
            Value::Array(items) => items.iter().map(|item| typed(item) + ",").collect(),
            _ => typed(given),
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
                    Measurand::OfBall(_, Some(index)) if index >= world.count() => {
                        return Err(BadExport::NoSuchBall(index));
                    }
                    Measurand::OfConnector(_, index) if index >= world.connectors().len() => {
                        return Err(BadExport::NoSuchConnector(index));
                    }
                    Measurand::OfBall(_, None) => has_balls_only |= Measurand::named(name, false)? == column,
                    _ => has_scenes_only = true,
                }
                columns.push(name);
                if columns.len() > MOST_COLUMNS {
                    break;
                }
            }
        }
        if names.is_empty() || columns.len() > MOST_COLUMNS {
            return Err(BadExport::NoColumns(given.into()));
        }
        // A name that both the scene and a ball have is the ball's, except among names that are the scene's only.
        let has_a_row_for_each_ball = has_balls_only || !has_scenes_only;
        let columns =
            columns.iter().map(|name| Measurand::named(name, has_a_row_for_each_ball)).collect::<Result<_, _>>()?;
        Ok(Self { columns, labels, has_a_row_for_each_ball })
    }

    pub fn titles(&self) -> impl Iterator<Item = Cell> {
        let is_of_each = self.has_a_row_for_each_ball;
        let first = [Some("time_s"), is_of_each.then_some("ball"), self.labels.as_ref().map(|_| "label")];
        let first = first.into_iter().flatten().map(|title| Cell::Text(title.into()));
        first.chain(self.columns.iter().map(move |column| Cell::title(&column.name(is_of_each), column.unit())))
    }

    /// Each column's value, if it is the same for every ball.
    pub fn values_of_the_scene(&self, now: &Instant) -> Vec<Option<f64>> {
        self.columns.iter().map(|column| column.value(now)).collect()
    }

    /// The row of the ball at `index`, given those.
    pub fn cells(&self, now: &Instant, of_the_scene: &[Option<f64>], index: usize) -> impl Iterator<Item = Cell> {
        let first = [
            Some(Cell::Number(Some(now.world.time()))),
            self.has_a_row_for_each_ball.then_some(Cell::Number(Some((index + 1) as f64))),
            self.labels.as_ref().map(|labels| Cell::Text(labels[index].clone())),
        ];
        let rest = self.columns.iter().zip(of_the_scene).map(move |(column, &shared)| match column {
            Measurand::OfBall(..) => Cell::Number(column.with_ball(index).value(now)),
            Measurand::OfScene(_) | Measurand::OfConnector(..) => Cell::Number(shared),
        });
        first.into_iter().flatten().chain(rest)
    }
}
