//! What a notebook's plot comes to: its lines of means, their fits, and what is to be said of each row.

use super::book::{Notebook, PlotAxis};
use super::column::Column;
use super::comparing::Exclusion;
use super::means::{Mean, Repeats};
use super::row::Row;
use crate::analysis::{Fit, NoFit};
use crate::catalogue::Message;
use crate::export::study::SEED;
use crate::scene::Input;
use crate::validation::Scalar;
use glam::{DVec2, dvec2};
use std::collections::BTreeMap;

/// The plotted rows that have one value of the input by which the plot is split, or else all of them.
#[derive(Default)]
pub struct Line<'a> {
    /// That value, as the screen has it.
    pub value: Option<Scalar>,
    /// Their means over seeds, in order of x.
    pub means: Vec<Mean>,
    /// The same of their stiffer reruns.
    pub stiffer: Vec<Mean>,
    /// What theory predicts for them, in order of x.
    pub theory: Vec<DVec2>,
    /// The fit to the rows themselves, or why there is none, if one is asked for.
    pub fit: Option<Result<Fit, NoFit>>,
    /// The x of each row whose experiment names its regime, and that name.
    pub regimes: Vec<(f64, &'a Message)>,
}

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
    /// Its lines, of which there is at least one, in order of their values.
    pub lines: Vec<Line<'a>>,
    /// For each row, why it is not plotted, unless that is only for want of a value.
    pub exclusions: Vec<Option<Exclusion>>,
}

/// Where a `row` lies between the axis `x` and the axis `y`, with the values in some `columns`. It is `Some(None)` if an
/// axis's function has no value for it.
fn point_of(row: &Row, [x, y]: &[PlotAxis; 2], columns: [&Column; 2]) -> Option<Option<DVec2>> {
    let [across, up] = [row.value(columns[0])?.number()?, row.value(columns[1])?.number()?];
    Some(x.transform.apply(across).zip(y.transform.apply(up)).map(|(across, up)| dvec2(across, up)))
}

/// What a row has in common with its repeats at other seeds, given the inputs in which the plotted rows are `varied`.
fn repeat_key(row: &Row, axes: &[PlotAxis; 2], varied: Option<&[Input]>) -> Vec<String> {
    let is_given = |column: &&Column| !column.is_measured() && !column.is_theory();
    let on_the_axes = axes.iter().map(|axis| &axis.column).filter(is_given).filter_map(|column| row.value(column));
    let others: Vec<_> = match (varied, &row.swept) {
        (Some(varied), _) => {
            let values = varied.iter().filter(|&&input| input != SEED).filter_map(|&input| row.input(input));
            values.map(|value| value.to_string()).collect()
        }
        (None, Some(swept)) => {
            let (origin, values) = swept.key_without(&[SEED]);
            [values, vec![format!("{origin:p}")]].concat()
        }
        (None, None) => vec![row.number.to_string()],
    };
    on_the_axes.map(|value| value.to_string()).chain(others).collect()
}

fn in_order_of_x(repeats: BTreeMap<Vec<String>, Repeats>) -> Vec<Mean> {
    let mut means: Vec<_> = repeats.into_values().flat_map(Repeats::means).collect();
    means.sort_by(|a, b| a.point.x.total_cmp(&b.point.x));
    means
}

impl<'a> Plotted<'a> {
    /// Works a `notebook` out, with predictions if it `shows_theory`.
    pub fn of(notebook: &'a Notebook, shows_theory: bool) -> Self {
        let (columns, (mut exclusions, varied)) = (notebook.shown_columns(shows_theory), notebook.exclusions());
        let axes = [&notebook.plot.x, &notebook.plot.y].map(|axis| match columns.first() {
            _ if shows_theory || !axis.column.is_theory() => axis.clone(),
            first => first.cloned().unwrap_or(Column::Length).into(),
        });
        let (mut points, mut members) = (Vec::new(), BTreeMap::<_, (_, Vec<_>)>::new());
        for (row, exclusion) in notebook.rows.iter().zip(&mut exclusions).filter(|(_, exclusion)| exclusion.is_none()) {
            let point = point_of(row, &axes, [&axes[0].column, &axes[1].column]);
            if point == Some(None) {
                *exclusion = Some(Exclusion::Undefined);
            }
            points.extend(point.flatten());
            let value = notebook.plot.by().and_then(|input| row.value(&Column::Input(input)));
            let line = members.entry(value.as_ref().map(Scalar::to_string)).or_insert((value, Vec::new()));
            line.1.push((row, point.flatten()));
        }
        let mut plotted = Self { notebook, columns, axes, points, lines: Vec::new(), exclusions };
        if members.is_empty() {
            members.entry(None).or_default();
        }
        let line = |(value, rows): (_, Vec<_>)| Line { value, ..plotted.line(&rows, varied.as_deref(), shows_theory) };
        let mut lines: Vec<_> = members.into_values().map(line).collect();
        let number = |line: &Line| line.value.as_ref().and_then(Scalar::number).unwrap_or(f64::MAX);
        lines.sort_by(|a, b| number(a).total_cmp(&number(b)));
        plotted.lines = lines;
        plotted
    }

