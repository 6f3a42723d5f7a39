//! A notebook's columns, rows and plot, and what can be done to them.

use super::column::Column;
use super::row::Row;
use crate::analysis::{Model, Transform};
use crate::experiments::Reading;
use crate::export::study::SEED;
use crate::export::{MOST_RUNS, Measured, Procedure, Study};
use crate::layout::{BallValue, PartValue};
use crate::quantities::{Measurand, RunResult, Take};
use crate::scene::worksheet::Worksheet;
use crate::scene::{Input, Scene};
use serde::{Deserialize, Serialize};

/// The most rows in a pupil's notebook.
pub const MOST_ROWS: usize = 200;
/// The most in the lab's: two of the largest studies.
pub const MOST_LAB_ROWS: usize = 2 * MOST_RUNS;
/// A notebook that is read may say that so many rows were ever made. That leaves numbers for more.
pub const MOST_MADE: u32 = 1_000_000_000;
/// The most columns. A worksheet's inputs and results all fit.
pub const MOST_COLUMNS: usize = 20;
/// When a recorded run differs from the one before, up to this many of the inputs in which it does get a column.
const MOST_ADDED: usize = 3;

/// What one axis of the plot shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct PlotAxis {
    pub column: Column,
    pub transform: Transform,
}

impl From<Column> for PlotAxis {
    fn from(column: Column) -> Self {
        Self { column, transform: Transform::Plain }
    }
}

/// What is plotted, and how it is fitted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlotChoice {
    /// Along the bottom.
    pub x: PlotAxis,
    /// Upwards.
    pub y: PlotAxis,
    /// The curve to fit, if any.
    pub model: Option<Model>,
    /// Whether rows are plotted together even if they differ in more than the plot shows.
    pub mixes_rows: bool,
    /// The column of the input that has a line for each of its values.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lines: Option<Column>,
    /// Whether those are the rows of a heat map instead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_a_map: bool,
}

impl PlotChoice {
    /// The input by which the plot is split into lines, unless an axis shows it.
    pub fn by(&self) -> Option<Input> {
        self.lines.as_ref().filter(|&column| *column != self.x.column && *column != self.y.column)?.input()
    }
}

/// The notebook of one experiment or scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Notebook {
    /// Its columns, of which there is at least one.
    pub columns: Vec<Column>,
    /// Its rows, in the order of their numbers.
    pub rows: Vec<Row>,
    /// Its plot.
    pub plot: PlotChoice,
    /// How many rows have ever been made.
    pub made: u32,
    /// The rows that each deletion took away, the latest last.
    #[serde(skip)]
    deleted: Vec<Vec<Row>>,
    #[serde(skip)]
    is_a_pupils: bool,
}

impl Notebook {
    /// An empty one, whose plot is of the first of its `results` against the first of its `inputs`.
    fn with_columns(inputs: Vec<Column>, results: Vec<Column>) -> Self {
        let first = |columns: &[Column]| PlotAxis::from(columns.first().cloned().unwrap_or(Column::Length));
        let plot = PlotChoice {
            x: first(&inputs),
            y: first(&results),
            model: None,
            mixes_rows: false,
            lines: None,
            is_a_map: false,
        };
        Self {
            columns: [inputs, results].concat(),
            rows: Vec::new(),
            plot,
            made: 0,
            deleted: Vec::new(),
            is_a_pupils: false,
        }
    }

    /// An empty one for a `scene`, whose experiment has these `readings`.
    pub fn for_a_scene(scene: &Scene, readings: &[Reading]) -> Self {
        let (mut inputs, mut results) = scene.worksheet.as_deref().map(columns_of).unwrap_or_default();
        if inputs.is_empty() {
            inputs.push(Column::Input(usual_input(scene)));
        }
        if results.is_empty() {
            results = usual_results(scene, readings);
        }
        Self::with_columns(inputs, [results, vec![Column::Length]].concat())
    }

    /// An empty one for a pupil. All that can differ among its rows is in its columns, so all of them are plotted.
    pub fn for_a_worksheet(worksheet: &Worksheet) -> Self {
        let (inputs, results) = columns_of(worksheet);
        let mut notebook = Self::with_columns(inputs, results);
        (notebook.plot.model, notebook.plot.mixes_rows, notebook.is_a_pupils) = (Some(Model::Line), true, true);
        if notebook.columns.is_empty() {
            notebook.columns.push(Column::Length);
        }
        notebook
    }

