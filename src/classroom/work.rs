//! One pupil's work on a worksheet: their notebook and their answers.

use super::hand_in::{HandIn, HandInRow, SOLVER, VERSION};
use crate::catalogue::authored;
use crate::experiments::Softness;
use crate::export::{Measured, Procedure};
use crate::notebook::{Column, Notebook, Outcome, Row};
use crate::quantities::Missing;
use crate::run::frames_in;
use crate::scene::worksheet::{Pupil, Worksheet};
use crate::scene::{BadScene, Input, InputValues, Scene};
use crate::validation::Scalar;
use std::rc::Rc;

/// A worksheet as one pupil has done it so far. Nothing in it holds a secret's value.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// The worksheet's scene.
    pub scene: Scene,
    /// The worksheet.
    pub worksheet: Rc<Worksheet>,
    /// Its id.
    pub id: String,
    /// The pupil's name, as they typed it.
    pub name: String,
    /// Their rows and their plot.
    pub notebook: Notebook,
    /// What they have typed for each question.
    pub answers: Vec<String>,
    /// The fingerprint of the release that made the first of their rows.
    solver: Option<String>,
    /// The warning that goes with every row, if the worksheet's balls are soft. A pupil cannot make them stiffer.
    softness: Option<Softness>,
}

impl Work {
    /// No work yet, by the pupil with this `name`, if the `scene` has a worksheet.
    pub fn new(scene: &Scene, name: &str) -> Option<Self> {
        let worksheet = scene.worksheet.clone()?;
        let (notebook, answers) =
            (Notebook::for_a_worksheet(&worksheet), vec![String::new(); worksheet.questions.len()]);
        let (id, name) = (scene.worksheet_id()?, name.into());
        let softness = scene.start().ok().and_then(|start| Softness::of(&start.world));
        let softness = softness.map(|softness| Softness { stiffer: None, ..softness });
        Some(Self { scene: scene.clone(), worksheet, id, name, notebook, answers, solver: None, softness })
    }

    /// The same work, under another spelling of the same pupil's `name`.
    pub fn renamed(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The pupil.
    pub fn pupil(&self) -> Pupil {
        Pupil::named(&self.name)
    }

    /// The trial of the pupil's own scene, with the controls at these `values`.
    pub fn procedure(&self, values: &InputValues) -> Result<Procedure, BadScene> {
        let scene = self.scene.with_inputs(&[values.clone(), self.pupil().secrets(&self.worksheet)].concat())?;
        Ok(Procedure::for_results(scene, frames_in(self.worksheet.seconds), self.worksheet.run_results()))
    }

    /// What the pupil is shown of a trial, in their row with this `number`.
    pub fn observe(&self, number: u32, measured: &Measured) -> Vec<Outcome> {
        let (pupil, results) = (self.pupil(), measured.results.iter().enumerate());
        results
            .map(|(index, taken)| taken.map(|value| pupil.observe(&self.worksheet, number, index, value)).into())
            .collect()
    }

    /// Adds a row for a trial with the controls at these `values`.
    pub fn record(&mut self, values: &InputValues, measured: &Measured) {
        self.notebook.made += 1;
        self.solver.get_or_insert_with(|| SOLVER.clone());
        let (number, inputs) = (self.notebook.made, values.iter().map(|(_, value)| value.clone()).collect());
        self.notebook.rows.extend(self.row(&HandInRow { number, inputs, results: self.observe(number, measured) }));
    }

    /// A row's inputs with their values, if it has one for each control, and each in that control's range.
    pub fn values_of(&self, row: &HandInRow) -> Option<InputValues> {
        let is_whole =
            row.inputs.len() == self.worksheet.inputs.len() && row.results.len() == self.worksheet.results.len();
        let values = self.worksheet.inputs.iter().zip(&row.inputs);
        let checked =
            values.map(|(it, value)| Some((it.input, it.nearest(Some(value.clone())).filter(|near| near == value)?)));
        is_whole.then(|| checked.collect())?
    }

    fn row(&self, row: &HandInRow) -> Option<Row> {
        let values: InputValues = self.worksheet.inputs.iter().map(|it| it.input).zip(row.inputs.clone()).collect();
        let columns = self.worksheet.run_results().into_iter().map(|result| Column::Result(result).id());
        Some(Row {
            number: row.number,
            scene: self.scene.with_inputs(&values).ok()?.setup_alone(),
            frames: frames_in(self.worksheet.seconds),
            outcomes: columns.zip(row.results.clone()).collect(),
            softness: self.softness,
            ..Row::default()
        })
    }

    /// This work as it is handed in at the time `saved`, ms since 1970.
    pub fn hand_in(&self, saved: f64) -> HandIn {
        let row = |row: &Row| {
            let outcome = |result| row.outcomes.get(&Column::Result(result).id()).copied();
            HandInRow {
                number: row.number,
                inputs: self.worksheet.inputs.iter().filter_map(|it| as_it_was_set(&row.scene, it.input)).collect(),
                results: (self.worksheet.run_results().into_iter())
                    .map(|result| outcome(result).unwrap_or(Outcome::Missing(Missing::NoReading)))
                    .collect(),
            }
        };
        HandIn {
            version: VERSION,
            worksheet: self.id.clone(),
            title: self.scene.title.clone(),
            pupil: self.name.clone(),
            saved,
            solver: self.solver.clone().unwrap_or_default(),
            made: self.notebook.made,
            rows: self.notebook.rows.iter().map(row).collect(),
            plot: self.notebook.plot.clone(),
            answers: self.answers.clone(),
        }
    }

    /// Goes on from what was handed in, or kept in the same form.
    pub fn restore(&mut self, hand_in: &HandIn) {
        self.notebook.rows = hand_in.rows.iter().filter_map(|row| self.row(row)).collect();
        self.notebook.made = hand_in.made;
        if [&hand_in.plot.x, &hand_in.plot.y].iter().all(|axis| self.notebook.columns.contains(&axis.column)) {
            self.notebook.plot = hand_in.plot.clone();
        }
        self.answers.iter_mut().zip(&hand_in.answers).for_each(|(answer, given)| answer.clone_from(given));
        self.solver = Some(hand_in.solver.clone()).filter(|solver| !solver.is_empty());
    }

    /// The name of the file that is handed in.
    pub fn file_name(&self) -> String {
        Scene { title: format!("{} {}", self.name, authored(&self.scene.title).bare_words()), ..Scene::default() }
            .file_name(".html", "hand-in.html")
    }
}

/// The value that an `input` was given in a `scene`, even if another input has changed it since.
fn as_it_was_set(scene: &Scene, input: Input) -> Option<Scalar> {
    let set = scene.part_values.iter().find(|&&(part, _)| Input::Part(part) == input);
    set.map(|&(_, value)| value.into()).or_else(|| scene.input_value(input))
}
