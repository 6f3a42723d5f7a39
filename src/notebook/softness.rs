//! Rows whose balls are soft: the warning, their stiffer reruns, and how much those change a result.

use super::book::Notebook;
use super::column::Column;
use super::means::Mean;
use super::plotting::Plotted;
use super::row::Row;
use crate::catalogue::{Argument, Message};
use crate::experiments::Softness;
use crate::export::Procedure;
use crate::msg;
use crate::notation::{fixed, significant};
use glam::dvec2;

impl Notebook {
    /// The rows that could be run stiffer, and lack some of what that would give.
    fn rows_to_stiffen(&self) -> impl Iterator<Item = &Row> {
        let columns: Vec<_> = self.columns.iter().filter_map(Column::stiffer).map(|column| column.id()).collect();
        let can_be_stiffer = |row: &&Row| !row.was_disturbed && row.softness.is_some_and(|it| it.stiffer.is_some());
        self.rows
            .iter()
            .filter(can_be_stiffer)
            .filter(move |row| columns.iter().any(|id| !row.outcomes.contains_key(id)))
    }

    /// Whether there are any.
    pub fn can_be_stiffened(&self) -> bool {
        self.rows_to_stiffen().next().is_some()
    }

    /// The number of each, and its stiffer trial.
    pub fn to_stiffen(&self) -> Vec<(u32, Procedure)> {
        let results = self.results();
        let rerun = |row: &Row| {
            let mut procedure = Procedure { is_for_results_alone: false, ..row.procedure(results.clone()) };
            procedure.scene.settings.live.overlap = row.softness.and_then(|softness| softness.stiffer);
            (row.number, procedure)
        };
        self.rows_to_stiffen().map(rerun).collect()
    }
}

/// The warning of the softest of some `rows`, if any is soft.
fn worst<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<Softness> {
    let rank = |softness: &Softness| (softness.may_squeeze_through, softness.overlap.to_bits());
    rows.filter_map(|row| row.softness).max_by_key(rank)
}

impl Plotted<'_> {
    pub(super) fn plotted_rows(&self) -> impl Iterator<Item = &Row> {
        self.notebook.rows.iter().zip(&self.exclusions).filter(|(_, exclusion)| exclusion.is_none()).map(|(row, _)| row)
    }

    /// The warning for the table, if any row is soft.
    pub fn softness_of_the_table(&self) -> Option<Message> {
        worst(self.notebook.rows.iter()).map(|softness| msg!("notebook-soft-rows", warning = softness.message()))
    }

    /// The warning for the plot, if any row in it is soft, and what stiffer reruns have shown.
    pub fn softness_of_the_plot(&self) -> Vec<Message> {
        worst(self.plotted_rows()).iter().map(Softness::message).chain(self.change_when_stiffer()).collect()
    }

    /// The mean change of the plotted result over the rows that have been rerun, as a share of its mean size.
    fn change_when_stiffer(&self) -> Option<Message> {
        let column = self.measured_axis()?;
        let stiffer = column.stiffer()?;
        let pair = |row: &Row| {
            let (soft, stiff) = (row.value(column)?.number()?, row.value(&stiffer)?.number()?);
            Some(dvec2(soft.abs(), stiff - soft))
        };
        let pairs: Vec<_> = self.plotted_rows().filter_map(pair).collect();
        let Mean { point, error, count } = (!pairs.is_empty()).then(|| Mean::of(&pairs))?;
        // A result that is zero throughout has no share to change by.
        let figure = |value: f64| match point.x {
            0.0 => significant(value, 2),
            size => fixed(100.0 * value / size, 1).in_unit("%"),
        };
        let change: Argument = match count {
            1 => figure(point.y).into(),
            _ => msg!("result-give-or-take", value = figure(point.y), error = figure(error.y)).into(),
        };
        Some(msg!("notebook-stiffer-change", result = column.label(), change = change, count = Argument::count(count)))
    }
}