    /// The results that its columns ask of a run.
    pub fn results(&self) -> Vec<RunResult> {
        self.columns
            .iter()
            .filter_map(|column| if let Column::Result(result) = column { Some(*result) } else { None })
            .collect()
    }

    /// The columns to show. Where rows differ in length, that is always one of them. So are a settling time and stiffer reruns.
    pub fn shown_columns(&self, shows_theory: bool) -> Vec<Column> {
        let lengths_differ = self.rows.iter().any(|row| row.frames != self.rows[0].frames);
        let length = (lengths_differ && !self.columns.contains(&Column::Length)).then_some(Column::Length);
        let settling = self.rows.iter().any(|row| row.settling_frames.is_some()).then_some(Column::Settling);
        let with_its_rerun = |column: &Column| {
            let stiffer = column.stiffer().filter(|stiffer| {
                let id = stiffer.id();
                self.rows.iter().any(|row| row.softness.is_some() && row.outcomes.contains_key(&id))
            });
            [column.clone()].into_iter().chain(stiffer)
        };
        let chosen = self.columns.iter().filter(|column| shows_theory || !column.is_theory());
        chosen.flat_map(with_its_rerun).chain(length).chain(settling).collect()
    }

    /// Adds a column after the others of its kind, unless it is there or there is no room. Returns whether it is there now.
    pub fn add_column(&mut self, column: Column) -> bool {
        let rank = |column: &Column| usize::from(column.input().is_none()) + usize::from(*column == Column::Length);
        if !self.columns.contains(&column) && self.columns.len() < MOST_COLUMNS {
            let place = self.columns.iter().position(|other| rank(other) > rank(&column));
            self.columns.insert(place.unwrap_or(self.columns.len()), column.clone());
        }
        // A measurement takes the place of whatever has stood in for one in the plot.
        let is_measured = |column: &Column| rank(column) == 1 && !column.is_theory();
        let is_there = self.columns.contains(&column);
        if is_there && is_measured(&column) && !is_measured(&self.plot.x.column) && !is_measured(&self.plot.y.column) {
            self.plot.y = column.into();
        }
        is_there
    }

    /// Takes a column away, unless it is the last. The rows keep their values in it.
    pub fn remove_column(&mut self, column: &Column) {
        if self.columns.len() > 1 {
            self.columns.retain(|other| other != column);
        }
        self.plot.lines.take_if(|lines| !self.columns.contains(lines));
        let first_result =
            self.columns.iter().find(|it| it.input().is_none() && !it.is_theory()).unwrap_or(&self.columns[0]);
        for (axis, other) in [(&mut self.plot.x, &self.columns[0]), (&mut self.plot.y, first_result)] {
            if !self.columns.iter().any(|it| *it == axis.column || it.stiffer().as_ref() == Some(&axis.column)) {
                *axis = other.clone().into();
            }
        }
    }

    /// Makes an `input` that is being varied a column. It is plotted in place of any other input.
    pub fn vary(&mut self, input: Input) {
        let (column, PlotChoice { x, y, .. }) = (Column::Input(input), self.plot.clone());
        if self.add_column(column.clone()) && x.column != column && y.column != column {
            match (x.column.input(), y.column.input()) {
                (Some(_), _) => self.plot.x = column.into(),
                (_, Some(_)) => self.plot.y = column.into(),
                _ => {}
            }
        }
    }

    /// Gives each input of a `study` a column, and plots the first two that have several values: one along an axis, and the
    /// other as lines.
    pub fn plot_study(&mut self, study: &Study) {
        let all = study.varied().iter().map(|&(input, _)| input).chain((study.seeds() > 1).then_some(SEED));
        all.clone().for_each(|input| _ = self.add_column(Column::Input(input)));
        let mut varied = study.varied().iter().filter(|(_, values)| values.len() > 1).map(|&(input, _)| input);
        let seeds = (study.seeds() > 1).then_some(SEED);
        varied.next().or(seeds).or(all.clone().next()).inspect(|&input| self.vary(input));
        self.plot.lines = varied.find(|&input| input != SEED).map(Column::Input).filter(|it| self.columns.contains(it));
    }