    /// The line of some `rows`, each with its point if it has one.
    fn line(&self, rows: &[(&'a Row, Option<DVec2>)], varied: Option<&[Input]>, shows_theory: bool) -> Line<'a> {
        let [x, y] = self.axes.each_ref().map(|axis| &axis.column);
        let predicted = y.theory().filter(|_| shows_theory);
        let of_reruns = [x, y].map(|column| column.stiffer().unwrap_or_else(|| column.clone()));
        let (mut line, mut points) = (Line::default(), Vec::new());
        let (mut measured, mut stiffer) = (BTreeMap::<_, Repeats>::new(), BTreeMap::<_, Repeats>::new());
        for &(row, point) in rows {
            line.theory.extend(predicted.as_ref().and_then(|column| point_of(row, &self.axes, [x, column])?));
            let Some(point) = point else { continue };
            let (key, seed) = (repeat_key(row, &self.axes, varied), row.scene.settings.setup.seed);
            if row.softness.is_some()
                && self.measured_axis().is_some()
                && let Some(Some(rerun)) = point_of(row, &self.axes, of_reruns.each_ref())
            {
                stiffer.entry(key.clone()).or_default().0.push((seed, rerun));
            }
            measured.entry(key).or_default().0.push((seed, point));
            points.push(point);
            line.regimes.extend(row.regime.as_ref().map(|name| (point.x, name)));
        }
        line.theory.sort_by(|a, b| a.x.total_cmp(&b.x));
        // A prediction may depend on the run, and then differs from seed to seed.
        line.theory = line.theory.chunk_by(|a, b| a.x == b.x).map(|alike| Mean::of(alike).point).collect();
        let fit = self.notebook.plot.model.map(|model| Fit::of(&points, model));
        Line { means: in_order_of_x(measured), stiffer: in_order_of_x(stiffer), fit, ..line }
    }

    /// The column of the result that is plotted: that of y, or else that of x.
    pub fn measured_axis(&self) -> Option<&Column> {
        self.axes.iter().rev().map(|axis| &axis.column).find(|column| column.stiffer().is_some())
    }

    /// Whether it could be a heat map: one input along the bottom, another upwards, and y as the colour.
    pub fn can_be_a_map(&self) -> bool {
        self.notebook.plot.by().is_some() && self.axes[0].column.input().is_some()
    }

    /// Whether it is one.
    pub fn is_a_map(&self) -> bool {
        self.notebook.plot.is_a_map && self.can_be_a_map()
    }

    /// The least and the greatest number of seeds that a mean is over, if any is over several.
    pub fn seed_counts(&self) -> Option<[usize; 2]> {
        let counts = self.lines.iter().flat_map(|line| &line.means).map(|mean| mean.count);
        Some([counts.clone().min()?, counts.max().filter(|&most| most > 1)?])
    }

    /// How many of the plotted readings come with a caveat.
    pub fn caveat_count(&self) -> usize {
        let is_a_reading = self.axes.iter().any(|axis| matches!(axis.column, Column::Reading { .. }));
        self.plotted_rows().filter(|row| is_a_reading && row.caveat_of_its_readings().is_some()).count()
    }

    /// All that is to be said of the row at an `index`, but that its balls are soft.
    pub fn notes(&self, index: usize) -> Vec<Message> {
        let of_its_values = self.notebook.rows[index].notes(&self.columns);
        self.exclusions[index].iter().map(Exclusion::message).chain(of_its_values).collect()
    }

    /// Each row, with that.
    pub fn rows(&self) -> impl Iterator<Item = (&'a Row, Vec<Message>)> {
        self.notebook.rows.iter().enumerate().map(|(index, row)| (row, self.notes(index)))
    }
}
