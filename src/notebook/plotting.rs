//! What a notebook's plot comes to: its points, their fit, and what is to be said of each row.

use super::book::{Notebook, PlotAxis};
use super::column::Column;
use super::comparing::Exclusion;
use super::row::Row;
use crate::analysis::{Fit, NoFit};
use crate::catalogue::Message;
use glam::{DVec2, dvec2};

/// A notebook, worked out.
pub struct Plotted<'a> {
    /// The notebook.
    pub notebook: &'a Notebook,
    /// The columns that are shown.
    pub columns: Vec<Column>,
    /// Its two axes. One that would give a prediction away shows the first of those instead.
    pub axes: [PlotAxis; 2],
    /// The points of the rows that are plotted.
    pub points: Vec<DVec2>,
    /// What theory predicts for those, in order of x.
    pub theory: Vec<DVec2>,
    /// Their fit, or why there is none, if one is asked for.
    pub fit: Option<Result<Fit, NoFit>>,
    /// For each row, why it is not plotted, unless that is only for want of a value.
    pub exclusions: Vec<Option<Exclusion>>,
}

impl<'a> Plotted<'a> {
    /// Works a `notebook` out, with predictions if it `shows_theory`.
    pub fn of(notebook: &'a Notebook, shows_theory: bool) -> Self {
        let (columns, mut exclusions) = (notebook.shown_columns(shows_theory), notebook.exclusions());
        let axes = [&notebook.plot.x, &notebook.plot.y].map(|axis| match columns.first() {
            _ if shows_theory || !axis.column.is_theory() => axis.clone(),
            first => first.cloned().unwrap_or(Column::Length).into(),
        });
        let [x, y] = &axes;
        let values = |row: &Row, up: &Column| Some([row.value(&x.column)?.number()?, row.value(up)?.number()?]);
        let point = |[across, up]: [f64; 2]| Some(dvec2(x.transform.apply(across)?, y.transform.apply(up)?));
        let predicted = y.column.theory().filter(|_| shows_theory);

        let (mut points, mut theory) = (Vec::new(), Vec::new());
        for (row, exclusion) in notebook.rows.iter().zip(&mut exclusions).filter(|(_, exclusion)| exclusion.is_none()) {
            match values(row, &y.column).map(point) {
                Some(None) => *exclusion = Some(Exclusion::Undefined),
                measured => points.extend(measured.flatten()),
            }
            theory.extend(predicted.as_ref().and_then(|column| point(values(row, column)?)));
        }
        theory.sort_by(|a: &DVec2, b| a.x.total_cmp(&b.x));
        let fit = notebook.plot.model.map(|model| Fit::of(&points, model));
        Self { notebook, columns, axes, points, theory, fit, exclusions }
    }

    /// Each row, with all that is to be said of it.
    pub fn rows(&self) -> impl Iterator<Item = (&'a Row, Vec<Message>)> {
        self.notebook.rows.iter().zip(&self.exclusions).map(|(row, exclusion)| {
            (row, exclusion.iter().map(Exclusion::message).chain(row.notes(&self.columns)).collect())
        })
    }
}