    /// The latest sweep that has rows here, as a study of a `scene`, if it had several inputs or seeds or a settling time.
    pub fn latest_study(&self, scene: &Scene) -> Option<Study> {
        let origin = &self.rows.iter().rev().find_map(|row| row.swept.as_ref())?.origin;
        let study = Study::read(scene, &origin.options, MOST_RUNS).ok()?;
        (study.varied().len() > 1 || study.seeds() > 1 || study.settle().is_some()).then_some(study)
    }

    /// Sets aside so many rows' numbers, and gives the first.
    pub fn reserve(&mut self, count: usize) -> u32 {
        self.made += count as u32;
        self.made + 1 - count as u32
    }

    /// Adds a `row` that has one of those, in its place among the others.
    pub fn insert(&mut self, row: Row) {
        self.rows.insert(self.rows.partition_point(|other| other.number < row.number), row);
    }

    /// The row with this `number`, unless it has been deleted.
    pub fn row_mut(&mut self, number: u32) -> Option<&mut Row> {
        let index = self.rows.binary_search_by_key(&number, |row| row.number).ok()?;
        self.rows.get_mut(index)
    }

    /// Adds a row for a trial, and gives it.
    pub fn add(&mut self, measured: &Measured) -> &mut Row {
        self.made += 1;
        self.rows.push(Row::of(self.made, measured));
        let last = self.rows.len() - 1;
        &mut self.rows[last]
    }

    /// Likewise, for a run that was set up by hand. Whatever was changed since the row before gets a column.
    pub fn record(&mut self, measured: &Measured) {
        let changed =
            self.rows.last().map(|last| last.scene.differences_from(&measured.procedure.scene)).unwrap_or_default();
        changed.iter().take(MOST_ADDED).for_each(|&input| _ = self.add_column(Column::Input(input)));
        if let [only] = changed[..] {
            self.vary(only);
        }
        self.add(measured);
    }

    /// The number of each row that lacks some result and can be run again, and that trial.
    pub fn to_complete(&self) -> Vec<(u32, Procedure)> {
        let results = self.results();
        self.rows.iter().filter_map(|row| Some((row.number, row.procedure_for(&results)?))).collect()
    }

    /// Deletes the row with this `number`, or else all of them.
    pub fn delete(&mut self, number: Option<u32>) {
        let deleted: Vec<_> =
            self.rows.extract_if(.., |row| number.is_none_or(|number| number == row.number)).collect();
        self.deleted.extend(Some(deleted).filter(|rows| !rows.is_empty()));
    }

    /// Whether there is a deletion to undo, and room for its rows.
    pub fn can_undo(&self) -> bool {
        let most = if self.is_a_pupils { MOST_ROWS } else { MOST_LAB_ROWS };
        self.deleted.last().is_some_and(|rows| self.rows.len() + rows.len() <= most)
    }

    /// Brings back the rows that were last deleted.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.rows.extend(self.deleted.pop().unwrap_or_default());
            self.rows.sort_by_key(|row| row.number);
        }
    }
}

fn columns_of(worksheet: &Worksheet) -> (Vec<Column>, Vec<Column>) {
    let inputs = worksheet.inputs.iter().map(|it| Column::Input(it.input)).collect();
    (inputs, worksheet.run_results().into_iter().map(Column::Result).collect())
}

/// The input that is most worth varying: what a swing's period depends on, a preset's own, or what sets the first of a
/// scene's own balls going.
fn usual_input(scene: &Scene) -> Input {
    let value = if scene.settings.live.gravity > 0.0 { BallValue::Height } else { BallValue::Speed };
    let of_the_preset = Input::named(scene.preset.sweep.setting).filter(|_| scene.own_balls.is_none());
    scene.oscillation().map(|(input, _)| input).or(of_the_preset).unwrap_or(Input::Part(PartValue::Ball(0, value)))
}

fn usual_results(scene: &Scene, readings: &[Reading]) -> Vec<Column> {
    let kinetic = Measurand::named("kinetic", false).unwrap_or(Measurand::TIME);
    match readings.iter().find(|reading| Some(reading.id) == scene.preset.swept_reading).or(readings.first()) {
        Some(reading) => Column::all_of_reading(reading).collect(),
        None => vec![Column::Result(match scene.oscillation() {
            Some((_, period)) => period,
            None if scene.own_balls.is_some() => RunResult::usual(Measurand::TIME),
            None => RunResult { measurand: kinetic, take: Take::LateMean },
        })],
    }
}
